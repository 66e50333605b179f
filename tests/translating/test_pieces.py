"""Translating only what a piece lists leaves no English on its screens."""

import json
import re
import time
from itertools import count

import pytest

from tests.support import EN
from tests.sweeps import sampled
from tests.terminal.driving import in_event_loop, learner
from tests.translating.catalogues import shipped_sources
from tests.translating.test_on_screen import PSEUDO, UNTRANSLATED, pseudo
from tests.web.reader import Reader
from tutor.cli import main
from tutor.engine.chance import Chance
from tutor.i18n.catalogue import catalogue_paths, forget_catalogues
from tutor.learning.play.scenarios.playthrough import Stage
from tutor.learning.play.scenarios.solver import find_line
from tutor.learning.progress.kept import box as kept_box
from tutor.presenters import routes
from tutor.presenters.box.host import HostPresenter
from tutor.presenters.course.scenario import ScenarioPresenter
from tutor.presenters.rules.rule import RulePresenter
from tutor.presenters.session import Presenter
from tutor.presenters.tour import stops
from tutor.presenters.translator.contents import _part_of
from tutor.presenters.translator.pieces import all_pieces, tally
from tutor.presenters.translator.showing import Showing, Way
from tutor.translating.layers import new_catalog
from tutor.translating.po_catalog import Entry, as_bytes
from tutor.wording.rulebook import rulebook

PIECES = {piece.id: piece for piece in all_pieces()}
GAME, LESSON = PIECES["animals-night/first-round"], PIECES["animals-night/in-the-box.md"]
#: These lead out of the piece.
WAYS_OUT = ("rules", "language", "back")


def translate_only(*wanted, but=None):
    catalogs, needs = {}, [needed for piece in wanted for needed in piece.needs]
    for needed in (needed for needed in needs if needed.source != but):
        sources = (needed.source, needed.plural) if needed.plural else needed.source
        entry = Entry(sources, tuple(map(pseudo, sources)) if needed.plural else pseudo(sources), needed.context)
        catalogs.setdefault(needed.domain, new_catalog(PSEUDO)).entries[needed.key] = entry
    for domain, catalog in catalogs.items():
        (path := catalogue_paths(PSEUDO, domain)[0]).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(as_bytes(catalog))
    forget_catalogues()


def english_in(text):
    return set(re.findall("[A-Za-z]{2,}", text)) - UNTRANSLATED - {"EN"}


def english_on(reader):
    """The backs of cards and what a screen reader says are counted. The notices about the network are not."""
    nodes = list(reader.root.walk(into_sheets=True))
    has_sheet = any(node.tag == "template" for node in nodes)
    nodes = [node for node in nodes if not node.inside("notice") and (has_sheet or not node.inside("sheet"))]
    texts = [child for node in nodes for child in node.children if isinstance(child, str)]
    return english_in(" ".join([*texts, *(node.attributes.get("aria-label") or "" for node in nodes)]))


def get_on(screen):
    """A scenario's next right step."""
    play = screen.play
    if screen.playback.beat:
        screen.skip()
    elif play.stage is Stage.CHOOSING and (line := find_line(play.attempt)):
        screen.make(line[0])
    elif play.stage is not Stage.CHOOSING:
        screen.buttons()[play.options.index(play.right_answer) if play.stage is Stage.ASKED else 0].action()


def blunder_through(piece, taps, seed=1):
    """Taps anything, hints and wrong answers too. Returns the English that was seen, and the stages that were."""
    reader, chance, english, stages = Reader(PSEUDO), Chance(seed), set(), set()
    session = reader.session
    kept_box.remember_players(session.progress, list("甲乙丙丁戊己庚"))
    for tap in range(taps):
        if len(session.nav.stack) == 1:
            reader.do(session.nav.open, piece.route)
        # The box offers the teach, which is a piece of its own.
        if isinstance(session.top.route, routes.Teach) and not isinstance(piece.route, routes.Teach):
            reader.do(session.nav.pop)
        english |= english_on(reader)
        top, is_scenario = session.top, isinstance(session.top, ScenarioPresenter)
        stages |= {top.play.stage} if is_scenario else set()
        nodes = [node for node in reader.root.walk(into_sheets=True) if "data-act" in node.attributes]
        # The aid is translated with the box or with practice, so that a first game stays small.
        ways_out = (*WAYS_OUT, "aid") if is_scenario else WAYS_OUT
        nodes = [node for node in nodes if node.attributes.get("data-key") not in ways_out]
        is_aside = len(session.nav.stack) > 2 and not isinstance(top, HostPresenter)
        if isinstance(top, RulePresenter) or not nodes or (is_aside and tap % 3 == 0):
            reader.do(session.nav.pop)
        elif is_scenario and tap % 3 == 0:
            reader.do(get_on, top)
        else:
            onward = [node for node in nodes if {"main", "pointed"} & node.classes or node.inside("answers")]
            reader.send(action=int(chance.pick(chance.pick([nodes, onward or nodes])).attributes["data-act"]))
        if (material := getattr(session.top, "material", None)) and routes.to(material) != piece.route:
            reader.do(session.nav.go_home)
    return english, stages


@pytest.mark.parametrize(
    ("name", "taps"),
    sampled(
        [
            (GAME.id, 150),
            ("zombie-town/first-game", 150),
            (LESSON.id, 10),
            ("animals-night/box", 100),
            ("zombie-town/box", 100),
            ("animals-night/practice", 100),
            ("zombie-town/practice", 100),
            ("animals-night/teach", 30),
            ("lookup", 30),
        ],
        2,
    ),
)
def test_no_english_is_left_in_a_browser(locale_dir, monkeypatch, name, taps):
    monkeypatch.setattr(time, "time_ns", count(10**18).__next__)  # New games and drills are seeded by the clock.
    translate_only(piece := PIECES[name])
    english, stages = blunder_through(piece, taps)
    assert english == set()
    assert piece is not GAME or stages >= {Stage.MISSED, Stage.WRONG_ANSWER, Stage.FINISHED}


@pytest.mark.parametrize("name", [*[name for name in PIECES if not PIECES[name].parts][::9], "menus"])
def test_all_that_is_met_on_the_way_through_is_listed(name):
    assert Showing(PIECES[name])._met.keys() <= PIECES[name].needs.keys()


def test_no_english_is_left_in_the_menus(locale_dir):
    translate_only(PIECES["menus"])
    for name, make in stops(GAME.game):
        if name in ("home", "display", "learners", "handing_in", "course_map", "homework"):
            (reader := Reader(PSEUDO)).open(make)
            assert (name, english_on(reader)) == (name, set())


def test_one_message_less_leaves_english(locale_dir):
    translate_only(LESSON, but="Read aloud")
    assert blunder_through(LESSON, 20)[0]


@pytest.mark.sweep
@in_event_loop
async def test_no_english_is_left_in_a_terminal(locale_dir):
    translate_only(GAME)
    async with learner(PSEUDO, size=(120, 40)) as ann:
        await ann.do(ann.session.nav.open, GAME.route)
        screen, english = ann.top, set()
        while screen.play.stage is not Stage.MISSED:
            is_asked = screen.play.stage in (Stage.ASKED, Stage.CHOOSING) and not screen.playback.beat
            # The last tile skips ahead, or is a wrong answer.
            for keys in (["f3"], ["f4"], ["escape"], ["f5"], ["escape"]) * is_asked:
                await ann.press(*keys)
                english |= english_in(ann.sees)
            tiles = [tile for tile in ann.session.page().body.tiles if tile.is_pickable]
            await ann.do(tiles[0 if screen.is_picking else -1].action)
            english |= english_in(ann.sees)
    assert english == set()


def test_messages_come_in_the_order_met_and_leave_out_what_is_not_in_play():
    needs = Showing(GAME).ways
    ways = {needed.source: way for needed, way in needs.items()}
    assert all(needed.key in shipped_sources()[needed.domain] for needed in needs)
    assert list(ways).index("Dawn breaks.") < list(ways).index("New round, new cards.")
    assert (ways["Who woke with you?"], ways["Try again"]) == (Way.STRAIGHT, Way.ASTRAY)
    assert (ways["From a blogger's write-up"], "Start the game" in ways) == (Way.ASTRAY, False)
    assert ways[rulebook(GAME.game)["hiding-order"].text.source] is Way.ASKING
    assert rulebook(GAME.game)["owl"].text.source not in ways


def test_a_message_several_odd_moves_away_is_listed():
    needs = PIECES["zombie-town/five-at-the-window"].needs
    assert any(needed.source.startswith("Only") and "can kill" in needed.source for needed in needs)


def test_every_piece_has_a_name_of_its_own():
    assert len(PIECES) == len(all_pieces())


def test_every_piece_is_counted_without_opening_a_screen(locale_dir, monkeypatch, capsys):
    translate_only(LESSON)
    monkeypatch.delattr(Presenter, "__init__")
    assert main(["locale", "status", PSEUDO, "--pieces", "--json"]) == 0
    counts = json.loads(capsys.readouterr().out)
    assert counts[LESSON.id] == {"total": len(LESSON.needs), "translated": len(LESSON.needs)}
    assert {"menus", "lookup", "zombie-town/practice"} < counts.keys()


@pytest.mark.parametrize(("name", "most"), [(GAME.id, 700), ("zombie-town/first-game", 900)])
def test_a_first_game_stays_a_small_part_of_the_whole(name, most):
    assert len(PIECES[name].needs) < most


def test_a_new_screen_joins_the_piece_of_its_folder_or_else_the_menus():
    files = ["practice/new.py", "box/new.py", "rules/new.py", "new/new.py", "teacher/new.py"]
    assert [_part_of(f"presenters/{file}") for file in files] == ["practice", "box", "lookup", "menus", "none"]


def test_status_names_what_is_playable_and_what_is_nearest(locale_dir, capsys):
    translate_only(LESSON, GAME, but="Who woke with you?")
    assert EN(tally(GAME.needs, PSEUDO).words).startswith("99%")
    assert main(["locale", "status", PSEUDO]) == 0
    assert f"Wholly playable: {LESSON.id}\nNearest:\n  {GAME.id}" in capsys.readouterr().out


def test_status_lists_a_pieces_messages(locale_dir, capsys):
    translate_only(LESSON)
    assert main(["locale", "status", PSEUDO, "--piece", "First-Round", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert [each["source"] for each in listed] == [needed.source for needed in Showing(GAME).ways]
    assert [each["translated"] for each in listed[:2]] == [True, False]
    assert main(["locale", "status", PSEUDO]) == 0
    assert f"Wholly playable: {LESSON.id}\nNearest:\n" in capsys.readouterr().out
    assert main(["locale", "status", PSEUDO, "--piece", "animals-night/first-rond"]) == 2
    assert GAME.id in capsys.readouterr().err

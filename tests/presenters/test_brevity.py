"""Do first, read after."""

from pathlib import Path

import pytest

from tests.benchmarks import words
from tests.presenters.visitor import Visitor, loose_scenario, rows
from tests.support import EN
from tutor.files.problems import InvalidFile
from tutor.games import load_game
from tutor.i18n.voice import Voice
from tutor.learning.content.course import course
from tutor.learning.content.scenario import load_scenario
from tutor.learning.play.new_table import new_table
from tutor.learning.rooms.room import Room
from tutor.presenters.course.scenario import ScenarioPresenter
from tutor.presenters.practice.game import start_game
from tutor.presenters.table.pace import PACES, reading_seconds

#: The most characters and words in a guided game, and its fewest choices.
GUIDED = {"animals-night": (700, 460, 8), "zombie-town": (900, 575, 9)}
#: The characters and words of the same five whole games in the last release.
RELEASED = {"animals-night": (32669, 19357), "zombie-town": (21182, 11743)}
FIGHT = """format = 1
game = "zombie-town"
you = "Ann"
turn = "Ann"
phase = "draw"
deck = ["keyboard", "chainsaw"]
seat = [
    { name = "Ann", character = "worker", hand = ["revolver"], zombies = ["normal"] },
    { name = "Kai", character = "nurse" },
    { name = "Mei", character = "butcher" },
]

[[step]]
say = "Draw two."
until = "choice"
point = ["Kai"]

[[step]]
say = "Shoot it."
point = ["revolver"]
why = "A zombie that is left will bite."
goal = { fired = ["weapon"] }
solution = ["Ann play revolver normal"]
then = "Bang!"
tell = []
"""


@pytest.fixture(autouse=True)
def tables_wait():
    """Here they do not, as they do in other tests."""


def at_the_fight(tmp_path: Path, text=FIGHT):
    (path := tmp_path / "fight.toml").write_text(text, "utf-8")
    ann = Visitor()
    ann.open(ScenarioPresenter, loose_scenario(path))
    return ann


def wait(ann):
    """The lines that pass while nothing is touched."""
    seen = []
    while timer := ann.session.page().timer:
        seen += [line for line in (EN(ann.body.prompt), ann.host) if line and [line] != seen[-1:]]
        ann.act(timer.action)
    return seen


@pytest.mark.parametrize("game_id", words.GAMES)
def test_a_guided_game_is_short_and_mostly_choices(game_id):
    pages, (characters, english, choices) = words.scenario_pages(course(game_id).opening), GUIDED[game_id]
    opening = words.before_first_choice(pages)
    assert sum(page.is_idle_tap for page in opening) <= 3
    assert words.characters(opening) <= 60
    assert words.characters(pages) <= characters
    assert sum(page.words for page in pages) <= english
    assert sum(page.is_choice for page in pages[:-1]) >= choices
    assert words.most_idle_taps(pages) <= 2


@pytest.mark.sweep
@pytest.mark.parametrize("game_id", words.GAMES)
def test_whole_games_have_a_third_of_the_text_and_time_to_read_it(game_id):
    pages = [page for seed in words.SEEDS for page in words.game_pages(game_id, seed)]
    assert words.characters(pages) * 3 <= RELEASED[game_id][0]
    assert sum(page.words for page in pages) * 3 <= RELEASED[game_id][1]
    assert words.most_idle_taps(pages) <= 2
    assert max(page.characters / page.seconds for page in pages if page.seconds) < 5


def test_a_line_stays_by_its_length_in_the_language_shown():
    english, chinese = Voice(["en"]), Voice(["zh_Hant"])
    assert reading_seconds(chinese, "殭" * 40) > 10 > 3 > reading_seconds(chinese, "天亮了！") > 1
    assert reading_seconds(english, "one two three four " * 5) > 9


def test_a_step_has_its_say_once_and_then_plays_by_itself_up_to_the_choice(tmp_path):
    ann = at_the_fight(tmp_path)
    assert [EN(each.name) for each in ann.body.scene.layout.players if each.is_noted] == ["Kai"]
    assert len(ann.body.scene.hand) == 1
    assert wait(ann) == ["Draw two.", "It is Ann's turn.", "Ann draws the Keyboard and the Chainsaw."]
    assert (ann.host, [EN(tile.label) for tile in ann.body.tiles if tile.is_noted]) == ("Shoot it.", ["Revolver"])
    ann.press("Revolver", "Normal")
    assert wait(ann) == ["Shoot it.", "Bang!"]
    assert ann.body.mood == "triumph"


def test_a_tap_goes_to_the_next_line_and_a_task_has_only_its_own(tmp_path):
    ann = at_the_fight(tmp_path, FIGHT.replace('point = ["Kai"]', "tell = []"))
    ann.press("Next")
    assert (ann.body.is_beat, ann.host, ann.body.prompt) == (False, "Shoot it.", "")


def test_a_reason_waits_for_the_verdict_and_stays_in_the_log(tmp_path):
    ann = at_the_fight(tmp_path)
    wait(ann)
    assert not ann.body.has_reason
    ann.use("log")
    assert "Bang!" not in ann.labels
    ann.use("back")
    ann.press("Revolver", "Normal")
    wait(ann)
    ann.use("log")
    ann.act(rows(ann.body)[0].action)
    assert EN(ann.body.blocks[0].paragraphs[0]) == "A zombie that is left will bite."


def test_a_page_that_is_come_back_to_or_is_long_waits(tmp_path):
    ann = at_the_fight(tmp_path)
    wait(ann)
    ann.use("undo")
    assert (ann.host, ann.session.page().timer) == ("Draw two.", None)
    (path := tmp_path / "long.toml").write_text(FIGHT.replace("Draw two.", "Draw two. " * 20), "utf-8")
    ann.open(ScenarioPresenter, loose_scenario(path))
    assert ann.session.page().timer is None


@pytest.mark.parametrize(("right", "wrong"), [('["Kai"]', '["Kay"]'), ("tell = []", 'tell = ["kils"]')])
def test_a_misspelt_seat_or_event_is_refused(tmp_path, right, wrong):
    (path := tmp_path / "fight.toml").write_text(FIGHT.replace(right, wrong), "utf-8")
    with pytest.raises(InvalidFile):
        load_scenario(path)


@pytest.mark.parametrize("pace", PACES)
def test_a_card_is_taught_once_at_a_choice_and_a_beat_has_one_line(pace):
    ann, taught = Visitor(), []
    ann.progress.remember("pace", pace)
    ann.act(start_game, ann.session, Room(new_table(load_game("zombie-town"), 3, 1, {}, "worker")))
    for _ in range(4):
        while ann.body.is_beat:
            assert (bool(ann.body.prompt), ann.host, ann.body.reason) == (True, "", "")
            assert bool(ann.session.page().timer) == (pace != "manual")
            ann.press("Next")
        roles = [each.role for each in ann.body.scene.layout.players if each.is_noted]
        for card in [*roles, *(tile for tile in ann.body.tiles if tile.is_noted)][:1]:
            assert ann.host == f"{EN(card.label)}: {EN(card.info)}"
            taught.append(card.rule)
        ann.follow_hint()
    assert (taught[0], len(set(taught))) == ("worker", len(taught))
    assert len(taught) > 1

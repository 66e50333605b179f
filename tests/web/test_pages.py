"""The web renderer, without a browser."""

from itertools import islice

import pytest

from tests.presenters.visitor import loose_scenario
from tests.support import file_text, toml, town
from tests.sweeps import sampled
from tests.test_secrets import twins
from tests.web.reader import Reader, parse
from tutor.games import game_ids
from tutor.i18n.catalogue import forget_catalogues
from tutor.learning.content.course import course
from tutor.learning.play.scenarios.playthrough import Stage
from tutor.presenters import routes
from tutor.presenters.course.scenario import ScenarioPresenter
from tutor.web import art

each_game = pytest.mark.parametrize("game_id", game_ids())
CHAPTERS = [(game_id, chapter) for game_id in game_ids() for chapter in course(game_id).chapters]
MARKUP = '<img src=x onerror="alert(1)">'


def solve(ann):
    while (play := ann.session.top.play).stage is not Stage.FINISHED:
        assert play.stage not in (Stage.MISSED, Stage.WRONG_ANSWER)
        if ann.session.page().body.is_beat:
            ann.press("Skip ahead")
        elif play.stage is Stage.ASKED:
            ann.tap(
                [node for node in ann.find("button") if node.inside("answers")][play.options.index(play.right_answer)]
            )
        elif play.stage is Stage.CHOOSING:
            if play.scenario.is_unaided and not ann.find("pointed"):
                # A check offers no hints, so the test takes them behind the page's back.
                for _ in range(3):
                    ann.do(ann.session.top._next_hint)
            elif not ann.find("pointed"):
                ann.press("Hint", "Hint", "Hint")
            ann.tap(ann.find("pointed")[0])
        else:
            ann.press("Continue")


@pytest.mark.parametrize(
    ("game_id", "chapter"), sampled(CHAPTERS, 0), ids=[f"{game}-{each.folder.name}" for game, each in CHAPTERS]
)
def test_every_lesson_is_drawn_and_every_scenario_solved_by_its_hints(game_id, chapter):
    ann = Reader()
    for material in chapter.materials:
        ann.do(ann.session.nav.open, routes.to(material))
        if material.kind == "scenario":
            solve(ann)
        else:
            assert ann.find("example"), material.id
            assert not any(mark in ann.root.text for mark in ("**", "](", "{")), material.id
            ann.press("Try it")
        ann.do(ann.session.nav.go_home)
    assert ann.session.progress.done_in(course(game_id)) == set(chapter.materials)


@pytest.mark.sweep
@each_game
def test_the_bytes_sent_are_the_same_in_twin_games(game_id, tmp_path):
    compared, ann = 0, Reader("en", "zh_Hant")
    for seat, games in islice(twins(game_id, range(20), every=11), 25):
        sent = []
        for seats, top in games:
            text = file_text(game_id, seats, you="ABCDEFGHIJKL"[seat], **top) + f"[[step]]\nsay = {toml('Look.')}\n"
            (tmp_path / "s.toml").write_text(text, "utf-8")
            ann.open(ScenarioPresenter, loose_scenario(tmp_path / "s.toml", game_id))
            sent.append([ann.html])
            for tool in ("clues", "log", "why"):
                ann.do(ann.session.page().tools[tool].action)
                sent[-1].append(ann.html)
                ann.do(ann.session.nav.pop)
            ann.do(ann.session.nav.pop)
        assert sent[0] == sent[1], games
        compared += 1
    assert compared == 25


def test_text_from_names_packs_and_catalogues_stays_text(tmp_path, locale_dir):
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack/pack.toml").write_text(f"title = {toml(MARKUP)}")
    (tmp_path / "pack/a.md").write_text(f"# {MARKUP}\n\n{MARKUP} [x](javascript:alert(1))")
    (tmp_path / "pack/b.toml").write_text(
        town({"name": MARKUP}, you=MARKUP, title=MARKUP) + f"[[step]]\nsay = {toml(MARKUP)}"
    )
    (locale_dir / "ja/LC_MESSAGES").mkdir(parents=True)
    (locale_dir / "ja/LC_MESSAGES/app.po").write_text(f'msgid "Back"\nmsgstr {toml(MARKUP)}\n')
    ann = Reader("ja", pack_folder=tmp_path / "pack")
    ann.do(ann.session.progress.become, MARKUP)
    for label in (MARKUP, MARKUP, "On to the next", "Continue"):
        ann.press(label)
        nodes = list(parse(ann.visit.document()).walk(into_sheets=True))
        assert MARKUP in ann.root.text
        assert [node for node in nodes if node.tag == "img" or "onerror" in node.attributes] == []
        assert not any("javascript" in (node.attributes.get("href") or "") for node in nodes)


def test_a_message_that_is_stale_or_malformed_does_nothing():
    ann = Reader()
    ann.press("Play your first game")
    stale, number = ann.key, int(ann.find("main")[0].attributes["data-act"])
    for _ in range(2):
        ann.visit.answer({"page": stale, "action": number})
    ann.send()
    for message in (
        None,
        [],
        "x",
        {"page": []},
        *({"page": ann.key, "action": bad} for bad in (-1, 10**9, "1", True, 1.0)),
    ):
        ann.visit.answer(message)
    assert ann.session.top.play.actions == ["next"]
    ann.press("Rules")
    number = int(next(node for node in ann.root.walk() if node.tag == "input").attributes["data-types"])
    for typed in (None, 7, ["cop"], {"a": "cop"}):
        ann.send(action=number, typed=typed)
    assert ann.session.page().body.field.text == ""


def test_a_finished_course_says_so_and_points_nowhere():
    ann, (*earlier, last) = Reader(), course("zombie-town").materials
    for materials, is_finished in ((earlier, False), ([last], True)):
        for material in materials:
            ann.session.progress.finish(material)
        ann.do(ann.session.nav.open, routes.Course("zombie-town"))
        assert ("finished the whole course" in ann.html, 'data-key="onward"' in ann.html) == (
            is_finished,
            not is_finished,
        )
        ann.do(ann.session.nav.go_home)


def test_a_game_without_pictures_still_shows_every_name(monkeypatch):
    monkeypatch.setattr(art, "picture", lambda name: "")
    art.art.cache_clear()
    # That drops the fragments that other pages have drawn, too.
    forget_catalogues()
    try:
        ann = Reader()
        ann.open(ScenarioPresenter, course("zombie-town").opening)
        assert ('class="art"' in ann.html, [node.text for node in ann.find("card")]) == (
            False,
            ["Normal any weapon", "Revolver gun 1"],
        )
    finally:
        art.art.cache_clear()
        forget_catalogues()

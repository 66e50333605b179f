"""Every place has a route, and is where a restart lands."""

import importlib
import inspect
import pkgutil
import re
from dataclasses import MISSING, fields

import pytest

import tutor.presenters
from tests.classroom.worked import COP, TOWN, class_of, miss_the_cop
from tests.presenters.visitor import Visitor
from tests.support import EN
from tests.translating.catalogues import shipped_sources
from tutor.presenters import routes, session
from tutor.presenters.navigation import Aside
from tutor.presenters.surroundings import Surroundings
from tutor.presenters.translator.preview import open_preview


def looks(visitor):
    page = visitor.session.page()
    return [*map(EN, page.trail)], EN(page.corner), visitor.labels, getattr(page.body, "host", None) and visitor.host


def restarted(visitor):
    again = Visitor()
    assert looks(again) == looks(visitor)
    assert again.session.nav.written == visitor.session.nav.written
    return again


def test_every_route_has_an_opener_and_every_screen_is_a_place_or_an_aside():
    opened = set()
    for opener in map(session.opener_of, routes.ROUTES.values()):
        made = opener if isinstance(opener, type) else inspect.signature(opener).return_annotation
        opened |= {*re.findall(r"\w+", str(made))}
    for module in pkgutil.walk_packages(tutor.presenters.__path__, "tutor.presenters."):
        for _, kind in inspect.getmembers(importlib.import_module(module.name), inspect.isclass):
            if issubclass(kind, session.Presenter) and not kind.__subclasses__():
                assert issubclass(kind, Aside) or kind.__name__ in opened, kind


def test_surroundings_have_no_defaults():
    assert all(each.default is each.default_factory is MISSING for each in fields(Surroundings))


@pytest.mark.parametrize("written", [["rule", TOWN], ["rule", TOWN, 7], ["box", TOWN, ""], ["replay", True], [["box"]]])
def test_a_stored_route_must_fit_its_fields(written):
    assert routes.read(written) is None


def test_an_openers_error_is_not_hidden_and_does_not_come_again(monkeypatch):
    Visitor().press("Language and display", "Display")
    monkeypatch.setitem(session._OPENERS, routes.Display, lambda: None)
    with pytest.raises(TypeError):
        Visitor()
    assert Visitor().title == "Tabletop Tutor"


def test_a_finished_scenario_and_its_replay_outlast_a_restart():
    ann = Visitor()
    ann.act(ann.session.nav.open, routes.to(COP))
    ann.play_scenario()
    ann.catch_up()
    attempts = ann.progress.attempts(TOWN).all()
    assert restarted(ann).progress.attempts(TOWN).all() == attempts
    ann.use("back")
    ann.act(ann.session.nav.open, routes.to(COP))
    assert ann.top.play.index == 0
    ann.act(ann.session.nav.open, routes.Scenario("animals-night", "first-round"))
    ann.play_scenario()
    ann.catch_up()
    for label in ("Replay", "As ", "Next", "Next"):
        ann.press(label)
        ann = restarted(ann)
    assert ann.top.playback.shown > 2


def test_a_typed_question_outlasts_a_restart():
    ann = Visitor()
    ann.press("Look up a rule")
    ann.act(ann.body.field.send, "can a shotgun kill a cop?")
    assert restarted(ann).body.field.text == "can a shotgun kill a cop?"


def test_drills_outlast_a_restart_up_to_their_last_verdict():
    ann = Visitor()
    ann.press("Practice", "Map", "")
    while "Back" not in ann.labels:
        ann.act([tile for tile in ann.body.tiles if tile.action][-1].action)
    assert "That is all" in restarted(ann).host


def test_a_restart_skips_asides_and_keeps_what_lies_over_them():
    ann = Visitor()
    ann.press("Teacher", "Show on the projector")
    assert Visitor().title == "Teacher"
    ann.press("", "")
    ann.use("next")
    assert restarted(ann).session.page().meter[0] == 2


@pytest.mark.parametrize(
    "way",
    [
        "Language/Display",
        "Today's puzzle/My album/Nurse",
        "Today's puzzle/Today's puzzle",
        "Teacher/Run a class/3/Report",
        "Teacher/Run a class/3/Who needs help/What to reteach//Projector",
        "Teacher/Run a class/3/Homework/Collect homework/Files taken",
        "Teacher/Units/Ready/Assign",
        "Teacher/My materials/Copy a scenario///1.",
    ],
)
def test_each_place_on_the_way_outlasts_a_restart(way):
    roster = class_of("7")
    miss_the_cop(roster, roster.pupils()[0])
    ann = Visitor()
    for label in way.split("/"):
        ann.press(EN(ann.session.library.units()[0].title) if label == "Ready" else label)
        if not isinstance(ann.top, Aside):
            ann = restarted(ann)
    assert not isinstance(ann.top, Aside)


def test_a_material_and_its_editor_outlast_a_restart_and_a_trial_leaves_nothing():
    ann = Visitor()
    ann.press("Teacher", "My materials", "Copy a scenario", "", "")
    title = ann.title
    ann.use("back")
    for label in (title, "Edit"):
        ann.press(label)
        ann = restarted(ann)
    ann.press("Try it as the pupil")
    ann.play_scenario()
    assert ann.progress.attempts(TOWN).all() == []
    assert "Try it as the pupil" in Visitor().labels


def test_a_preview_speaks_the_translation_and_leaves_the_learners_place_and_language():
    Visitor().press("Language and display", "Display")
    ann = Visitor()
    ann.act(open_preview, ann.session, {"app": shipped_sources()["app"]}, "zh_Hant")
    while "On its screen" not in ann.labels:
        ann.press("Next")
    ann.press("On its screen")
    assert (ann.top.session.voice.languages[0], ann.session.voice.languages[0]) == ("zh_Hant", "en")
    ann.use("language")
    assert (Visitor().title, ann.progress.setting("languages")) == ("Display", None)

"""What moves and what is heard at a table."""

from dataclasses import replace
from itertools import count
from types import SimpleNamespace
from typing import get_args

import pytest

from tests.browser.device import PHONE, TABLET
from tests.rooms.inside import new_room
from tests.support import night, read
from tutor.engine.moves import SEATS
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store
from tutor.learning.rooms.room import Room
from tutor.learning.rooms.seating import Seating
from tutor.presenters.pages.cue import Cue, Kind
from tutor.presenters.practice.game import start_game
from tutor.presenters.surroundings import in_a_class

pytestmark = pytest.mark.browser
#: Keeps the pitch of each note that is played, and holds every animation at its start.
WATCH = """
window.heard = [];
const slide = AudioParam.prototype.exponentialRampToValueAtTime, animate = Element.prototype.animate;
AudioParam.prototype.exponentialRampToValueAtTime = function (to, at) {
  heard.push(to);
  return slide.call(this, to, at);
};
Element.prototype.animate = function (...how) { const made = animate.apply(this, how); made.pause(); return made; };
"""
MOVING = "document.getAnimations().filter((each) => !(each instanceof CSSAnimation)).length"
NEXT = ".bar .main"


def sit(device, room=None, **options):
    """Pages wait to be turned, and the first tap, which lets a browser make a sound, has been made."""
    ann = device(script=WATCH, **options)
    ann.session.progress = Progress(Store(None))
    ann.session.progress.remember("pace", "manual")
    ann.do(lambda: start_game(ann.session, room or new_room("animals-night", 6, 2), is_new=True))
    ann.tap('[data-key="hint"]')
    return ann


def cue_giver(ann):
    """Each call turns to a page with one new cue, and returns what is heard."""
    body, numbers = ann.session.page().body, count(1000)

    def give(kind):
        cue = Cue(next(numbers), kind, ("seat-1",), "seat-2", "animals-night/wolf")
        ann.session.top.body = lambda: replace(body, cues=[cue])
        ann.tap('[data-key="hint"]')
        return ann.page.evaluate("heard.splice(0)")

    return give


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_every_cue_is_heard_and_moves_unless_stills_are_asked_for(device, motion):
    ann = sit(device, reduced_motion=motion)
    give = cue_giver(ann)
    for kind in get_args(Kind):
        assert give(kind), kind
        assert bool(ann.page.evaluate(MOVING)) == (motion != "reduce"), kind


def test_a_show_blocks_no_tap_ends_at_one_and_is_not_given_again(device):
    ann = sit(device, reduced_motion="no-preference")
    cue_giver(ann)("howl")
    assert (ann.page.locator(".prop").count(), ann.is_in_sight(".member, .bar button"), ann.faults()) == (1, True, [])
    ann.page.tap(".member")
    ann.page.wait_for_selector(".prop", state="detached")
    ann.page.tap("[data-close]")
    ann.tap('[data-key="hint"]')
    assert (ann.page.locator(".prop").count(), ann.page.evaluate("heard")) == (0, [])
    ann.page.reload()
    assert ann.page.locator(".prop").count() == 0


def test_a_night_sounds_the_same_whatever_the_phone_holds(device):
    def heard_by(own, other):
        table = read(night(own, other, "rooster", "fox", "pig", center=("mouse", "cow"), phase="rooster"))
        ann = sit(device, Room(table, Seating(SEATS[:1])))
        while ann.session.page().body.is_beat:
            ann.tap(NEXT)
        return ann.page.evaluate("heard")

    assert heard_by("wolf", "sheep") == heard_by("sheep", "wolf") != []


def toggle_sound(ann):
    if not ann.has("header > [data-mute]"):
        ann.page.tap('[data-key="more"]')
        assert ann.faults() == []
    ann.page.locator("[data-mute]:visible").tap()
    if ann.has("[data-close]"):
        ann.page.tap("[data-close]")


@pytest.mark.parametrize("size", [PHONE, TABLET])
def test_muting_is_remembered(device, size):
    ann = sit(device, size=size)
    give = cue_giver(ann)
    toggle_sound(ann)
    ann.page.reload()
    assert (give("win"), give("win"), ann.faults()) == ([], [], [])
    toggle_sound(ann)
    assert give("win")


def test_a_class_starts_muted(device):
    teacher = SimpleNamespace(units=list, lead=lambda: None)
    ann = sit(device, surroundings=in_a_class(teacher))
    give = cue_giver(ann)
    assert give("win") == []
    toggle_sound(ann)
    assert give("win")
    assert ann.page.evaluate("localStorage.length") == 0

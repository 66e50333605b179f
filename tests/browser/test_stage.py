"""The table as a stage: the fullest ones, with everything that playing together adds."""

import time
from dataclasses import replace
from itertools import cycle

import pytest

from tests.browser.device import PHONE, SPEECH, TABLET
from tests.presenters.visitor import loose_scenario
from tests.support import ROOT
from tutor.presenters.course.scenario import ScenarioPresenter
from tutor.presenters.pages.host import Call, Countdown
from tutor.presenters.pages.scene import Person, Presence, SeatNote

pytestmark = pytest.mark.browser
GAMES = {"town": "zombie-town", "night": "animals-night"}
PRESENCES = cycle([Presence.CHOSEN, Presence.AWAITED, Presence.CHOSEN, Presence.AWAY])
PEOPLE = {f"seat-{seat}": Person(presence=next(PRESENCES)) for seat in range(12)}
SPARE = "(felt) => [felt.scrollHeight - felt.clientHeight, felt.scrollWidth - felt.clientWidth]"


def stage(ann, name, **changes):
    ann.open(ScenarioPresenter, loose_scenario(ROOT / f"tests/terminal/crowded-{name}.toml", GAMES[name]))
    while ann.session.page().body.is_beat:
        ann.tap(".bar .button:not(.main)")
    body = ann.session.page().body
    shared = {"scene": body.scene.with_people(PEOPLE), "host": "", "banner": "4 of 6 have chosen"}
    body = replace(body, **{**shared, "countdown": Countdown(time.monotonic() + 60, 60), **changes})
    ann.do(setattr, ann.session.top, "body", lambda: body)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(
    ("size", "scheme"), [(PHONE, "light"), ((320, 520), "dark"), (TABLET, "dark"), ((1366, 768), "light")]
)
def test_the_fullest_table_fits_with_everyone_marked(device, name, size, scheme):
    ann, is_far = device(size=size, color_scheme=scheme), size[0] >= TABLET[0]
    stage(ann, name, is_far=is_far)
    assert ann.page.locator(".felt").evaluate(SPARE) == [0, 0]
    assert ann.is_in_sight(".seat, .member, .token, .countdown, .banner")
    assert ann.page.locator(".race p").count() == 12 * (is_far and name == "night")
    assert ann.faults() == []


def test_no_coin_at_dawn_hangs_over_the_edge(device):
    ann = device()
    stage(ann, "night")
    body = ann.session.page().body
    scored = {"name": "Bo", "notes": [SeatNote(7, before="+", is_gain=True)], "says": "", "votes": 0, "fate": ""}
    places = [
        area._replace(members=[each._replace(**scored) for each in area.members]) for area in body.scene.layout.places
    ]
    scene = body.scene._replace(layout=body.scene.layout._replace(places=places, sky="dawn"))
    ann.do(setattr, ann.session.top, "body", lambda: replace(body, scene=scene))
    overhangs = """(felt) => Array.from({ length: 60 }, (_, less) => {
      felt.classList.add("tight");
      felt.style.setProperty("--figure", "1.75rem");
      felt.style.width = `${350 - less}px`;
      return felt.scrollWidth - felt.clientWidth;
    })"""
    assert set(ann.page.locator(".felt").evaluate(overhangs)) == {0}


def test_the_players_grow_with_the_room(device):
    ann = device()
    stage(ann, "night")
    small = ann.page.locator(".figure").first.bounding_box()["height"]
    ann.page.set_viewport_size({"width": 1366, "height": 1024})
    ann.page.wait_for_selector(".felt:not(.tight)")
    assert ann.page.locator(".figure").first.bounding_box()["height"] > 2 * small


def test_a_reload_does_not_wind_the_countdown_back(device, monkeypatch):
    ann = device()
    stage(ann, "night", countdown=Countdown(600, 60))
    for now, shown in ((0, "10:00"), (700, "0:00")):
        monkeypatch.setattr("tutor.web.drawing.monotonic", lambda now=now: now)
        ann.page.clock.set_fixed_time(0)
        ann.page.reload()
        assert ann.page.inner_text(".countdown") == shown


def test_the_tables_own_screen_says_a_call_once(device):
    ann = device(size=TABLET, script=SPEECH % '["en-US"]')
    stage(ann, "night", is_far=True, call=Call("Close your eyes.", 3, (), False))
    for _ in range(2):
        ann.tap('[data-key="hint"]')
    assert [line for _, line, _ in ann.page.evaluate("spoken")] == ["Close your eyes."]

import re
import time

from tests.box.test_hosting import night, town
from tests.terminal.driving import in_event_loop, learner
from tutor.games.zombie_town.rules.cards import ZOMBIES
from tutor.presenters.pages.host import SAYING
from tutor.terminal.screens.host import TICK, HostScreen


@in_event_loop
async def test_the_night_has_a_cue_card_and_a_bell_for_each_line(monkeypatch):
    night().go_on_to("Night falls")
    now, bells = [0], []
    monkeypatch.setattr(HostScreen, "clock", staticmethod(lambda: now[0]))
    async with learner("en") as ann:
        monkeypatch.setattr(ann.app, "bell", lambda: bells.append(now[0]))
        assert "4 The Wolf is coming!" in ann.sees
        await ann.press("enter")
        for call in ann.session.page().body.calls:
            assert f"▶ {ann.session.voice.label(call.line)}" in ann.sees
            now[0] += SAYING + call.seconds
            await ann.pilot.pause(2 * TICK)
        assert "Everyone hides." in ann.sees
        assert bells == [0, 7, 18, 25, 33]


@in_event_loop
async def test_the_clock_runs_on_behind_the_lookup_and_then_the_count_begins(monkeypatch):
    night().go_on_to("One minute")
    async with learner("en") as ann:
        await ann.press("enter")
        assert "Talk it over" in ann.sees
        await ann.press("f1")
        later = time.time() + 51
        monkeypatch.setattr(time, "time", lambda: later)
        await ann.press("escape")
        assert re.search(r"0:0\d  10 seconds left", ann.sees)
        monkeypatch.setattr(HostScreen, "clock", staticmethod(lambda: time.monotonic() + 10))
        await ann.pilot.pause(2 * TICK)
        assert "Get ready to point" in ann.sees


@in_event_loop
async def test_a_second_enter_on_a_zombie_adds_another_of_the_same():
    town().press("Zombies!")
    async with learner("en") as ann:
        await ann.press("right", "enter", "enter")
        assert [tile.picture for tile in ann.session.page().body.pictures] == [f"zombie-town/{ZOMBIES[1]}"] * 2

"""Random keys, clicks, resizes and language switches. TABLETOP_TUTOR_MONKEY sets how many on each screen."""

import os
from dataclasses import replace

import pytest
from textual import events

from tests.presenters.screens import every_screen, way_out
from tests.presenters.visitor import IN_A_TERMINAL
from tests.terminal.driving import in_event_loop, learner
from tutor.engine.chance import Chance
from tutor.games import game_ids
from tutor.presenters.surroundings import CannotStart
from tutor.terminal.screens.lists import HomeScreen
from tutor.terminal.widgets.rows import Rows

EACH = int(os.environ.get("TABLETOP_TUTOR_MONKEY", "6"))
KEYS = [
    *["enter"] * 8,
    *["right", "down"] * 3,
    "left",
    "up",
    "escape",
    "tab",
    "ctrl+z",
    "pagedown",
    "end",
    "home",
    "pageup",
    "f2",
    "[",
    "狼",
]
KEYS += [f"f{number}" for number in range(1, 8)]
SIZES = [(80, 24), (80, 24), (120, 40), (97, 31), (30, 8), (3, 2)]


def never_listen(*_):
    raise CannotStart("not in this test")


async def meddle(ann, chance):
    roll, spot = chance.below(20), tuple(map(chance.below, ann.app.size))
    if roll == 0:
        await ann.resize(*chance.pick(SIZES))
    elif roll < 4:
        await ann.pilot.click(offset=spot)
    elif roll == 4:
        wheel = chance.pick([events.MouseScrollUp, events.MouseScrollDown])
        ann.app.post_message(wheel(None, *spot, 0, 0, 0, False, False, False))
    else:
        # Not waiting between keys is how a child presses them.
        for key in [chance.pick(KEYS) for _ in range(1 + chance.below(3))]:
            ann.app.post_message(events.Key(key, key if len(key) == 1 else None))
    await ann.press()


def assert_nothing_is_stale(ann):
    """Only changed lines are repainted, which must come to the same as painting them all."""
    painted = ann.lines
    for rows in ann.app.screen.query(Rows):
        rows.refresh()
    assert ann.lines == painted


@pytest.mark.sweep
@pytest.mark.parametrize("game_id", game_ids())
@in_event_loop
async def test_no_crash_and_no_dead_end(game_id):
    chance = Chance(EACH)
    async with learner(
        surroundings=replace(IN_A_TERMINAL, start_class=never_listen, start_party=never_listen, can_quit=False)
    ) as ann:
        app = ann.app
        for _, make in every_screen(game_id)[1:]:
            await ann.open(make)
            await ann.press()
            for _ in range(EACH):
                await meddle(ann, chance)
                assert_nothing_is_stale(ann)
            for _ in range(EACH + 8):
                if not isinstance(app.screen, HomeScreen):
                    await ann.press("escape")
                if ending := way_out(ann.session):
                    await ann.do(ending)
            assert isinstance(app.screen, HomeScreen)


@pytest.mark.sweep
@pytest.mark.parametrize("game_id", game_ids())
@in_event_loop
async def test_every_screen_survives_a_tiny_window(game_id):
    async with learner(
        surroundings=replace(IN_A_TERMINAL, start_class=never_listen, start_party=never_listen, can_quit=False)
    ) as ann:
        await ann.resize(3, 2)
        for _, make in every_screen(game_id)[1:]:
            await ann.open(make)
            await ann.press("pagedown")
            assert ann.app.screen.query_one("#too-small").display
        await ann.resize(80, 24)
        assert not ann.app.screen.query_one("#too-small").display

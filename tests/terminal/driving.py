"""Drives the app as a learner would, and reads what is on the screen."""

import asyncio
import functools
from contextlib import asynccontextmanager

from rich.cells import cell_len

from tutor.learning.content.course import Unit
from tutor.terminal.app import TutorApp
from tutor.terminal.widgets.tray import Tray


def in_event_loop(test):
    @functools.wraps(test)
    def wrapper(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return wrapper


def loose_scenario(path, game="zombie-town"):
    return Unit(game, "scenario", path.stem, path, "loose")


class Learner:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def sees(self):
        return "\n".join(self.lines)

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
        await self.pilot.pause()

    async def click(self, text):
        row, line = next((row, line) for row, line in reversed(list(enumerate(self.lines))) if text in line)
        await self.pilot.click(offset=(cell_len(line[: line.index(text)]), row))
        await self.pilot.pause()

    async def pick(self, wanted):
        """Walk the cursor to the first tile that is wanted, and press Enter."""
        tray = self.app.screen.query_one(Tray)
        index = next(index for index, tile in enumerate(tray.tiles) if wanted(tile))
        await self.press(*["right"] * ((index - tray.cursor) % len(tray.tiles)), "enter")


@asynccontextmanager
async def learner(*languages, size=(80, 24), unit=None, **options):
    app = TutorApp(languages or ["en"], **options)
    async with app.run_test(size=size) as pilot:
        if unit:
            app.open_unit(unit)
        await pilot.pause()
        yield Learner(pilot)

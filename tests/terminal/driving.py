"""Drives the app as a learner would, and reads what is on the screen."""

import asyncio
import functools
from contextlib import asynccontextmanager

from rich.cells import cell_len

from tests.presenters.visitor import new_session
from tutor.presenters import routes
from tutor.presenters.course.scenario import ScenarioPresenter
from tutor.terminal.app import TutorApp
from tutor.terminal.widgets.tray import Tray


def in_event_loop(test):
    @functools.wraps(test)
    def wrapper(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return wrapper


def new_app(*languages, **options):
    return TutorApp(new_session(*languages, **options))


class Learner:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self.session, self.progress = self.app.session, self.app.session.progress

    @property
    def top(self):
        return self.session.top

    async def do(self, action, *values):
        """Something that no page offers."""
        self.session.change(action, *values)
        self.app.follow_session()
        await self.press()

    async def open(self, make, *values):
        await self.do(lambda: self.session.nav.show(make(self.session, *values)))
        return self.top

    async def open_material(self, material):
        await (
            self.open(ScenarioPresenter, material)
            if material.kind == "scenario"
            else self.do(self.session.nav.open, routes.to(material))
        )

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

    async def resize(self, width, height):
        """Textual passes a new size on by a timer, which the pilot does not wait for."""
        await self.pilot.resize_terminal(width, height)
        while self.app._resize_event is not None:
            await asyncio.sleep(0.01)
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
async def learner(*languages, size=(80, 24), material=None, **options):
    app = new_app(*languages, **options)
    async with app.run_test(size=size) as pilot:
        ann = Learner(pilot)
        await (ann.open_material(material) if material else ann.press())
        yield ann

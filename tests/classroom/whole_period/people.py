"""A teacher's laptop and her pupils' tablets, each knowing only what its own pages show."""

import asyncio
import random
import re
import subprocess
import sys
from base64 import b64decode
from contextlib import suppress

import aiohttp

from tests.classroom.pupils import Tablet, text_of
from tests.support import ROOT
from tests.web.guests import Phone

#: Seconds between a page's pings while it waits for news.
PING = 2.5


class Teacher(Tablet):
    def __init__(self, errors):
        """What the app prints as an error goes to that file."""
        super().__init__("")
        self.taps, self.app, self.errors = 0, None, errors

    async def open_the_app(self):
        command = [sys.executable, "-m", f"{__package__}.hurried_app", "web", "--no-browser", "--lang", "en"]
        self.app = await asyncio.create_subprocess_exec(*command, stdout=subprocess.PIPE, stderr=self.errors, cwd=ROOT)
        _, self.url = [(await self.app.stdout.readline()).decode().strip() for _ in range(2)]
        await self.get()

    async def kill_the_app(self):
        if self.app and self.app.returncode is None:
            self.app.kill()
            await self.app.wait()

    async def __aexit__(self, *_):
        await self.kill_the_app()
        await super().__aexit__()

    async def tap(self, *texts):
        for text in texts:
            self.taps += 1
            await self.send()
            assert await self.send(action=self._button(text)) == 200

    def _button(self, text):
        """By what it says or, like an arrow, by its label."""
        found = [each.number for each in self.buttons if text in text_of(each.text)]
        found += [each.number for each in self.buttons if re.search(f'aria-label="[^"]*{text}', each.attributes)]
        assert found, f"no {text} in: {self.sees}"
        return found[0]

    async def paste(self, text):
        await self.send(action=int(re.search(r'data-send="(\d+)"', self.html)[1]), typed={"rows": text})

    async def download(self, text):
        message = {"page": self.key, "action": self._button(text)}
        async with self.http.post(f"{self.url}act", json=message) as response:
            return b64decode((await response.json())["content"]).decode("utf-8-sig")

    async def see_it_through(self):
        """A question on the projector, by its main button."""
        while (main := [text_of(each.text) for each in self.buttons if "main" in each.attributes][-1]) != "Done":
            await self.tap(main)

    async def wait_until(self, is_so):
        while await self.send() != 200 or not is_so():
            await asyncio.sleep(0.3)

    @property
    def tables(self):
        """The words on each table's card."""
        return [*map(text_of, re.findall(r'<button[^>]*data-key="table.*?</li>', self.html, re.DOTALL))]


class Pupil(Phone):
    """Once it has joined, it follows the news as the page's script does, and taps only as the test lets it."""

    def __init__(self, url, code, seat):
        super().__init__(url, code)
        self.seat, self.chance = seat, random.Random(seat)
        self.round, self._tasks = 0, []

    async def come_in(self):
        assert (await Tablet.join(self, f"{self.seat:02}", f"{self.seat:04}"))[0] == 200
        self._tasks = [asyncio.create_task(each) for each in (self._follow(), self._ping())]

    async def die(self):
        for task in self._tasks:
            task.cancel()
        ends = await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.http.close()
        assert not [each for each in ends if isinstance(each, Exception)]

    async def _ping(self):
        while True:
            await asyncio.sleep(PING)
            with suppress(aiohttp.ClientError):
                await self.get("ping")

    async def _follow(self):
        while True:
            try:
                status = await self.wait()
            except aiohttp.ClientError:
                status = 0
            await asyncio.sleep(0.05 if status == 200 else 0.5)

    async def send(self, **message):
        """A page that another has overtaken is dropped."""
        async with self.http.post(f"{self.url}act", json={"page": self.key, **message}) as response:
            reply = await response.json() if response.ok else {}
        if "html" in reply:
            (epoch, number), (new_epoch, new_number) = self.key.split("."), reply["page"].split(".")
            if epoch != new_epoch or int(number) < int(new_number):
                self.key, self.html = reply["page"], reply["html"]
                self.round = max([self.round, *map(int, re.findall(r"dealt for round (\d+)", self.html))])
        return response.status

    async def wait_for(self, text):
        while text not in self.html:
            await asyncio.sleep(0.1)

    async def play(self, until):
        while not until(self):
            if picks := self.picks:
                await self.send(action=self.chance.choice(picks))
            await asyncio.sleep(0.1)

"""A class server on loopback, and pupils who join it as a browser would."""

import asyncio
import re
from contextlib import asynccontextmanager
from html import unescape
from typing import NamedTuple
from unittest.mock import patch

import aiohttp

from tutor.classroom.period import keeping
from tutor.classroom.roster import Roster
from tutor.web.serving import attendance
from tutor.web.serving.class_server import ClassServer

#: Every page carries the notices that its script shows when the server cannot be reached.
_HIDDEN = re.compile(r"<p [^>]* hidden>.*?</p>", re.DOTALL)
_BUTTON = re.compile(r'<button([^>]*data-act="(\d+)"[^>]*)>(.*?)</button>', re.DOTALL)


class Button(NamedTuple):
    attributes: str
    number: int
    text: str


def text_of(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


async def until(condition, seconds=30):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.02)


@asynccontextmanager
async def running_class(languages=("en",), pack=None, port=0, *, goes_on=False, ends=True):
    roster = Roster.named("3A")
    server = ClassServer(roster, languages, "127.0.0.1", port, pack, keeping.read(roster) if goes_on else None)
    await server.start()
    try:
        yield server
    finally:
        if ends:
            server.period.end()
        # Most tests' tablets have gone by now, and need not be waited for.
        with patch.object(attendance, "FAREWELL", 0):
            await server.stop()


class Tablet:
    def __init__(self, url, code=""):
        self.url, self.code = url, code
        self.key = self.html = ""
        self.http = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self.http.close()

    async def join(self, name, pin="1234", code=None, ticket="", **headers):
        form = {"code": code or self.code, "name": name, "pin": pin, "ticket": ticket}
        return await self.request("POST", self.url, data=form, headers=headers)

    async def request(self, method, url, **how):
        async with self.http.request(method, url, **how) as response:
            self.response, text = response, await response.text()
        if found := re.search('data-page="([^"]+)"', text):
            self.key, self.html = found[1], text
        return response.status, text

    async def get(self, path="", **headers):
        return await self.request("GET", self.url + path, headers=headers)

    async def is_asked_to_join(self):
        return 'name="pin"' in (await self.get())[1]

    async def send(self, **message):
        """A poll, or an action. Returns the status."""
        async with self.http.post(f"{self.url}act", json={"page": self.key, **message}) as response:
            if response.ok:
                reply = await response.json()
                self.key, self.html = reply["page"], reply.get("html", self.html)
            return response.status

    @property
    def sees(self):
        return text_of(_HIDDEN.sub("", self.html))

    @property
    def buttons(self):
        return [Button(attributes, int(number), text) for attributes, number, text in _BUTTON.findall(self.html)]

    async def tap(self, *texts):
        for text in texts:
            number = next((each.number for each in self.buttons if text in text_of(each.text)), None)
            assert number is not None, f"no {text} in: {self.sees}"
            assert await self.send(action=number) == 200

    async def poll_until(self, text, seconds=30, pause=0.05):
        async with asyncio.timeout(seconds):
            while await self.send() != 200 or text not in self.sees:
                await asyncio.sleep(pause)

    def another_tab(self):
        """It keeps the cookies that this one has now."""
        twin = Tablet(self.url, self.code)
        twin.http.cookie_jar.update_cookies({cookie.key: cookie.value for cookie in self.http.cookie_jar})
        return twin


def tablet(server):
    return Tablet(server.url, server.gate.code)

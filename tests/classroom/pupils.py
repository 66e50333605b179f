"""A class server on loopback, and pupils who join it as a browser would."""

import asyncio
import re
from contextlib import asynccontextmanager
from html import unescape
from typing import NamedTuple
from unittest.mock import patch

import aiohttp
import pytest

from tutor.classroom.roster import Roster
from tutor.web.serving import attendance
from tutor.web.serving.class_server import ClassServer

_ESCAPES = re.compile(r"\x1b\[[0-9;?<>]*[a-zA-Z$]+")
_BUTTON = re.compile(r'<button([^>]*data-act="(\d+)"[^>]*)>(.*?)</button>', re.DOTALL)
#: Where a pupil joins, for each look.
LOOKS = {"pictures": "", "terminal": "terminal"}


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
async def running_class(languages=("en",), pack=None, port=0):
    server = ClassServer(Roster.named("3A"), languages, "127.0.0.1", port, pack)
    await server.start()
    try:
        yield server
    finally:
        # Most tests' tablets have gone by now, and need not be waited for.
        with patch.object(attendance, "FAREWELL", 0):
            await server.stop()


class Tablet:
    def __init__(self, url, code="", look="pictures"):
        self.url, self.code, self.door = url, code, url + LOOKS[look]
        self.key = self.html = ""
        self.http = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self.http.close()

    async def join(self, name, pin="1234", code=None, ticket="", **headers):
        form = {"code": code or self.code, "name": name, "pin": pin, "ticket": ticket}
        return await self.request("POST", self.door, data=form, headers=headers)

    async def request(self, method, url, **how):
        async with self.http.request(method, url, **how) as response:
            self.response, text = response, await response.text()
        if found := re.search('data-page="([^"]+)"', text):
            self.key, self.html = found[1], text
        return response.status, text

    async def get(self, path="", **headers):
        return await self.request("GET", self.url + path, headers=headers)

    async def is_asked_to_join(self):
        return 'name="pin"' in (await self.request("GET", self.door))[1]

    async def send(self, **message):
        """A poll, or an action. Returns the status."""
        async with self.http.post(f"{self.url}act", json={"page": self.key, **message}) as response:
            if response.ok:
                reply = await response.json()
                self.key, self.html = reply["page"], reply.get("html", self.html)
            return response.status

    @property
    def sees(self):
        return text_of(self.html)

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

    async def connect(self, **headers):
        self.socket = await self.http.ws_connect(f"{self.url}ws?width=80&height=24", headers=headers)

    async def refused_socket(self, **headers):
        with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
            await self.connect(**headers)
        return refusal.value.status

    async def hung_up(self):
        """The close code, once the server has closed the terminal's socket."""
        async with asyncio.timeout(30):
            async for _ in self.socket:
                pass
        return self.socket.close_code

    def another_tab(self):
        """It keeps the cookies that this one has now."""
        twin = Tablet(self.url, self.code)
        twin.http.cookie_jar.update_cookies({cookie.key: cookie.value for cookie in self.http.cookie_jar})
        twin.door = self.door
        return twin

    async def press(self, keys):
        await self.socket.send_json(["stdin", keys])

    async def wait_for(self, text, seconds=30):
        """All that was drawn until this text was."""
        drawn = b""
        async with asyncio.timeout(seconds):
            while text not in (plain := _ESCAPES.sub("", drawn.decode(errors="ignore"))):
                drawn += await self.socket.receive_bytes()
        return plain


def tablet(server, look="pictures"):
    return Tablet(server.url, server.gate.code, look)

"""A class server on loopback, and pupils who join it as a browser would."""

import asyncio
import re
from contextlib import asynccontextmanager

import aiohttp
from tutor.classroom.server import ClassServer

from tutor.classroom.roster import Roster

_ESCAPES = re.compile(r"\x1b\[[0-9;?<>]*[a-zA-Z$]+")


@asynccontextmanager
async def running_class(languages=("en",), pack=None):
    server = ClassServer(Roster.named("3A"), languages, "127.0.0.1", 0, pack)
    assert await server.start() is None
    try:
        yield server
    finally:
        await server.stop()


class Tablet:
    def __init__(self, url, code):
        self.url, self.code = url, code
        self.http = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self.http.close()

    async def join(self, name, pin="1234", code=None, **headers):
        form = {"code": code or self.code, "name": name, "pin": pin}
        async with self.http.post(self.url, data=form, headers=headers) as response:
            return response.status, await response.text()

    async def connect(self, **headers):
        self.socket = await self.http.ws_connect(f"{self.url}ws?width=80&height=24", headers=headers)

    async def press(self, keys):
        await self.socket.send_json(["stdin", keys])

    async def wait_for(self, text, seconds=30):
        """All that was drawn until this text was."""
        drawn = b""
        async with asyncio.timeout(seconds):
            while text not in (plain := _ESCAPES.sub("", drawn.decode(errors="ignore"))):
                drawn += await self.socket.receive_bytes()
        return plain

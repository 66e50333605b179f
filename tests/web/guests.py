"""A party's server on loopback, and phones that follow it as the page's script does."""

import re
from contextlib import asynccontextmanager

from tests.classroom.pupils import Tablet
from tutor.web.serving.party_server import PartyServer

_NOT_A_NOTE = r"(?![^>]*>(?:\s|<[^>]*>)*(?:New rule|新規則))"
_PICKS = (
    r'pickable[^>]*data-act="(\d+)"',
    r'pickable[^>]*data-look.*?main" data-choice data-act="(\d+)"',
    rf'data-act="(\d+)" data-key="answer{_NOT_A_NOTE}',
    rf'class="button main" data-act="(\d+)"{_NOT_A_NOTE}',
)


@asynccontextmanager
async def serving(*parties, port=0):
    server = PartyServer(parties, ["en"], "127.0.0.1", port)
    await server.start()
    try:
        yield server
    finally:
        await server.stop()


class Phone(Tablet):
    async def join(self, name, code=None, **headers):
        return await self.request("POST", self.url, data={"code": code or self.code, "name": name}, headers=headers)

    async def wait(self):
        return await self.send(waits=True)

    @property
    def picks(self):
        """The numbers of the actions that make a move, or a part of one, or lead back to the table."""
        table = self.html.partition('<main class="table')[2]
        if not table:
            return [each.number for each in self.buttons if "data-back" in each.attributes]
        return [int(number) for pattern in _PICKS for number in re.findall(pattern, table, re.DOTALL)]


def phone(server, party=0, front=""):
    return Phone(server.url + front, server.parties[party].code)

"""The devices at one party: their visits, how fast each may ask, and waking them when the table changes."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from tutor.learning.rooms.party.party import Party
from tutor.web.serving.hosting import HostedVisit
from tutor.web.serving.ticker import Ticker
from tutor.web.visit import Visit

#: Messages from one guest: in a second, kept up, and in one burst. No finger comes near either.
RATE, BURST = 20.0, 200.0


class Device:
    """A member has one of these, however many tabs they open."""

    def __init__(self, open_visit: Callable[[], Visit]) -> None:
        self.visit = HostedVisit(open_visit)
        self._allowance, self._asked_at = BURST, time.monotonic()

    def may_ask(self) -> bool:
        now = time.monotonic()
        allowance = min(BURST, self._allowance + (now - self._asked_at) * RATE)
        self._allowance, self._asked_at = allowance - (allowance >= 1), now
        return allowance >= 1


class Guests:
    """Made and used on the event loop."""

    def __init__(self, party: Party, ticker: Ticker) -> None:
        self.party, self._ticker, self._loop = party, ticker, asyncio.get_running_loop()
        self.devices: dict[str, Device] = {}
        #: What each browser was last given here, in case that reply was lost or Join was tapped twice.
        self.tokens: dict[str, str] = {}
        self._leaving: set[asyncio.Task[None]] = set()
        self._is_stirring = False
        party.on_change(self._changed)

    def _changed(self) -> None:
        if not self._is_stirring:
            self._is_stirring = True
            # The party may outlive this server and its loop.
            with suppress(RuntimeError):
                self._loop.call_soon_threadsafe(self._stir)

    def _stir(self) -> None:
        self._is_stirring = False
        for device in self.devices.values():
            device.visit.stir()
        self._ticker.hurry(self.party.tick)

    def let_go(self) -> None:
        """Of those who have been removed."""
        self.tokens = {browser: token for browser, token in self.tokens.items() if self.party.member_of(token)}
        for member in [each for each in self.devices if self.party.sight(each).me is None]:
            self._leaving.add(task := asyncio.create_task(self.devices.pop(member).visit.end()))
            task.add_done_callback(self._leaving.discard)

    async def end(self) -> None:
        await asyncio.gather(*self._leaving, *(each.visit.end() for each in self.devices.values()))
        self.party.save()

"""Keeps a lesson's time, and carries its changes to the pupils' pages."""

import asyncio
import time
from collections.abc import Callable, Collection
from contextlib import suppress

from tutor.classroom.period.period import Period
from tutor.web.serving.ticker import Ticker

#: In seconds. A longer gap between two ticks is a closed lid, which is not taken from anyone's time.
LONGEST_STEP = 2.0


class Pulse:
    """Made on the event loop, where it calls `stir`."""

    def __init__(self, period: Period, stir: Callable[[Collection[str] | None], None]) -> None:
        self._period, self._stir, self._loop = period, stir, asyncio.get_running_loop()
        self._ticked_at = time.monotonic()
        self._ticker = Ticker(self._tick)
        period.wake = self._wake

    def _tick(self, now: float) -> None:
        step, self._ticked_at = min(now - self._ticked_at, LONGEST_STEP), now
        self._period.tick(self._period.now + step)

    def _wake(self, pupils: Collection[str] | None) -> None:
        # The teacher's screens may outlive this server and its loop.
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._stir, None if pupils is None else {*pupils})

    def hurry(self) -> None:
        self._ticker.hurry(self._tick)

    async def stop(self) -> None:
        await asyncio.to_thread(self._ticker.stop)

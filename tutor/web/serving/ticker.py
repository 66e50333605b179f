"""Keeps tables' time on a thread of its own, so that their bots think in nobody's tap."""

import logging
import threading
import time
from collections.abc import Callable

#: Seconds between ticks when nothing happens.
TICK = 0.1
Clock = Callable[[float], None]
_log = logging.getLogger(__name__)


class Ticker:
    def __init__(self, *clocks: Clock) -> None:
        self._clocks, self._is_over = clocks, False
        self._hurried: set[Clock] = set()
        self._failed: set[Clock] = set()
        self._due = threading.Event()
        self._thread = threading.Thread(target=self._run, name="ticker", daemon=True)
        self._thread.start()

    def hurry(self, clock: Clock) -> None:
        """Tick it now, since a move may want answering and saving."""
        self._hurried.add(clock)
        self._due.set()

    def stop(self) -> None:
        self._is_over = True
        self._due.set()
        self._thread.join()

    def _run(self) -> None:
        regular = 0.0
        while not self._is_over:
            self._due.clear()
            # A hurried tick does not shift the regular ones, whose times must follow from no secret.
            if (now := time.monotonic()) >= regular:
                regular = now + TICK - now % TICK
                self._hurried.update(self._clocks)
            for clock in filter(self._hurried.__contains__, self._clocks):
                self._hurried.discard(clock)
                self._tick(clock)
            self._due.wait(regular - time.monotonic())

    def _tick(self, clock: Clock) -> None:
        try:
            clock(time.monotonic())
        except Exception:
            if clock not in self._failed:
                _log.exception("Something unexpected went wrong at a table.")
            self._failed.add(clock)

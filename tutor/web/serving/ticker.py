"""Keeps a table's time on a thread of its own, so that its bots think in nobody's tap and hold up no other table."""

import logging
import threading
import time
from collections.abc import Callable

#: Seconds between ticks when nothing happens.
TICK = 0.1
_log = logging.getLogger(__name__)


class Ticker:
    def __init__(self, tick: Callable[[float], None]) -> None:
        self._tick, self._is_over = tick, False
        self._due = threading.Event()
        self._thread = threading.Thread(target=self._run, name="ticker", daemon=True)
        self._thread.start()

    def hurry(self) -> None:
        """Tick now, since a move may want answering and saving."""
        self._due.set()

    def stop(self) -> None:
        self._is_over = True
        self._due.set()
        self._thread.join()

    def _run(self) -> None:
        has_failed = False
        while not self._is_over:
            self._due.clear()
            try:
                self._tick(time.monotonic())
            except Exception:
                if not has_failed:
                    _log.exception("Something unexpected went wrong at a table.")
                has_failed = True
            # All tables wake together, which costs half as much, and a hurried tick does not shift the later ones.
            self._due.wait(TICK - time.monotonic() % TICK)

"""The clock of a timed page. It is saved with the game, so it runs on behind other screens and through a reload."""

import time
from dataclasses import replace
from functools import partial

from tutor.i18n import msg
from tutor.learning.progress.kept.box import KeptBox
from tutor.presenters.pages.host import Countdown, HostPage
from tutor.presenters.pages.tiles import Tile

TIME_IS_UP = msg("Time is up.")
#: Seconds that a renderer has to go on by itself, once the clock that it shows has run out.
_GRACE = 3


class TalkClock:
    def __init__(self, kept: KeptBox) -> None:
        self._kept, prompt = kept, kept.hosted.prompt
        self._seconds = 0 if prompt.is_dark or prompt.is_automatic else sum(cue.seconds for cue in prompt.cues)

    @property
    def _left(self) -> float | None:
        """None unless it has been started."""
        started = self._kept.clock_started if self._seconds else None
        return None if started is None else self._seconds - max(0, time.time() - started)

    def is_up(self, *, is_in_sight: bool = False) -> bool:
        return (left := self._left) is not None and left <= -_GRACE * is_in_sight

    def on(self, page: HostPage) -> HostPage:
        """If time ran out while nobody was looking, the page waits for the table."""
        if not self._seconds:
            return page
        start, left = Tile(msg("Start the clock"), lambda: self._kept.save_with_clock(time.time())), self._left
        if left is None:
            return replace(page, tiles=[start, *page.tiles], calls=())
        if left <= 0:
            return replace(page, tiles=[*page.tiles, start], calls=(), warning=TIME_IS_UP)
        stop = Tile(page.STOP, partial(self._kept.save_with_clock, None))
        countdown = Countdown(time.monotonic() + left, self._seconds)
        return replace(page, tiles=[*page.tiles, stop], is_automatic=True, countdown=countdown)

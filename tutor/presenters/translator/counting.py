"""Plays pieces in the background while a list of them is in view, so that their percentages fill in."""

import time
from collections.abc import Sequence
from threading import Thread

from tutor.presenters.translator.pieces import Piece, each_need, is_counted

#: In seconds. A list that is in view asks more often than this.
PATIENCE = 5


class Counter:
    def __init__(self, pieces: Sequence[Piece]) -> None:
        quickest_first = sorted(pieces, key=lambda piece: (len(piece.leaves), piece.kind == "box"))
        self._waiting = [leaf for piece in quickest_first for leaf in piece.leaves]
        self._thread: Thread | None = None
        self._until, self._has_news = 0.0, False

    def go_on(self) -> bool:
        """Whether anything has been counted since this was last asked."""
        self._until = time.monotonic() + PATIENCE
        if self._waiting and not (self._thread and self._thread.is_alive()):
            self._thread = Thread(target=self._count, daemon=True)
            self._thread.start()
        has_news, self._has_news = self._has_news, False
        return has_news

    def stop(self) -> None:
        self._until = 0

    def _count(self) -> None:
        while self._waiting:
            for _ in () if is_counted(self._waiting[0]) else each_need(self._waiting[0]):
                if time.monotonic() > self._until:
                    return
            del self._waiting[0]
            self._has_news = True

"""Under `invite`, whoever is at the keyboard says if someone in another browser may have their seat back."""

import os
import signal
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue

from tutor.cli.listening import tell_in
from tutor.files.typed_text import fold
from tutor.i18n import Translator, msg
from tutor.learning.rooms.party.members import Member
from tutor.learning.rooms.party.party import Party


class SeatRequests:
    """Each request has a number of its own, so that a late answer cannot give a seat to somebody else."""

    def __init__(self, party: Party, say: Translator) -> None:
        self._party, self._say = party, say
        #: Who has asked, and whose seat it was then.
        self._asked: list[tuple[str, str]] = []
        #: What has been typed, or None for a change at the table.
        self._news: SimpleQueue[str | None] = SimpleQueue()

    def start(self) -> None:
        if sys.platform != "win32":
            # A job in the background would be stopped for reading the keyboard.
            signal.signal(signal.SIGTTIN, signal.SIG_IGN)
        self._party.on_change(lambda: self._news.put(None))
        self._news.put(None)
        threading.Thread(target=self._follow, daemon=True).start()

    def _follow(self) -> None:
        while True:
            if (typed := self._news.get()) is None:
                self._ask()
            else:
                self._answer(typed)

    def _read_keyboard(self) -> None:
        """Not through `sys.stdin`, whose lock a waiting thread would still hold as the program ends."""
        with suppress(OSError):
            while typed := os.read(0, 1024):
                for word in typed.decode(errors="replace").split():
                    self._news.put(word)

    def _open(self) -> dict[tuple[str, str], tuple[Member, Member]]:
        sight = self._party.sight("")
        pairs = [(each, sight.seated[each.asks_for]) for each in sight.members if each.asks_for is not None]
        return {(asker.id, holder.id): (asker, holder) for asker, holder in pairs}

    def _ask(self) -> None:
        for request, (asker, holder) in self._open().items():
            if request not in self._asked:
                if not self._asked:
                    threading.Thread(target=self._read_keyboard, daemon=True).start()
                self._asked.append(request)
                question = msg(
                    "{name} asks for the seat of {holder}, with its secrets. "
                    "If it is really {holder}, type {number} here and press Enter.",
                    name=asker.called,
                    holder=holder.called,
                    number=len(self._asked),
                )
                tell_in(self._say, question)

    def _answer(self, typed: str) -> None:
        numbered = {str(number): request for number, request in enumerate(self._asked, 1)}
        asker, holder = self._open().get(numbered.get(fold(typed), ("", "")), (None, None))
        if asker and holder and holder.seat is not None:
            self._party.give_seat(asker.id, holder.seat)
            tell_in(self._say, msg("{name} has their seat back.", name=holder.called))
        else:
            tell_in(self._say, msg("Nobody is asking for a seat under that number."))

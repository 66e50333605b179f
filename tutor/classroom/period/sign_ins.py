"""The sign-ins made in this lesson. No other lets anyone in, and the roster says which of them still hold."""

import hashlib
from typing import Any

from tutor.classroom.period.period import Part, Period
from tutor.classroom.roster import Pupil
from tutor.i18n import Words, msg

#: Of one pupil's sign-ins, so many are remembered, so that their earlier devices can be told why they are out.
LATEST = 4


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class SignIns(Part):
    NAME = "sign-ins"

    def __init__(self, period: Period) -> None:
        super().__init__(period)
        #: Each pupil's id, by the digest of a token. The earliest is first.
        self._pupils: dict[str, str] = {}

    def as_data(self) -> Any:
        return dict(self._pupils)

    def restore(self, data: Any) -> None:
        self._pupils = {digest: str(pupil_id) for digest, pupil_id in data.items()}

    def pupil_of(self, token: str) -> str | None:
        return self._pupils.get(_digest(token))

    def add(self, token: str, pupil: Pupil) -> None:
        with self.lock:
            self._pupils[_digest(token)] = pupil.id
            for digest in [digest for digest, each in self._pupils.items() if each == pupil.id][:-LATEST]:
                del self._pupils[digest]
        self.changed(())

    def drop(self, token: str) -> None:
        with self.lock:
            if self._pupils.pop(_digest(token), None):
                self.changed(())

    def why_out(self, token: str) -> Words:
        """For a token that no longer lets its bearer in. Raises InvalidFile."""
        roster = self.period.roster
        if (pupil_id := self.pupil_of(token)) is None:
            return msg("The class that you were in is over. To join this one, type the code on your teacher's screen.")
        if pupil_id in roster.tickets():
            return msg("You were signed out because your teacher reset your PIN. Ask for your one-time PIN.")
        if any(pupil.id == pupil_id for pupil in roster.pupils()):
            return msg(
                "You were signed out because your name has joined on another device. "
                "If that was not you, tell your teacher."
            )
        return msg("You were signed out because your name was taken off the class. Ask your teacher.")

"""What it takes to get into a class."""

import asyncio
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import NamedTuple

from tutor.classroom.class_list.enrolment import Enrolment
from tutor.classroom.roster import ClassFull, Pupil, Roster, ticket_words
from tutor.files.problems import InvalidFile
from tutor.files.typed_text import fold
from tutor.i18n import Words, msg
from tutor.learning.progress import results
from tutor.learning.progress.learner import MAX_NAME_LENGTH
from tutor.learning.rooms.party.names import can_be_seen
from tutor.web.serving.doors.form import WAIT, Refused, name_in
from tutor.web.serving.doors.gate import Gate, plain

PIN_LENGTH = 4
#: In one lesson. It is enough for a table that shares a tablet, with a few typing slips.
NAMES_FROM_ONE_TABLET = 8
FORM = {
    "code": msg("Class code"),
    "name": msg("Seat number or nickname"),
    "ticket": msg("One-time PIN from your teacher"),
    "pin": msg("PIN: four digits"),
    "note": msg("The first time, make up a PIN and remember it."),
}


class Admitted(NamedTuple):
    pupil: Pupil
    token: str


def _fault_in(name: str, pin: str) -> Words | None:
    if not fold(name):
        return msg("Type your seat number or a nickname.")
    if len(name) > MAX_NAME_LENGTH:
        return msg("That nickname is too long. Use {most} characters at most.", most=MAX_NAME_LENGTH)
    if not can_be_seen(name):
        return msg("That nickname has a hidden character in it. Type it again with letters, numbers or simple emoji.")
    if len(pin) != PIN_LENGTH or not pin.isdecimal():
        return msg("A PIN is four digits.")
    return None


class Newcomer(NamedTuple):
    """A name that was added in this lesson, and from where."""

    pupil: Pupil
    tablet: str
    address: str


class Door:
    def __init__(self, roster: Roster, gate: Gate, busy: Callable[[], Collection[str]]) -> None:
        """`busy` gives the ids of those whose work may not all be on the disk."""
        self._roster, self._gate, self._busy = roster, gate, busy
        self._enrolment = Enrolment(roster)
        self._newcomers: list[Newcomer] = []
        #: Hears a pupil's one-time PIN when they are turned away for want of it.
        self.tell_teacher: Callable[[Words], object] = lambda _: None
        #: Guesses that were checked side by side would all get in under the limit.
        self._turn = asyncio.Lock()

    def form_words(self) -> dict[str, Words]:
        words: dict[str, Words] = {**FORM}
        with suppress(InvalidFile):
            if self._roster.listed():
                words["name"] = msg("Seat number")
            if self._enrolment.slips():
                words["note"] = msg("Your seat number and PIN are on your slip.")
        return words

    async def admit(self, typed: Mapping[str, object], address: str, tablet: str) -> Admitted:
        """Raises Refused, or InvalidFile."""
        name = name_in(typed)
        pin, code, ticket = (plain(typed.get(field, "")) for field in ("pin", "code", "ticket"))
        if self._gate.at_code.must_wait(address):
            raise Refused(429, WAIT, name)
        if not self._gate.has_code(code):
            self._gate.at_code.note_wrong(address)
            raise Refused(403, msg("That is not the class code. It is on your teacher's screen."), name)
        try:
            if fault := _fault_in(name, pin):
                raise Refused(400, fault, ticket=ticket or None)
            async with self._turn:
                if known := await asyncio.to_thread(self._find, name):
                    return await asyncio.to_thread(self._let_back, known, name, pin, ticket, address)
                return await asyncio.to_thread(self._add, name, pin, tablet, address)
        except Refused as refusal:
            refusal.name, refusal.code = name, code
            raise

    def _find(self, name: str) -> Pupil | None:
        pupil = self._roster.find(name)
        if self._enrolment.is_closed and not (pupil and pupil.id in self._roster.listed()):
            raise Refused(403, msg("That is not on the class list. Type your seat number, or ask your teacher."))
        return pupil

    def _let_back(self, pupil: Pupil, name: str, pin: str, ticket: str, address: str) -> Admitted:
        guesses, due = self._gate.at_pin_of(pupil.id), self._roster.tickets().get(pupil.id)
        slip = self._enrolment.slips().get(pupil.id)
        if guesses.must_wait(address):
            raise Refused(429, WAIT)
        if pin == due != slip:
            raise Refused(403, msg("That one-time PIN is right. Now make up a different PIN of your own."), ticket=pin)
        if token := self._roster.sign_in(name, pin, ticket):
            return Admitted(pupil, token)
        guesses.note_wrong(address)
        if slip and not ticket:
            raise Refused(403, msg("That seat has another PIN. Check both numbers on your slip, or ask your teacher."))
        if not due:
            raise Refused(
                403, msg("That name has another PIN. If it is yours, ask your teacher. If not, use your own.")
            )
        self.tell_teacher(ticket_words(pupil, due))
        if ticket:
            raise Refused(403, msg("That is not the one-time PIN for this name. Ask your teacher for it."), ticket="")
        raise Refused(
            403, msg("Ask your teacher for this name's one-time PIN, and make up a PIN of your own."), ticket=""
        )

    def _add(self, name: str, pin: str, tablet: str, address: str) -> Admitted:
        pupils = self._roster.pupils()
        self._newcomers = [each for each in self._newcomers if each.pupil in pupils]
        if sum(each.tablet == tablet for each in self._newcomers) >= NAMES_FROM_ONE_TABLET:
            why = msg("This tablet has added too many new names. Use one that you have joined with, or another tablet.")
            raise Refused(429, why)
        try:
            token = self._roster.sign_in(name, pin)
        except ClassFull:
            self._make_room()
            token = self._roster.sign_in(name, pin)
        if not token or not (pupil := self._roster.bearer_of(token)):
            raise Refused(409, msg("That name has just been taken. Try again."))
        self._newcomers.append(Newcomer(pupil, tablet, address))
        return Admitted(pupil, token)

    def _make_room(self) -> None:
        """A tablet can lose its cookie, so an unused name from the address that has added the most gives way."""
        added, busy = Counter(each.address for each in self._newcomers), self._busy()
        for pupil, _, address in sorted(self._newcomers, key=lambda each: -added[each.address]):
            is_unused = pupil.id not in busy and not results.has_work(self._roster.store_of(pupil))
            if is_unused and added[address] > NAMES_FROM_ONE_TABLET:
                self._roster.delete_pupil(pupil)
                return
        why = msg("The class has no room for new names. Use one that you have joined with, or ask your teacher.")
        raise Refused(503, why)

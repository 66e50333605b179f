"""The join form, and what it takes to get past it."""

import asyncio
import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from aiohttp import web

from tutor.classroom.roster import ClassFull, Pupil, Roster
from tutor.files.typed_text import fold
from tutor.i18n import Words, msg
from tutor.learning.progress.learner import MAX_NAME_LENGTH
from tutor.web.serving import replies
from tutor.web.serving.gate import Gate, plain

TERMINAL, PIN_LENGTH = "/terminal", 4
FULL = msg("The class is full. Ask your teacher, or try again when someone has left.")
_WAIT = msg("Too many wrong tries. Wait a minute, then try again.")
_JOINER, _AS_PICTURE = "\u200d", "\ufe0f"


class Refused(Exception):
    def __init__(self, status: int, why: Words, name: str = "", code: str = "") -> None:
        """The name and code are put back in the form."""
        self.status, self.why, self.name, self.code = status, why, name, code


class Admitted(NamedTuple):
    pupil: Pupil
    token: str


def form(request: web.Request, languages: Sequence[str], refusal: Refused | None = None) -> web.Response:
    refusal, is_terminal = refusal or Refused(200, ""), request.path == TERMINAL
    words = {
        "title": msg("Tabletop Tutor"),
        "code": msg("Class code"),
        "name": msg("Seat number or nickname"),
        "pin": msg("PIN: four digits"),
        "note": msg("The first time, make up a PIN and remember it."),
        "join": msg("Join"),
        "other_look": msg("Use the look with pictures") if is_terminal else msg("Use the terminal look"),
    }
    here, other = (TERMINAL, "/") if is_terminal else ("/", TERMINAL)
    values = {"words": words, "refusal": refusal, "here": here, "other": other, "longest": MAX_NAME_LENGTH}
    return replies.page(request, "join.html", languages, refusal.status, **values)


def _is_emoji(character: str) -> bool:
    """One that is newer than Python's tables has no category yet."""
    return character == _AS_PICTURE or "\U0001f000" <= character < "\U0001fb00" or _is_symbol(character)


def _is_symbol(character: str) -> bool:
    return not character.isascii() and unicodedata.category(character) in ("So", "Sm")


def _can_be_seen(name: str) -> bool:
    """A joiner is invisible, but between two emoji it makes one picture of them."""
    return all(
        _is_emoji(before) and _is_emoji(after)
        if character == _JOINER
        else character.isprintable() or _is_emoji(character)
        for before, character, after in zip(f" {name}", name, f"{name[1:]} ", strict=False)
    )


def _fault_in(name: str, pin: str) -> Words | None:
    if not fold(name):
        return msg("Type your seat number or a nickname.")
    if len(name) > MAX_NAME_LENGTH:
        return msg("That nickname is too long. Use {most} characters at most.", most=MAX_NAME_LENGTH)
    if not _can_be_seen(name):
        return msg("That nickname has a hidden character in it. Type it again with letters, numbers or simple emoji.")
    if len(pin) != PIN_LENGTH or not pin.isdecimal():
        return msg("A PIN is four digits.")
    return None


class Door:
    def __init__(self, roster: Roster, gate: Gate) -> None:
        self._roster, self._gate = roster, gate
        #: Guesses that were checked side by side would all get in under the limit.
        self._turn = asyncio.Lock()

    async def admit(self, typed: Mapping[str, object], address: str) -> Admitted:
        """Raises Refused, or InvalidFile."""
        name = " ".join(str(typed.get("name", "")).split())
        pin, code = plain(typed.get("pin", "")), plain(typed.get("code", ""))
        if self._gate.at_code.must_wait(address):
            raise Refused(429, _WAIT, name)
        if not self._gate.has_code(code):
            self._gate.at_code.note_wrong(address)
            raise Refused(403, msg("That is not the class code. It is on your teacher's screen."), name)
        if fault := _fault_in(name, pin):
            raise Refused(400, fault, name, code)
        async with self._turn:
            known = await asyncio.to_thread(self._roster.find, name)
            if known and self._gate.at_pin_of(known.id).must_wait(address):
                raise Refused(429, _WAIT, name, code)
            try:
                token = await asyncio.to_thread(self._roster.sign_in, name, pin)
            except ClassFull:
                raise Refused(503, FULL, name, code) from None
            if token and (pupil := known or await asyncio.to_thread(self._roster.bearer_of, token)):
                return Admitted(pupil, token)
            if known:
                self._gate.at_pin_of(known.id).note_wrong(address)
        raise Refused(403, msg("That name has another PIN. If you have forgotten it, ask your teacher."), name, code)

"""A code, and the limits on wrong guesses."""

import hmac
import time
import unicodedata
from collections import deque

#: The limits below are for any stretch of so many seconds.
WINDOW = 60.0
#: A whole class may be behind one address, so it is allowed a typo from everyone.
CODES_FROM_ONE_ADDRESS, CODES_IN_ALL = 60, 300
#: At one pupil's name. No single address can use up all the tries, and so keep that pupil out.
PINS_FROM_ONE_ADDRESS, PINS_IN_ALL = 5, 15


def plain(typed: object) -> str:
    return "".join(unicodedata.normalize("NFKC", str(typed)[:100]).split())


def is_code(typed: object, code: str) -> bool:
    return hmac.compare_digest(plain(typed).upper().encode(errors="replace"), code.encode())


class Guesses:
    """The recent wrong guesses at one secret."""

    def __init__(self, from_one_address: int, in_all: int) -> None:
        self._from_one_address, self._in_all = from_one_address, in_all
        self._wrong: deque[tuple[float, str]] = deque()

    def must_wait(self, address: str) -> bool:
        while self._wrong and self._wrong[0][0] < time.monotonic() - WINDOW:
            self._wrong.popleft()
        own = sum(source == address for _, source in self._wrong)
        return own >= self._from_one_address or len(self._wrong) >= self._in_all

    def note_wrong(self, address: str) -> None:
        self._wrong.append((time.monotonic(), address))


class Gate:
    def __init__(self, code: str) -> None:
        self.code = code
        self.at_code = Guesses(CODES_FROM_ONE_ADDRESS, CODES_IN_ALL)
        self._at_pins: dict[str, Guesses] = {}

    def has_code(self, typed: str) -> bool:
        return is_code(typed, self.code)

    def at_pin_of(self, pupil_id: str) -> Guesses:
        return self._at_pins.setdefault(pupil_id, Guesses(PINS_FROM_ONE_ADDRESS, PINS_IN_ALL))

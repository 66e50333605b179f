"""Who may come in: the class code, the limit on wrong guesses, and where a request comes from."""

import hmac
import ipaddress
import secrets
import socket
import time
import unicodedata
from collections import deque
from urllib.parse import urlsplit

#: Wrong guesses allowed in a minute, from one address or at one name.
GUESSES, WINDOW = 5, 60.0


def plain(typed: object) -> str:
    return "".join(unicodedata.normalize("NFKC", str(typed)[:100]).split())


class Gate:
    def __init__(self, host: str) -> None:
        self.code = f"{secrets.randbelow(10**6):06}"
        self._names = {"localhost", host.lower(), socket.gethostname().lower(), f"{socket.gethostname().lower()}.local"}
        self._failures: deque[tuple[float, tuple[str, ...]]] = deque()

    def is_ours(self, host: str, origin: str | None) -> bool:
        """A strange host name is refused too, since a hostile site could point one of its own at this address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            if name not in self._names:
                ipaddress.ip_address(name)
        except ValueError:
            return False
        return origin is None or origin.lower() == f"http://{host.lower()}"

    def has_code(self, typed: str) -> bool:
        return hmac.compare_digest(plain(typed).encode(errors="replace"), self.code.encode())

    def must_wait(self, *keys: str) -> bool:
        while self._failures and self._failures[0][0] < time.monotonic() - WINDOW:
            self._failures.popleft()
        return any(sum(key in failed for _, failed in self._failures) >= GUESSES for key in keys)

    def note_failure(self, *keys: str) -> None:
        self._failures.append((time.monotonic(), keys))

"""A lesson as a file in its class's folder, from which it goes on after the app has been closed or killed."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from tutor.classroom.roster import Roster
from tutor.files.problems import InvalidFile
from tutor.files.saving import save_whole

FORMAT = 1
#: What data of the wrong shape raises as it is read.
DAMAGE = (ValueError, TypeError, LookupError, AttributeError, RecursionError, InvalidFile)


class Kept(NamedTuple):
    code: str
    #: What it listened on.
    host: str
    port: int
    #: For the SHA-256 of each token, whose it is.
    sign_ins: dict[str, str]
    parts: dict[str, Any]


def path_of(roster: Roster) -> Path:
    return roster.folder / "lesson.json"


def write(roster: Roster, kept: Kept) -> None:
    """Raises OSError."""
    save_whole(path_of(roster), json.dumps({"format": FORMAT, **kept._asdict()}).encode())


def read(roster: Roster) -> Kept | None:
    """None if the last lesson was ended, or its file is damaged or from a later version."""
    with suppress(OSError, *DAMAGE):
        fields = json.loads(path_of(roster).read_text(encoding="utf-8-sig"))
        if fields.pop("format") == FORMAT and [*map(type, kept := Kept(**fields))] == [str, str, int, dict, dict]:
            return kept
    return None

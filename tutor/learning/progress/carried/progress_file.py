"""The file that a learner hands in, or carries to another device: JSON, with a checksum that shows damage."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple
from zlib import crc32

from tutor.files.given import too_big
from tutor.files.problems import InvalidFile, Problem
from tutor.i18n import Words, msg
from tutor.learning.progress.attempts import LATEST, Outcome
from tutor.learning.progress.learner import as_nickname

KIND, FORMAT, SUFFIX = "tabletop-tutor-progress", 2, ".json"
MOST_BYTES, MOST_ROWS, MOST_IDS = 4 << 20, 20_000, 50
_DAMAGED = msg("This progress file is damaged, or has been edited. Save a new one.")
_NOT_OURS = msg("This is not a progress file from Tabletop Tutor.")
Check = Callable[[Any], bool]


class AttemptRow(NamedTuple):
    """This and the next are named as the store's columns are."""

    id: str
    game: str
    outcome: str
    kind: str
    material: str
    step: str
    rules: str
    what: str
    detail: str
    times: int
    day: str
    at: float


class PlaceRow(NamedTuple):
    game: str
    kind: str
    material: str
    step: str
    saved: str
    under_way: float
    at: float


class ProgressFile(NamedTuple):
    nickname: str
    #: One for each device on which this learner began afresh. They stay the same when the nickname changes.
    ids: Sequence[str]
    attempts: Sequence[AttemptRow]
    places: Sequence[PlaceRow]


def _text(pattern: str) -> Check:
    matches = re.compile(pattern).fullmatch
    return lambda value: isinstance(value, str) and bool(matches(value))


def _is_time(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value <= LATEST


# SQLite takes neither a NUL nor half of a surrogate pair as text.
_NAME, _LONG = _text("[^\0\ud800-\udfff]{0,300}"), _text("[^\0\ud800-\udfff]{0,100000}")
is_learner_id = _text("[0-9a-f]{24}")
_CHECKS: Mapping[str, Check] = {
    "id": _LONG,
    "game": _text("[a-z0-9-]{1,60}"),
    "outcome": _text("|".join(Outcome)),
    "kind": _text("|lesson|scenario|drills|game|question|exit-check"),
    "material": _NAME,
    "step": _NAME,
    "rules": _text("[a-z0-9 -]{0,5000}"),
    "what": _LONG,
    "detail": _LONG,
    "saved": _LONG,
    "times": lambda value: type(value) is int and 0 <= value <= 100_000,
    "day": _text("([0-9]{4}-[0-9]{2}-[0-9]{2})?"),
    "at": _is_time,
    "under_way": _is_time,
}


def is_sound(row: AttemptRow | PlaceRow) -> bool:
    is_in_its_table = isinstance(row, AttemptRow) or row.kind in ("lesson", "scenario")
    return is_in_its_table and all(_CHECKS[column](value) for column, value in zip(row._fields, row, strict=True))


def compact(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def _checksum(file: ProgressFile) -> str:
    """Of the values and not their spelling, so that an editor or a mail program may lay the file out anew."""
    attempts = [row._replace(at=float(row.at)) for row in file.attempts]
    places = [row._replace(at=float(row.at), under_way=float(row.under_way)) for row in file.places]
    return f"{crc32(compact([file.nickname, file.ids, attempts, places])):08x}"


def as_bytes(file: ProgressFile) -> bytes:
    return compact({"kind": KIND, "format": FORMAT, **file._asdict(), "checksum": _checksum(file)}) + b"\n"


def read_progress(data: bytes, name: str) -> ProgressFile:
    """Raises InvalidFile, which calls the file by `name`."""
    found = too_big(MOST_BYTES) if len(data) > MOST_BYTES else _parsed(data)
    if isinstance(found, ProgressFile):
        return found
    raise InvalidFile(name, [Problem(found)])


def _parsed(data: bytes) -> ProgressFile | Words:
    if data.startswith(b"PK"):
        return msg("This is a zip, not a progress file. If there are progress files inside, unzip it first.")
    try:
        fields = json.loads(data)
    except (ValueError, RecursionError):
        return _DAMAGED if KIND.encode() in data or not data.strip() else _NOT_OURS
    if not isinstance(fields, dict) or fields.get("kind") != KIND:
        return _NOT_OURS
    if type(version := fields.get("format")) is int and version > FORMAT:
        return msg("This file comes from a newer Tabletop Tutor. Please update.")
    # Format 1 differs only in having fewer kinds of attempt.
    if version not in (1, FORMAT) or {*fields} != {"kind", "format", "checksum", *ProgressFile._fields}:
        return _DAMAGED
    nickname, ids = fields["nickname"], fields["ids"]
    attempts, places = _rows(AttemptRow, fields["attempts"]), _rows(PlaceRow, fields["places"])
    is_named = isinstance(nickname, str) and nickname and nickname == as_nickname(nickname)
    has_ids = isinstance(ids, list) and 0 < len(ids) <= MOST_IDS and all(map(is_learner_id, ids))
    if not (is_named and has_ids) or attempts is None or places is None:
        return _DAMAGED
    file = ProgressFile(nickname, ids, attempts, places)
    return file if fields["checksum"] == _checksum(file) else _DAMAGED


def _rows(kind: type[AttemptRow | PlaceRow], listed: object) -> list[Any] | None:
    if not isinstance(listed, list) or len(listed) > MOST_ROWS:
        return None
    rows = [kind(*row) for row in listed if isinstance(row, list) and len(row) == len(kind._fields)]
    return rows if len(rows) == len(listed) and all(map(is_sound, rows)) else None

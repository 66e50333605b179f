"""The result that a file expects, which is also a scenario's goal."""

import operator
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from tutor.engine.game import AnyGame
from tutor.engine.match import Match
from tutor.engine.moves import SEATS, Seat
from tutor.engine.position import Field, KeyPath
from tutor.engine.records import Record, fired
from tutor.engine.viewers import ALL_SECRETS
from tutor.files.reading import Reader
from tutor.tables.playing import Refusal
from tutor.tables.table_file import EXPECT_KEYS
from tutor.wording.rulebook import rulebook

_SIGNS: Mapping[str, Callable[[int, int], bool]] = {
    ">=": operator.ge, "<=": operator.le, "!=": operator.ne, "==": operator.eq,
    ">": operator.gt, "<": operator.lt, "=": operator.eq,
}  # fmt: skip
_COMPARISON = re.compile(rf"\s*({'|'.join(_SIGNS)})\s*(\d{{1,4}})\s*")


class Bound(NamedTuple):
    sign: str
    number: int


@dataclass(frozen=True)
class Check:
    key: str
    wanted: Any
    seat: Seat | None = None
    compared: str = "exactly"
    #: It is about whichever seat holds this role, which may be a secret.
    role: str = ""

    def holds(self, found: Any) -> bool:
        if isinstance(self.wanted, Bound):
            return found is not None and _SIGNS[self.wanted.sign](found, self.wanted.number)
        if self.key == "fired":
            return set(self.wanted) <= set(found)
        if self.key == "refused_by":
            return self.wanted in found
        if self.compared == "unordered":
            return sorted(self.wanted) == sorted(found)
        return bool(self.wanted == (found[: len(self.wanted)] if self.compared == "top" else found))


class Miss(NamedTuple):
    check: Check
    found: Any


@dataclass(frozen=True)
class Expectation:
    checks: Sequence[Check] = ()

    @property
    def wants_refusal(self) -> bool:
        return any(check.key in ("refused", "refused_by") for check in self.checks)

    def misses(self, match: Match, records: Sequence[Record], refusal: Refusal | None = None) -> list[Miss]:
        table = match.game.table(match.game.view(match.state, ALL_SECRETS))
        holders = {seat[match.game.role_key]: at for at, seat in zip(SEATS, table["seat"], strict=False)}
        unheld = [Miss(check, None) for check in self.checks if check.role and check.role not in holders]
        checks = [
            *(
                replace(each, seat=holders[each.role]) if each.role else each
                for each in self.checks
                if each.role in ("", *holders)
            ),
            *([] if self.wants_refusal else [Check("refused", None)]),
        ]
        results = {
            "refused": refusal and refusal.number,
            "refused_by": refusal.record.rules if refusal else (),
            "fired": sorted(fired(records)),
            "winners": list(match.state.winners),
            "waiting": list(match.waiting()),
        }
        found = [
            results[check.key]
            if check.seat is None and check.key in results
            else look_up(match.game, table, check.key, check.seat)
            for check in checks
        ]
        return unheld + [
            Miss(check, value) for check, value in zip(checks, found, strict=True) if not check.holds(value)
        ]


def look_up(game: AnyGame, table: Mapping[str, Any], key: str, seat: Seat | None) -> Any:
    if seat is not None:
        return table["seat"][seat][key]
    summary = game.table_fields[key].summary
    return [item[summary] for item in table[key]] if summary else table[key]


def read_rules(reader: Reader, game: AnyGame, path: KeyPath, value: object) -> list[str]:
    return [rule for place, item in reader.items(path, value) if (rule := read_rule(reader, game, place, item))]


def read_rule(reader: Reader, game: AnyGame, path: KeyPath, value: object) -> str | None:
    return reader.word(path, value.removeprefix(f"{game.id}.") if isinstance(value, str) else value, rulebook(game.id))


def read_expectation(reader: Reader, game: AnyGame, path: KeyPath, value: object) -> Expectation:
    keys = [key for key in EXPECT_KEYS if key in game.table_fields or key not in ("deck", "discard", "center")]
    checks = []
    for key, item in reader.table(path, value, (*game.roles, *keys, *reader.names)).items():
        place = (*path, key)
        if key in reader.names:
            seat = SEATS[reader.names.index(key)]
            wanted = reader.table(place, item, game.seat_fields).items()
            checks += [
                _field_check(reader, (*place, name), part, game.seat_fields[name], seat) for name, part in wanted
            ]
        elif key in game.roles:
            checks += [
                replace(_field_check(reader, (*place, name), part, game.seat_fields[name]), role=key)
                for name, part in reader.table(place, item, game.seat_fields).items()
            ]
        elif key in game.table_fields:
            checks.append(_field_check(reader, place, item, game.table_fields[key]))
        elif key in ("winners", "waiting"):
            seats = [reader.seat(where, name) for where, name in reader.items(place, item)]
            checks.append(Check(key, [seat for seat in seats if seat is not None], compared="unordered"))
        elif key == "fired":
            checks.append(Check(key, read_rules(reader, game, place, item)))
        else:
            checks.append(
                Check(key, reader.integer(place, item) if key == "refused" else read_rule(reader, game, place, item))
            )
    return Expectation(checks)


def _field_check(reader: Reader, path: KeyPath, value: object, field: Field, seat: Seat | None = None) -> Check:
    wanted: Any
    typed = unicodedata.normalize("NFKC", value).replace("≥", ">=").replace("≤", "<=") if isinstance(value, str) else ""
    if field.kind == "number" and (comparison := _COMPARISON.fullmatch(typed)):
        wanted = Bound(comparison[1], int(comparison[2]))
    elif field.summary:
        wanted = reader.words(path, value, field.fields[field.summary].choices)
    else:
        wanted = reader.field(path, value, field)
    return Check(str(path[-1]), None if wanted == "" else wanted, seat, field.compared)

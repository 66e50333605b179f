"""A position that is being edited, through nothing but the fields that its game declares."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any, NamedTuple

from tutor.engine.game import AnyGame
from tutor.engine.moves import SEATS, Seat
from tutor.engine.position import Field, KeyPath, Position
from tutor.games import load_teaching
from tutor.i18n import Words, msg
from tutor.tables.table_file import TableFile
from tutor.wording.cast import CAST, shown_names
from tutor.wording.narrator import Narrator
from tutor.wording.rulebook import rulebook

MOST_OFFERED = 20


class Setting(NamedTuple):
    """One editable value."""

    path: KeyPath
    field: Field
    label: Words


class Draft:
    def __init__(self, game: AnyGame, position: Position | None = None) -> None:
        self.game = game
        self._history = [position or load_teaching(game.id).starter(list(CAST)[: game.players[0]])]

    @property
    def position(self) -> Position:
        return self._history[-1]

    @property
    def is_edited(self) -> bool:
        return len(self._history) > 1

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.game.id, shown_names(self.position.names + tuple(CAST)))

    @property
    def drawable(self) -> TableFile:
        """The latest version that the box can make."""
        return TableFile(self.game, next(each for each in reversed(self._history) if not list(self.game.faults(each))))

    def problems(self) -> list[Words]:
        narrator = self.narrator
        return [
            msg("{title}: {text}", title=narrator.fact(SEATS[int(path[1])]), text=narrator.phrase(why))
            if path[0] == "seat" and path[1:]
            else narrator.phrase(why)
            for path, why in self.game.faults(self.position)
        ]

    def settings(self, seat: Seat | None) -> list[Setting]:
        """A seat's values, or the table's."""
        names, game = self.narrator.glossary, self.game
        if seat is not None:
            return [Setting(("seat", seat, key), field, names.heading(key)) for key, field in game.seat_fields.items()]
        settings = [
            Setting(("phase",), Field("word", [f"{phase}-phase" for phase in game.phases]), names.heading("phase"))
        ]
        for key, field in game.table_fields.items():
            if field.kind == "tables":
                rows = range(len(self.position.values.get(key, ())))
                settings += [
                    Setting(
                        (key, row, name),
                        inner,
                        msg("{title} · {status}", title=names.short(f"{key}-{row + 1}"), status=names.heading(name)),
                    )
                    for row in rows
                    for name, inner in field.fields.items()
                ]
            elif field.editable:
                settings.append(Setting((key,), field, names.heading(key)))
        return settings

    def switches(self) -> list[Setting]:
        rules = rulebook(self.game.id)
        return [
            Setting(("rulings", switch), Field("word", values), rules[switch].title)
            for switch, values in self.game.switches.items()
        ]

    def choices(self, setting: Setting) -> Sequence[Any]:
        offered: dict[str, Sequence[Any]] = {
            "number": range(MOST_OFFERED + 1),
            "flag": (True, False),
            "seat": SEATS[: len(self.position.names)],
        }
        return offered.get(setting.field.kind) or [*setting.field.choices, *[""] * setting.field.blank]

    def value(self, setting: Setting) -> Any:
        position, (first, *rest) = self.position, setting.path
        if first == "phase":
            return f"{position.phase or self.game.phases[0]}-phase"
        if first == "rulings":
            return self.game.rulings_of(position)[str(rest[0])]
        return _holder(position.seats, position.values, setting.path).get(str(setting.path[-1]))

    def set(self, setting: Setting, value: Any) -> None:
        position, key = self.position, str(setting.path[-1])
        if setting.path[0] == "phase":
            self._history.append(replace(position, phase=value.removesuffix("-phase")))
        elif setting.path[0] == "rulings":
            self._history.append(replace(position, rulings={**position.rulings, key: value}))
        else:
            seats, values = deepcopy(position.seats), deepcopy(position.values)
            holder = _holder(seats, values, setting.path)
            if key == self.game.role_key:
                # Taking a role that is in use swaps the two, which is all but always what was meant.
                copies = self.game.rule_facts(value).get("copies", 1)
                taken = [card for card in _cards(seats, values) if card.get(key) == value and card is not holder]
                if len(taken) == copies:
                    taken[0][key] = holder[key]
            holder[key] = value
            self._history.append(replace(position, seats=seats, values=values))

    def resize(self, players: int) -> None:
        position, key = self.position, self.game.role_key
        starter = load_teaching(self.game.id).starter(list(dict.fromkeys((*position.names, *CAST)))[:players])
        used = {card.get(key) for card in _cards(position.seats, position.values)}
        spare = next((role for role in self.game.roles if role not in used), starter.seats[-1][key])
        seats = [*position.seats, {**starter.seats[-1], key: spare}][:players]
        values = {
            name: value for name, value in position.values.items() if not (isinstance(value, Seat) and value >= players)
        }
        self._history.append(replace(position, names=starter.names, seats=seats, values=values))

    def undo(self) -> None:
        del self._history[max(1, len(self._history) - 1) :]


def _cards(seats: Sequence[Any], values: Mapping[str, Any]) -> list[Any]:
    """Every table that can hold a role: the seats, and any that lie between them."""
    rows = (row for rows in values.values() if isinstance(rows, list) for row in rows)
    return [*seats, *(row for row in rows if isinstance(row, dict))]


def _holder(seats: Any, values: Any, path: KeyPath) -> Any:
    """The table that holds the value at this path."""
    return values if len(path) == 1 else (seats if path[0] == "seat" else values[path[0]])[path[1]]

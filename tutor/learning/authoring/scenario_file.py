"""Edits to a scenario's file. One that would leave it unreadable is refused."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import tomlkit

from tutor.engine.moves import Seat
from tutor.engine.position import Position
from tutor.files.saving import trouble_with
from tutor.files.source import Source
from tutor.files.typed_text import fold
from tutor.i18n import SOURCE_LANGUAGE, Message, Words, match_language, translator
from tutor.i18n.translator import is_han
from tutor.i18n.voice import USUAL_PARTNER
from tutor.learning.authoring.material_file import MaterialFile
from tutor.learning.authoring.toml_editing import get, joined_blocks, key_in, new_block, put, split_blocks
from tutor.learning.content.scenario import TEXTS, Scenario, read_scenario
from tutor.tables.notation import Notation
from tutor.wording.cast import shown_names

#: All that recording a step again replaces.
RECORDED = ("goal", "ask", "solution", "others", "until", "turns", "teaches")
_NAMING_KEYS = ("point", "name", "you", "turn", "seat", "seats", "winners", "waiting")
_KEYED_BY_NAME = ("goal", "expect", "habits")
_read = lru_cache(4)(lambda name, text, house_rules: read_scenario(Source(name, text), None, house_rules))


def by_language(text: object) -> dict[str, str]:
    """A text as it stands in a file. One that names no language is taken to be Chinese or English."""
    if isinstance(text, Mapping):
        return {match_language(code) or code: str(each) for code, each in text.items()}
    return {USUAL_PARTNER if any(map(is_han, str(text))) else SOURCE_LANGUAGE: str(text)} if text else {}


def as_written(texts: Mapping[str, str]) -> str | dict[str, str] | None:
    given = {code: text for code, text in texts.items() if text}
    return next((text for text in given.values() if by_language(text) == given), given or None)


class ScenarioText:
    """Its top and each of its steps, as tables that remember how they were typed."""

    def __init__(self, text: str) -> None:
        rest, blocks = split_blocks(text, "step")
        self.top, self._blocks = tomlkit.parse(rest), [tomlkit.parse(block) for block in blocks]

    @property
    def steps(self) -> list[Any]:
        return [get(block, "step")[0] for block in self._blocks]

    def __str__(self) -> str:
        return joined_blocks(self.top.as_string(), [block.as_string() for block in self._blocks])

    def insert(self, index: int, keys: Mapping[str, Any]) -> None:
        self._fix_ids()
        taken = {str(get(step, "id")) for step in self.steps}
        number = next(number for number in range(len(taken) + 1, 2 * len(taken) + 2) if str(number) not in taken)
        self._blocks.insert(index, tomlkit.parse(new_block("step", {"id": str(number), **keys})))

    def move(self, index: int, to: int) -> None:
        self._fix_ids()
        self._blocks.insert(to, self._blocks.pop(index))

    def remove(self, index: int) -> None:
        self._fix_ids()
        del self._blocks[index]

    def _fix_ids(self) -> None:
        """Results are stored under a step's id, which is its number unless it says otherwise."""
        for number, step in enumerate(self.steps, 1):
            put(step, {"id": get(step, "id", str(number))})

    def reword(self, change: Callable[[dict[str, str]], Mapping[str, str]]) -> None:
        for table, keys in ((self.top, ("title",)), *((step, TEXTS) for step in self.steps)):
            for key in keys:
                if (texts := by_language(get(table, key))) and change(texts) != texts:
                    put(table, {key: as_written(change(texts))})

    def set_position(self, old: Position, new: Position) -> None:
        def changes(before: Mapping[str, Any], after: Mapping[str, Any]) -> dict[str, Any]:
            changed = {key: after.get(key) for key in (*before, *after) if before.get(key) != after.get(key)}
            return {key: new.names[value] if isinstance(value, Seat) else value for key, value in changed.items()}

        def top_of(position: Position) -> dict[str, Any]:
            return {**position.values, "phase": position.phase, "rulings": dict(position.rulings) or None}

        put(self.top, changes(top_of(old), top_of(new)))
        seats = get(self.top, "seat")
        while len(seats) > len(new.seats):
            del seats[len(seats) - 1]
        for at, (name, seat) in enumerate(zip(new.names, new.seats, strict=True)):
            if at == len(seats):
                seats.append({"name": name})
            put(seats[at], changes(old.seats[at] if at < len(old.seats) else {}, seat))

    def give_seat(self, scenario: Scenario, you: Seat) -> None:
        """The recorded moves stay, and change hands."""
        table = scenario.table
        write = Notation(table.game, table.position.names).write
        put(self.top, {"you": table.position.names[you]})
        for written, step in zip(self.steps, scenario.steps, strict=True):
            if moves := (*step.solution, *step.others):
                own, others = (
                    [write(move) for move in moves if (move.seat == you) == is_own] for is_own in (True, False)
                )
                put(written, {"solution": own, "others": others or None})

    def rename_seats(self, scenario: Scenario, names: Sequence[str]) -> None:
        table = scenario.table
        renamed = {fold(old): new for old, new in zip(table.position.names, names, strict=True)}
        write = Notation(table.game, tuple(names)).write
        put(self.top, {"moves": [*map(write, table.moves)] or None})
        for written, step in zip(self.steps, scenario.steps, strict=True):
            moves = {"solution": step.solution, "others": step.others}
            put(written, {key: [*map(write, each)] for key, each in moves.items() if each})
            if step.ask and step.ask.move:
                put(get(written, "ask"), {"move": write(step.ask.move)})
        for each in (self.top, *self.steps):
            _rename_in(each, renamed)
        pairs = list(zip(scenario.names, shown_names(names), strict=True))
        self.reword(lambda texts: {code: _renamed_text(text, code, pairs) for code, text in texts.items()})


def _renamed_text(text: str, language: str, pairs: Iterable[tuple[Any, Any]]) -> str:
    say = translator(language)
    names = {say(old): say(new) for old, new in pairs if not say(old).isdecimal()}
    pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"
    return re.sub(f"(?<![A-Za-z])(?:{pattern})(?![A-Za-z])", lambda found: names[found[0]], text)


def _rename_in(table: Any, renamed: Mapping[str, str]) -> None:
    for key, value in list(table.items()):
        parts = value if isinstance(value, list) else [value]
        if all(isinstance(part, Mapping) for part in parts):
            for part in parts:
                _rename_in(part, renamed)
            if fold(key) in _KEYED_BY_NAME and any(renamed.get(fold(inner), inner) != inner for inner in value):
                put(table, {key: {renamed.get(fold(inner), inner): each for inner, each in value.unwrap().items()}})
        elif fold(key) in _NAMING_KEYS:
            names = [renamed.get(fold(str(part)), part) for part in parts]
            put(table, {key_in(table, key): names if isinstance(value, list) else names[0]})


def copy_of_ours(scenario: Scenario, domain: str, *, keeps_rulings: bool) -> str:
    """With its Chinese written in, since our catalogues do not go with it."""
    text, chinese = ScenarioText(Source.read(scenario.path).text), translator(USUAL_PARTNER)
    text.reword(lambda texts: {**texts, USUAL_PARTNER: chinese(Message(texts[SOURCE_LANGUAGE], domain))})
    for step in text.steps:
        put(step, {"revisit": None})
    if keeps_rulings:
        put(text.top, {"rulings": dict(scenario.table.position.rulings)})
    return str(text)


class ScenarioFile(MaterialFile):
    def __init__(self, path: Path, house_rules: Mapping[str, str]) -> None:
        """Raises InvalidFile."""
        super().__init__(path)
        self._house_rules = tuple(house_rules.items())

    @property
    def scenario(self) -> Scenario:
        """Raises InvalidFile, if another program has broken it."""
        return _read(str(self.path), self.text, self._house_rules)

    @property
    def problems(self) -> Words | None:
        return trouble_with(lambda: self.scenario)

    def edit(self, change: Callable[[ScenarioText], object]) -> None:
        """Raises InvalidFile, and then nothing has changed."""
        change(text := ScenarioText(self.text))
        _read(self.path.name, str(text), self._house_rules)
        self.save(str(text))

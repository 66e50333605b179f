"""Reads seeds/<game>/answers/. An entry is parsed when it is first wanted, since most never are."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from tutor.folders import SEEDS
from tutor.games.seeds import parse_seed
from tutor.i18n import Message
from tutor.learning.search.asking import sorts

_HEADING = re.compile(r"\n\[answer\.([\w-]+)\]")
_PLAIN_LINE = re.compile(r'\n(rule|asks|ways|basis) = "([^"\\\n]*)"(?=\n)')


class Entry:
    """One question, or a family of them that differ in the names in its slots."""

    def __init__(self, game_id: str, entry_id: str, path: Path, text: str) -> None:
        self.game, self.id, self.path, self._text = game_id, entry_id, path, text
        self._head = text.partition("\n[")[0] + "\n"
        self._plain = dict(_PLAIN_LINE.findall(self._head))

    @cached_property
    def data(self) -> dict[str, Any]:
        entry: dict[str, Any] = parse_seed(f"[answer.{self.id}]{self._text}")["answer"][self.id]
        return entry

    def _line(self, key: str) -> str:
        return self._plain.get(key) or (self.data.get(key, "") if f"\n{key}" in self._head else "")

    def message(self, text: str, context: str | None = None) -> Message:
        return Message(text, f"{self.game}-answers", context)

    @property
    def rule(self) -> str:
        """It may be a slot, in braces."""
        return self._line("rule")

    @property
    def basis(self) -> str:
        return self._line("basis") or "rules"

    @property
    def asks(self) -> Message:
        return self.message(self._line("asks"))

    @property
    def ways(self) -> Message:
        return self.message(self._line("ways"), "ways of asking")

    @cached_property
    def slots(self) -> Mapping[str, Sequence[str]]:
        """The ids that may fill each. A sort, such as "zombie", stands for all of its names."""
        if "\nslots" not in self._head:
            return {}
        line = re.search(r"\nslots = \{.*\}\n", self._head)
        return _slots_in(self.game, line[0]) if line else _choices(self.game, self.data["slots"])

    def answers(self) -> Iterator[Message]:
        for part in (self.data, *self.data.get("case", ())):
            says = part.get("says", {})
            yield from map(self.message, [says] if isinstance(says, str) else says.values())

    def messages(self) -> Iterator[Message]:
        yield self.asks
        yield from self.answers()
        if self.ways.source:
            yield self.ways


def listed(value: str | Sequence[str]) -> Sequence[str]:
    return [value] if isinstance(value, str) else value


def _choices(game_id: str, slots: Mapping[str, str | Sequence[str]]) -> Mapping[str, Sequence[str]]:
    named = sorts(game_id)
    return {
        slot: [
            term for item in listed(given) for term in [term for term, sort in named.items() if sort == item] or [item]
        ]
        for slot, given in slots.items()
    }


@cache
def _slots_in(game_id: str, line: str) -> Mapping[str, Sequence[str]]:
    """Many families have the same line."""
    return _choices(game_id, parse_seed(line)["slots"])


def answer_files(game_id: str) -> list[Path]:
    return sorted((SEEDS / game_id / "answers").glob("*.toml"))


@cache
def entries(game_id: str) -> dict[str, Entry]:
    found: dict[str, Entry] = {}
    for path in answer_files(game_id):
        _, *parts = _HEADING.split("\n" + path.read_text("utf-8-sig"))
        found |= {name: Entry(game_id, name, path, text) for name, text in zip(parts[::2], parts[1::2], strict=True)}
    return found


def answer_messages(game_id: str) -> Iterator[tuple[str, Message]]:
    return ((entry.id, message) for entry in entries(game_id).values() for message in entry.messages())

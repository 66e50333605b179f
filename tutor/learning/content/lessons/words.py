"""A lesson's text in any language.

A catalogue knows a paragraph or a table by its text on one line, so that wrapping it anew loses no translation.
Where there is no translation, it is shown as it was typed.
"""

import re
from dataclasses import dataclass

from tutor.i18n import Message, Translator, Words
from tutor.learning.content.lessons.markdown import Definitions, plain

PIPE = re.compile(r"(?<!\\)\|")


def _translation(message: Message, say: Translator) -> str | None:
    return say(message) if say.find(message.domain, (None, message.source), None, 1) else None


def has_words(cell: str) -> bool:
    return bool(cell.strip().strip(":-"))


def cells_of(table: str) -> list[str]:
    """Those that have words, since the rest cannot be told from the ends of rows."""
    return [cell.strip().replace("\\|", "|") for cell in PIPE.split(table) if has_words(cell)]


@dataclass(frozen=True)
class AsTyped:
    message: Message
    typed: str

    def put(self, say: Translator) -> str:
        return _translation(self.message, say) or say(self.typed)


@dataclass(frozen=True)
class CellWords:
    table: Message
    #: Among the cells that have words.
    place: int
    count: int
    typed: str

    def put(self, say: Translator) -> str:
        cells = cells_of(_translation(self.table, say) or "")
        return cells[self.place] if len(cells) == self.count else say(self.typed)


@dataclass(frozen=True)
class Unmarked:
    """For a title, which lists show with no styles."""

    text: Words
    definitions: Definitions

    def put(self, say: Translator) -> str:
        return plain(say(self.text), self.definitions).replace("\n", " ").strip()

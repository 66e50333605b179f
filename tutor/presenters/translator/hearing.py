"""Which messages a page holds."""

from collections.abc import Iterator
from dataclasses import is_dataclass
from typing import Any, NamedTuple, cast

from tutor.i18n import Message, Words
from tutor.i18n.catalogue import Key
from tutor.learning.content.lessons.example import Example
from tutor.learning.content.lessons.lesson import Lesson
from tutor.learning.content.lessons.markdown import plain
from tutor.presenters.boards import board_for
from tutor.presenters.pages.page import Body, Page
from tutor.presenters.pages.table import TablePage


class Needed(NamedTuple):
    """A catalogue's entry."""

    domain: str
    context: str | None
    source: str
    plural: str | None

    @classmethod
    def of(cls, message: Message) -> "Needed":
        return cls(message.domain, message.context, message.source, message.plural)

    @property
    def key(self) -> Key:
        return self.context, self.source


class Heard(NamedTuple):
    message: Message
    #: The whole label or speech that it is part of.
    within: Words

    @property
    def needed(self) -> Needed:
        return Needed.of(self.message)


def as_read(text: str) -> str:
    """Without the marks of a lesson's Markdown. Most texts have none, and parsing is slow."""
    return plain(text) if any(mark in text for mark in "[*`<\\") else text


def needed_in(thing: object) -> list[Needed]:
    heard = list[Heard]()
    _listen(thing, None, heard)
    return [each.needed for each in heard]


def on_page(page: Page[Body]) -> list[Heard]:
    """In reading order, but that a name comes before the sentence that holds it."""
    body, heard = page.body, list[Heard]()
    parts: Any = body
    if isinstance(body, TablePage):
        log = body.log or ()
        lines = [log[at] for at in range(len(log))]
        parts = [body.host, body.prompt, body.reason, body.tiles, body.scene, lines]
    _listen([page.trail, parts, page.corner, [*page.tools.values()]], None, heard)
    return heard


def _listen(thing: Any, within: Words | None, heard: list[Heard]) -> None:
    if isinstance(thing, Message):
        for value in thing.values.values():
            if not isinstance(value, str | int):
                _listen(value, within or thing, heard)
        heard.append(Heard(thing, within or thing))
    elif isinstance(thing, Example):
        _listen([thing.setting, thing.view and board_for(thing.narrator).scene(thing.view), thing.events], None, heard)
    elif isinstance(thing, tuple | list):
        for part in thing:
            if part and not isinstance(part, str | int):
                _listen(part, within, heard)
    elif is_dataclass(thing):
        whole = cast(Words, thing) if hasattr(thing, "put") else None
        _listen([*_parts_of(thing)], within or whole, heard)


def _parts_of(thing: Any) -> Iterator[object]:
    if isinstance(thing, Lesson):
        yield thing.parts
        return
    for part in (getattr(thing, name) for name in thing.__dataclass_fields__):
        yield list(part.values()) if isinstance(part, dict) else part

"""Takes typed values out of parsed TOML, and collects every problem instead of stopping at the first."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, Protocol

from tutor.engine.moves import SEATS, Seat
from tutor.engine.position import Field, KeyPath
from tutor.files.problems import MOST_LISTED, TOO_LONG, InvalidFile, Problem
from tutor.files.source import Source
from tutor.files.typed_text import excerpt, fold, nearest
from tutor.i18n import SOURCE_LANGUAGE, ByLanguage, Listing, Message, Words, match_language, msg, shipped_languages
from tutor.i18n.catalogue import LONGEST_TEXT

MAX_NUMBER = 9999


def did_you_mean(typed: str, guess: str) -> Words:
    return msg('"{typed}" is not known here. Did you mean "{guess}"?', typed=excerpt(typed), guess=guess)


def unknown(typed: str, known: Collection[str]) -> Words:
    """Say that a word is not known, and what may have been meant. `known` may map each spelling to its id."""
    ids = {word: each for word, each in known.items() if isinstance(each, str)} if isinstance(known, Mapping) else {}
    if guess := nearest(typed, known):
        return did_you_mean(typed, guess)
    examples = Listing(list(dict.fromkeys(ids.values() or known))[:12], "or")
    return msg('"{typed}" is not known here. Try {choices}.', typed=excerpt(typed), choices=examples)


class Vocabulary(Protocol):
    def typed(self, ids: Iterable[str], languages: Sequence[str], suffix: str = "") -> dict[str, str]:
        """The id that each folded name stands for."""


class Reader:
    """Each method returns None, or leaves an item out, where it has noted a problem."""

    def __init__(self, source: Source, domain: str | None = None) -> None:
        self.source = source
        #: The catalogue that translates this file's text, if it is one of ours.
        self.domain = domain
        self.problems: list[Problem] = []
        self.messages: list[Message] = []
        self.glossary: Vocabulary | None = None
        self.names: Sequence[str] = ()

    def complain(self, path: KeyPath, what: Words) -> None:
        self.problems.append(
            Problem(
                what, self.source.line_of(path), tuple(key if isinstance(key, int) else excerpt(key) for key in path)
            )
        )
        if len(self.problems) > MOST_LISTED:
            self.finish()

    def finish(self) -> None:
        if self.problems:
            raise InvalidFile(self.source.name, self.problems)

    def table(
        self, path: KeyPath, value: object, keys: Collection[str], top_level: Collection[str] = ()
    ) -> dict[str, Any]:
        """A table under its known keys, however they were spelled."""
        if not isinstance(value, dict):
            self.complain(path, msg('This should be a table, such as { key = "value" }.'))
            return {}
        known = {fold(key): key for key in keys}
        found: dict[str, Any] = {}
        for typed, item in value.items():
            key = known.get(fold(typed))
            if key in found:
                self.complain((*path, typed), msg("This key is given twice. Remove one."))
            elif key is not None:
                found[key] = item
            elif fold(typed) in top_level:
                what = msg(
                    '"{key}" is a top-level key, but it was typed below [[{heading}]]. '
                    "Move it up, above the first [[seat]].",
                    key=typed,
                    heading=path[0],
                )
                self.complain((*path, typed), what)
            else:
                self.complain((*path, typed), unknown(typed, keys))
        return found

    def items(self, path: KeyPath, value: object) -> Iterator[tuple[KeyPath, Any]]:
        if isinstance(value, list):
            yield from (((*path, index), item) for index, item in enumerate(value))
        elif isinstance(value, dict):
            self.complain(
                path, msg("This should be a list. Start each entry with double brackets: [[{key}]].", key=path[-1])
            )
        else:
            self.complain(path, msg('This should be a list, such as ["one", "two"].'))

    def string(self, path: KeyPath, value: object) -> str | None:
        if isinstance(value, str):
            return value
        self.complain(path, msg('This should be text in quotes, such as "text".'))
        return None

    def integer(self, path: KeyPath, value: object) -> int | None:
        if isinstance(value, str) and value.strip().isdecimal() and len(value) < 30:
            return int(value)
        if type(value) is int:
            return value
        self.complain(path, msg("This should be a whole number, such as 3."))
        return None

    def number(self, path: KeyPath, value: object, most: int = MAX_NUMBER) -> int | None:
        number = self.integer(path, value)
        if number is None or 0 <= number <= most:
            return number
        self.complain(path, msg("This should be a number from 0 to {most}.", most=most))
        return None

    def flag(self, path: KeyPath, value: object) -> bool | None:
        if isinstance(value, bool):
            return value
        self.complain(path, msg("This should be true or false, without quotes."))
        return None

    def word(self, path: KeyPath, value: object, choices: Collection[str], suffix: str = "") -> str | None:
        """One of some ids, typed as the id or as a name. In the glossary, each id is followed by `suffix`."""
        typed = self.string(path, str(value) if type(value) is int and abs(value) <= MAX_NUMBER else value)
        if typed is None:
            return None
        if fold(typed) in choices:
            return fold(typed)
        spellings = (
            self.glossary.typed(choices, shipped_languages(), suffix)
            if self.glossary
            else {fold(choice): choice for choice in choices}
        )
        if fold(typed) not in spellings:
            self.complain(path, unknown(typed, spellings))
        return spellings.get(fold(typed))

    def words(self, path: KeyPath, value: object, choices: Collection[str]) -> list[str]:
        return [word for place, item in self.items(path, value) if (word := self.word(place, item, choices))]

    def seat(self, path: KeyPath, value: object) -> Seat | None:
        typed = self.string(path, str(value) if type(value) is int and abs(value) <= MAX_NUMBER else value)
        if typed is None:
            return None
        seat = next((seat for seat, name in zip(SEATS, self.names, strict=False) if fold(name) == fold(typed)), None)
        if seat is None:
            self.complain(path, unknown(typed, self.names))
        return seat

    def text(self, path: KeyPath, value: object) -> Words | None:
        """Something to be shown: a string, or a table of strings by language."""
        if isinstance(value, dict) and value:
            texts = {match_language(code) or code: self.string((*path, code), text) for code, text in value.items()}
            source = texts.get(SOURCE_LANGUAGE) or next(filter(None, texts.values()), "")
            return ByLanguage({code: text or "" for code, text in texts.items()}, self.text(path, source) or "")
        text = self.string(path, value)
        if text and len(text) > LONGEST_TEXT:
            self.complain(path, TOO_LONG)
        if not text or self.domain is None:
            return text
        self.messages.append(Message(text, self.domain))
        return self.messages[-1]

    def rulings(self, value: object, switches: Mapping[str, Sequence[str]]) -> dict[str, str]:
        given = self.table(("rulings",), value, switches)
        values = {switch: self.word(("rulings", switch), item, switches[switch]) for switch, item in given.items()}
        return {switch: item for switch, item in values.items() if item}

    def require_format(self, value: object, known: int) -> None:
        if self.integer(("format",), value) not in (None, known):
            self.complain(
                ("format",),
                msg(
                    "This version of Tabletop Tutor reads format {known}. "
                    "If the file comes from a newer one, update this one.",
                    known=known,
                ),
            )
            self.finish()

    def field(self, path: KeyPath, value: object, field: Field) -> Any:
        match field.kind:
            case "word":
                return "" if field.blank and value == "" else self.word(path, value, field.choices)
            case "words":
                return self.words(path, value, field.choices)
            case "tables":
                tables = [(place, self.table(place, item, field.fields)) for place, item in self.items(path, value)]
                return [self.fields(place, table, field.fields) for place, table in tables]
            case _:
                return getattr(self, field.kind)(path, value)

    def fields(self, path: KeyPath, table: Mapping[str, Any], fields: Mapping[str, Field]) -> dict[str, Any]:
        values = {key: self.field((*path, key), table[key], field) for key, field in fields.items() if key in table}
        return {key: value for key, value in values.items() if value is not None}

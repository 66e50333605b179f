"""The values of a table, in words."""

from collections.abc import Mapping
from typing import Any

from tutor.engine.moves import Seat
from tutor.i18n import Listing, Message, Words, msg, msg_in, plural
from tutor.wording.narrator import Narrator

UNKNOWN = msg_in("hidden value", "unknown")


def labelled(narrator: Narrator, key: str, value: Any) -> Words:
    return msg("{title}: {text}", title=narrator.glossary.heading(key), text=value_words(narrator, value))


def value_words(narrator: Narrator, value: Any) -> Words:
    """A number, a flag, an id, a seat, or a list of them. None stands for a value that is not there."""
    if isinstance(value, Message):
        return value
    if isinstance(value, bool):
        return msg_in("answer", "yes") if value else msg_in("answer", "no")
    if value is None or value == [] or value == ():
        return msg_in("empty value", "none")
    if isinstance(value, Seat | int | str):
        return narrator.fact(value)
    if isinstance(value, Mapping):
        first, *rest = [UNKNOWN if part is None else value_words(narrator, part) for part in value.values()]
        return msg("{thing} ({details})", thing=first, details=Listing(rest)) if rest else first
    hidden = list(value).count(None)
    known = [value_words(narrator, item) for item in value if item is not None]
    return Listing([*known, plural("{count} card face down", "{count} cards face down", hidden)] if hidden else known)

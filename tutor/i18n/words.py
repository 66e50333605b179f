"""The kinds of words. Each holds what it takes to be put into any language later."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Literal

from tutor.i18n.languages import SOURCE_LANGUAGE
from tutor.i18n.translator import Translator, Words

APP_DOMAIN = "app"


@dataclass(frozen=True, slots=True)
class Message:
    """One catalogue entry, with the values for its placeholders."""

    source: str
    domain: str = APP_DOMAIN
    context: str | None = None
    plural: str | None = None
    count: int = 1
    values: Mapping[str, Words] = field(default_factory=dict)

    def put(self, say: Translator) -> str:
        source = self.plural if self.plural and self.count != 1 else self.source
        found = say.find(self.domain, (self.context, self.source), self.plural, self.count)
        return say.fill(found, self.values) if found else say.within_source.fill(source, self.values)

    def filled(self, values: Mapping[str, Words], count: int = 1) -> "Message":
        return replace(self, values=values, count=count)


@dataclass(frozen=True, slots=True)
class Listing:
    """Things in a row: "Ann, Kai, and Mei"."""

    items: Sequence[Words]
    style: Literal["standard", "or"] = "standard"

    def put(self, say: Translator) -> str:
        if len(self.items) < 2:
            return "".join(map(say, self.items))
        slots = {"_" * (index + 1): item for index, item in enumerate(self.items)}
        return say.fill(_list_pattern(len(slots), self.style, say.list_language), slots)


@cache
def _list_pattern(length: int, style: Literal["standard", "or"], language: str) -> str:
    from babel import UnknownLocaleError
    from babel.lists import format_list

    slots = [f"{{{'_' * (index + 1)}}}" for index in range(length)]
    try:
        return format_list(slots, style, language)
    except (ValueError, UnknownLocaleError):
        return format_list(slots, style, SOURCE_LANGUAGE)


@dataclass(frozen=True, slots=True)
class Sentences:
    """Whole sentences, one after another."""

    items: Sequence[Words]

    def put(self, say: Translator) -> str:
        text = ""
        for sentence in filter(None, map(say, self.items)):
            text += sentence if not text or text[-1] in "。！？：）」" else f" {sentence}"
        return text


@dataclass(frozen=True, slots=True)
class Lines:
    items: Sequence[Words]

    def put(self, say: Translator) -> str:
        return "\n".join(filter(None, map(say, self.items)))


@dataclass(frozen=True, slots=True)
class ByLanguage:
    """Text that its author wrote out in one or more languages."""

    texts: Mapping[str, str]
    #: For any other language: the source, as a catalogue may translate it.
    otherwise: Words = ""

    def put(self, say: Translator) -> str:
        fallback = self.otherwise or self.texts.get(SOURCE_LANGUAGE) or next(iter(self.texts.values()))
        return say(self.texts.get(say.language) or fallback)


def msg(source: str, /, **values: Words) -> Message:
    return Message(source, values=values)


def msg_in(context: str, source: str, /, **values: Words) -> Message:
    """A message so short that it needs a context to be translated well."""
    return Message(source, context=context, values=values)


def plural(one: str, other: str, count: int, /, **values: Words) -> Message:
    return Message(one, plural=other, count=count, values={"count": count, **values})

"""The kinds of words. Each holds what it takes to be put into any language later."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from tutor.i18n.catalogue import load_catalogue
from tutor.i18n.languages import SOURCE_LANGUAGE, fallback_of
from tutor.i18n.translator import Translator, Words, translator

APP_DOMAIN = "app"


@dataclass(slots=True)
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

    def is_in(self, language: str) -> bool:
        """Whether the language has a translation of its own."""
        return (self.context, self.source) in load_catalogue(language, self.domain)

    def wordings(self, language: str) -> list[str]:
        """As it is shown, and as it was shipped if a translator has changed it. For names that may be typed."""
        every = load_catalogue(language, self.domain).every((self.context, self.source))
        return list(dict.fromkeys([translator(language)(self), *(found.forms[0] for found in every)]))

    def filled(self, values: Mapping[str, Words], count: int = 1) -> "Message":
        return Message(self.source, self.domain, self.context, self.plural, count, values)


@dataclass(slots=True)
class Listing:
    """Things in a row: "Ann, Kai, and Mei"."""

    items: Sequence[Words]
    style: Literal["standard", "or"] = "standard"

    def put(self, say: Translator) -> str:
        joiner, text = say.for_lists(), ""
        for at, item in enumerate(map(say, self.items)):
            join = _BETWEEN if at < len(self.items) - 1 else _LAST_JOINS[self.style][at > 1]
            text = joiner(join.filled({"start": text, "next": item})) if at else item
        return text


@dataclass(slots=True)
class Sentences:
    """Whole sentences, one after another."""

    items: Sequence[Words]

    def put(self, say: Translator) -> str:
        text = ""
        for sentence in filter(None, map(say, self.items)):
            text += sentence if not text or text[-1] in "。！？：）」" else f" {sentence}"
        return text


@dataclass(slots=True)
class Clause:
    """What may be a whole sentence, quoted inside another that has a full stop of its own."""

    words: Words

    def put(self, say: Translator) -> str:
        return say(self.words).rstrip(".。")


@dataclass(slots=True)
class Lines:
    items: Sequence[Words]

    def put(self, say: Translator) -> str:
        return "\n".join(filter(None, map(say, self.items)))


@dataclass(slots=True)
class ByLanguage:
    """Text that its author wrote out in one or more languages."""

    texts: Mapping[str, str]
    #: For any other language: the source, as a catalogue may translate it.
    otherwise: Words = ""

    def put(self, say: Translator) -> str:
        fallback = self.otherwise or self.texts.get(SOURCE_LANGUAGE) or next(iter(self.texts.values()))
        if not (isinstance(fallback, Message) and fallback.is_in(say.language)):
            fallback = self.texts.get(fallback_of(say.language) or "") or fallback
        return say(self.texts.get(say.language) or fallback)


def msg(source: str, /, **values: Words) -> Message:
    return Message(source, values=values)


def msg_in(context: str, source: str, /, **values: Words) -> Message:
    """A message so short that it needs a context to be translated well."""
    return Message(source, context=context, values=values)


def plural(one: str, other: str, count: int, /, **values: Words) -> Message:
    return Message(one, plural=other, count=count, values={"count": count, **values})


# Babel knows these for every language, but loading its data takes a tenth of a command's time.
_BETWEEN = msg_in("within a list", "{start}, {next}")
_LAST_JOINS = {
    "standard": (msg_in("a list of two", "{start} and {next}"), msg_in("a list's end", "{start}, and {next}")),
    "or": (msg_in("a list of two", "{start} or {next}"), msg_in("a list's end", "{start}, or {next}")),
}

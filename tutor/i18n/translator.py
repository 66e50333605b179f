"""Puts words into one language."""

from collections.abc import Mapping
from copy import copy
from functools import cache, cached_property
from typing import Protocol, TypeAlias

from tutor.i18n.catalogue import PLACEHOLDER, load_catalogue
from tutor.i18n.languages import SOURCE_LANGUAGE, fallback_of
from tutor.i18n.printable import printable

_LATIN = frozenset("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789")


def is_han(text: str) -> bool:
    """Whether it begins with a Chinese character."""
    return "\u3400" <= text < "\ua000"


class Translatable(Protocol):
    def put(self, say: "Translator") -> str: ...


Words: TypeAlias = str | int | Translatable


class Translator:
    """Call it with any words to get their text. A plain string is shown as it is, in every language."""

    def __init__(self, language: str) -> None:
        self.language = self.list_language = language
        # Japanese has the same characters, and runs them together with Latin ones.
        self._spaces_seams = language.partition("_")[0] != "ja"

    @cached_property
    def within_source(self) -> "Translator":
        """For what fills a sentence that is not translated yet: its lists are joined as the source joins them."""
        twin = copy(self)
        twin.list_language = SOURCE_LANGUAGE
        return twin

    def for_lists(self) -> "Translator":
        return translator(self.list_language)

    def __call__(self, words: Words) -> str:
        """Everything that is shown comes through here, so this is where it is made safe to print."""
        return printable(str(words) if isinstance(words, str | int) else words.put(self))

    def find(self, domain: str, key: tuple[str | None, str], plural: str | None, count: int) -> str | None:
        found = self.find_own(domain, key, plural, count)
        if found is None and (fallback := fallback_of(self.language)):
            return translator(fallback).find_own(domain, key, plural, count)
        return found

    def find_own(self, domain: str, key: tuple[str | None, str], plural: str | None, count: int) -> str | None:
        found = load_catalogue(self.language, domain).get(key)
        if found is None or found.plural != plural:
            return None
        try:
            return found.forms[found.form_for(count) if plural else 0]
        except (IndexError, ZeroDivisionError):
            return None

    def fill(self, template: str, values: Mapping[str, Words]) -> str:
        """Replace each `{name}`. Chinese sets Latin letters and digits off with a space, so add it at the seams."""
        if "{" not in template:
            return template
        text = ""
        for index, part in enumerate(PLACEHOLDER.split(template)):
            if index % 2:
                part = self.inset(values[part], template) if part in values else f"{{{part}}}"
            seam = (text[-1:] in _LATIN and is_han(part)) or (is_han(text[-1:]) and part[:1] in _LATIN)
            text += f" {part}" if seam and self._spaces_seams else part
        return text

    def inset(self, value: Words, template: str) -> str:
        """A placeholder's value, as it goes into its sentence."""
        return self(value)


@cache
def translator(language: str) -> Translator:
    return Translator(language)

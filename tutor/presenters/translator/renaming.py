"""The sentences that still have the old name of a card, a place or a phase."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from tutor.i18n import Message, translator
from tutor.i18n.catalogue import PLACEHOLDER, load_catalogue
from tutor.i18n.words import APP_DOMAIN
from tutor.presenters.translator.desk import sources
from tutor.presenters.translator.hearing import Needed
from tutor.translating.checks import NOT_PROSE
from tutor.wording.glossary import glossary

_NAMES = ("name", "phase name")


@dataclass(frozen=True)
class Renaming:
    language: str
    game: str
    #: In English.
    name: str
    old: str

    def _names(self) -> list[Message]:
        return [message for _, message in glossary(self.game).messages() if message.context in _NAMES]

    @cached_property
    def new(self) -> str:
        return next((translator(self.language)(each) for each in self._names() if each.source == self.name), self.old)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        """Its last group is the old name, where that is no part of a longer name, a link's target or a placeholder."""
        names = map(translator(self.language), self._names())
        longer = sorted((each for each in names if len(each) > len(self.old)), key=len, reverse=True)
        others = [r"\]\([^()]*\)", PLACEHOLDER.pattern, *map(re.escape, longer)]
        # A script with capitals has spaces between its words.
        word_start = r"\b" * (self.old[:1] != self.old[:1].swapcase())
        return re.compile("|".join([*others, f"{word_start}(?P<old>{re.escape(self.old)})"]), re.IGNORECASE)

    def applied(self, text: str) -> str:
        return self._pattern.sub(lambda found: self.new if found["old"] else found[0], text)

    def is_due_in(self, needed: Needed) -> bool:
        found = load_catalogue(self.language, needed.domain).get(needed.key)
        return found is not None and any(self.applied(form) != form for form in found.forms)

    def sentences(self) -> list[Needed]:
        """Search words and other names keep the old one, since people will go on typing it."""
        entries = (
            Needed.of(uses[0].message)
            for domain, messages in sources().items()
            for (context, source), uses in messages.items()
            if domain.startswith(self.game) or (domain == APP_DOMAIN and self.name in source)
            if not (context or "").startswith(NOT_PROSE)
        )
        return list(filter(self.is_due_in, entries))


def renamings(needed: Needed, language: str, earlier: Sequence[str]) -> list[Renaming]:
    """From the shipped name and from the translator's own earlier ones, if this message is a name that has changed."""
    every = load_catalogue(language, needed.domain).every(needed.key) if needed.context in _NAMES else ()
    names = [found.forms[0] for found in every]
    olds = dict.fromkeys(old for old in (*names, *earlier) if names and old and old != names[0])
    return [Renaming(language, needed.domain.removesuffix("-names"), needed.source, old) for old in olds]

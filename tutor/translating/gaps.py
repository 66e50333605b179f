"""Sentences that a language lacks."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from tutor.files.problems import Problem
from tutor.files.typed_text import excerpt
from tutor.i18n import msg
from tutor.i18n.catalogue import catalogue_paths, load_catalogue
from tutor.translating.extract import FoundMessage


def untranslated(found: Iterable[FoundMessage], language: str) -> Iterator[tuple[Path, Problem]]:
    for message, place, *_ in found:
        if (message.context, message.source) not in load_catalogue(language, message.domain):
            what = msg('"{text}" has no translation, or only a fuzzy or faulty one.', text=excerpt(message.source))
            yield catalogue_paths(language, message.domain)[0], Problem(what, path=(place,))

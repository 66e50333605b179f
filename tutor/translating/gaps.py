"""Sentences that a language lacks, and characters of our Chinese whose reading nobody has settled."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from tutor.files.problems import Problem
from tutor.files.typed_text import excerpt
from tutor.folders import LOCALE
from tutor.i18n import msg
from tutor.i18n.catalogue import catalogue_paths, load_catalogue
from tutor.i18n.po_file import PoFile
from tutor.readings.settling import unsettled
from tutor.translating.extract import FoundMessage


def untranslated(found: Iterable[FoundMessage], language: str) -> Iterator[tuple[Path, Problem]]:
    for message, place, *_ in found:
        if (message.context, message.source) not in load_catalogue(language, message.domain):
            what = msg('"{text}" has no translation, or only a fuzzy or faulty one.', text=excerpt(message.source))
            yield catalogue_paths(language, message.domain)[0], Problem(what, path=(place,))


def shipped_chinese() -> dict[str, Path]:
    """Each text, and its catalogue."""
    files = {path: PoFile(path) for path in sorted(LOCALE.glob("zh_Hant/LC_MESSAGES/*.po"))}
    return {
        text: path
        for path, file in files.items()
        for source in file.by_source
        for entry in file.entries_for(source)
        for text in entry.forms
    }


def unsettled_readings() -> Iterator[tuple[Path, Problem]]:
    texts = shipped_chinese()
    for use in unsettled(texts):
        what = msg(
            'Is {character} read {reading} in "{text}"? To settle it, see: {example}',
            character=use.character,
            reading=use.reading,
            text=use.excerpt,
            example="tabletop-tutor locale readings",
        )
        yield texts[use.text], Problem(what)

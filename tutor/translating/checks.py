"""What is wrong with a language's catalogues, and how far along it is."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from tutor.files.problems import MOST_LISTED, TOO_LONG, TOO_MANY, Problem
from tutor.files.typed_text import excerpt, split_list
from tutor.i18n import SOURCE_LANGUAGE, Words, msg, msg_in, translator
from tutor.i18n.catalogue import (
    LONGEST_TEXT,
    PLACEHOLDER,
    Key,
    as_forms,
    as_meant,
    catalogue_paths,
    faults,
    load_catalogue,
)
from tutor.i18n.languages import SETTINGS, fallback_in, locale_folders
from tutor.i18n.po_file import Break
from tutor.learning.content.lessons.markdown import links_in, runs
from tutor.translating.catalogues import Sources
from tutor.translating.chinese import cards_in
from tutor.translating.extract import FoundMessage
from tutor.translating.layers import current_catalog
from tutor.translating.po_catalog import Entry, is_translated, key_of, read_catalog
from tutor.wording.glossary import glossary

_MUST = msg_in("words that say must, with commas between them, for the checks", "must, have to, has to")
_MAY = msg_in("words that say may, with commas between them, for the checks", "may, can, could")
_DIGITS = msg_in(
    "the words for 0 to 10, with commas between them, for the checks",
    "zero nothing, one, two, three, four, five, six, seven, eight, nine, ten",
)
NOT_PROSE = ("also", "search words", "synonyms", "ways of asking", "words that", "the words")
_BREAKS = {
    "unreadable": msg("The file cannot be read. Check its name, and that you may open it."),
    "too-large": msg("The file is far larger than any catalogue. Is it the right file?"),
    "encoding": msg("The file is not UTF-8. Open it in your editor, choose Save As, and set the encoding to UTF-8."),
    "syntax": msg('This entry is broken. Look for a missing or curly quote; a " inside the text needs a \\ before it.'),
    "plural-rule": msg("The Plural-Forms line in the header does not work. Set the language again in Poedit."),
    "plural-forms": msg("This entry does not have the number of plural forms that the header gives."),
}
_FLAW = msg(
    "Poedit would refuse or misread this line. To mend it, run this command again with update in place of check."
)
_NONE_WANTED = msg("{typed} is written as a placeholder, but the source has none. Leave out the curly brackets.")
_FAULTS = {
    "too-long": TOO_LONG,
    "empty-form": msg("One of the plural forms is empty. Fill them all in."),
    "missing": msg("The placeholder {typed} is missing."),
    "unknown": msg("{typed} is not one of the source's placeholders. Copy those exactly: {choices}"),
    "link": msg(
        "The link to {typed} differs from the source's, or is left out. "
        "Keep every link, and translate only what is in square brackets."
    ),
    "markdown": msg("The Markdown is broken: {typed} would show as it is."),
}


class Finding(NamedTuple):
    path: Path
    problem: Problem
    is_error: bool
    key: Key | None = None


def progress(language: str, domain: str, sources: Mapping[Key, list[FoundMessage]]) -> dict[str, int]:
    usable = load_catalogue(language, domain)
    fuzzy = {key_of(entry) for entry in current_catalog(language, domain) if entry.fuzzy}
    translated = {
        key for key, uses in sources.items() if (found := usable.get(key)) and found.plural == uses[0].message.plural
    }
    return {"total": len(sources), "translated": len(translated), "fuzzy": len(fuzzy & sources.keys() - translated)}


def findings(sources: Sources, language: str) -> Iterator[Finding]:
    settings = locale_folders()[0] / language / SETTINGS
    if settings.is_file() and not fallback_in(settings.read_bytes()):
        what = msg("This file needs a line that names a language, such as: {example}", example='fallback = "zh_Hant"')
        yield Finding(settings, Problem(what), True)
    for domain, messages in sources.items():
        path = catalogue_paths(language, domain)[0]
        found = list(islice(_findings_in(path, domain, messages, language), MOST_LISTED + 1)) if path.is_file() else []
        yield from found[:MOST_LISTED]
        yield from (Finding(path, TOO_MANY, more.is_error) for more in found[MOST_LISTED:])


def broken(breaks: list[Break]) -> list[Problem]:
    return [Problem(_BREAKS[cause], line) for line, cause in breaks]


def _findings_in(
    path: Path, domain: str, messages: Mapping[Key, list[FoundMessage]], language: str
) -> Iterator[Finding]:
    """The errors come first."""
    catalog, breaks = read_catalog(path)
    yield from (Finding(path, problem, True) for problem in broken(breaks))
    yield from (Finding(path, Problem(_FLAW, line), True) for line in catalog.flaws)
    entries = catalog.entries
    # What is only missing shows through from the shipped catalogue. Work on a source that has gone needs carrying over.
    shown = current_catalog(language, domain).entries
    has_stale_work = any(is_translated(entry) and key not in messages for key, entry in shown.items())
    known = entries if has_stale_work else shown
    behind = [
        key
        for key, uses in messages.items()
        if key not in known or as_forms(known[key].id)[1:] != as_forms(uses[0].message.plural)
    ]
    if behind and not breaks:
        what = msg(
            'The catalogue is behind the sources: it lacks "{typed}". '
            "Run this command again with update in place of check.",
            typed=excerpt(behind[0][1]),
        )
        yield Finding(path, Problem(what), True)
    done = {key: entry for key, entry in entries.items() if is_translated(entry) and not entry.fuzzy}
    for key, entry in done.items():
        yield from (Finding(path, Problem(what, entry.lineno), True, key) for what in entry_errors(entry))
    for key, entry in done.items():
        warnings = entry_warnings(entry, messages.get(key, []), language)
        yield from (Finding(path, Problem(what, entry.lineno), False, key) for what in warnings)


def _texts(entry: Entry) -> tuple[tuple[str, ...], tuple[str, ...]]:
    return as_forms(entry.id), as_meant(as_forms(entry.id), as_forms(entry.string))


def entry_errors(entry: Entry) -> Iterator[Words]:
    sources, forms = _texts(entry)
    found = list(dict.fromkeys(faults(sources, forms)))
    if not found and ("**" in sources[0] or links_in(sources[0])):
        found = [("markdown", mark) for mark in ("**", "](") if any(mark in run.text for run in runs(forms[0]))]
    known = " ".join(dict.fromkeys(f"{{{name}}}" for name in PLACEHOLDER.findall("".join(sources))))
    for kind, detail in found:
        fault = _NONE_WANTED if kind == "unknown" and not known else _FAULTS[kind]
        yield fault.filled({**fault.values, "typed": excerpt(detail), "choices": known})
    edges = {(text.startswith("\n"), text.endswith("\n")) for text in (sources[0], *forms) if text}
    if len(edges) > 1:
        yield msg("A line break at the start or the end differs from the source's.")


def entry_warnings(entry: Entry, uses: list[FoundMessage], language: str) -> Iterator[Words]:
    if not uses or (entry.context or "").startswith(NOT_PROSE) or max(map(len, as_forms(entry.string))) > LONGEST_TEXT:
        return
    source, text = (PLACEHOLDER.sub(" ", forms[-1]) for forms in _texts(entry))
    waived = " ".join([*entry.user_comments, *entry.flags]).casefold()
    room = min((use.room for use in uses if use.room), default=0)
    checks: dict[str, Words | None] = {
        "number": _changed_number(source, text, language),
        "must": msg('The source says "must", and the translation seems to say "may".')
        if _must_became_may(source, text, language)
        else None,
        "name": _stray_name(source, text, uses[0].message.domain, language),
        "width": msg("This is too wide: there is room for {columns} columns.", columns=room)
        if room and _columns(text.strip()) > room
        else None,
    }
    for name, what in checks.items():
        if what and not re.search(rf"ignore[-:：\s]+[a-z, ]*\b{name}\b", waived):
            yield msg('{problem} If it is right, give the entry the comment "ignore: {key}".', problem=what, key=name)


def _numbers(text: str, language: str) -> tuple[set[int], set[int]]:
    """Those in digits, and those that may be spelled out."""
    digits = {
        int(number)
        for number in re.findall(r"\d{1,9}", unicodedata.normalize("NFKC", re.sub(r"\]\([^)]*\)", "", text)))
    }
    words = enumerate(split_list(translator(language)(_DIGITS)))
    return digits, {number for number, spellings in words if any(word in text.casefold() for word in spellings.split())}


def _changed_number(source: str, text: str, language: str) -> Words | None:
    (given, spelled), (written, worded) = _numbers(source, SOURCE_LANGUAGE), _numbers(text, language)
    lost, added = given - written - worded, written - given - spelled - {0, 1}
    if not (lost or (added and (given or spelled))):
        return None
    return msg("The number {number} is in only one of the source and the translation.", number=min(lost or added))


def _says(text: str, words: Words, language: str) -> bool:
    edge = "" if language.startswith(("zh", "ja", "th")) else r"\b"
    return any(
        re.search(edge + re.escape(word.casefold()), text.casefold())
        for word in split_list(translator(language)(words))
    )


def _must_became_may(source: str, text: str, language: str) -> bool:
    only_must = _says(source, _MUST, SOURCE_LANGUAGE) and not _says(source, _MAY, SOURCE_LANGUAGE)
    return only_must and _says(text, _MAY, language) and not _says(text, _MUST, language)


def _stray_name(source: str, text: str, domain: str, language: str) -> Words | None:
    for game, card, name in cards_in(domain, source):
        if not name.is_in(language):
            continue
        # Endings change in many languages, so a long word need only begin alike.
        stems = [
            [word[: max(4, len(word) - 2)] for word in spelling.casefold().split()]
            for spelling in glossary(game).current_spellings(card, language)
        ]
        own = translator(language)(name)
        if own != name.source and not any(all(stem in text.casefold() for stem in each) for each in stems):
            return msg(
                'The glossary calls the {card} "{name}", which is not in the translation.', card=name.source, name=own
            )
    return None


def _columns(text: str) -> int:
    spacing = (letter for letter in text if unicodedata.category(letter) != "Mn")
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in spacing)

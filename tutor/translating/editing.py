"""Reads, checks and saves one entry at a time, in files that Poedit may have open too."""

import codecs
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tutor.files.problems import InvalidFile
from tutor.files.saving import save_whole
from tutor.i18n import Words
from tutor.i18n.catalogue import Key, as_forms, as_meant, catalogue_paths, forget_catalogues
from tutor.i18n.printable import UNPRINTABLE
from tutor.translating.catalogues import Sources, blank_entry, merged
from tutor.translating.checks import broken, entry_errors, entry_warnings
from tutor.translating.chinese import CardName, card_names, traditional
from tutor.translating.first_format import open_catalog
from tutor.translating.layers import current_catalog, unmarked
from tutor.translating.po_catalog import Catalog, Entry, as_bytes, entry_text, is_translated, key_of


@dataclass(frozen=True)
class Reading:
    """An entry as it stood when it was read."""

    language: str
    domain: str
    key: Key
    #: The source, and its plural if it has one.
    sources: tuple[str, ...]
    #: One for each plural form of the language, or just one. Empty strings if there is no translation.
    forms: tuple[str, ...]
    fuzzy: bool
    #: The source that a fuzzy translation was made for, if that is known.
    previous: str
    comments: tuple[str, ...]
    #: The Traditional Chinese, or "" if there is none.
    chinese: str
    names: tuple[CardName, ...]

    @property
    def path(self) -> Path:
        """Where it is saved."""
        return catalogue_paths(self.language, self.domain)[0]


@dataclass(frozen=True)
class Assessment:
    #: With any of these, learners are not shown the translation.
    errors: tuple[Words, ...] = ()
    warnings: tuple[Words, ...] = ()


class ChangedOnDisk(Exception):
    """Nothing was saved. To overwrite the newer text after all, save again with `newer` as the reading."""

    def __init__(self, newer: Reading) -> None:
        super().__init__(newer.key)
        self.newer = newer


def read_entries(sources: Sources, language: str, domain: str, keys: Sequence[Key]) -> list[Reading]:
    """From the translator's own file, or else the shipped one. The file is read once, so prefer this for a page."""
    catalog = current_catalog(language, domain)
    return [_reading(sources, language, domain, key, catalog) for key in keys]


def _reading(sources: Sources, language: str, domain: str, key: Key, catalog: Catalog) -> Reading:
    blank = blank_entry(sources[domain][key][0].message, catalog)
    entry, count = catalog.entries.get(key) or catalog.obsolete.get(key, blank), len(as_forms(blank.string))
    return Reading(
        language,
        domain,
        key,
        as_forms(blank.id),
        (as_forms(entry.string) + ("",) * count)[:count],
        is_translated(entry) and (entry.fuzzy or entry.id != blank.id or key in catalog.obsolete),
        next(iter(entry.previous_id), ""),
        tuple(unmarked(entry.user_comments)),
        traditional(domain, key),
        card_names(domain, key[1], language),
    )


def read_entry(sources: Sources, language: str, domain: str, key: Key) -> Reading:
    return read_entries(sources, language, domain, [key])[0]


def check_forms(sources: Sources, reading: Reading, forms: Sequence[str]) -> Assessment:
    """What `locale check` would say of these forms. All empty is no translation, which is no fault."""
    entry = Entry(reading.sources, _tidied(reading, forms), reading.key[0], user_comments=list(reading.comments))
    if not is_translated(entry):
        return Assessment()
    uses = sources[reading.domain][reading.key]
    return Assessment(tuple(entry_errors(entry)), tuple(entry_warnings(entry, uses, reading.language)))


def save_entry(sources: Sources, reading: Reading, forms: Sequence[str], *, fuzzy: bool = False) -> Reading:
    """Returns the reading to save against next time. The app shows the new text at once.

    Faulty forms are saved too, as fuzzy, so that nothing typed is lost. Empty ones take the translation away.
    Raises ChangedOnDisk, InvalidFile if the file is broken, or OSError.
    """
    language, domain, key, path = reading.language, reading.domain, reading.key, reading.path
    fuzzy = fuzzy or bool(check_forms(sources, reading, forms).errors)
    forms, exists = _tidied(reading, forms), path.is_file()
    content = path.read_bytes() if exists else b""
    on_disk, breaks = open_catalog(path) if exists else (Catalog(), [])
    if breaks:
        raise InvalidFile(str(path), broken(breaks))
    catalog = current_catalog(language, domain) if exists else merged({domain: sources[domain]}, language)[domain]
    now = _reading(sources, language, domain, key, catalog)
    if (now.forms, now.fuzzy) != (reading.forms, reading.fuzzy) and now.forms != forms:
        raise ChangedOnDisk(now)
    blank = blank_entry(sources[domain][key][0].message, catalog)
    entry = catalog.entries[key] = replace(catalog.entries.get(key) or catalog.obsolete.pop(key, blank), id=blank.id)
    previous = entry.previous_id
    entry.translate(forms)
    if fuzzy and any(forms):
        entry.flags, entry.previous_id = entry.flags | {"fuzzy"}, previous
    if exists and path.read_bytes() != content:
        return save_entry(sources, reading, forms, fuzzy=fuzzy)
    if not exists or on_disk.flaws or key in on_disk.obsolete or "Plural-Forms" not in on_disk.header:
        content = as_bytes(catalog)
    else:
        content = _spliced(content, entry, on_disk)
    path.parent.mkdir(parents=True, exist_ok=True)
    save_whole(path, content)
    forget_catalogues()
    return read_entry(sources, language, domain, key)


def _tidied(reading: Reading, forms: Sequence[str]) -> tuple[str, ...]:
    """Gettext refuses a translation that does not begin and end with a line break just as its source does."""
    if len(forms) != len(reading.forms):
        raise ValueError(f"{len(reading.forms)} forms are needed")
    start, end = ("\n" * (edge == "\n") for edge in (reading.sources[0][0], reading.sources[0][-1]))
    pasted = ("\n".join(form.replace("\t", " ").splitlines()) for form in forms)
    plain = (UNPRINTABLE.sub("", form).strip("\n") for form in pasted)
    return as_meant(reading.sources, [f"{start}{form}{end}" if form.strip() else "" for form in plain])


def _spliced(content: bytes, entry: Entry, on_disk: Catalog) -> bytes:
    """Every other line stays as its editor left it. Gettext refuses a byte-order mark."""
    lines = content.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    ending = b"\r\n" if lines[0].endswith(b"\r\n") else b"\n"
    text = entry_text(entry).encode().replace(b"\n", ending)
    if old := on_disk.entries.get(key_of(entry)):
        lines[old.lines.start : old.lines.stop] = [text]
    else:
        lines += [ending * (1 + (not lines[-1].endswith(b"\n"))), text]
    return b"".join(lines)

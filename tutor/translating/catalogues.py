"""Brings a language's catalogues into line with the sources, losing nothing that was translated."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher
from pathlib import Path
from typing import TypeAlias

from tutor.files.saving import save_whole
from tutor.i18n import Message
from tutor.i18n.catalogue import Key, as_forms, catalogue_paths, forget_catalogues
from tutor.i18n.languages import SETTINGS, locale_folders
from tutor.i18n.words import APP_DOMAIN
from tutor.translating.chinese import chinese_notes
from tutor.translating.extract import FoundMessage
from tutor.translating.layers import current_catalog as current_catalog
from tutor.translating.layers import own_work, shipped_beneath, show_through
from tutor.translating.notes import notes
from tutor.translating.po_catalog import Catalog, Entry, as_bytes, is_translated, key_of, read_catalog

#: How alike a changed source must be to the old one for its translation to be kept, as fuzzy.
ALIKE = 0.6
#: In characters. Longer sources are compared word by word alone, which is far quicker.
_SHORT = 120
_WORD = re.compile(r"[A-Za-z0-9]+|\S")
#: For each domain, each message and everywhere that it is used.
Sources: TypeAlias = dict[str, dict[Key, list[FoundMessage]]]


def by_domain(found: Iterable[FoundMessage]) -> Sources:
    """In reading order, but for the code's messages, whose order means nothing."""

    def order(each: FoundMessage) -> tuple[object, ...]:
        message = each.message
        return (each.place, message.context or "", message.source, each.room) if message.domain == APP_DOMAIN else ()

    sources: Sources = defaultdict(dict)
    for each in sorted(found, key=order):
        sources[each.message.domain].setdefault((each.message.context, each.message.source), []).append(each)
    return dict(sources)


def blank_entry(message: Message, catalog: Catalog) -> Entry:
    if message.plural:
        return Entry((message.source, message.plural), ("",) * catalog.num_plurals, message.context)
    return Entry(message.source, "", message.context)


def merge(
    catalog: Catalog, sources: Mapping[Key, list[FoundMessage]], elsewhere: Mapping[Key, Entry], language: str
) -> None:
    """`elsewhere` has the language's other domains, for a message that has moved."""
    old = catalog.obsolete | catalog.entries
    unused = {
        key: entry for key, entry in old.items() if key not in sources and (is_translated(entry) or entry.user_comments)
    }
    keys, claimed = _in_settled_order(sources, list(catalog.entries)), set()
    catalog.entries = {}
    for key in keys:
        uses = sources[key]
        entry = catalog.entries[key] = blank_entry(uses[0].message, catalog)
        entry.auto_comments = list(dict.fromkeys(note for use in uses for note in notes(use)))
        entry.auto_comments += chinese_notes(uses[0].message.domain, key, language)
        if earlier := old.get(key) or elsewhere.get(key) or _nearest(key, unused):
            _carry_over(earlier, entry)
            claimed.add(key_of(earlier))
    catalog.obsolete = {key: entry for key, entry in unused.items() if key not in claimed}


def _in_settled_order(keys: Iterable[Key], earlier: list[Key]) -> list[Key]:
    """Entries stay where they are, so that moving a paragraph changes nothing. A new one follows its neighbour."""
    places, place, order = {key: at for at, key in enumerate(earlier)}, -1, {}
    for key in keys:
        place = places.get(key, place)
        order[key] = place, key not in places
    return sorted(order, key=order.__getitem__)


def _nearest(key: Key, unused: Mapping[Key, Entry]) -> Entry | None:
    rivals = (entry for (context, _), entry in unused.items() if context == key[0] and is_translated(entry))
    scored = ((likeness(key_of(entry)[1], key[1]), entry) for entry in rivals)
    score, entry = max(scored, key=lambda each: each[0], default=(0, None))
    return entry if score >= ALIKE else None


def likeness(old: str, new: str) -> float:
    """With `autojunk`, difflib would ignore the common letters of any text from 200 characters up."""
    matchers = [SequenceMatcher(None, _WORD.findall(old), _WORD.findall(new), autojunk=False)]
    if max(len(old), len(new)) <= _SHORT:
        matchers.append(SequenceMatcher(None, old, new, autojunk=False))
    return max((each.ratio() for each in matchers if each.quick_ratio() >= ALIKE), default=0)


def _carry_over(earlier: Entry, entry: Entry) -> None:
    forms = as_forms(earlier.string) or ("",)
    entry.string = tuple((forms + forms[-1:] * 9)[: len(as_forms(entry.string))]) if entry.pluralizable else forms[0]
    entry.user_comments, entry.flags = earlier.user_comments[:], set(earlier.flags)
    is_same = earlier.id == entry.id and len(forms) == len(as_forms(entry.string))
    if is_translated(earlier) and (earlier.fuzzy or not is_same):
        entry.flags.add("fuzzy")
        changed = list(as_forms(earlier.id)) if as_forms(earlier.id) != as_forms(entry.id) else []
        entry.previous_id = (earlier.previous_id if earlier.fuzzy else []) or changed
        entry.previous_context = earlier.previous_context
    lost = (form for form in forms if form and form not in as_forms(entry.string))
    entry.user_comments += [f"Also: {form}" for form in lost]


def save(catalog: Catalog, path: Path) -> bool:
    """Whether anything had changed. A file that says the same is left alone, however its editor wrapped it."""
    content = as_bytes(catalog)
    before = read_catalog(path)[0] if path.is_file() else None
    if before and not before.flaws and as_bytes(before) == content:
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    save_whole(path, content)
    return True


def merged(sources: Sources, language: str) -> dict[str, Catalog]:
    shipped = {domain: shipped_beneath(language, domain) for domain in sources}
    catalogs = {domain: own_work(language, domain, shipped[domain]) for domain in sources}
    moved = {
        key_of(entry): entry
        for domain, catalog in catalogs.items()
        for entry in catalog
        if key_of(entry) not in sources[domain] and is_translated(entry)
    }
    for domain, catalog in catalogs.items():
        merge(catalog, sources[domain], moved, language)
        show_through(catalog, shipped[domain])
    return catalogs


def update(sources: Sources, language: str) -> tuple[list[Path], list[Path]]:
    """The files that changed, and those left alone because they are broken and rewriting them would lose work."""
    changed, broken = [], []
    for domain, catalog in merged(sources, language).items():
        path = catalogue_paths(language, domain)[0]
        if path.is_file() and read_catalog(path)[1]:
            broken.append(path)
        elif save(catalog, path):
            changed.append(path)
    return changed, broken


def settings_text(fallback: str) -> str:
    return f'format = 1\n# Shown wherever there is no translation yet.\nfallback = "{fallback}"\n'


def set_fallback(language: str, fallback: str) -> list[Path]:
    """The file, if it changed."""
    path, content = locale_folders()[0] / language / SETTINGS, settings_text(fallback).encode()
    if path.is_file() and path.read_bytes() == content:
        return []
    path.parent.mkdir(parents=True, exist_ok=True)
    save_whole(path, content)
    forget_catalogues()
    return [path]

"""Brings a language's catalogues into line with the sources, losing nothing that was translated."""

import difflib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from io import BytesIO
from pathlib import Path
from typing import TypeAlias

from babel.messages.catalog import Catalog
from babel.messages.catalog import Message as Entry
from babel.messages.pofile import write_po

from tutor.files.saving import save_whole
from tutor.i18n.catalogue import Key, as_forms, catalogue_paths
from tutor.i18n.words import APP_DOMAIN
from tutor.translating.extract import Found
from tutor.translating.notes import notes
from tutor.translating.po_catalog import read_catalog

FORMAT = 1
#: How alike a changed source must be to the old one for its translation to be kept, as fuzzy.
ALIKE = 0.6
#: For each domain, each message and everywhere that it is used.
Sources: TypeAlias = dict[str, dict[Key, list[Found]]]


def key_of(entry: Entry) -> Key:
    return entry.context, as_forms(entry.id)[0]


def is_translated(entry: Entry) -> bool:
    return any(as_forms(entry.string))


def by_domain(found: Iterable[Found]) -> Sources:
    """In reading order, but for the code's messages, whose order means nothing."""

    def order(each: Found) -> tuple[object, ...]:
        message = each.message
        return (each.place, message.context or "", message.source, each.room) if message.domain == APP_DOMAIN else ()

    sources: Sources = defaultdict(dict)
    for each in sorted(found, key=order):
        sources[each.message.domain].setdefault((each.message.context, each.message.source), []).append(each)
    return dict(sources)


def new_catalog(language: str) -> Catalog:
    return Catalog(
        locale=language, project="tabletop-tutor", version=f"catalogue-{FORMAT}", fuzzy=False,
        header_comment="# Tabletop Tutor.", last_translator="-", language_team="-", msgid_bugs_address="-",
    )  # fmt: skip


def current_catalog(language: str, domain: str) -> Catalog:
    """A translator's own file if they have one, or else the shipped one, to start from."""
    path = next((path for path in catalogue_paths(language, domain) if path.is_file()), None)
    return read_catalog(path)[0] if path else new_catalog(language)


def merge(catalog: Catalog, sources: Mapping[Key, list[Found]], elsewhere: Mapping[Key, Entry]) -> None:
    """`elsewhere` has the language's other domains, for a message that has moved."""
    old = {key_of(entry): entry for entry in (*catalog.obsolete.values(), *catalog) if entry.id}
    unused = {key: entry for key, entry in old.items() if key not in sources and is_translated(entry)}
    keys = _in_settled_order(sources, [key_of(entry) for entry in catalog if entry.id])
    for entry in [entry for entry in catalog if entry.id]:
        catalog.delete(entry.id, entry.context)
    claimed = set()
    for key in keys:
        uses = sources[key]
        message = uses[0].message
        source = (message.source, message.plural) if message.plural else message.source
        empty = ("",) * catalog.num_plurals if message.plural else ""
        entry = Entry(
            source,
            empty,
            context=message.context,
            auto_comments=list(dict.fromkeys(note for use in uses for note in notes(use))),
        )
        if earlier := old.get(key) or elsewhere.get(key) or _nearest(key, unused):
            _carry_over(earlier, entry)
            claimed.add(key_of(earlier))
        catalog[entry.id] = entry
    catalog.obsolete = {(key[1], key[0] or ""): entry for key, entry in unused.items() if key not in claimed}


def _in_settled_order(keys: Iterable[Key], earlier: list[Key]) -> list[Key]:
    """Entries stay where they are, so that moving a paragraph changes nothing. A new one follows its neighbour."""
    places, place, order = {key: at for at, key in enumerate(earlier)}, -1, {}
    for key in keys:
        place = places.get(key, place)
        order[key] = place, key not in places
    return sorted(order, key=order.__getitem__)


def _nearest(key: Key, unused: Mapping[Key, Entry]) -> Entry | None:
    close = difflib.get_close_matches(
        key[1], [source for context, source in unused if context == key[0]], n=1, cutoff=ALIKE
    )
    return unused[key[0], close[0]] if close else None


def _carry_over(earlier: Entry, entry: Entry) -> None:
    forms = as_forms(earlier.string) or ("",)
    entry.string = tuple((forms + forms[-1:] * 9)[: len(as_forms(entry.string))]) if entry.pluralizable else forms[0]
    entry.user_comments, entry.flags = earlier.user_comments[:], set(earlier.flags)
    if is_translated(earlier) and (earlier.fuzzy or as_forms(earlier.id) != as_forms(entry.id)):
        entry.flags.add("fuzzy")
        changed = list(as_forms(earlier.id)) if as_forms(earlier.id) != as_forms(entry.id) else []
        entry.previous_id = (earlier.previous_id if earlier.fuzzy else []) or changed


def as_bytes(catalog: Catalog) -> bytes:
    for entry in (*catalog, *catalog.obsolete.values()):
        # Babel mistakes prose such as "50% of" for a format string.
        entry.flags -= {"python-format", "python-brace-format"}
    content = BytesIO()
    write_po(content, catalog, width=0, include_previous=True)
    return content.getvalue()


def save(catalog: Catalog, path: Path) -> bool:
    """Whether anything had changed. A file that says the same is left alone, however its editor wrapped it."""
    content = as_bytes(catalog)
    if path.is_file() and as_bytes(read_catalog(path)[0]) == content:
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    save_whole(path, content)
    return True


def merged(sources: Sources, language: str) -> dict[str, Catalog]:
    catalogs = {domain: current_catalog(language, domain) for domain in sources}
    moved = {
        key_of(entry): entry
        for domain, catalog in catalogs.items()
        for entry in catalog
        if entry.id and key_of(entry) not in sources[domain] and is_translated(entry)
    }
    for domain, catalog in catalogs.items():
        merge(catalog, sources[domain], moved)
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

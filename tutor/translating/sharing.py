"""One zip with a translator's own work, and merging such a zip into other catalogues."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tutor.files.problems import InvalidFile, Problem
from tutor.files.zipping import unzipped, zipped
from tutor.i18n import SOURCE_LANGUAGE, Words, msg
from tutor.i18n.catalogue import PACK, as_forms, catalogue_paths
from tutor.i18n.codes import parse_code
from tutor.i18n.copies import CONVERTED, COPIED, mark, was_first_shipped
from tutor.i18n.languages import SETTINGS, fallback_in, fallback_of
from tutor.translating.catalogues import Sources, merge, merged, save, set_fallback, settings_text
from tutor.translating.checks import broken, entry_errors
from tutor.translating.chinese import TRADITIONAL
from tutor.translating.first_format import open_catalog
from tutor.translating.layers import TITLE, has_mark, own_work, shipped_beneath, show_through, unmarked
from tutor.translating.po_catalog import Catalog, Entry, as_bytes, is_translated, key_of
from tutor.translating.simplified import follow_traditional

CREDIT = "Translator: "
_NOBODY = ("", "-", "FULL NAME <EMAIL@ADDRESS>", "Automatically generated")


class Conflict(NamedTuple):
    path: Path
    source: str
    kept: str
    other: str


@dataclass
class Imported:
    languages: list[str] = field(default_factory=list)
    taken: int = 0
    credits: list[str] = field(default_factory=list)
    conflicts: list[Conflict] = field(default_factory=list)
    #: Files in the zip that are no catalogue of these sources.
    strangers: list[str] = field(default_factory=list)
    changed: list[Path] = field(default_factory=list)
    #: Why the Simplified Chinese could not follow.
    troubles: list[Words] = field(default_factory=list)


def _sound(path: Path, name: str) -> Catalog:
    catalog, breaks = open_catalog(path)
    if breaks:
        raise InvalidFile(name, broken(breaks))
    return catalog


def _name_in_zip(language: str, domain: str) -> str:
    return "/".join(catalogue_paths(language, domain)[0].parts[-3:])


def _credits(catalog: Catalog) -> list[str]:
    named = [line.removeprefix(CREDIT) for line in catalog.header_comments if line.startswith(CREDIT)]
    return [name for name in dict.fromkeys([*named, catalog.header.get("Last-Translator", "")]) if name not in _NOBODY]


def _credit(catalog: Catalog, names: list[str]) -> None:
    """As comments, since Poedit writes over Last-Translator."""
    lines = (CREDIT + " ".join(name.split()) for name in (*_credits(catalog), *names) if name.strip())
    catalog.header_comments += [line for line in dict.fromkeys(lines) if line not in catalog.header_comments]


def exported(sources: Sources, language: str, name: str, translator: str = "") -> tuple[bytes, int]:
    """The zip, which is laid out as a translator's folder is, and how many entries it has."""
    files, count = {}, 0
    for domain in sources:
        path = catalogue_paths(language, domain)[0]
        if not path.is_file():
            continue
        _sound(path, str(path))
        catalog = own_work(language, domain, shipped := shipped_beneath(language, domain))
        show_through(catalog, shipped)
        _keep_own(catalog)
        if catalog.entries or catalog.obsolete:
            _credit(catalog, [translator])
            files[_name_in_zip(language, domain)] = as_bytes(catalog)
            count += len(catalog.entries) + len(catalog.obsolete)
    if fallback := fallback_of(language):
        files[f"{language}/{SETTINGS}"] = settings_text(fallback).encode()
    return zipped(files, name), count


def _is_own(entry: Entry) -> bool:
    return is_translated(entry) and not has_mark(entry, COPIED) and not has_mark(entry, CONVERTED)


def import_zip(sources: Sources, content: bytes, name: str, *, overwrite: bool = False) -> Imported:
    """Nothing is written unless every file on both sides is sound."""
    # Someone may have zipped their whole folder by hand.
    files = {"/".join(path.split("/")[-3:]): data for path, data in unzipped(content, name).items()}
    is_pack = any(domain.startswith(PACK) for domain in sources)
    folders = {path.split("/")[0] for path in files if path.endswith(".po") and "/LC_MESSAGES/" in path}
    languages = sorted(code for code in folders if parse_code(code) and (is_pack or code != SOURCE_LANGUAGE))
    places = {_name_in_zip(language, domain): (language, domain) for language in languages for domain in sources}
    if not files.keys() & places.keys():
        raise InvalidFile(name, [Problem(msg("This zip holds no catalogue that belongs here."))])
    result = Imported(
        languages, strangers=sorted(path for path in files if path.endswith(".po") and path not in places)
    )
    offers = {places[path]: _read(data, name, path) for path, data in files.items() if path in places}
    for language in languages:
        for path in (catalogue_paths(language, domain)[0] for domain in sources):
            if path.is_file():
                _sound(path, str(path))
    for language in languages:
        theirs = {domain: catalog for (code, domain), catalog in offers.items() if code == language}
        _import_language(sources, language, theirs, result, overwrite)
        settings = (data for path, data in files.items() if path.split("/")[-2:] == [language, SETTINGS])
        fallback = fallback_in(next(settings, b""))
        if fallback and not (is_pack or fallback_of(language)):
            result.changed += set_fallback(language, fallback)
        if language == TRADITIONAL:
            result.troubles += follow_traditional(sources, theirs)
    return result


def _read(content: bytes, name: str, name_in_zip: str) -> Catalog:
    with TemporaryDirectory() as folder:
        (path := Path(folder, name_in_zip)).parent.mkdir(parents=True)
        path.write_bytes(content)
        return _sound(path, f"{name}/{name_in_zip}")


def _import_language(
    sources: Sources, language: str, offers: dict[str, Catalog], result: Imported, overwrite: bool
) -> None:
    # A folder that was zipped by hand still has its copies.
    for theirs in offers.values():
        _keep_own(theirs)
    catalogs = merged(sources, language)
    for domain, theirs in offers.items():
        ours, path = catalogs[domain], catalogue_paths(language, domain)[0]
        shipped = shipped_beneath(language, domain)
        if not (shipped or path.is_file()) and "Plural-Forms" in theirs.header:
            ours.header["Plural-Forms"] = theirs.header["Plural-Forms"]
            merge(ours, sources[domain], {}, language)
        names, theirs.header = _credits(theirs), ours.header
        merge(theirs, sources[domain], {}, language)
        offered = list(filter(is_translated, theirs))
        if not (offered or theirs.obsolete):
            continue
        for entry in offered:
            result.conflicts += _take(ours.entries[key_of(entry)], entry, path, result, overwrite)
        ours.obsolete = theirs.obsolete | ours.obsolete
        ours.header_comments += [
            line for line in theirs.header_comments if line not in ours.header_comments and not line.startswith(TITLE)
        ]
        _credit(ours, names)
        result.credits += [name for name in names if name not in result.credits]
        show_through(ours, shipped)
        result.changed += [path] * save(ours, path)


def _keep_own(catalog: Catalog) -> None:
    catalog.entries, catalog.obsolete = (
        {key: entry for key, entry in entries.items() if _is_own(entry)}
        for entries in (catalog.entries, catalog.obsolete)
    )


def _corrects(theirs: Entry, ours: Entry, path: Path) -> bool:
    """Whether ours is still the shipped text that they set out from."""
    forms = as_forms(ours.string)
    if theirs.user_comments != unmarked(theirs.user_comments, (COPIED,)):
        return mark(COPIED, forms) in theirs.user_comments
    return has_mark(ours, CONVERTED) or was_first_shipped(path, *key_of(ours), forms)


def _take(ours: Entry, theirs: Entry, path: Path, result: Imported, overwrite: bool) -> Iterator[Conflict]:
    """The text that loses a conflict is kept as a comment."""
    is_fit = not theirs.fuzzy and not any(entry_errors(theirs))
    is_free = not is_translated(ours) or (is_fit and _corrects(theirs, ours, path))
    mine, offered = (" / ".join(as_forms(entry.string)) for entry in (ours, theirs))
    comments = unmarked(theirs.user_comments)
    wins = is_free or (is_fit and (overwrite or ours.fuzzy))
    if mine != offered and not is_free:
        kept, other = (offered, mine) if wins else (mine, offered)
        comments += f"Also: {other}".splitlines()
        yield Conflict(path, key_of(ours)[1], kept, other)
    if wins and (mine != offered or ours.fuzzy):
        ours.translate(as_forms(theirs.string))
        if not is_fit:
            ours.flags, ours.previous_id = {"fuzzy"}, theirs.previous_id
        result.taken += 1
    ours.user_comments += [comment for comment in comments if comment not in ours.user_comments]

"""Simplified Chinese, converted from the Traditional by OpenCC."""

import tomllib
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from tutor.files.problems import InvalidFile
from tutor.files.saving import cannot_save
from tutor.i18n import Words, msg
from tutor.i18n.catalogue import as_forms, catalogue_paths, forget_catalogues, load_catalogue
from tutor.i18n.copies import CONVERTED, mark
from tutor.translating.catalogues import Sources, merged, save
from tutor.translating.checks import broken
from tutor.translating.chinese import SIMPLIFIED, TRADITIONAL
from tutor.translating.layers import TITLE, current_catalog, has_mark, shipped_beneath, show_through, unmarked
from tutor.translating.po_catalog import Entry, is_translated, key_of, read_catalog

OWN_NAME = "简体（转换）"
LABEL = f"{TITLE} Converted from the Traditional Chinese by OpenCC. An entry that you correct is kept."
_NOT_FOLLOWING = msg("Corrections to the Traditional Chinese have not reached the Simplified.")


@cache
def _tools() -> tuple[Callable[[str], str], dict[str, str]]:
    import opencc

    terms = tomllib.loads(Path(__file__).with_name("mainland-terms.toml").read_text("utf-8"))
    return opencc.OpenCC("tw2s").convert, terms


def convert(text: str) -> str:
    """Raises ImportError where OpenCC is not installed."""
    characters, terms = _tools()
    text = characters(text)
    for taiwan, mainland in terms.items():
        text = text.replace(taiwan, mainland)
    return text


def _is_corrected(entry: Entry) -> bool:
    return is_translated(entry) and not has_mark(entry, CONVERTED)


def _convert_entry(entry: Entry, domain: str) -> None:
    traditional = load_catalogue(TRADITIONAL, domain).get(key_of(entry))
    forms = ("",) * len(as_forms(entry.string))
    if traditional:
        forms = (OWN_NAME,) if entry.id == "English" else tuple(map(convert, traditional.forms))
    if _is_corrected(entry) and as_forms(entry.string) != forms:
        return
    entry.translate(forms)
    if not has_mark(entry, CONVERTED):
        entry.user_comments = unmarked(entry.user_comments, (CONVERTED,)) + [mark(CONVERTED, forms)] * any(forms)


def regenerate(sources: Sources) -> list[Path]:
    changed = []
    for domain, catalog in merged(sources, SIMPLIFIED).items():
        catalog.header_comments = [LABEL, *(line for line in catalog.header_comments if not line.startswith(TITLE))]
        for entry in catalog:
            _convert_entry(entry, domain)
        catalog.obsolete = {key: entry for key, entry in catalog.obsolete.items() if not has_mark(entry, CONVERTED)}
        show_through(catalog, shipped_beneath(SIMPLIFIED, domain))
        path = catalogue_paths(SIMPLIFIED, domain)[0]
        changed += [path] * save(catalog, path)
    return changed


def follow_traditional(sources: Sources, domains: Iterable[str]) -> list[Words]:
    """Carries a translator's own Traditional Chinese over to the Simplified. Returns what stood in the way."""
    troubles: list[Words] = []
    for domain in sources.keys() & domains:
        own, *shipped = catalogue_paths(TRADITIONAL, domain)
        if not (shipped and own.is_file()) or own.resolve() == shipped[0].resolve():
            continue
        path = catalogue_paths(SIMPLIFIED, domain)[0]
        forget_catalogues()
        try:
            if path.is_file() and (breaks := read_catalog(path)[1]):
                troubles.append(InvalidFile(str(path), broken(breaks)))
            else:
                regenerate({domain: sources[domain]})
        except ImportError:
            return [_NOT_FOLLOWING, msg("Converting needs OpenCC, which is not on this computer.")]
        except OSError:
            troubles.append(cannot_save(path))
        forget_catalogues()
    return [_NOT_FOLLOWING, *troubles] if troubles else []


def corrections(sources: Sources) -> int:
    """How many entries converting leaves alone."""
    return sum(_is_corrected(entry) for domain in sources for entry in current_catalog(SIMPLIFIED, domain))

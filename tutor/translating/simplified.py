"""Simplified Chinese, converted from the Traditional by OpenCC."""

import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path

from tutor.i18n.catalogue import as_forms, catalogue_paths, load_catalogue
from tutor.i18n.copies import CONVERTED, mark
from tutor.translating.catalogues import Sources, merged, save
from tutor.translating.chinese import SIMPLIFIED, TRADITIONAL
from tutor.translating.layers import TITLE, current_catalog, has_mark, shipped_beneath, show_through, unmarked
from tutor.translating.po_catalog import Entry, is_translated, key_of

OWN_NAME = "简体（转换）"
LABEL = f"{TITLE} Converted from the Traditional Chinese by OpenCC. An entry that you correct is kept."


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


def corrections(sources: Sources) -> int:
    """How many entries converting leaves alone."""
    return sum(_is_corrected(entry) for domain in sources for entry in current_catalog(SIMPLIFIED, domain))

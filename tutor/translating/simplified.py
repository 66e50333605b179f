"""Simplified Chinese, converted from the Traditional by OpenCC."""

import tomllib
import zlib
from functools import cache
from pathlib import Path

import opencc

from tutor.i18n.catalogue import as_forms, catalogue_paths, load_catalogue
from tutor.translating.catalogues import Sources, merged, save
from tutor.translating.po_catalog import is_translated, key_of

SIMPLIFIED, TRADITIONAL = "zh_Hans", "zh_Hant"
OWN_NAME = "简体（转换）"
LABEL = "# Tabletop Tutor. Converted from the Traditional Chinese by OpenCC. An entry that you correct is kept."
#: A flag on each converted entry, with a checksum of what was written. If they no longer agree, someone corrected it.
_MARK = "converted-"


@cache
def _tools() -> tuple[opencc.OpenCC, dict[str, str]]:
    return opencc.OpenCC("tw2s"), tomllib.loads(Path(__file__).with_name("mainland-terms.toml").read_text("utf-8"))


def convert(text: str) -> str:
    converter, terms = _tools()
    text = converter.convert(text)
    for taiwan, mainland in terms.items():
        text = text.replace(taiwan, mainland)
    return text


def _mark(forms: tuple[str, ...]) -> str:
    return f"{_MARK}{zlib.crc32(''.join(forms).encode()):08x}"


def regenerate(sources: Sources) -> list[Path]:
    changed = []
    for domain, catalog in merged(sources, SIMPLIFIED).items():
        catalog.header_comments = [LABEL[2:]]
        for entry in catalog:
            traditional = load_catalogue(TRADITIONAL, domain).get(key_of(entry)) if entry.id else None
            corrected = is_translated(entry) and _mark(as_forms(entry.string)) not in entry.flags
            if traditional and not corrected:
                is_own_name = entry.id == "English"
                forms = (OWN_NAME,) if is_own_name else tuple(map(convert, traditional.forms))
                entry.string, entry.previous_id = forms if entry.pluralizable else forms[0], []
                entry.flags = {_mark(forms)}
        catalog.obsolete = {
            key: entry for key, entry in catalog.obsolete.items() if _mark(as_forms(entry.string)) not in entry.flags
        }
        path = catalogue_paths(SIMPLIFIED, domain)[0]
        changed += [path] * save(catalog, path)
    return changed

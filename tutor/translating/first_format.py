"""Opens a translator's catalogue in today's format, whichever it was saved in."""

from pathlib import Path

from tutor.i18n.catalogue import as_forms
from tutor.i18n.copies import CONVERTED, COPIED, FIRST_FORMAT, mark, was_first_shipped
from tutor.i18n.po_file import Break
from tutor.translating.po_catalog import Catalog, is_translated, key_of, read_catalog

PROJECT = "tabletop-tutor catalogue-2"
_CONVERTED_FLAG = "converted-"


def open_catalog(path: Path) -> tuple[Catalog, list[Break]]:
    """The file is not changed. Having been converted counts as a flaw, so that the next save writes it whole."""
    catalog, breaks = read_catalog(path)
    if not catalog.header.get("Project-Id-Version", "").endswith(FIRST_FORMAT):
        return catalog, breaks
    for entry in (*catalog, *catalog.obsolete.values()):
        for flag in [flag for flag in entry.flags if flag.startswith(_CONVERTED_FLAG)]:
            entry.flags.remove(flag)
            entry.user_comments.append(CONVERTED + flag.removeprefix(_CONVERTED_FLAG))
        if not entry.fuzzy and was_first_shipped(path, *key_of(entry), forms := as_forms(entry.string)):
            entry.user_comments.append(mark(COPIED, forms))
        elif key_of(entry) in catalog.obsolete and is_translated(entry):
            # It did not record which of its retired translations were stale.
            entry.flags.add("fuzzy")
    catalog.header["Project-Id-Version"] = PROJECT
    catalog.header.pop("Generated-By", None)
    catalog.flaws.append(1)
    return catalog, breaks

"""A .po file as a Babel catalog, which keeps the comments and flags that merging and writing need."""

import io
import re
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, unescape

from tutor.i18n.po_file import QUOTED, Break, PoFile


def read_catalog(path: Path) -> tuple[Catalog, list[Break]]:
    """All that can be trusted in the file, and what is wrong with the rest."""
    file = PoFile(path)
    try:
        catalog = read_po(io.StringIO(file.sound_text), abort_invalid=True)
    except Exception:  # Babel raises all kinds, for a bad date or charset in the header.
        return Catalog(), [*file.breaks, Break(1, "syntax")]
    _restore_previous_sources(catalog)
    return catalog, file.breaks


def _restore_previous_sources(catalog: Catalog) -> None:
    """Babel writes a fuzzy entry's previous source, but reads it back as a translator's comment."""
    for message in (*catalog, *catalog.obsolete.values()):
        previous = [comment[1:].strip() for comment in message.user_comments if comment.startswith("|")]
        message.user_comments = [comment for comment in message.user_comments if not comment.startswith("|")]
        parts = re.findall(rf"(msgid(?:_plural)?)((?:\s*{QUOTED})+)", " ".join(previous))
        message.previous_id = ["".join(map(unescape, re.findall(QUOTED, text))) for _, text in parts]

"""Tells what a translator wrote from what was only copied into their folder, which must not hide later improvements.

A mark is a translator's comment, since Poedit drops flags that it does not know. It holds a checksum of the text
that was put there, so a text that no longer agrees with it has been changed by hand.
"""

import zlib
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from tutor.folders import LOCALE

COPIED, CONVERTED = "shipped: ", "converted: "
#: Its copies have no marks. They are known by a list of checksums, which is beside each language that it shipped.
FIRST_FORMAT = "catalogue-1"


def checksum(texts: Iterable[str]) -> str:
    return f"{zlib.crc32(''.join(texts).encode()):08x}"


def mark(kind: str, forms: Sequence[str]) -> str:
    return kind + checksum(forms)


@cache
def _first_texts(language: str) -> frozenset[str]:
    path = LOCALE / language / f"{FIRST_FORMAT}.txt"
    return frozenset(path.read_text("utf-8").partition("\n")[2].split() if path.is_file() else ())


def was_first_shipped(catalogue: Path, context: str | None, source: str, forms: Sequence[str]) -> bool:
    """Nothing was ever copied into a pack's catalogue."""
    language = catalogue.parent.parent.name
    return catalogue.stem != "pack" and checksum([context or "", source, *forms]) in _first_texts(language)

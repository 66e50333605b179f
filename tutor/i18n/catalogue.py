"""Reads one gettext catalogue, keeping only the translations that are safe to show."""

import gettext
import re
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tutor.folders import LOCALE

PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")


class Catalogue(NamedTuple):
    forms: dict[tuple[str | None, str], tuple[str, ...]]
    form_for: Callable[[int], int]


def catalogue_path(language: str, domain: str) -> Path:
    return LOCALE / language / "LC_MESSAGES" / f"{domain}.po"


def as_forms(text: str | Sequence[str] | None) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text or ())


def fits(sources: Sequence[str], forms: Sequence[str]) -> bool:
    """Whether every form is filled in and has the source's placeholders. A plural form may spell its number out."""
    known = {name for source in sources for name in PLACEHOLDER.findall(source)}
    needed = set.intersection(*(set(PLACEHOLDER.findall(source)) for source in sources))
    needed -= {"count"} if len(sources) > 1 else set()
    return bool(forms) and all(form and needed <= set(PLACEHOLDER.findall(form)) <= known for form in forms)


@cache
def load_catalogue(language: str, domain: str) -> Catalogue:
    path = catalogue_path(language, domain)
    if not path.is_file():
        return Catalogue({}, lambda count: 0)
    from babel.messages.pofile import read_po

    with path.open(encoding="utf-8-sig") as file:
        catalog = read_po(file)
    forms = {
        (message.context, as_forms(message.id)[0]): as_forms(message.string)
        for message in catalog
        if message.id and not message.fuzzy and fits(as_forms(message.id), as_forms(message.string))
    }
    return Catalogue(forms, gettext.c2py(catalog.plural_expr))

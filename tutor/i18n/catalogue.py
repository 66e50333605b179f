"""The translations that are safe to show, and where they are found."""

import gettext
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from tutor.i18n.languages import locale_folders, shipped_languages

PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")
#: A pack's domain is this, followed by its folder.
PACK = "pack:"
_BRACED, _LINK = re.compile(r"\{[^{}\s]*\}|[{}｛｝]"), re.compile(r"\[[^\[\]]+\]\(([^()\s]*)\)")
Fault = tuple[Literal["empty-form", "missing", "unknown", "link", "markdown"], str]


class Translation(NamedTuple):
    #: The plural of the source that it was made for.
    plural: str | None
    forms: tuple[str, ...]
    form_for: Callable[[int], int]


def catalogue_paths(language: str, domain: str) -> list[Path]:
    """The first comes before the others, and is the one that is written to."""
    if domain.startswith(PACK):
        return [Path(domain.removeprefix(PACK), "locale", language, "LC_MESSAGES", "pack.po")]
    return [folder / language / "LC_MESSAGES" / f"{domain}.po" for folder in locale_folders()]


def as_forms(text: str | Sequence[str] | None) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text or ())


def faults(sources: Sequence[str], forms: Sequence[str]) -> Iterator[Fault]:
    """What makes a translation unfit to show. A plural form may spell its number out."""
    known = {name for source in sources for name in _BRACED.findall(source)}
    needed = set.intersection(*({f"{{{name}}}" for name in PLACEHOLDER.findall(source)} for source in sources))
    needed -= {"{count}"} if len(sources) > 1 else set()
    links = set(_LINK.findall(sources[0]))
    for form in forms:
        if not form.strip():
            yield "empty-form", ""
            continue
        used = set(_BRACED.findall(form))
        yield from (("unknown", name) for name in sorted(used - known))
        yield from (("missing", name) for name in sorted(needed - used))
        yield from (("link", target) for target in sorted(links ^ set(_LINK.findall(form))))
        if form.count("**") % 2 > sources[0].count("**") % 2:
            yield "markdown", "**"


@cache
def load_catalogue(language: str, domain: str) -> dict[tuple[str | None, str], Translation]:
    translations = {}
    for path in reversed(catalogue_paths(language, domain)):
        if not path.is_file() or (
            domain.startswith(PACK) and not path.resolve().is_relative_to(path.parents[3].resolve())
        ):
            continue
        from tutor.i18n.po_file import read_po_file  # English needs no Babel

        catalog, _ = read_po_file(path)
        form_for = gettext.c2py(catalog.plural_expr)
        for message in catalog:
            sources, forms = as_forms(message.id), as_forms(message.string)
            if message.id and forms and not message.fuzzy and not any(faults(sources, forms)):
                translations[message.context, sources[0]] = Translation(
                    sources[1] if sources[1:] else None, forms, form_for
                )
    return translations


def forget_catalogues() -> None:
    load_catalogue.cache_clear()
    shipped_languages.cache_clear()

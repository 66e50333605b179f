"""Brings a language's catalogues into line with the sources."""

from collections import defaultdict
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from tutor.i18n.catalogue import catalogue_path
from tutor.translating.extract import Found

FORMAT = 1


def templates(found: Iterable[Found]) -> dict[str, Catalog]:
    by_domain: dict[str, Catalog] = defaultdict(Catalog)
    for message, place in found:
        source = (message.source, message.plural) if message.plural else message.source
        by_domain[message.domain].add(source, context=message.context, auto_comments=[place])
    return by_domain


def read_catalog(path: Path, language: str) -> Catalog:
    if not path.is_file():
        return Catalog(
            locale=language, project="tabletop-tutor", version=f"catalogue-{FORMAT}", fuzzy=False,
            header_comment="# Tabletop Tutor. Model-written, unless a translator is named below.",
            last_translator="", language_team="", msgid_bugs_address="",
        )  # fmt: skip
    with path.open(encoding="utf-8-sig") as file:
        return read_po(file)


def merged(template: Catalog, language: str, domain: str) -> Catalog:
    catalog = read_catalog(catalogue_path(language, domain), language)
    catalog.update(template, update_creation_date=False)
    return catalog


def as_bytes(catalog: Catalog) -> bytes:
    for message in catalog:
        # Babel mistakes prose such as "50% of" for a format string.
        message.flags -= {"python-format", "python-brace-format"}
    content = BytesIO()
    write_po(content, catalog, width=0, sort_output=True, include_previous=True)
    return content.getvalue()


def update(found: Iterable[Found], language: str) -> None:
    for domain, template in templates(found).items():
        catalogue_path(language, domain).write_bytes(as_bytes(merged(template, language, domain)))

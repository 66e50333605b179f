"""A translator's catalogue lies over the shipped one. It shows the shipped text, and owns only what was changed."""

from dataclasses import replace

from tutor.i18n.catalogue import as_forms, catalogue_paths
from tutor.i18n.copies import CONVERTED, COPIED, mark
from tutor.translating.first_format import PROJECT, open_catalog
from tutor.translating.po_catalog import Catalog, Entry, is_translated, key_of, read_catalog

TITLE = "Tabletop Tutor."


def new_catalog(language: str) -> Catalog:
    header = {
        "Project-Id-Version": PROJECT,
        "PO-Revision-Date": "YEAR-MO-DA HO:MI+ZONE",
        "Last-Translator": "-",
        "Language": language,
        "Language-Team": "-",
        "Plural-Forms": _plural_forms(language),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=utf-8",
        "Content-Transfer-Encoding": "8bit",
    }
    return Catalog(header, [TITLE])


def _plural_forms(language: str) -> str:
    from babel.messages.plurals import PLURALS

    code = language.partition("@")[0]
    family = code.partition("_")[0]
    usual = (1, "0") if family in ("zh", "nan", "hak", "yue") else (2, "(n != 1)")
    count, rule = PLURALS.get(code) or PLURALS.get(family) or usual
    return f"nplurals={count}; plural={rule};"


def has_mark(entry: Entry, kind: str) -> bool:
    """Whether it is still the text that was marked."""
    return mark(kind, as_forms(entry.string)) in map(str.strip, entry.user_comments)


def unmarked(comments: list[str], kinds: tuple[str, ...] = (COPIED, CONVERTED)) -> list[str]:
    return [comment for comment in comments if not comment.strip().startswith(kinds)]


def _with_whole_header(catalog: Catalog, language: str) -> Catalog:
    if not catalog.header.keys() >= {"Project-Id-Version", "Language", "MIME-Version", "Plural-Forms"}:
        usual = new_catalog(language).header
        if any(entry.pluralizable for entry in catalog):
            usual["Plural-Forms"] = "nplurals=2; plural=(n != 1);"
        catalog.header |= {name: value for name, value in usual.items() if name not in catalog.header}
    return catalog


def shipped_beneath(language: str, domain: str) -> Catalog | None:
    """None if the catalogue that is written to has nothing under it."""
    own, *under = catalogue_paths(language, domain)
    if under and under[0].is_file() and under[0].resolve() != own.resolve():
        return _with_whole_header(read_catalog(under[0])[0], language)
    return None


def own_work(language: str, domain: str, shipped: Catalog | None) -> Catalog:
    """The catalogue that is written to, with its copies of the shipped text blanked."""
    path = catalogue_paths(language, domain)[0]
    if not path.is_file():
        header = {**shipped.header, "Last-Translator": "-"} if shipped else {}
        return Catalog(header, shipped.header_comments[:]) if shipped else new_catalog(language)
    catalog = open_catalog(path)[0]
    for entry in (*catalog, *catalog.obsolete.values()):
        if shipped and not entry.fuzzy and has_mark(entry, COPIED):
            theirs = shipped.entries.get(key_of(entry), Entry("")).user_comments
            entry.translate([""] * len(as_forms(entry.string)))
            entry.flags = set()
            entry.user_comments = [comment for comment in unmarked(entry.user_comments) if comment not in theirs]
    return _with_whole_header(catalog, language)


def show_through(catalog: Catalog, shipped: Catalog | None) -> None:
    """Fills in the shipped text wherever the translator has nothing different to say."""
    for key, theirs in shipped.entries.items() if shipped else ():
        entry, forms = catalog.entries.get(key), as_forms(theirs.string)
        if not entry or entry.id != theirs.id or theirs.fuzzy or not any(forms):
            continue
        if not is_translated(entry) or (entry.string == theirs.string and not entry.fuzzy):
            entry.translate(forms)
            comments = [*unmarked(entry.user_comments), *unmarked(theirs.user_comments, (COPIED,)), mark(COPIED, forms)]
            entry.user_comments = list(dict.fromkeys(comments))


def current_catalog(language: str, domain: str) -> Catalog:
    """A translator's own work, and the shipped text for the rest."""
    shipped = shipped_beneath(language, domain)
    catalog = own_work(language, domain, shipped)
    for key, entry in shipped.entries.items() if shipped else ():
        if key not in catalog.entries and key not in catalog.obsolete:
            blank = ("",) * catalog.num_plurals if entry.pluralizable else ""
            catalog.entries[key] = replace(entry, string=blank, flags=set(), user_comments=[], previous_id=[])
    show_through(catalog, shipped)
    return catalog

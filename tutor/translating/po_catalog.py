"""A .po file with all that rewriting it must keep: its header, comments, flags and retired entries.

Babel cannot read gettext's `#~|` lines, writes broken `#|` lines, and drops a retired entry's flags.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tutor.i18n.catalogue import Key, as_forms
from tutor.i18n.po_file import ESCAPES, QUOTED, Break, PoFile, unquoted

_PART = re.compile(rf"(msgctxt|msgid_plural|msgid|msgstr)(?:\[\d+\])?((?:\s*{QUOTED})+)")
_BEGINS_WELL = re.compile(rf"(?:(?:msgctxt|msgid_plural|msgid|msgstr(?:\[\d+\])?)\s*)?{QUOTED}")
_ESCAPED = str.maketrans({letter: f"\\{escape}" for escape, letter in ESCAPES.items()})
_BREAK = re.compile(r"\r\n?|\n")
_UTF8 = "text/plain; charset=utf-8"
#: Other tools mistake prose such as "50% of" for a format string.
_FORMAT_FLAG = re.compile(r"[\w+-]+-format")


@dataclass
class Entry:
    #: With a plural, both this and `string` are tuples.
    id: str | tuple[str, ...]
    string: str | tuple[str, ...] = ""
    context: str | None = None
    flags: set[str] = field(default_factory=set)
    user_comments: list[str] = field(default_factory=list)
    auto_comments: list[str] = field(default_factory=list)
    #: The source that a fuzzy translation was made for.
    previous_id: list[str] = field(default_factory=list)
    previous_context: str | None = None
    #: The line of its source, counted from 1, and all of its lines, counted from 0.
    lineno: int | None = None
    lines: range = range(0)

    @property
    def fuzzy(self) -> bool:
        return "fuzzy" in self.flags

    @property
    def pluralizable(self) -> bool:
        return not isinstance(self.id, str)

    def translate(self, forms: Sequence[str]) -> None:
        self.string = tuple(forms) if self.pluralizable else forms[0]
        self.flags.discard("fuzzy")
        self.previous_id, self.previous_context = [], None


def key_of(entry: Entry) -> Key:
    return entry.context, as_forms(entry.id)[0]


def is_translated(entry: Entry) -> bool:
    return any(as_forms(entry.string))


@dataclass
class Catalog:
    header: dict[str, str] = field(default_factory=dict)
    header_comments: list[str] = field(default_factory=list)
    entries: dict[Key, Entry] = field(default_factory=dict)
    obsolete: dict[Key, Entry] = field(default_factory=dict)
    #: The lines that gettext would refuse or misread, and that writing the file again puts right.
    flaws: list[int] = field(default_factory=list)

    def __iter__(self) -> Iterator[Entry]:
        return iter(self.entries.values())

    @property
    def num_plurals(self) -> int:
        found = re.search(r"nplurals\s*=\s*([1-9])", self.header.get("Plural-Forms", ""))
        return int(found[1]) if found else 2


def read_catalog(path: Path) -> tuple[Catalog, list[Break]]:
    """All that can be trusted in the file, and what is wrong with the rest."""
    (sound_text, breaks), catalog = PoFile(path).sift(), Catalog()
    lines = sound_text.split("\n")
    for span in _spans(lines):
        entry, is_retired = _entry(lines, span, catalog.flaws)
        if entry.id:
            _add(catalog, entry, is_retired)
        elif not (catalog.header or is_retired):
            fields = (line.partition(":") for line in as_forms(entry.string)[0].split("\n"))
            catalog.header = {name.strip(): value.strip() for name, colon, value in fields if colon}
            catalog.header_comments = entry.user_comments
            if not re.search(r"(?i)charset=utf-8$", catalog.header.get("Content-Type", _UTF8)):
                catalog.flaws.append(next((at + 1 for at in span if "Content-Type" in lines[at]), span.start + 1))
    return catalog, breaks


def _spans(lines: list[str]) -> Iterator[range]:
    start, end, is_whole = None, 0, False
    for at, line in enumerate(lines):
        if not line:
            continue
        text = line.removeprefix("#~").lstrip()
        if start is not None and is_whole and not text.startswith(('"', "msgstr")):
            yield range(start, end)
            start, is_whole = None, False
        start, end, is_whole = at if start is None else start, at + 1, is_whole or text.startswith("msgstr")
    if start is not None and is_whole:
        yield range(start, end)


def _entry(lines: list[str], span: range, flaws: list[int]) -> tuple[Entry, bool]:
    entry, body, previous = Entry("", lines=span), [], []
    is_retired = not any(lines[at].startswith("msgid") for at in span)
    for at in span:
        line = lines[at]
        if line.startswith(("#|", "#~|")):
            previous.append(line.partition("|")[2].strip())
            flaws += [] if _BEGINS_WELL.fullmatch(previous[-1]) else [at + 1]
        elif line.startswith("#,"):
            entry.flags |= set(filter(None, map(str.strip, line[2:].split(","))))
        elif line.startswith("#."):
            entry.auto_comments.append(line[2:].strip())
        elif not line.startswith("#") or (is_retired and _BEGINS_WELL.fullmatch(line.removeprefix("#~").strip())):
            body.append(line.removeprefix("#~").strip())
            entry.lineno = entry.lineno or (at + 1 if body[-1].startswith("msgid") else None)
        elif not line.startswith("#:"):
            entry.user_comments.append(line[1:].removeprefix(" "))
    entry.context, sources, forms = _parts(body)
    entry.previous_context, entry.previous_id, _ = _parts(previous)
    if sources and forms:
        entry.id, entry.string = (tuple(sources[:2]), tuple(forms)) if sources[1:] else (sources[0], forms[0])
    return entry, is_retired


def _parts(lines: list[str]) -> tuple[str | None, list[str], list[str]]:
    """The context, sources and forms. Joining with spaces also mends the `#|` lines that Babel broke."""
    parts = [
        (name, unquoted("\n".join([*re.findall(QUOTED, text), ""]))) for name, text in _PART.findall(" ".join(lines))
    ]
    contexts, sources, forms = (
        [text for name, text in parts if name.startswith(kind)] for kind in ("msgctxt", "msgid", "msgstr")
    )
    return next(iter(contexts), None), sources, forms


def _add(catalog: Catalog, entry: Entry, is_retired: bool) -> None:
    """Gettext allows one entry for a source, so a second translation becomes a comment on the first."""
    key = key_of(entry)
    first = catalog.entries.get(key) or catalog.obsolete.get(key)
    if first is None:
        (catalog.obsolete if is_retired else catalog.entries)[key] = entry
        return
    catalog.flaws.append(entry.lineno or 1)
    if key in catalog.obsolete and not is_retired:
        catalog.entries[key] = entry
        first, entry = entry, catalog.obsolete.pop(key)
    first.user_comments += [comment for comment in entry.user_comments if comment not in first.user_comments]
    first.user_comments += [f"Also: {form}" for form in as_forms(entry.string) if form not in as_forms(first.string)]


def _keyed(keyword: str, text: str) -> list[str]:
    lines = [f'"{line.translate(_ESCAPED)}"' for line in re.findall(r"[^\n]*\n|[^\n]+", text)]
    return [f"{keyword} {lines[0]}"] if len(lines) == 1 else [f'{keyword} ""', *lines]


def _source_lines(context: str | None, sources: Sequence[str]) -> list[str]:
    parts = zip(("msgctxt", "msgid", "msgid_plural"), (context, *sources), strict=False)
    return [line for keyword, text in parts if text is not None for line in _keyed(keyword, text)]


def entry_text(entry: Entry, *, retired: bool = False) -> str:
    comments = (("#", entry.user_comments), ("#.", () if retired else entry.auto_comments))
    lines = [f"{mark} {line}".rstrip() for mark, texts in comments for text in texts for line in _BREAK.split(text)]
    if flags := sorted(flag for flag in entry.flags if not _FORMAT_FLAG.fullmatch(flag)):
        lines.append(f"#, {', '.join(flags)}")
    if entry.previous_id:
        previous = _source_lines(entry.previous_context, entry.previous_id)
        lines += [f"{'#~|' if retired else '#|'} {line}" for line in previous]
    body = _source_lines(entry.context, as_forms(entry.id))
    for at, form in enumerate(as_forms(entry.string)):
        body += _keyed(f"msgstr[{at}]" if entry.pluralizable else "msgstr", form)
    return "".join(f"{line}\n" for line in (*lines, *(f"#~ {line}" if retired else line for line in body)))


def as_bytes(catalog: Catalog) -> bytes:
    header = {**catalog.header, "Content-Type": _UTF8}
    if "Plural-Forms" not in header and any(entry.pluralizable for entry in catalog):
        header["Plural-Forms"] = "nplurals=2; plural=(n != 1);"
    fields = "".join(f"{name}: {value}\n" for name, value in header.items())
    texts = [entry_text(entry) for entry in (Entry("", fields, user_comments=catalog.header_comments), *catalog)]
    texts += [entry_text(entry, retired=True) for entry in catalog.obsolete.values()]
    return "".join(f"{text}\n" for text in texts).encode()

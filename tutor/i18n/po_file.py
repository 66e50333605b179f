"""Splits a .po file into its sound entries and its broken ones.

Babel silently misreads some typos, and is slower, which a launch or a language switch would feel.
"""

import gettext
import re
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from tutor.i18n.copies import COPIED, FIRST_FORMAT, mark, was_first_shipped

MAX_BYTES, LONGEST_PLURAL_RULE = 2 * 1024 * 1024, 500
QUOTED = r'"(?:[^"\\\n]++|\\.)*+"'
_NOTES = r"(?:#.*\n|\n)*+"
_TEXT = rf"[ \t]++({QUOTED}\n(?:{_NOTES}{QUOTED}\n)*+){_NOTES}"
_SOUND = re.compile(
    rf"({_NOTES})(?:(?:msgctxt{_TEXT})?msgid{_TEXT}(?:msgstr{_TEXT}|msgid_plural{_TEXT}((?:msgstr\[\d\]{_TEXT})++)))?"
)
# An entry runs to its translation, and on to whatever could begin another.
_ENTRY = re.compile(r"(?:(?!msgstr|#~ msgstr).*\n)*+(?:.*\n(?:(?!#|msgctxt|msgid ).*\n)*+)?")
_FORM = rf"msgstr\[(\d)\]{_TEXT}"
_LINE = rf"#.*|(?:(?:msgctxt|msgid|msgid_plural|msgstr(?:\[\d\d?\])?)[ \t]+)?{QUOTED}|"
_FUZZY = r"(?m)^#,(?:.*,)? *fuzzy *(?:,|$)"
_PLURAL_RULE = re.compile(r"nplurals\s*=\s*([1-9])\s*;\s*plural\s*=\s*([^;\n]+)")
ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "a": "\a", "b": "\b", "f": "\f", "v": "\v", '"': '"', "\\": "\\"}
Cause = Literal["unreadable", "too-large", "encoding", "syntax", "plural-rule", "plural-forms"]


class Break(NamedTuple):
    line: int | None
    cause: Cause


class PoEntry(NamedTuple):
    context: str | None
    #: The source, and its plural if it has one.
    sources: tuple[str, ...]
    forms: tuple[str, ...]
    fuzzy: bool
    #: The comment lines above it.
    notes: str


class PluralRule(NamedTuple):
    forms: int
    form_for: Callable[[int], int]


class PoFile:
    """An entry is parsed when it is first wanted, since most never are."""

    def __init__(self, path: Path) -> None:
        self._path, self.header = path, ""
        self._unread: list[Break] = []
        self.plural_rule = PluralRule(2, lambda count: count != 1)
        self._texts = _ENTRY.findall(self._read(path))
        self.by_source: dict[str, list[str]] = {}
        for text in self._texts:
            # Nearly every source is one plain line, which takes no parsing to find.
            source, is_plain, _ = text.partition('\nmsgid "')[2].partition('"\nmsg')
            if not (source and is_plain) or '"' in source or "\\" in source:
                source = entry.sources[0] if isinstance(entry := self._parse(text), PoEntry) else ""
            if source:
                self.by_source.setdefault(source, []).append(text)

    def entries_for(self, source: str) -> list[PoEntry]:
        return [entry for entry in map(self._parse, self.by_source.get(source, ())) if isinstance(entry, PoEntry)]

    def sift(self) -> tuple[str, list[Break]]:
        """The file with blank lines in place of each broken entry, and what is wrong with those."""
        kept, breaks, line = [], [*self._unread], 1
        for text in self._texts:
            lines = text.count("\n")
            if isinstance(problem := self._parse(text), str):
                breaks.append(Break(line + _line_of(problem, text), problem))
            kept.append("\n" * lines if isinstance(problem, str) else text)
            line += lines
        return "".join(kept), breaks

    def _read(self, path: Path) -> str:
        try:
            if path.stat().st_size <= MAX_BYTES:
                text = path.read_bytes().decode("utf-8-sig")
                lines = re.split(r"\r\n?|\n", text) if "\r" in text else text.split("\n")
                return "\n".join([*map(str.strip, lines), ""])
            self._unread.append(Break(None, "too-large"))
        except (OSError, UnicodeError) as error:
            self._unread.append(Break(None, "encoding" if isinstance(error, UnicodeError) else "unreadable"))
        return ""

    def _parse(self, text: str) -> PoEntry | Cause | None:
        if not (found := _SOUND.fullmatch(text)):
            return "syntax"
        notes, context, source, form, plural, forms, _ = found.groups()
        if source is None:
            return None
        sources: tuple[str, ...]
        if form is None:
            numbers, texts = zip(*re.findall(_FORM, forms), strict=True)
            if list(map(int, numbers)) != list(range(self.plural_rule.forms)):
                return "plural-forms"
            sources, texts = (unquoted(source), unquoted(plural)), tuple(map(unquoted, texts))
        else:
            sources, texts = (unquoted(source),), (unquoted(form),)
        if sources[0]:
            fuzzy = "fuzzy" in notes and bool(re.search(_FUZZY, notes))
            context = context and unquoted(context)
            if f"{FIRST_FORMAT}\n" in self.header and was_first_shipped(self._path, context, sources[0], texts):
                notes += f"# {mark(COPIED, texts)}\n"
            return PoEntry(context, sources, texts, fuzzy, notes)
        if context:
            return "syntax"  # Other tools would take it for the header.
        self.header = texts[0]
        if "Plural-Forms" not in self.header:
            return None
        rule = _plural_rule(texts[0])
        self.plural_rule = rule or self.plural_rule._replace(forms=0)
        return None if rule else "plural-rule"


def unquoted(lines: str) -> str:
    if lines.count("\n") == 1 and "\\" not in lines:
        return lines[1:-2]
    text = "".join(line[1:-1] for line in lines.split("\n") if line.startswith('"'))
    return re.sub(r"\\(.)", lambda found: ESCAPES.get(found[1], found[0]), text)


def _plural_rule(header: str) -> PluralRule | None:
    rule = _PLURAL_RULE.search(header)
    return _working_rule(int(rule[1]), rule[2].strip()) if rule and len(rule[2]) <= LONGEST_PLURAL_RULE else None


@lru_cache
def _working_rule(forms: int, expression: str) -> PluralRule | None:
    try:
        form_for = gettext.c2py(expression)
        return PluralRule(forms, form_for) if all(0 <= form_for(count) < forms for count in range(200)) else None
    except (ValueError, SyntaxError, ZeroDivisionError):
        return None


def _line_of(cause: Cause, entry: str) -> int:
    """Counted from 0: the first line that is wrong by itself, or else the last."""
    lines = [(at, line) for at, line in enumerate(entry.split("\n")) if line]
    wrong = (at for at, line in lines if not re.fullmatch(_LINE, line))
    return lines[0][0] if cause == "plural-rule" else next(wrong, lines[-1][0])

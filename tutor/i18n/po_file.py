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
_FORM = re.compile(rf"msgstr\[(\d)\]{_TEXT}")
_LINE = re.compile(rf"#.*|(?:(?:msgctxt|msgid|msgid_plural|msgstr(?:\[\d\d?\])?)[ \t]+)?{QUOTED}|")
_FUZZY = re.compile(r"^#,(?:.*,)? *fuzzy *(?:,|$)", re.M)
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
    def __init__(self, path: Path) -> None:
        self.entries: list[PoEntry] = []
        self.breaks: list[Break] = []
        self.header = ""
        self.plural_rule = PluralRule(2, lambda count: count != 1)
        kept, line = [], 1
        for text in _ENTRY.findall(self._read(path)):
            lines = text.count("\n")
            if problem := self._take(text):
                self.breaks.append(Break(line + _line_of(problem, text), problem))
            kept.append("\n" * lines if problem else text)
            line += lines
        #: The file with blank lines in place of each broken entry.
        self.sound_text = "".join(kept)
        for at, entry in enumerate(self.entries if f"{FIRST_FORMAT}\n" in self.header else ()):
            if was_first_shipped(path, entry.context, entry.sources[0], entry.forms):
                self.entries[at] = entry._replace(notes=f"{entry.notes}# {mark(COPIED, entry.forms)}\n")

    def _read(self, path: Path) -> str:
        try:
            if path.stat().st_size <= MAX_BYTES:
                return "\n".join(map(str.strip, path.read_text("utf-8-sig").split("\n"))) + "\n"
            self.breaks.append(Break(None, "too-large"))
        except (OSError, UnicodeError) as error:
            self.breaks.append(Break(None, "encoding" if isinstance(error, UnicodeError) else "unreadable"))
        return ""

    def _take(self, text: str) -> Cause | None:
        if not (found := _SOUND.fullmatch(text)):
            return "syntax"
        notes, context, source, form, plural, forms, _ = found.groups()
        if source is None:
            return None
        sources: tuple[str, ...]
        if form is None:
            numbers, texts = zip(*_FORM.findall(forms), strict=True)
            if list(map(int, numbers)) != list(range(self.plural_rule.forms)):
                return "plural-forms"
            sources, texts = (unquoted(source), unquoted(plural)), tuple(map(unquoted, texts))
        else:
            sources, texts = (unquoted(source),), (unquoted(form),)
        if sources[0]:
            fuzzy = "fuzzy" in notes and bool(_FUZZY.search(notes))
            self.entries.append(PoEntry(context and unquoted(context), sources, texts, fuzzy, notes))
        elif context:
            return "syntax"  # Other tools would take it for the header.
        else:
            self.header = texts[0]
            if "Plural-Forms" not in self.header:
                return None
            rule = _plural_rule(texts[0])
            self.plural_rule = rule or self.plural_rule._replace(forms=0)
            return None if rule else "plural-rule"
        return None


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
    wrong = (at for at, line in lines if not _LINE.fullmatch(line))
    return lines[0][0] if cause == "plural-rule" else next(wrong, lines[-1][0])

"""Takes a lesson as it was typed to plain CommonMark, with every line where it was."""

import re
from typing import NamedTuple

from tutor.files.problems import Problem
from tutor.i18n import msg

_FRONT_MATTER = re.compile(r"\A\s*^---[ \t]*\n((?:[^\n]*\n)*?)(?:---|\.\.\.)[ \t]*$", re.M)
_SETTING = re.compile(r"^([\w-]+)[ \t]*[:：][ \t\u3000]*(.*)$", re.M)
_NOT_A_SETTING = re.compile(r"^(?![\w -]+[:：]|[ \t#-]|$)", re.M)
_MARKED = re.compile(
    r"^(?:[ >]|[-*+] |\d+[.)] )*+(?P<fence>`{3,}+(?![^\n]*`)|~{3,}+).*?(?:^[ >]*(?P=fence)|\Z)"
    r"|(?P<ticks>`++)[^\n]*?(?P=ticks)|\\<"
    r"|(?P<comment><!--.*?(?:-->|\Z))"
    # Chinese is typed with full-width marks, and with no space after them. A whole sentence is no heading, though.
    r"|^(?P<heading>[#＃]{1,6}+)(?:[ \u3000]+|(?=[^\x00-\x7f])(?![^\n]*。)|(?<=＃)(?=[A-Za-z]))",
    re.M | re.S,
)
_STARTS_A_BLOCK = re.compile(r"\n\s*(?:\n|(?!-->)[-*+_>#＃|`~=\d])")


class FenceSetting(NamedTuple):
    value: str
    line: int


class Typed(NamedTuple):
    markdown: str
    #: From the front matter.
    settings: dict[str, FenceSetting]
    remarks: list[Problem]


def _line_ends(text: str) -> str:
    return "\n" * text.count("\n")


def read_typing(text: str) -> Typed:
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))
    settings: dict[str, FenceSetting] = {}
    remarks: list[Problem] = []
    if (front := _FRONT_MATTER.match(text)) and not _NOT_A_SETTING.search(front[1]):
        for found in _SETTING.finditer(text, 0, front.end()):
            value = re.sub(r"\s+#.*", "", found[2]).strip().strip("\"'“”「」")
            settings[found[1].lower()] = FenceSetting(value, text.count("\n", 0, found.start()) + 1)
        if settings or not front[1].strip():
            text = _line_ends(front[0]) + text[front.end() :]

    def tidied(found: re.Match[str]) -> str:
        if found["heading"]:
            return "#" * len(found["heading"]) + " "
        comment = found["comment"]
        if comment and not comment.endswith("-->"):
            what = msg("This comment is never closed with -->, so nothing after it is shown.")
            remarks.append(Problem(what, text.count("\n", 0, found.start()) + 1))
            return ""
        # A comment within one paragraph stays in it, as it does in the catalogues, and is left out when that is styled.
        return _line_ends(comment) if comment and _STARTS_A_BLOCK.search(comment) else found[0]

    return Typed(_MARKED.sub(tidied, text), settings, remarks)

"""A paragraph of the Markdown that lessons are written in, as runs of styled text."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias
from unicodedata import east_asian_width
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from mdit_py_cjk_friendly import cjk_friendly

from tutor.i18n.printable import printable

#: A lesson's link definitions, by label, as markdown-it keeps them.
Definitions: TypeAlias = Mapping[str, Any]
_COMMENT, _BREAK = re.compile(r"<!--.*?-->", re.S), re.compile(r"<br\s*/?>", re.I)
_HANGUL = re.compile("[\u1100-\u11ff\u3130-\u318f\uac00-\ud7af]")


class Run(NamedTuple):
    #: For an image, its description.
    text: str
    strong: bool = False
    #: Such as "rule:bite".
    link: str = ""
    emphasis: bool = False
    code: bool = False
    #: The image's file, as it was typed.
    image: str | None = None

    @property
    def leads_to_web(self) -> bool:
        return self.link.lower().startswith(("http://", "https://", "mailto:"))

    @property
    def leads_within(self) -> bool:
        return self.link.startswith(("rule:", "lesson:", "scenario:"))


def _comment(state: StateInline, _silent: bool) -> bool:
    if found := _COMMENT.match(state.src, state.pos, state.posMax):
        state.pos = found.end()
    return bool(found)


def _break_tag(state: StateInline, silent: bool) -> bool:
    """The only way to start a new line in a table's cell."""
    if found := _BREAK.match(state.src, state.pos, state.posMax):
        state.pos = found.end()
        if not silent:
            state.push("hardbreak", "br", 0)
    return bool(found)


_INLINE = MarkdownIt("commonmark", {"html": False}).use(cjk_friendly)
_INLINE.inline.ruler.before("autolink", "comment", _comment)
_INLINE.inline.ruler.before("autolink", "break_tag", _break_tag)


def _joint(before: str, after: str) -> str:
    """What stands for the end of a typed line. Chinese and Japanese have no spaces between words."""
    ends = before[-1:] + after[:1]
    wide = [end for end in ends if east_asian_width(end) in "WF" and not _HANGUL.match(end)]
    is_spaced = any(end.isalnum() for end in ends if end not in wide) and all(map(str.isalnum, wide))
    return "" if len(ends) < 2 or (wide and not is_spaced) else " "


def _pieces(text: str, definitions: Definitions) -> Iterator[Run | None]:
    """None for the end of a typed line. An entity or an escaped link can spell a control character."""
    depth, link = {"strong": 0, "em": 0}, ""
    for token in _INLINE.parseInline(text, {"references": definitions})[0].children or ():
        if token.tag in depth:
            depth[token.tag] += token.nesting
        elif token.tag == "a":
            link = printable(unquote(str(token.attrs.get("href", ""))))
        elif token.type == "softbreak":
            yield None
        elif token.type == "image":
            yield Run(plain(token.content), link=link, image=printable(unquote(str(token.attrs["src"]))))
        elif content := "\n" if token.type == "hardbreak" else printable(token.content):
            yield Run(content, depth["strong"] > 0, link, depth["em"] > 0, token.type == "code_inline")


def runs(text: str, definitions: Definitions | None = None) -> list[Run]:
    pieces = list(_pieces(text, definitions or {}))
    joined: list[Run] = []
    for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
        if piece is None and joined and following:
            last = joined[-1]
            piece = Run(_joint(last.text, following.text), link=last.link if last.link == following.link else "")
        if piece is None or not (piece.text or piece.image is not None):
            continue
        if joined and piece.image is None and joined[-1][1:] == piece[1:]:
            piece = piece._replace(text=joined.pop().text + piece.text)
        joined.append(piece)
    return joined


def with_addresses(styled: list[Run]) -> Iterator[Run]:
    """For where a link to the web cannot be followed: its address comes after it."""
    for run, following in zip(styled, [*styled[1:], Run("")], strict=False):
        yield run
        if run.leads_to_web and following.link != run.link and run.text != run.link.removeprefix("mailto:"):
            yield Run(f" ({run.link})")


def plain(text: str, definitions: Definitions | None = None) -> str:
    return "".join(run.text for run in runs(text, definitions))


def links_in(text: str, definitions: Definitions | None = None) -> list[str]:
    return list(dict.fromkeys(run.link for run in runs(text, definitions) if run.link))

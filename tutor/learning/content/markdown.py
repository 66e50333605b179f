"""The Markdown that lessons are written in, as runs of styled text."""

from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_cjk_friendly import cjk_friendly

from tutor.i18n.printable import printable


class Run(NamedTuple):
    text: str
    strong: bool = False
    #: Such as "rule:bite".
    link: str = ""


_BLOCKS = MarkdownIt("commonmark", {"html": False}).disable("inline")
_INLINE = MarkdownIt("commonmark", {"html": False}).use(cjk_friendly)


def blocks(text: str) -> list[Token]:
    """Paragraphs are left as they were written, since each is translated before it is styled."""
    return _BLOCKS.parse(text)


def runs(text: str) -> Iterator[Run]:
    """An entity or an escaped link can spell a control character that the text itself did not hold."""
    depth, link = 0, ""
    for token in _INLINE.parseInline(text)[0].children or ():
        if token.tag in ("strong", "em"):
            depth += token.nesting
        elif token.tag == "a":
            link = printable(unquote(str(token.attrs.get("href", ""))))
        else:
            yield Run(" " if token.type.endswith("break") else printable(token.content), depth > 0, link)


def links_in(text: str) -> list[str]:
    return list(dict.fromkeys(run.link for run in runs(text) if run.link))

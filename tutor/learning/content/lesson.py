"""A lesson: Markdown whose examples and card tables come from the engine and seeds/."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from markdown_it.token import Token

from tutor.files.problems import TOO_LONG, InvalidFile, Problem
from tutor.files.reading import unknown
from tutor.files.source import read_text
from tutor.games import load_game
from tutor.i18n import Message, Words, msg
from tutor.i18n.catalogue import LONGEST_TEXT, plain_links
from tutor.learning.content.example import Example, read_example
from tutor.learning.content.markdown import blocks, links_in
from tutor.learning.content.reference import Reference, reference

MAX_BYTES = 32 * 1024
# Chinese is typed with full-width marks, and with no space after them.
_TYPED_HEADING = re.compile(r"^(?:(＃+)|(#+)(?=[^\x00-\x7f]))[ \u3000]*", re.M)


class Prose(NamedTuple):
    kind: Literal["heading", "paragraph", "item", "aside"]
    #: Inline Markdown, in every language.
    text: Words
    source: str
    line: int
    marker: str = ""


Part: TypeAlias = Prose | Example | Reference


@dataclass(frozen=True)
class Lesson:
    title: Words
    parts: tuple[Part, ...]

    @property
    def prose(self) -> list[Prose]:
        return [part for part in self.parts if isinstance(part, Prose)]

    @property
    def links(self) -> list[str]:
        return list(dict.fromkeys(link for part in self.prose for link in links_in(part.source)))

    @property
    def messages(self) -> list[Message]:
        return [text for text in (self.title, *(part.text for part in self.prose)) if isinstance(text, Message)]


def load_lesson(path: Path, game_id: str, domain: str | None = None) -> Lesson:
    """Raises InvalidFile."""
    problems: list[Problem] = []
    parts = list(_parts(blocks(_TYPED_HEADING.sub(_heading, read_text(path, MAX_BYTES))), game_id, domain, problems))
    if problems:
        raise InvalidFile(str(path), problems)
    if parts and isinstance(parts[0], Prose) and parts[0].kind == "heading":
        return Lesson(parts[0].text, tuple(parts[1:]))
    return Lesson(path.stem, tuple(parts))


def _heading(typed: re.Match[str]) -> str:
    return "#" * len(typed[1] or typed[2]) + " "


def _parts(tokens: list[Token], game_id: str, domain: str | None, problems: list[Problem]) -> Iterator[Part]:
    inside: list[Token] = []
    for token in tokens:
        line = token.map[0] + 1 if token.map else 0
        if token.nesting > 0:
            inside.append(token)
        elif token.nesting < 0:
            inside.pop()
        elif token.type == "fence" and token.info.strip():
            try:
                yield _generated(token, game_id, translated=domain is not None)
            except InvalidFile as error:
                problems += [Problem(each.what, line + (each.line or 0), each.path) for each in error.problems]
        elif len(token.content) > LONGEST_TEXT:
            problems.append(Problem(TOO_LONG, line))
        elif source := plain_links(" ".join(token.content.split())):
            tags = {outer.tag: outer for outer in inside}
            item = tags.get("li")
            kind: Literal["heading", "paragraph", "item", "aside"] = "paragraph"
            if inside and inside[-1].type == "heading_open":
                kind = "heading"
            elif "blockquote" in tags or item:
                kind = "item" if item else "aside"
            marker = f"{item.info}." if item and item.info else "•"
            yield Prose(kind, Message(source, domain) if domain else source, source, line, marker)


def _generated(fence: Token, game_id: str, *, translated: bool) -> Example | Reference:
    kind, *rules = fence.info.lower().split()
    if kind == "example":
        return read_example(game_id, fence.content, rules, translated=translated)
    game, name = load_game(game_id), fence.content.strip().lower()
    known = [*game.charts, *dict.fromkeys(game.card_types.values())]
    if kind == "cards" and name in known:
        return reference(game, name)
    what = (
        unknown(name, known)
        if kind == "cards"
        else msg('A fenced block is an "example" or "cards", not "{kind}".', kind=kind)
    )
    raise InvalidFile("", [Problem(what)])

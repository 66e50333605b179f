"""Reads a lesson's Markdown into parts. Paragraphs stay as typed, since each is translated before it is styled."""

import re
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from tutor.files.problems import TOO_LONG, InvalidFile, Problem
from tutor.files.reading import unknown
from tutor.games import load_game, load_teaching
from tutor.i18n import Message, Words, msg
from tutor.i18n.catalogue import LONGEST_TEXT, plain_links
from tutor.i18n.printable import printable
from tutor.learning.content.lessons.example import Example, read_example
from tutor.learning.content.lessons.markdown import Definitions, runs
from tutor.learning.content.lessons.parts import Aside, Divider, Items, Part, Prose, Table, Verbatim
from tutor.learning.content.lessons.reference import Reference, reference
from tutor.learning.content.lessons.words import PIPE, AsTyped, CellWords, has_words

#: A quotation takes one level, and a list two.
DEEPEST = 20
_BLOCKS = MarkdownIt("commonmark", {"html": False, "maxNesting": DEEPEST}).enable("table").disable("inline")
_LEADING_HASH = re.compile(r"^(?:＃+|#+(?=[^\x00-\x7f]))", re.M)


def _line(node: SyntaxTreeNode) -> int:
    return node.map[0] + 1 if node.map else 0


def _on_one_line(text: str) -> str:
    """Released catalogues are keyed by exactly this."""
    return plain_links(" ".join(_LEADING_HASH.sub("", text).split()))


class BlockReader:
    def __init__(self, markdown: str, game_id: str, domain: str | None, house_rules: Sequence[tuple[str, str]]) -> None:
        self._lines, self._game_id, self._domain, self._house_rules = markdown.split("\n"), game_id, domain, house_rules
        #: A lesson opens in spite of its remarks, but not of its problems.
        self.problems: list[Problem] = []
        self.remarks: list[Problem] = []
        found: dict[str, Any] = {}
        tree = SyntaxTreeNode(_BLOCKS.parse(markdown, found))
        self.definitions: Definitions = found.get("references", {})
        self.parts = self._within(tree)

    def _within(self, parent: SyntaxTreeNode) -> tuple[Part, ...]:
        if not parent.is_root and parent.level + 1 >= DEEPEST:
            self.remarks.append(Problem(msg("This is nested too deeply to be shown."), _line(parent)))
        return tuple(part for node in parent.children for part in self._part(node))

    def _part(self, node: SyntaxTreeNode) -> Iterator[Part]:
        match node.type:
            case "paragraph" | "heading":
                # The parser drops the full-width spaces that indent a Chinese paragraph.
                line = self._lines[_line(node) - 1]
                indent = "\u3000" * (len(line) - len(line.lstrip("\u3000")))
                prose = self._prose(indent + node.children[0].content, node)
                if any(run.text.strip() or run.image is not None for run in runs(prose.source, self.definitions)):
                    yield prose
            case "bullet_list" | "ordered_list":
                start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                is_tight = all(each.hidden for item in node.children for each in item.children if each.tag == "p")
                yield Items([self._within(item) for item in node.children], start, is_tight)
            case "blockquote":
                yield Aside(self._within(node))
            case "hr":
                yield Divider(_line(node))
            case "table":
                yield self._table(node)
            case _:
                try:
                    yield self._fenced(node)
                except InvalidFile as error:
                    self.problems += [
                        Problem(each.what, _line(node) + (each.line or 0), each.path) for each in error.problems
                    ]

    def _prose(self, typed: str, node: SyntaxTreeNode) -> Prose:
        if len(typed) > LONGEST_TEXT:
            self.problems.append(Problem(TOO_LONG, _line(node)))
            typed = ""
        source, typed = _on_one_line(typed), plain_links(typed)
        message = Message(source, self._domain) if self._domain else None
        text: Words = typed if message is None else message if typed == source else AsTyped(message, typed)
        return Prose(text, source, _line(node), int(node.tag[1]) if node.type == "heading" else 0, message)

    def _table(self, node: SyntaxTreeNode) -> Table:
        first, end = node.map or (0, 0)
        lines = [line.lstrip("> ") if node.level else line for line in self._lines[first:end]]
        whole, rows = self._prose("\n".join(lines), node), [row for part in node.children for row in part.children]
        typed = [[plain_links(cell.children[0].content) for cell in row.children] for row in rows]
        for number, line in enumerate(lines[2:], first + 3):
            if any(map(str.strip, PIPE.split(line.strip().removeprefix("|"))[len(typed[0]) :])):
                what = msg("This row has more cells than the table has headings, so the last are not shown.")
                self.remarks.append(Problem(what, number))
        places, total = count(), sum(has_words(cell) for row in typed for cell in row)

        def words(cell: str) -> Words:
            return CellWords(whole.message, next(places), total, cell) if whole.message and has_words(cell) else cell

        alignments = [str(cell.attrs.get("style", "left")).removeprefix("text-align:") for cell in rows[0].children]
        return Table([[words(cell) for cell in row] for row in typed], alignments, whole)

    def _fenced(self, node: SyntaxTreeNode) -> Example | Reference | Verbatim:
        kind, *rules = node.info.lower().split() or [""]
        if kind == "example":
            return self._example(node, rules)
        if kind == "cards":
            game, name = load_game(self._game_id), node.content.strip().lower()
            if name not in (known := [*load_teaching(game.id).charts, *dict.fromkeys(game.card_types.values())]):
                raise InvalidFile("", [Problem(unknown(name, known))])
            return reference(game, name)
        text = printable(node.content.expandtabs(4).removesuffix("\n"))
        if kind or not self._domain or not text.strip() or len(text) > LONGEST_TEXT:
            return Verbatim(text)
        message = Message(_on_one_line(node.content), self._domain)
        return Verbatim(AsTyped(message, text), message)

    def _example(self, node: SyntaxTreeNode, rules: list[str]) -> Example:
        def played(house_rules: Sequence[tuple[str, str]]) -> Example:
            return read_example(self._game_id, node.content, rules, house_rules, translated=self._domain is not None)

        try:
            return played(self._house_rules)
        except InvalidFile:
            switches, changed = load_game(self._game_id).switches, dict(self._house_rules)
            usual = played([(switch, values[0]) for switch, values in switches.items() if switch in changed])
        what = msg("This example does not work under the pack's house rules, so it is shown under the usual ones.")
        self.remarks.append(Problem(what, _line(node)))
        return usual

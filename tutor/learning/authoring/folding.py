"""A lesson as its teacher types it, in which one line stands for each worked example."""

import re
from binascii import crc32
from collections.abc import Callable, Iterator
from dataclasses import replace

from tutor.files.problems import Problem
from tutor.files.typed_text import excerpt
from tutor.i18n import msg

EXAMPLE = re.compile(r"^```example\b.*?^```$", re.M | re.S)
#: The mark follows from what the example holds, so a text that a browser kept still means the same after a restart.
_STAND_IN = re.compile(r"^[^\S\n]*\[\[[^\[\]\n]*#([0-9]{6})\]\][^\S\n]*$", re.M)
_QUOTED = 24


class Folding:
    """It remembers every example that it has folded, so that one can be cut and pasted."""

    def __init__(self, label: str, works: Callable[[str], bool]) -> None:
        self._label, self._works = re.sub(r"[\[\]\n]", "", label), works
        self._examples: dict[str, str] = {}

    def folded(self, text: str) -> str:
        """An example that does not work stays as it is typed, to be mended."""

        def stand_in(found: re.Match[str]) -> str:
            mark = f"{crc32(found[0].encode(errors='replace')) % 10**6:06}"
            is_new = mark not in self._examples and self._works(found[0])
            held = self._examples.setdefault(mark, found[0]) if is_new else self._examples.get(mark)
            return f"[[{self._label} #{mark}]]" if held == found[0] else found[0]

        return EXAMPLE.sub(stand_in, text)

    def unfolded(self, text: str) -> str:
        return _STAND_IN.sub(lambda found: self._examples.get(found[1], found[0]), text)

    def strays(self, text: str) -> Iterator[Problem]:
        """By the lines of the unfolded text."""
        for number, line in enumerate(self.unfolded(text).split("\n"), 1):
            if _STAND_IN.match(line):
                yield Problem(msg("This line stands for an example of another lesson. Put one in afresh."), number)

    def as_seen(self, problem: Problem, text: str, hidden_lines: int) -> Problem:
        """At its line of the folded `text`, which is quoted too, since long lines wrap and none is numbered."""
        if not problem.line:
            return problem
        passed = hidden_lines
        for number, line in enumerate(text.split("\n"), 1):
            passed += self.unfolded(line).count("\n") + 1
            if hidden_lines < problem.line <= passed:
                quoted = msg("“{line}”: {problem}", line=excerpt(line, _QUOTED), problem=problem.what)
                return replace(problem, line=number, what=quoted if line.strip() else problem.what)
        return replace(problem, line=None)

"""What is wrong with a file, and where."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING

from tutor.i18n import Translator, Words, msg, plural
from tutor.i18n.catalogue import LONGEST_TEXT

if TYPE_CHECKING:
    from tutor.engine.position import KeyPath

MOST_LISTED = 100


@dataclass(frozen=True)
class Problem:
    what: Words
    line: int | None = None
    path: "KeyPath" = ()

    def put(self, say: Translator) -> str:
        keys = " ".join(str(key + 1) if isinstance(key, int) else key for key in self.path)
        if self.line and keys:
            return say(msg("line {line} ({keys}): {problem}", line=self.line, keys=keys, problem=self.what))
        if self.line:
            return say(msg("line {line}: {problem}", line=self.line, problem=self.what))
        return say(msg("{place}: {problem}", place=keys, problem=self.what) if keys else self.what)


TOO_LONG = msg("This text is over {most} characters long. Split it up.", most=LONGEST_TEXT)
TOO_MANY = Problem(
    plural("Only the first {count} problem is listed.", "Only the first {count} problems are listed.", MOST_LISTED)
)


def listed(problems: Iterable[Problem]) -> list[Problem]:
    """As many of one file's problems as are worth reading."""
    first = list(islice(problems, MOST_LISTED + 1))
    return first if len(first) <= MOST_LISTED else [*first[:MOST_LISTED], TOO_MANY]


class InvalidFile(Exception):
    def __init__(self, file: str, problems: Sequence[Problem]) -> None:
        super().__init__(file)
        self.file = file
        self.problems = listed(sorted(problems, key=lambda problem: problem.line or 0))

    def put(self, say: Translator) -> str:
        return "\n".join(say(msg("{place}: {problem}", place=self.file, problem=line)) for line in self.problems)

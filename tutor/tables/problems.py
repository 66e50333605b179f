"""What is wrong with a file, and where."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.engine.position import KeyPath
from tutor.i18n import Translator, Words, msg, plural

MOST_LISTED = 100


@dataclass(frozen=True)
class Problem:
    what: Words
    line: int | None = None
    path: KeyPath = ()

    def put(self, say: Translator) -> str:
        keys = " ".join(str(key + 1) if isinstance(key, int) else key for key in self.path)
        if self.line and keys:
            return say(msg("line {line} ({keys}): {problem}", line=self.line, keys=keys, problem=self.what))
        if self.line:
            return say(msg("line {line}: {problem}", line=self.line, problem=self.what))
        return say(msg("{place}: {problem}", place=keys, problem=self.what) if keys else self.what)


class InvalidFile(Exception):
    def __init__(self, file: str, problems: Sequence[Problem]) -> None:
        super().__init__(file)
        self.file = file
        self.problems = sorted(problems, key=lambda problem: problem.line or 0)

    def put(self, say: Translator) -> str:
        lines: list[Words] = [*self.problems[:MOST_LISTED]]
        if len(self.problems) > MOST_LISTED:
            lines.append(
                plural(
                    "Only the first {count} problem is listed.",
                    "Only the first {count} problems are listed.",
                    MOST_LISTED,
                )
            )
        return "\n".join(say(msg("{place}: {problem}", place=self.file, problem=line)) for line in lines)

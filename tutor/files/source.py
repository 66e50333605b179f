"""Gets a file's text and parses it as TOML, naming the cause when either fails."""

import re
import tomllib
from collections import Counter
from functools import cached_property
from pathlib import Path
from typing import Any

from tutor.engine.position import KeyPath
from tutor.files.problems import InvalidFile, Problem
from tutor.files.typed_text import excerpt, fold
from tutor.i18n import Words, msg

MAX_BYTES = 512 * 1024
# tomllib takes quadratic time over a dotted key, so very long ones are refused before it sees them.
MAX_DOTS_IN_LINE = 200

_STRING_OR_COMMENT = re.compile(
    r'"""(?:\\.|[^\\])*?"""|\'\'\'.*?\'\'\'|"(?:\\.|[^"\\\n])*+"|\'[^\'\n]*+\'|#[^\n]*+', re.S
)
_HEADER = re.compile(r"\s*(\[\[?)\s*([\w-]+(?:\s*\.\s*[\w-]+)?)\s*\]\]?\s*(#.*)?$")
_KEY = re.compile(r"""\s*["']?([^="'#.\[\]]+)["']?\s*[=.]""")


def comments_in(text: str) -> list[str]:
    return [found for found in _STRING_OR_COMMENT.findall(text) if found.startswith("#")]


def read_text(path: Path, most: int = MAX_BYTES) -> str:
    what: Words
    try:
        if not path.is_dir():
            with path.open("rb") as file:
                content = file.read(most + 1)
            if len(content) <= most:
                return content.decode("utf-8-sig")
            what = msg(
                "The file is larger than {size} KB, far more than any game needs. Is it the right file?",
                size=most // 1024,
            )
        else:
            what = msg("This is a folder. Name a file inside it.")
    except FileNotFoundError:
        what = msg("There is no such file. Check its name and folder.")
    except OSError:
        what = msg("The file cannot be read. Check its name, and that you may open it.")
    except UnicodeDecodeError:
        what = _not_utf8()
    raise InvalidFile(str(path), [Problem(what)])


def _not_utf8() -> Words:
    return msg("The file is not UTF-8. Open it in your editor, choose Save As, and set the encoding to UTF-8.")


class Source:
    """A parsed TOML file that can say on which line a key is."""

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.text = re.sub(r"\r\n?", "\n", text)
        self.data = self._parse()

    @classmethod
    def read(cls, path: Path) -> "Source":
        return cls(str(path), read_text(path))

    def _parse(self) -> dict[str, Any]:
        too_deep = msg("The file is nested too deeply to be a table file. Is it the right file?")
        for number, line in enumerate(self.text.split("\n"), 1):
            if line.count(".") > MAX_DOTS_IN_LINE:
                raise InvalidFile(self.name, [Problem(too_deep, number)])
        try:
            return tomllib.loads(self.text)
        except RecursionError:
            problems = [Problem(too_deep)]
        except ValueError as error:
            problems = (
                [Problem(_not_utf8())]
                if "\0" in self.text
                else self._mistyped_characters() or [self._syntax_problem(error)]
            )
        raise InvalidFile(self.name, problems)

    def _mistyped_characters(self) -> list[Problem]:
        """Characters that word processors and input methods put where TOML wants plain ones."""
        code = _STRING_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), self.text[: MAX_BYTES // 16])
        problems = []
        for number, line in enumerate(code.split("\n"), 1):
            if quotes := re.search("[“”‘’「」＂＇]", line):
                what = msg('{typed} is a curly or full-width quote. Type a straight " instead.', typed=quotes[0])
                problems.append(Problem(what, number))
                line = re.sub("[“‘「＂＇].*[”’」＂＇]", "", line)
            if wide := re.search("[！-～]", line):
                what = msg(
                    "{typed} is a full-width character. Type the half-width {plain} instead.",
                    typed=wide[0],
                    plain=chr(ord(wide[0]) - 0xFEE0),
                )
                problems.append(Problem(what, number))
            elif "、" in line:
                problems.append(Problem(msg("Separate the items of a list with a half-width comma."), number))
            elif not quotes and (bare := re.search(r"[^\W\x00-\x7f]+", line)):
                what = msg('Put {typed} in straight quotes, as in "{typed}".', typed=excerpt(bare[0]))
                problems.append(Problem(what, number))
            if re.search("[\u3000\xa0\u2000-\u200b\u202f\ufeff]", line):
                problems.append(
                    Problem(
                        msg(
                            "This line has a full-width, non-breaking or invisible space. "
                            "Retype it with ordinary spaces."
                        ),
                        number,
                    )
                )
        return problems

    def _syntax_problem(self, error: ValueError) -> Problem:
        place = re.search(r"at line (\d+)", str(error))
        line = int(place[1]) if place else self.text.rstrip().count("\n") + 1
        if self.text.lstrip().startswith("```"):
            what = msg("The ``` lines around the file are not part of it. Remove them.")
        elif re.search("overwrite|twice|Duplicate|mutate", str(error)):
            what = msg("This key or heading is given twice. Remove one; each new seat starts with [[seat]].")
        elif "Unclosed" in str(error):
            what = msg("A list is not closed here or just above. Look for a missing comma or bracket.")
        elif re.search("Illegal character|Unterminated|Unescaped", str(error)):
            what = msg('A piece of text is not closed, or holds a stray backslash. Look for a missing ".')
        else:
            what = msg('This is not valid TOML. Write key = "value", with text in straight quotes and lists in [ ].')
        return Problem(what, line)

    @cached_property
    def _lines(self) -> dict[KeyPath, int]:
        lines: dict[KeyPath, int] = {}
        section: KeyPath = ()
        seen: Counter[KeyPath] = Counter()
        for number, line in enumerate(self.text.split("\n"), 1):
            if header := _HEADER.match(line):
                outer, dot, inner = (fold(part.strip()) for part in header[2].partition("."))
                # As in [[week.items]], which belongs to the latest [[week]].
                name: KeyPath = (outer, seen[outer,] - 1, inner) if dot and seen[outer,] else (fold(header[2]),)
                section = (*name, seen[name]) if header[1] == "[[" else name
                seen[name] += header[1] == "[["
                lines.setdefault(name, number)
                lines[section] = number
            elif key := _KEY.match(line[:200]):
                lines.setdefault((*section, fold(key[1])), number)
        return lines

    def line_of(self, path: KeyPath) -> int | None:
        """The line of this key, or else of the nearest thing that holds it."""
        folded = tuple(fold(key) if isinstance(key, str) else key for key in path)
        return next((self._lines[folded[:n]] for n in range(len(path), 0, -1) if folded[:n] in self._lines), None)

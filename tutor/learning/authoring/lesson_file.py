"""Edits to a lesson's file, and the pieces that can be put into one."""

import re
from collections.abc import Iterator

from tutor.files.source import read_text
from tutor.i18n import Words, msg
from tutor.learning.authoring.folding import EXAMPLE
from tutor.learning.authoring.material_file import MaterialFile
from tutor.learning.content.course import Material, course
from tutor.learning.content.lessons.lesson import MAX_BYTES

_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(.*?\n)??---[ \t]*\n+", re.S)
_GAME = re.compile(r"^[ \t]*game[ \t]*[:：=].*\n", re.M | re.I)
_TITLE = re.compile(r"\A\s*(?:[#＃]+.*|.+\n=+[ \t]*)(?:\n|\Z)")


def new_lesson(game_id: str, title: str) -> str:
    return f"---\ngame: {game_id}\n---\n\n{_heading(title)}\n"


def plain(text: str) -> str:
    """As Markdown that shows just these characters."""
    return re.sub(r"([\\`*_\[\]<#&])", r"\\\1", text)


def _heading(title: str) -> str:
    return f"# {plain(title)}\n"


def our_examples(game_id: str) -> Iterator[tuple[Material, str]]:
    """The first worked example of each of our lessons, as it is typed."""
    for material in course(game_id).materials:
        if material.kind == "lesson" and (found := EXAMPLE.search(read_text(material.path).replace("\r\n", "\n"))):
            yield material, f"{found[0]}\n"


class LessonFile(MaterialFile):
    WORTH_KEEPING = 24

    def _refusal(self, content: bytes) -> Words:
        too_long = msg("A lesson may have {size} KB. Split it up.", size=MAX_BYTES // 1024)
        return too_long if len(content) > MAX_BYTES else ""

    @property
    def title(self) -> str:
        found = _TITLE.match(self.body)
        return re.sub(r"\\(.)", r"\1", found[0].strip().partition("\n")[0].lstrip("#＃ ")) if found else ""

    @property
    def front_matter(self) -> str:
        return found[0] if (found := _FRONT_MATTER.match(self.text)) else ""

    @property
    def body(self) -> str:
        return self.text.removeprefix(self.front_matter)

    def rewrite(self, body: str) -> None:
        """Blank lines at the top would join the front matter, and pile up there."""
        self.save(self.front_matter + body.replace("\r\n", "\n").lstrip("\n"))

    def retitle(self, title: str) -> None:
        """Raises InvalidFile."""
        self.rewrite(f"{_heading(title)}\n{_TITLE.sub('', self.body).lstrip()}")
        self.require_saved()

    def set_game(self, game_id: str) -> None:
        """Raises InvalidFile."""
        others = _GAME.sub("", found[1] or "") if (found := _FRONT_MATTER.match(self.text)) else ""
        self.save(f"---\ngame: {game_id}\n{others}---\n\n{self.body}")
        self.require_saved()

"""A lesson: Markdown whose examples and card tables come from the engine and seeds/."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from tutor.files.problems import InvalidFile, Problem
from tutor.files.source import read_text
from tutor.i18n import Message, Words, msg
from tutor.learning.content.lessons.blocks import BlockReader
from tutor.learning.content.lessons.image import MOST_IMAGES, Image, read_image
from tutor.learning.content.lessons.markdown import Definitions, Run, runs
from tutor.learning.content.lessons.parts import Part, Prose, Verbatim, walk
from tutor.learning.content.lessons.typed import read_typing
from tutor.learning.content.lessons.words import Unmarked

MAX_BYTES = 32 * 1024


@dataclass(frozen=True)
class Lesson:
    title: Words
    parts: tuple[Part, ...]
    #: The heading that the title was taken from, unless that is among the parts.
    heading: Prose | None = None
    definitions: Definitions = field(default_factory=dict)
    #: Where its images are.
    folder: Path | None = None
    #: What reading it found that cannot be shown as it was meant.
    remarks: tuple[Problem, ...] = ()

    @property
    def prose(self) -> list[Prose]:
        return [part for part in walk(self.parts) if isinstance(part, Prose)]

    @cached_property
    def _runs(self) -> list[Run]:
        return [run for part in self.prose for run in self.runs(part.source)]

    @property
    def links(self) -> list[str]:
        """To rules, lessons and scenarios."""
        return list(dict.fromkeys(run.link for run in self._runs if run.leads_within))

    @property
    def messages(self) -> list[Message]:
        texts = (self.heading, *walk(self.parts))
        return [text.message for text in texts if isinstance(text, Prose | Verbatim) and text.message]

    def runs(self, text: str) -> list[Run]:
        return runs(text, self.definitions)

    def image(self, name: str) -> Image:
        """Read each time that it is shown, so that a large pack holds none in memory."""
        if name in [run.image for run in self._runs if run.image is not None][MOST_IMAGES:]:
            return Image(fault=msg("A lesson may show {most} images at most. Split it up.", most=MOST_IMAGES))
        return read_image(self.folder, name)


def read_lesson(
    source: str,
    game_id: str,
    domain: str | None = None,
    house_rules: Sequence[tuple[str, str]] = (),
    path: Path | None = None,
) -> Lesson:
    """`source` is the Markdown. `path` need not exist: it names the lesson, and its folder holds the images.

    Raises InvalidFile.
    """
    name, typed = str(path or ""), read_typing(source[:MAX_BYTES])
    if len(source.encode(errors="replace")) > MAX_BYTES:
        raise InvalidFile(name, [Problem(msg("A lesson may have {size} KB. Split it up.", size=MAX_BYTES // 1024))])
    reader = BlockReader(typed.markdown, game_id, domain, house_rules)
    if reader.problems:
        raise InvalidFile(name, reader.problems)
    parts, heading = reader.parts, None
    title: Words = typed.settings["title"].value if "title" in typed.settings else ""
    if parts and isinstance(first := parts[0], Prose) and first.level:
        styled = runs(first.source, reader.definitions)
        title = first.text if styled == [Run(first.source)] else Unmarked(first.text, reader.definitions)
        # A title can hold no link or image, so such a heading is shown as well.
        if not any(run.link or run.image is not None for run in styled):
            heading, parts = first, parts[1:]
    remarks = (*typed.remarks, *reader.remarks)
    return Lesson(
        title or (path.stem if path else ""), parts, heading, reader.definitions, path and path.parent, remarks
    )


def load_lesson(
    path: Path, game_id: str, domain: str | None = None, house_rules: Sequence[tuple[str, str]] = ()
) -> Lesson:
    """Raises InvalidFile."""
    return read_lesson(read_text(path, MAX_BYTES), game_id, domain, house_rules, path)

"""What in a lesson cannot be shown as its author meant."""

import re
from collections.abc import Iterator

from markdown_it.common.utils import normalizeReference

from tutor.files.problems import Problem
from tutor.files.typed_text import excerpt
from tutor.i18n import msg, shipped_languages, translator
from tutor.learning.content.lessons.lesson import Lesson
from tutor.learning.content.lessons.parts import Table, walk
from tutor.learning.content.lessons.words import cells_of

#: HTML, struck text, a footnote, a link or image that did not parse, and a table with no proper second row.
_NOT_DRAWN = re.compile(
    r"</?[A-Za-z][A-Za-z0-9]*(?:\s[^<>]*)?/?>|~~[^~\s][^~]*~~|\[\^[^\[\]]+\]|!?\[[^\[\]]*\][(（][^()（）]*[)）]"
    r"|\[[^\[\]]+\]\[[^\[\]]*\]|^(?P<rows>[|｜].*[|｜] ?[|｜].*)"
)


def display_faults(lesson: Lesson) -> Iterator[Problem]:
    yield from lesson.remarks
    prose = [*filter(None, [lesson.heading]), *lesson.prose]
    tables = [part.whole for part in walk(lesson.parts) if isinstance(part, Table)]
    for part in prose:
        for run in lesson.runs(part.source):
            if run.image is not None:
                if fault := lesson.image(run.image).fault:
                    yield Problem(fault, part.line)
            elif not run.code and (found := _NOT_DRAWN.search(run.text)):
                is_escaped = found[0] not in part.source or f"\\{found[0]}" in part.source
                if part in tables if found["rows"] else is_escaped:
                    continue
                what = msg("This is shown just as it is typed, marks and all: {typed}", typed=excerpt(found[0]))
                yield Problem(what, part.line)
    used = {normalizeReference(label) for part in prose for label in re.findall(r"\[([^\[\]]+)\]", part.source)}
    for label, definition in lesson.definitions.items():
        # "[//]: # (...)" is a common way to write a comment.
        if label not in used and definition["href"] not in ("#", ""):
            what = msg("This line is not shown, because it reads as the address of a link. Take out its colon.")
            yield Problem(what, definition["map"][0] + 1)
    for table in tables:
        for language in shipped_languages():
            if len(cells_of(translator(language)(table.text))) != len(cells_of(table.source)):
                yield Problem(msg("In {language}, this table has other cells.", language=language), table.line)

"""What tells one kept copy of a teacher's file from another."""

import re
from pathlib import Path

from tutor.files.problems import InvalidFile
from tutor.files.source import Source, read_text
from tutor.i18n import Words, msg
from tutor.i18n.catalogue import PACK
from tutor.learning.authoring.lesson_file import LessonFile
from tutor.learning.authoring.versions import lost
from tutor.learning.content.scenario import load_scenario
from tutor.learning.content.unit import is_unit_file
from tutor.learning.content.unit_file import read_unit

_QUOTED = 50


def summary(copy: Path, of: Path) -> tuple[Words, Words]:
    """Its title and what it holds. `of` is the file that it was, which may have gone."""
    domain = f"{PACK}{of.parent.resolve()}"
    try:
        if is_unit_file(of.name):
            unit = read_unit(Source(str(of), read_text(copy)), domain)
            return unit.title, msg("Things to do: {count}.", count=sum(len(week.items) for week in unit.weeks))
        if of.suffix.lower() == ".toml":
            scenario = load_scenario(copy, domain)
            return scenario.table.title or of.stem, msg("Steps: {count}.", count=len(scenario.steps))
        lesson, now = LessonFile(copy), LessonFile(of).body if of.is_file() else ""
    except InvalidFile:
        return of.name, msg("This file cannot be read.")
    gone = re.sub(r"\s+", " ", lost(lesson.body, now)).strip() if of.is_file() else ""
    quoted = gone if len(gone) <= _QUOTED else f"{gone[:_QUOTED]}…"
    size = len(lesson.body.strip())
    about = msg("Characters: {count}, including: {text}", count=size, text=quoted)
    return lesson.title or of.stem, about if gone else msg("Characters: {count}.", count=size)

"""Every message in the product, by domain."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages.extract import extract_python

import tutor
from tutor.games import game_ids
from tutor.i18n import Message
from tutor.i18n.catalogue import as_forms
from tutor.learning.course import Chapter, course
from tutor.tables.glossary import glossary
from tutor.tables.narrator import Narrator
from tutor.tables.problems import InvalidFile
from tutor.tables.rulebook import rule_messages


class Found(NamedTuple):
    message: Message
    #: Where it shows, for the translator. No line numbers, so that moving code changes no catalogue.
    place: str


def code_messages() -> Iterator[Found]:
    package = Path(tutor.__file__).parent
    for path in sorted(package.rglob("*.py")):
        place = path.relative_to(package.parent).as_posix()
        with path.open("rb") as file:
            for _, function, arguments, _ in extract_python(file, dict.fromkeys(("msg", "msg_in", "plural")), (), {}):
                first, second, *_ = (*as_forms(arguments), None, None)
                if function == "msg" and first:
                    yield Found(Message(first), place)
                elif first and second:
                    yield Found(
                        Message(first, plural=second) if function == "plural" else Message(second, context=first), place
                    )


def seed_messages(game_id: str) -> Iterator[Found]:
    for key, message in (*glossary(game_id).messages(), *Narrator(game_id).messages(), *rule_messages(game_id)):
        yield Found(message, key)


def chapter_messages(chapter: Chapter, *, skip_broken: bool = False) -> Iterator[Found]:
    yield Found(chapter.title, "chapter.toml")
    for unit in chapter.units:
        try:
            messages = (unit.lesson if unit.kind == "lesson" else unit.scenario).messages
        except InvalidFile:
            if not skip_broken:
                raise
        else:
            yield from (Found(message, unit.path.name) for message in messages)


def all_messages(*, skip_broken: bool = False) -> Iterator[Found]:
    yield from code_messages()
    for game_id in game_ids():
        yield from seed_messages(game_id)
        for chapter in course(game_id).chapters:
            yield from chapter_messages(chapter, skip_broken=skip_broken)

"""Every message in the product, by domain."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import tutor
from tutor.games import game_ids
from tutor.i18n import Message
from tutor.learning.course import Chapter, course
from tutor.learning.drills import drill_messages
from tutor.tables.glossary import glossary
from tutor.tables.narrator import Narrator
from tutor.tables.problems import InvalidFile
from tutor.tables.rulebook import rule_messages


class Found(NamedTuple):
    message: Message
    #: Where it shows, for the translator. No line numbers, so that moving code changes no catalogue.
    place: str


def code_messages() -> Iterator[Found]:
    """Babel's own extractor misses calls inside f-strings."""
    package = Path(tutor.__file__).parent
    for path in sorted(package.rglob("*.py")):
        place = path.relative_to(package.parent).as_posix()
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name("msg"), [ast.Constant(str(source))]):
                    yield Found(Message(source), place)
                case ast.Call(ast.Name("msg_in"), [ast.Constant(str(context)), ast.Constant(str(source))]):
                    yield Found(Message(source, context=context), place)
                case ast.Call(ast.Name("plural"), [ast.Constant(str(one)), ast.Constant(str(other)), _]):
                    yield Found(Message(one, plural=other), place)


def seed_messages(game_id: str) -> Iterator[Found]:
    for key, message in (
        *glossary(game_id).messages(),
        *Narrator(game_id).messages(),
        *rule_messages(game_id),
        *drill_messages(game_id),
    ):
        yield Found(message, key)


def chapter_messages(chapter: Chapter, *, skip_broken: bool = False) -> Iterator[Found]:
    if isinstance(chapter.title, Message):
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

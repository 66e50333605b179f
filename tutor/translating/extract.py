"""Every message in the product, by domain."""

import ast
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import tutor
from tutor.files.problems import InvalidFile
from tutor.games import game_ids, has_job
from tutor.i18n import Message
from tutor.i18n.words import APP_DOMAIN
from tutor.learning.authoring.aims import field_questions
from tutor.learning.content.course import Chapter, course, teach_chapter
from tutor.learning.content.pack import Pack
from tutor.learning.content.unit import Unit
from tutor.learning.content.unit_file import shipped_units
from tutor.learning.play.drills import drill_messages
from tutor.learning.search.asking import asking_messages
from tutor.learning.search.written.entries import answer_messages
from tutor.wording.aid import aid_messages
from tutor.wording.glossary import glossary
from tutor.wording.hosting import hosting_messages
from tutor.wording.narrator import Narrator
from tutor.wording.rulebook import rule_messages


class FoundMessage(NamedTuple):
    message: Message
    #: Where it shows, for the translator. Never a source file or a line, so that moving code changes no catalogue.
    place: str
    #: The file, or the key in seeds/, that it comes from.
    origin: str = ""
    #: In columns, where that is tight.
    room: int = 0


_ANYWHERE = "the app"
#: By package.
_AREAS = {
    "cli": "the command line",
    "classroom": "a class's web pages, report or handout",
    "translating": "the checks on translations",
    "tables": "what is said about a table or a file",
    "wording": "what is said about a table or a file",
    "files": "what is said about a table or a file",
    "learning": "what the host says, or a rule's entry",
    "presenters": _ANYWHERE,
    "terminal": "the app in a terminal",
    "web": "the app in a browser",
    "i18n": "every list of names or cards",
}
#: By the call that a message is passed to.
_TIGHT = {
    **dict.fromkeys(("Key", "Tool"), ("a key's label at the edge of the screen", 16)),
    "Tile": ("a button", 30),
}
_SEED_PARTS = {
    "names": "names",
    "explanations": "the log, hints and prompts",
    "rules": "the rule's entry",
    "drills": "drills",
    "aid": "the player aid, which must fit one side of A4",
    "hosting": "playing with the box",
    "asking": "the lookup's questions and answers",
    "answers": "the lookup's questions and answers",
}
SHORT_NAME_ROOM, STEP_ROOM = 14, 300
_MAKES_MESSAGES = re.compile(rb"msg|plural")


def _message_in(node: ast.AST) -> Message | None:
    match node:
        case ast.Call(ast.Name("msg"), [ast.Constant(str(source))]):
            return Message(source)
        case ast.Call(ast.Name("msg_in"), [ast.Constant(str(context)), ast.Constant(str(source))]):
            return Message(source, context=context)
        case ast.Call(ast.Name("plural"), [ast.Constant(str(one)), ast.Constant(str(other)), _]):
            return Message(one, plural=other)
    return None


def _plain_calls(tree: ast.AST) -> Iterator[tuple[str, ast.Call]]:
    """In the order of `ast.walk`, which takes several times as long."""
    nodes = [tree]
    for node in nodes:
        if type(node) is ast.Call and type(node.func) is ast.Name:
            yield node.func.id, node
        for part in vars(node).values():
            if type(part) is list:
                nodes += [each for each in part if isinstance(each, ast.AST)]
            elif isinstance(part, ast.AST) and type(part) not in (ast.Name, ast.Constant, ast.Load):
                nodes.append(part)


def code_messages(package: Path = Path(tutor.__file__).parent) -> Iterator[FoundMessage]:
    """Babel's own extractor misses calls inside f-strings."""
    for path in sorted(package.rglob("*.py")):
        text, origin = path.read_bytes(), path.relative_to(package)
        if not _MAKES_MESSAGES.search(text):
            continue
        calls = list(_plain_calls(ast.parse(text)))
        tight: dict[ast.AST, tuple[str, int]] = {
            argument: _TIGHT[name] for name, call in calls if name in _TIGHT for argument in call.args
        }
        for _, call in calls:
            if message := _message_in(call):
                place, room = tight.get(call) or (_AREAS.get(origin.parts[0], _ANYWHERE), 0)
                yield FoundMessage(message, place, origin.as_posix(), room)


def seed_messages(game_id: str) -> Iterator[FoundMessage]:
    for key, message in (
        *glossary(game_id).messages(),
        *Narrator(game_id).messages(),
        *rule_messages(game_id),
        *(drill_messages(game_id) if has_job(game_id, "teaching") else ()),
        *(aid_messages(game_id) if has_job(game_id, "teaching") else ()),
        *(field_questions(game_id).items() if has_job(game_id, "teaching") else ()),
        *(hosting_messages(game_id) if has_job(game_id, "hosting") else ()),
        *asking_messages(game_id),
        *answer_messages(game_id),
    ):
        room = SHORT_NAME_ROOM if (message.context or "").endswith("short") else 0
        part = _SEED_PARTS.get(message.domain.removeprefix(f"{game_id}-"), _ANYWHERE)
        yield FoundMessage(message, f"{part} ({key})", key, room)


def chapter_messages(chapter: Chapter, *, skip_broken: bool = False) -> Iterator[FoundMessage]:
    if isinstance(chapter.title, Message) and chapter.title.domain != APP_DOMAIN:
        yield FoundMessage(chapter.title, "the course map")
    for material in chapter.materials:
        try:
            messages = (material.lesson if material.kind == "lesson" else material.scenario).messages
        except InvalidFile:
            if not skip_broken:
                raise
        else:
            place, room = (
                (f"the lesson {material.path.stem} (Markdown)", 0)
                if material.kind == "lesson"
                else (f"the scenario {material.path.stem}", STEP_ROOM)
            )
            yield from (FoundMessage(message, place, material.path.name, room) for message in messages)


def unit_messages(units: Iterable[Unit]) -> Iterator[FoundMessage]:
    for unit in units:
        lines = [each.say for week in unit.weeks for each in week.activities]
        for message in unit.messages:
            place = "what a teacher says to the class" if message in lines else "the title of a unit or of its week"
            yield FoundMessage(message, place, unit.path.name)


def pack_messages(pack: Pack) -> Iterator[FoundMessage]:
    yield from (each for chapter in pack.course.chapters for each in chapter_messages(chapter))
    yield from unit_messages(pack.units)


def all_messages(*, skip_broken: bool = False) -> Iterator[FoundMessage]:
    yield from code_messages()
    yield from unit_messages(shipped_units())
    for game_id in game_ids():
        yield from seed_messages(game_id)
        for chapter in (*course(game_id).chapters, teach_chapter(game_id)):
            yield from chapter_messages(chapter, skip_broken=skip_broken)

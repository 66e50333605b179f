"""A page to print: a player aid, role cards, the host's script, and a worksheet with its answers."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.classroom.printing.player_aid import sides, styles
from tutor.classroom.printing.rendering import render
from tutor.classroom.printing.worksheet import from_drills, from_scenario
from tutor.classroom.printing.zhuyin import to_print_with_zhuyin
from tutor.engine.game import AnyGame
from tutor.i18n import msg
from tutor.learning.content.course import course
from tutor.learning.content.lessons.example import Example
from tutor.learning.content.lessons.lesson import Lesson
from tutor.learning.content.pack import Pack
from tutor.wording.aid import player_aid
from tutor.wording.glossary import glossary
from tutor.wording.pictures import picture
from tutor.wording.rulebook import rulebook


def _to_read_aloud(lesson: Lesson) -> Lesson:
    return replace(lesson, parts=tuple(part for part in lesson.parts if not isinstance(part, Example)))


def handout(game: AnyGame, languages: Sequence[str], pack: Pack | None = None, *, zhuyin: bool = False) -> str:
    """With a pack, its house rules and lessons are printed, and its scenarios open the worksheet."""
    rules, names, lessons = rulebook(game.id), glossary(game.id), course(game.id)
    own = [material for material in pack.course.materials if material.game == game.id] if pack else []
    house = pack.rulings if pack else {}
    words = {
        "title": names.game(),
        "example": msg("Example"),
        "roles": msg("Role cards"),
        "script": msg("The host's script"),
        "worksheet": msg("Worksheet"),
        "name": msg("Seat number: ________    Name: ________________"),
        "answers": msg("Answers, for the teacher"),
    }
    page = render(
        "handout.html",
        languages,
        words=words,
        picture=picture,
        aid=sides(player_aid(game.id, house), languages),
        aid_styles=styles(),
        roles=[rules[role] for role in game.roles],
        script=[
            _to_read_aloud(material.lesson)
            for material in lessons.materials
            if material.key == ("lesson", lessons.script)
        ],
        lessons=[material.lesson for material in own if material.kind == "lesson"],
        exercises=[each for material in own if material.kind == "scenario" for each in from_scenario(material.scenario)]
        + list(from_drills(game, house)),
    )
    return to_print_with_zhuyin(page, pack.readings if pack else ()) if zhuyin else page

"""Asking the teacher for a game or a scenario."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from tutor.games import game_ids
from tutor.i18n import Words, msg
from tutor.learning.content.course import Chapter, Unit
from tutor.ui.screens.choice import ChoiceScreen
from tutor.wording.glossary import glossary

if TYPE_CHECKING:
    from tutor.ui.app import TutorApp

TEACHER = msg("Teacher")


def ask_game(app: "TutorApp", then: Callable[[str], object]) -> None:
    app.push_screen(
        ChoiceScreen(TEACHER, msg("Which game?"), [(glossary(game).game(), partial(then, game)) for game in game_ids()])
    )


def ask_scenario(app: "TutorApp", then: Callable[[Unit], object]) -> None:
    def chosen(unit: Unit) -> None:
        app.pop_screen()
        then(unit)

    def within(chapter: Chapter) -> None:
        scenarios = [(unit.title, partial(chosen, unit)) for unit in chapter.units if unit.kind == "scenario"]
        app.push_screen(ChoiceScreen(chapter.title, msg("Which scenario?"), scenarios))

    app.reload_pack()
    chapters: list[tuple[Words, Callable[[], object] | None]] = []
    for course in app.courses():
        chapters += [(course.name, None), *((chapter.title, partial(within, chapter)) for chapter in course.chapters)]
    app.push_screen(ChoiceScreen(TEACHER, msg("Which chapter?"), chapters, stays=True))

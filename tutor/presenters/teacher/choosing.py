"""Asking the teacher for a game or a scenario."""

from collections.abc import Callable
from functools import partial

from tutor.games import game_ids
from tutor.i18n import msg
from tutor.learning.content.course import Chapter, Unit
from tutor.presenters.dialogs import ChoicePresenter, ask
from tutor.presenters.pages import Group, Item
from tutor.presenters.session import Session
from tutor.wording.glossary import glossary

TEACHER = msg("Teacher")


def ask_game(session: Session, then: Callable[[str], object]) -> None:
    ask(session, TEACHER, msg("Which game?"), [(glossary(game).game(), partial(then, game)) for game in game_ids()])


def ask_scenario(session: Session, then: Callable[[Unit], object]) -> None:
    def chosen(unit: Unit) -> None:
        session.pop()
        then(unit)

    def within(chapter: Chapter) -> None:
        scenarios = [(unit.title, partial(chosen, unit)) for unit in chapter.units if unit.kind == "scenario"]
        ask(session, chapter.title, msg("Which scenario?"), scenarios)

    session.library.reload()
    groups = [
        Group(
            [Item(chapter.title, partial(within, chapter)) for chapter in course.chapters],
            course.name if course.opening.is_shipped else "",
        )
        for course in session.library.courses()
    ]
    session.push(ChoicePresenter(session, TEACHER, msg("Which chapter?"), groups, stays=True))

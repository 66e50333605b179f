"""Asking the teacher for a game or a scenario."""

from collections.abc import Callable
from functools import partial

from tutor.games import game_ids
from tutor.i18n import msg
from tutor.learning.content.course import Chapter, Unit
from tutor.learning.content.plan import Plan
from tutor.presenters.dialogs import ChoicePresenter, ask
from tutor.presenters.pages import Group, Item
from tutor.presenters.session import Session
from tutor.wording.glossary import glossary

TEACHER = msg("Teacher")


def ask_game(session: Session, then: Callable[[str], object]) -> None:
    ask(session, TEACHER, msg("Which game?"), [(glossary(game).game(), partial(then, game)) for game in game_ids()])


def _scenarios(chapter: Chapter) -> list[Unit]:
    return [unit for unit in chapter.units if unit.kind == "scenario"]


def ask_scenario(session: Session, then: Callable[[Unit], object], plan: Plan | None = None) -> None:
    """The scenarios of a class's `plan` come first, to spare a hunt through the chapters in mid-lesson."""

    def chosen(unit: Unit) -> None:
        session.pop()
        then(unit)

    def within(chapter: Chapter) -> None:
        scenarios = [(unit.title, partial(chosen, unit)) for unit in _scenarios(chapter)]
        ask(session, chapter.title, msg("Which scenario?"), scenarios)

    session.library.reload()
    groups = [
        Group(
            [Item(chapter.title, partial(within, chapter)) for chapter in course.chapters if _scenarios(chapter)],
            course.name if course.opening.is_shipped else msg("My materials"),
        )
        for course in session.library.courses()
    ]
    question = msg("Which chapter?")
    if plan and (planned := [item.unit for item in plan.items if item.unit and item.kind == "scenario"]):
        groups.insert(0, Group([Item(unit.title, partial(chosen, unit)) for unit in planned], plan.title))
        question = msg("Pick one of the unit's scenarios, or a chapter below.")
    session.push(ChoicePresenter(session, TEACHER, question, [each for each in groups if each.items], stays=True))

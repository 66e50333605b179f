"""Asking the teacher for a game or a scenario."""

from collections.abc import Callable
from functools import partial

from tutor.games import game_ids
from tutor.i18n import msg
from tutor.learning.content.course import Chapter, Material
from tutor.learning.content.unit import Unit
from tutor.presenters.dialogs import ChoicePresenter, ask
from tutor.presenters.pages.lists import Group, Item
from tutor.presenters.session import Session
from tutor.wording.glossary import glossary

TEACHER = msg("Teacher")
WITH_ZHUYIN, WITHOUT_ZHUYIN = msg("With zhuyin"), msg("Without zhuyin")


def ask_game(session: Session, then: Callable[[str], object]) -> None:
    ask(
        session,
        TEACHER,
        msg("Which game?"),
        [(glossary(game).game(), partial(then, game)) for game in game_ids("teaching")],
    )


def _scenarios(chapter: Chapter) -> list[Material]:
    return [material for material in chapter.materials if material.kind == "scenario"]


def ask_scenario(session: Session, then: Callable[[Material], object], unit: Unit | None = None) -> None:
    """The scenarios of a class's `unit` come first, to spare a hunt through the chapters in mid-lesson."""

    def chosen(material: Material) -> None:
        session.nav.pop()
        then(material)

    def within(chapter: Chapter) -> None:
        scenarios = [(material.title, partial(chosen, material)) for material in _scenarios(chapter)]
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
    if unit and (planned := [item.material for item in unit.items if item.material and item.kind == "scenario"]):
        groups.insert(0, Group([Item(material.title, partial(chosen, material)) for material in planned], unit.title))
        question = msg("Pick one of the unit's scenarios, or a chapter below.")
    session.nav.show(ChoicePresenter(session, TEACHER, question, [each for each in groups if each.items], stays=True))

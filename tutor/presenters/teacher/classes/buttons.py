"""What the class screen offers. During a lesson, whatever can wait is under More."""

from collections.abc import Callable
from functools import partial

from tutor.classroom.reports.activity import EXIT_CHECK
from tutor.i18n import Words, msg
from tutor.learning.content.course import Material
from tutor.presenters import routes
from tutor.presenters.dialogs import ChoicePresenter, choose_from
from tutor.presenters.pages.lists import Group, Item, Option
from tutor.presenters.pages.tiles import Action
from tutor.presenters.teacher.asking import choose_question
from tutor.presenters.teacher.choosing import WITH_ZHUYIN, WITHOUT_ZHUYIN, ask_game, ask_scenario
from tutor.presenters.teacher.classes.at_tables import MAKE_TABLES, TABLES, end_the_tables, tables_of
from tutor.presenters.teacher.classes.hand_ins import COLLECT
from tutor.presenters.teacher.classes.open_class import END, GO_ON, OpenClass
from tutor.presenters.teacher.classes.planned import PLAN, planned
from tutor.presenters.teacher.eyes_up import asking_of, eyes_up_tool
from tutor.presenters.teacher.projector import ASK, project

Button = tuple[Words, Action]


def before_a_lesson(live: OpenClass) -> list[Button]:
    start = [(msg("Start the class"), live.ask_to_start)] if live.session.surroundings.start_class else []
    start[:0] = [(GO_ON, live.go_on)] if start and live.unfinished else []
    rest = [_projector(live), *_zhuyin(live), (msg("Delete the class"), live.ask_to_delete)]
    return [*start, _pupils(live), *_results(live), _homework(live), _more(live, ("", rest))]


def always_at_hand(live: OpenClass) -> list[Button]:
    """They come first, here and on the screen of the tables."""
    return [*_onward(live), *([eyes_up_tool(asking)[1:]] if (asking := asking_of(live.session)) else [])]


def _onward(live: OpenClass) -> list[Button]:
    """An open lesson plan has the button itself."""
    if any(isinstance(each.route, routes.Stepper) for each in live.session.nav.stack):
        return []
    if plan := planned(live):
        return [(plan.onward, _opening(live, routes.Stepper(goes_on=1)))]
    return [_plan(live)] if live.unit else []


def _plan(live: OpenClass) -> Button:
    return PLAN, _opening(live, routes.Stepper())


def during_a_lesson(live: OpenClass, views: list[Button]) -> list[Button]:
    send = _with_a_scenario(live, lambda each: _send(live, each.title, each.game, *each.key))
    check = partial(ask_game, live.session, lambda game: _send(live, EXIT_CHECK, game, "exit-check", ""))
    tables = (TABLES, routes.Tables()) if tables_of(live) else (MAKE_TABLES, routes.MakeTables())
    more = _more(
        live,
        (msg("With the class"), [_plan(live), _projector(live), (EXIT_CHECK, check), *_zhuyin(live)]),
        (msg("Who understood"), _results(live)),
        (
            live.name,
            [_pupils(live), _homework(live), (msg("Teacher menu"), live.open_teacher_menu), (END, live.ask_to_end)],
        ),
    )
    return [
        *always_at_hand(live),
        (msg("Send all to…"), send),
        (ASK, lambda: choose_question(live.session, live.unit)),
        (tables[0], _opening(live, tables[1])),
        *views,
        more,
    ]


def _send(live: OpenClass, title: Words, game_id: str, kind: str, name: str) -> None:
    def send() -> None:
        live.roster.send_everyone_to(game_id, kind, name)
        live.let_tablets_go()
        live.announce(msg("Everyone has been sent to: {title}", title=title))

    end_the_tables(live, live.guarded(send))


def _opening(live: OpenClass, route: routes.Route) -> Action:
    return partial(live.session.nav.open, route)


def _with_a_scenario(live: OpenClass, then: Callable[[Material], object]) -> Action:
    return lambda: ask_scenario(live.session, then, live.unit)


def _more(live: OpenClass, *parts: tuple[Words, list[Button]]) -> Button:
    groups = [Group([Item(label, live.guarded(action)) for label, action in each], title) for title, each in parts]
    return msg("More…"), lambda: live.session.nav.show(ChoicePresenter(live.session, live.name, "", groups))


def _projector(live: OpenClass) -> Button:
    return msg("Projector"), _with_a_scenario(live, partial(project, live.session))


def _zhuyin(live: OpenClass) -> list[Button]:
    def ask_which() -> None:
        is_on = live.roster.zhuyin[1]
        rows = [
            Option(Item(label, live.guarded(partial(switch, state))), state == is_on)
            for label, state in ((WITH_ZHUYIN, True), (WITHOUT_ZHUYIN, False))
        ]
        choose_from(live.session, live.name, msg("This sets every pupil's switch. Each can then change theirs."), rows)

    def switch(is_on: bool) -> None:
        live.roster.switch_zhuyin(is_on)
        live.announce(msg("The class now has zhuyin.") if is_on else msg("The class now has no zhuyin."))

    return [(msg("Zhuyin for the class"), ask_which)] * live.session.voice.has_chinese


def _pupils(live: OpenClass) -> Button:
    return msg("Pupils…"), _opening(live, routes.Pupils())


def _results(live: OpenClass) -> list[Button]:
    return [(msg("Who needs help"), _opening(live, routes.Needs())), (msg("Report"), _opening(live, routes.Report()))]


def _homework(live: OpenClass) -> Button:
    def ask() -> None:
        unit = live.unit
        has = msg("This class's unit: {title}", title=unit.title) if unit else msg("This class has no unit yet.")
        items = [
            Item(
                COLLECT, _opening(live, routes.Collect()), msg("Take in the progress files that pupils saved at home.")
            ),
            Item(msg("Assign a unit"), _opening(live, routes.Units()), has),
        ]
        choose_from(live.session, live.name, "", items)

    return msg("Homework…"), ask

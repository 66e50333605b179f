"""Pupils' wrong attempts, replayed for the projector. No page here has a pupil's name on it."""

from collections.abc import Sequence
from functools import partial

from tutor.classroom.reports.activity import EXIT_CHECK
from tutor.classroom.reports.replays import NoReplay, Replay, replay_of
from tutor.classroom.reports.report import Report
from tutor.i18n import Words, msg
from tutor.learning.progress.places import Kind
from tutor.learning.progress.results import WrongAttempt, quoted
from tutor.presenters import routes
from tutor.presenters.dialogs import choose_from, tell
from tutor.presenters.navigation import Aside
from tutor.presenters.pages.lists import Item
from tutor.presenters.session import Session
from tutor.presenters.teacher.projector import SlideShowPresenter

_TITLE = msg("A wrong attempt")


class MistakePresenter(SlideShowPresenter, Aside):
    def __init__(self, session: Session, replay: Replay, wrong: WrongAttempt | None = None) -> None:
        """With the attempt, its question can be put to a running class."""
        super().__init__(session, *replay)
        self._wrong = wrong

    def question_route(self, about: str) -> routes.Ask | None:
        if (wrong := self._wrong) and wrong.is_in_a_drill:
            return routes.Ask(wrong.game, "", about, wrong.detail)
        material = wrong and self.session.library.find(wrong.game, "scenario", wrong.material)
        return routes.Ask(material.game, material.id, about) if material else None


def open_mistakes(session: Session, report: Report, wrongs: Sequence[WrongAttempt]) -> None:
    """Of those that say the same, only the first is offered. If that leaves one, it is opened at once."""
    distinct: dict[tuple[str, ...], WrongAttempt] = {}
    for wrong in sorted(wrongs, key=lambda wrong: not wrong.detail):
        distinct.setdefault((wrong.material, wrong.step, wrong.quote), wrong)
    if len(distinct) == 1:
        _open(session, report, *distinct.values())
        return
    items = [
        Item(_where(report, wrong), partial(_open, session, report, wrong), quoted(wrong.quote), status=wrong.day)
        for wrong in distinct.values()
    ]
    choose_from(session, _TITLE, msg("Which mistake?"), items, stays=True)


def _where(report: Report, wrong: WrongAttempt) -> Words:
    if wrong.kind == Kind.EXIT_CHECK:
        return EXIT_CHECK
    if wrong.is_in_a_drill:
        return msg("Drills")
    return report.title(wrong.game, wrong.material) if wrong.material else _TITLE


def _open(session: Session, report: Report, wrong: WrongAttempt) -> None:
    try:
        replay = replay_of(wrong, report.scenario(wrong.game, wrong.material))
        session.nav.show(MistakePresenter(session, replay, wrong))
    except NoReplay as error:
        quote = quoted(wrong.quote)
        said = [msg("{title}: {text}", title=_TITLE, text=quote)] if quote else []
        tell(session, _TITLE, error.why, *said)

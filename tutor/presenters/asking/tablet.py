"""What covers a pupil's own work while the teacher has the class's attention."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from tutor.classroom.period.asking import Asked, Asking, Line, Stage
from tutor.classroom.period.period import Period
from tutor.classroom.roster import Pupil
from tutor.i18n import Clause, Lines, Words, msg
from tutor.learning.play.drills import Drill
from tutor.learning.progress.taking_part import record_answer
from tutor.presenters.asking.posed import UNANSWERED, Posed, PosedDrill, PosedStep, posed
from tutor.presenters.course.scenario import ScenarioPresenter
from tutor.presenters.covers import Cover
from tutor.presenters.earshot import OPEN, Earshot, Overheard
from tutor.presenters.navigation import Aside
from tutor.presenters.pages.lists import Group, ListPage, Remark
from tutor.presenters.pages.page import Body, Timer, Tool, Use
from tutor.presenters.pages.table import TablePage
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.practice.drill import OneDrillPresenter
from tutor.presenters.session import Presenter, Session
from tutor.presenters.table.table import TablePresenter

EYES_UP, QUESTION = msg("Eyes up"), msg("Question for the class")
_LOOK, _HAPPENED = msg("Look at the big screen."), msg("What happened")


class _Held(Presenter, Aside):
    """There is no way out of it, and no help."""

    def trail(self) -> Sequence[Words]:
        return [QUESTION]

    def tools(self) -> list[Tool]:
        return [tool for tool in super().tools() if tool.use is Use.LANGUAGE]

    def leave(self) -> None:
        """The pupil's own place is as it was."""


class PausedPresenter(_Held, Overheard):
    def __init__(self, session: Session, style: Literal["eyes-up", "waiting"], *lines: Words) -> None:
        super().__init__(session)
        self._page = ListPage([], Lines(lines), style=style)

    def trail(self) -> Sequence[Words]:
        return [EYES_UP] if self._page.style == "eyes-up" else super().trail()

    def earshot(self) -> Earshot:
        """Others are still answering."""
        return Earshot(only=_LOOK) if self._page.style == "waiting" else OPEN

    def body(self) -> ListPage:
        return self._page


class HappenedPresenter(_Held):
    """The log, less its ways to the rules. A question may turn on what was played before it."""

    def __init__(self, session: Session, lines: Sequence[Words]) -> None:
        super().__init__(session)
        self._lines = lines

    def trail(self) -> Sequence[Words]:
        return [_HAPPENED]

    def tools(self) -> list[Tool]:
        return [*super().tools(), Tool(Use.BACK, msg("Back"), self.back)]

    def body(self) -> ListPage:
        return ListPage([Group([*map(Remark, self._lines)])])


class _AtTheTable(_Held, TablePresenter):
    def body(self) -> Body:
        page = super().body()
        assert isinstance(page, TablePage)
        return replace(page, tiles=[tile._replace(why=None) for tile in page.tiles], log=None, open_rule=None)


class _KeptLine:
    """A step that is kept by the lesson, and not in the pupil's own place in its scenario."""

    def __init__(self, step: PosedStep, line: Line, tell: Callable[[Line, bool], None]) -> None:
        self.play, self._lead, self._tell = step.play(line), len(step.question.lead), tell

    @property
    def line(self) -> Line:
        return tuple(self.play.actions[self._lead :])

    def played(self) -> None:
        self._tell(self.line, self.play.stage not in UNANSWERED)

    rewound = played

    def catch_up(self) -> bool:
        return False

    def arrive(self) -> None: ...

    def note_help(self) -> None: ...


class ClassStepPresenter(_AtTheTable, ScenarioPresenter):
    def __init__(self, session: Session, step: PosedStep, line: Line, tell: Callable[[Line, bool], None]) -> None:
        self._line = _KeptLine(step, line, tell)
        super().__init__(session, step.material, kept=self._line)
        if self.play.step.goal and self.play.stage not in UNANSWERED:
            # The projector has played the author's line. What came of the pupil's own is still to be seen.
            self.playback = self._playback(len(step.play(line[:-1]).match.log))
            self._since = len(self.playback.records())
            self.next_beat()
        else:
            self._show_afresh()

    def corner(self) -> Words:
        return ""

    def meter(self) -> tuple[int, int]:
        return self.play.stage not in UNANSWERED, 1

    def tools(self) -> list[Tool]:
        may_undo = self.is_choosing() and (self._line.line or self.is_picking)
        uses = {Use.UNDO: may_undo, Use.LOG: self.playback.records()}
        return [*super().tools(), *(tool for tool in self.own_tools() if uses.get(tool.use))]

    def _show_log(self) -> None:
        self.session.nav.show(HappenedPresenter(self.session, [*map(self.narrator.text, self.playback.records())]))

    def timer(self) -> Timer | None:
        return super().timer() if self.playback.beat else None

    def buttons(self) -> list[Tile]:
        return super().buttons() if self.is_asking() else []


class ClassDrillPresenter(_AtTheTable, OneDrillPresenter):
    def __init__(self, session: Session, drill: PosedDrill, line: Line, tell: Callable[[Line, bool], None]) -> None:
        self._posed, self._line, self._tell = drill, line, tell
        super().__init__(session)

    @property
    def drill(self) -> Drill:
        return self._posed.drill

    @property
    def picked(self) -> int | None:
        return int(self._line[0]) if self._line else None

    def meter(self) -> tuple[int, int]:
        return bool(self._line), 1

    def _answer(self, index: int) -> None:
        self._tell((str(index),), True)


def eyes_up(period: Period, _: Pupil) -> Cover | None:
    return Cover(EYES_UP, _looking_up) if period.part(Asking).eyes_up else None


def _looking_up(session: Session) -> Presenter:
    return PausedPresenter(session, "eyes-up", msg("Eyes up! Look at your teacher."), msg("Your place is kept."))


def class_question(period: Period, pupil: Pupil) -> Cover | None:
    """An answer is covered as soon as it is given, so no page can tell how it came out before the teacher does."""
    asking = period.part(Asking)
    if (asked := asking.asked) is None:
        return None
    has_answered = pupil.id in asked.answers
    is_at_table = asked.stage is (Stage.REVEALED if has_answered else Stage.OPEN)
    return Cover((asked.id, has_answered, is_at_table), partial(_screen, asking, asked, pupil.id, is_at_table))


def _screen(asking: Asking, asked: Asked, pupil: str, is_at_table: bool, session: Session) -> Presenter:
    question, given = posed(session.library, asked.question), asked.answers.get(pupil)
    if question is None or not (given or is_at_table):
        return PausedPresenter(session, "waiting", _LOOK)
    if given and not is_at_table:
        yours = msg("Your answer: {answer}.", answer=Clause(question.answer(given).words))
        return PausedPresenter(session, "waiting", yours, _LOOK)
    line, tell = given or asked.begun.get(pupil, ()), partial(_tell, asking, asked.id, pupil, session, question)
    if isinstance(question, PosedDrill):
        return ClassDrillPresenter(session, question, line, tell)
    return ClassStepPresenter(session, question, line, tell)


def _tell(
    asking: Asking, asking_id: str, pupil: str, session: Session, question: Posed, line: Line, is_whole: bool
) -> None:
    """Every answer is counted, but only a first try says what the pupil knows."""
    if not is_whole:
        if (asked := asking.asked) and len(line) < len(asked.begun.get(pupil, ())):
            asking.meet(pupil, question.question)
        asking.begin(pupil, asking_id, line)
    elif asking.answer(pupil, asking_id, line):
        data, graded = question.question, question.graded(line)
        graded = graded if asking.meet(pupil, data) else graded._replace(rules=())
        record_answer(session.progress, data.game, asking_id, scenario=data.scenario, **graded._asdict())

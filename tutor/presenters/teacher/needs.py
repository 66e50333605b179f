"""Who needs help: pupils against rules, and against the items of their unit."""

import time
from collections.abc import Mapping, Sequence
from functools import partial

from tutor.classroom.needs import STATE_NAMES, RuleNeeds, Standing, State
from tutor.classroom.report import Report
from tutor.classroom.roster import Pupil
from tutor.files.problems import InvalidFile
from tutor.i18n import Words, msg
from tutor.presenters.blocks import Paragraph
from tutor.presenters.grid_page import Cell, Column, GridPage, Row, Sign
from tutor.presenters.pages import ReadingPage
from tutor.presenters.session import Presenter, Session
from tutor.presenters.teacher.choosing import TEACHER
from tutor.presenters.teacher.mistakes import open_mistakes
from tutor.presenters.teacher.reteach import RETEACH, ReteachPresenter, ask_what_to_reteach
from tutor.presenters.tiles import Tile, Tone
from tutor.wording.glossary import glossary

#: Seconds between two readings of the pupils' progress.
REFRESH = 5.0
_LOOKS = {
    State.NEEDS_HELP: ("✗", Tone.BAD), State.LEARNING: ("✓", Tone.COOL), State.MASTERED: ("★", Tone.GOOD),
    State.DONE: ("✓", Tone.GOOD), State.BEGUN: ("▸", Tone.COOL), State.LATE: ("!", Tone.WARM),
    State.UNTRIED: ("·", Tone.QUIET),
}  # fmt: skip
_SIGNS = {state: Sign(*look, STATE_NAMES[state]) for state, look in _LOOKS.items()}
_FOR_RULES = (State.NEEDS_HELP, State.LEARNING, State.MASTERED, State.UNTRIED)
_Filled = tuple[Column, Mapping[Pupil, Standing]]


class NeedsPresenter(Presenter):
    def __init__(self, session: Session, report: Report) -> None:
        super().__init__(session)
        self._report, self._read_at = report, time.monotonic()
        #: A rule keeps its column while the screen is open, so that none moves from under a finger.
        self._places: dict[str, int] = {}

    def trail(self) -> Sequence[Words]:
        return [TEACHER, self._report.roster.name, msg("Who needs help")]

    def poll(self) -> bool:
        if self is not self.session.top or time.monotonic() - self._read_at < REFRESH:
            return False
        before, self._read_at = self._report, time.monotonic()
        try:
            self._report = before.afresh()
            return (self._report.pupils, self._report.needs) != (before.pupils, before.needs)
        except InvalidFile:
            self._report = before
            return False

    def body(self) -> GridPage | ReadingPage:
        report, back = self._report, Tile(msg("Back"), self.back)
        if not report.needs:
            return ReadingPage([Paragraph(msg("Nobody has answered a question yet."))], [back])
        reteach = Tile(RETEACH, partial(ask_what_to_reteach, self.session, report))
        for needs in report.needs:
            self._places.setdefault(needs.rule.full_id, len(self._places))
        columns = map(self._rule_column, sorted(report.needs, key=lambda each: self._places[each.rule.full_id]))
        advice = msg("A number counts mistakes: pick it to replay one. Pick a rule to reteach it.")
        return self._grid(list(columns), _FOR_RULES, advice, [*[reteach] * bool(report.to_reteach()), back])

    def _rule_column(self, needs: RuleNeeds) -> _Filled:
        rule, session = needs.rule, self.session
        summary = msg(
            "{rule} ({game}). Pupils who need help: {count}",
            rule=rule.title,
            game=glossary(rule.game).game(),
            count=len(needs.needy),
        )
        tally = f"{_SIGNS[State.NEEDS_HELP].symbol} {len(needs.needy)}" if needs.needy else ""
        reteach = partial(ReteachPresenter, session, self._report, needs)
        column = Column(rule.title, tally, summary, f"{rule.game}/{rule.id}", lambda: session.push(reteach()))
        return column, needs.standings

    def _grid(self, columns: Sequence[_Filled], states: Sequence[State], advice: Words, tiles: list[Tile]) -> GridPage:
        rows = [
            Row(pupil.name, [self._cell(pupil, column, standings[pupil]) for column, standings in columns])
            for pupil in self._report.pupils
        ]
        return GridPage([column for column, _ in columns], rows, [_SIGNS[state] for state in states], advice, tiles)

    def _cell(self, pupil: Pupil, column: Column, standing: Standing) -> Cell:
        summary = msg("{name} · {title}: {text}", name=pupil.name, title=column.label, text=standing.words)
        action = partial(open_mistakes, self.session, self._report, standing.wrongs) if standing.wrongs else None
        return Cell(_SIGNS[standing.state], standing.mistakes, summary, action)

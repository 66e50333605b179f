"""Who needs help: pupils against rules, and against the items of their unit."""

import time
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from tutor.classroom.reports.activity import EXIT_CHECK, GAMES, ClassActivity
from tutor.classroom.reports.needs import STATE_NAMES, PupilStanding, PupilState, RuleNeeds
from tutor.classroom.reports.report import Report
from tutor.classroom.reports.unit_needs import ItemNeeds
from tutor.classroom.roster import Pupil, roll_of
from tutor.files.problems import InvalidFile
from tutor.i18n import Words, msg
from tutor.learning.content.unit import UnitItem
from tutor.presenters import routes
from tutor.presenters.dialogs import confirm
from tutor.presenters.pages.blocks import Paragraph
from tutor.presenters.pages.grid import Cell, Column, GridPage, Row, Sign
from tutor.presenters.pages.text import ReadingPage
from tutor.presenters.pages.tiles import Tile, Tone
from tutor.presenters.session import Presenter, Session, opens
from tutor.presenters.teacher.choosing import TEACHER
from tutor.presenters.teacher.classes.mistakes import open_mistakes
from tutor.presenters.teacher.classes.reteach import RETEACH, ReteachPresenter, ask_what_to_reteach, send_to
from tutor.wording.glossary import cover_pictures, glossary

#: Seconds between two readings of the pupils' progress.
REFRESH = 5.0
_LOOKS = {
    PupilState.NEEDS_HELP: ("✗", Tone.BAD),
    PupilState.LEARNING: ("✓", Tone.COOL),
    PupilState.MASTERED: ("★", Tone.GOOD),
    PupilState.DONE: ("✓", Tone.GOOD),
    PupilState.BEGUN: ("▸", Tone.COOL),
    PupilState.LATE: ("!", Tone.WARM),
    PupilState.READY: ("○", Tone.GOOD),
    PupilState.PLAYED: ("♣", Tone.COOL),
    PupilState.UNTRIED: ("·", Tone.QUIET),
}
_SIGNS = {state: Sign(*look, STATE_NAMES[state]) for state, look in _LOOKS.items()}
_FOR_RULES = (PupilState.NEEDS_HELP, PupilState.LEARNING, PupilState.MASTERED, PupilState.UNTRIED)
_FOR_ITEMS = (PupilState.DONE, PupilState.BEGUN, PupilState.NEEDS_HELP, PupilState.LATE, PupilState.UNTRIED)
_Filled = tuple[Column, Mapping[Pupil, PupilStanding]]


def _shown(report: Report) -> tuple[object, ...]:
    return [*map(report.row_name, report.pupils)], report.needs, report.items, report.games


class NeedsPresenter(Presenter):
    def __init__(self, session: Session, report: Report) -> None:
        super().__init__(session)
        self._report, self._read_at = report, time.monotonic()
        self._shows_items = not (report.needs or report.games) and bool(report.items)
        self._news: Words = ""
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
        except InvalidFile:
            return False
        return self._report is not before and _shown(self._report) != _shown(before)

    def corner(self) -> Words:
        return unit.title if self._shows_items and (unit := self._report.unit) else ""

    def body(self) -> GridPage | ReadingPage:
        report, tiles = self._report, [Tile(msg("Back"), self.back)]
        if not report.pupils:
            return ReadingPage([Paragraph(msg("Nobody has joined yet."))], tiles)
        if report.items and (report.needs or report.games):
            tiles.insert(0, Tile(msg("By rule") if self._shows_items else msg("By the unit's items"), self._flip))
        if report.to_reteach():
            tiles.insert(0, Tile(RETEACH, partial(ask_what_to_reteach, self.session, report)))
        if self._shows_items:
            advice = msg("Pick mistakes to replay, or a scenario to send.")
            return self._grid([*map(self._item_column, report.items)], _FOR_ITEMS, self._news or advice, tiles)
        leading = [column for game in report.games for column in self._game_columns(game)]
        if not (report.needs or leading):
            return ReadingPage([Paragraph(msg("Nobody has answered a question yet."))], tiles)
        for needs in report.needs:
            self._places.setdefault(needs.rule.full_id, len(self._places))
        columns = map(self._rule_column, sorted(report.needs, key=lambda each: self._places[each.rule.full_id]))
        advice = msg("Pick mistakes to replay, or a rule to reteach.")
        every = [*leading, *columns]
        # There is no room to explain every sign of every kind of column.
        met = {standing.state for _, standings in every for standing in standings.values()}
        return self._grid(every, [state for state in _SIGNS if state in met] if leading else _FOR_RULES, advice, tiles)

    def _game_columns(self, game: ClassActivity) -> Iterator[_Filled]:
        for label, standings, wanted in (
            (EXIT_CHECK, game.exit_checks, PupilState.READY),
            (GAMES, game.played, PupilState.PLAYED),
        ):
            if any(standing.state is not PupilState.UNTRIED for standing in standings.values()):
                tally = f"{sum(standing.state is wanted for standing in standings.values())}/{len(standings)}"
                picture = next(iter(cover_pictures(game.game)), "")
                yield Column(label, tally, game.titled(label), picture, None), standings

    def _flip(self) -> None:
        self._shows_items, self._news = not self._shows_items, ""
        self.offer += 1

    def _item_column(self, needs: ItemNeeds) -> _Filled:
        item, count = needs.item, len(needs.standings)
        done = count - len(needs.unfinished)
        title = msg("{title}: {text}", title=needs.week.title, text=item.title)
        summary = msg("{title}: {done} of {count} have finished.", title=title, done=done, count=count)
        can_send = item.kind == "scenario" and needs.unfinished
        action = partial(self._ask_to_send, item, needs.unfinished) if can_send else None
        return Column(
            item.title, f"{done}/{count}", summary, item.material.picture if item.material else "", action
        ), needs.standings

    def _ask_to_send(self, item: UnitItem, pupils: Sequence[Pupil]) -> None:
        def send() -> None:
            self._news = send_to(self._report.roster, pupils, item)

        question = msg("Not finished yet: {pupils}", pupils=roll_of(pupils))
        confirm(self.session, item.title, question, msg("Send it to them"), send)

    def _rule_column(self, needs: RuleNeeds) -> _Filled:
        rule, session = needs.rule, self.session
        summary = msg(
            "{rule} ({game}). Pupils who need help: {count}",
            rule=rule.title,
            game=glossary(rule.game).game(),
            count=len(needs.needy),
        )
        tally = f"{_SIGNS[PupilState.NEEDS_HELP].symbol} {len(needs.needy)}" if needs.needy else ""
        reteach = partial(session.nav.open, routes.Reteach(rule.full_id))
        return Column(rule.title, tally, summary, f"{rule.game}/{rule.id}", reteach), needs.standings

    def _grid(
        self, columns: Sequence[_Filled], states: Sequence[PupilState], advice: Words, tiles: list[Tile]
    ) -> GridPage:
        rows = [
            Row(
                self._report.row_name(pupil),
                [self._cell(pupil, column, standings[pupil]) for column, standings in columns],
            )
            for pupil in self._report.pupils
        ]
        return GridPage([column for column, _ in columns], rows, [_SIGNS[state] for state in states], advice, tiles)

    def _cell(self, pupil: Pupil, column: Column, standing: PupilStanding) -> Cell:
        name = self._report.named(pupil)
        summary = msg("{name} · {title}: {text}", name=name, title=column.label, text=standing.words)
        action = partial(open_mistakes, self.session, self._report, standing.wrongs) if standing.wrongs else None
        return Cell(_SIGNS[standing.state], standing.mistakes, summary, action)


@opens(routes.Reteach)
def open_reteach(session: Session, rule: str) -> ReteachPresenter | None:
    if not (grid := session.nav.nearest(NeedsPresenter)):
        return None
    found = (ReteachPresenter(session, grid._report, each) for each in grid._report.needs if each.rule.full_id == rule)
    return next(found, None)

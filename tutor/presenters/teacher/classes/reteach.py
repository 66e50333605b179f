"""One rule to teach again: who needs it, and the ways to help them."""

from collections.abc import Sequence
from functools import partial

from tutor.classroom.reports.needs import RuleNeeds
from tutor.classroom.reports.report import Report
from tutor.classroom.roster import Pupil, Roster, roll_of
from tutor.files.saving import trouble_with
from tutor.i18n import Words, msg, plural
from tutor.learning.content.course import Material
from tutor.learning.content.unit import UnitItem
from tutor.presenters import routes
from tutor.presenters.dialogs import choose_from
from tutor.presenters.pages.blocks import Listed, Paragraph
from tutor.presenters.pages.lists import Item
from tutor.presenters.pages.text import ReadingPage
from tutor.presenters.pages.tiles import Tile, Tone
from tutor.presenters.session import Presenter, Session
from tutor.presenters.teacher.choosing import TEACHER, ask_scenario
from tutor.presenters.teacher.classes.mistakes import open_mistakes
from tutor.presenters.teacher.projector import project

RETEACH = msg("What to reteach")


class ReteachPresenter(Presenter):
    def __init__(self, session: Session, report: Report, needs: RuleNeeds) -> None:
        super().__init__(session)
        self._report, self._needs, self.game_id = report, needs, needs.rule.game
        self._remedy, self._names = report.remedy(needs), roll_of(needs.needy)
        self._news: Words = ""

    def trail(self) -> Sequence[Words]:
        return [TEACHER, RETEACH, self._needs.rule.title]

    def body(self) -> ReadingPage:
        rule = self._needs.rule
        blocks: list[Paragraph | Listed] = [
            *([Paragraph(self._news, Tone.WARM)] if self._news else []),
            Paragraph(rule.text),
            Listed(msg("Who needs help"), [self._names if self._needs.needy else msg("Nobody, just now.")]),
            *([Listed(msg("Suggestion"), [self._report.suggestion(self._needs)])] if self._needs.needy else []),
        ]
        return ReadingPage(blocks, self._tiles(), picture=f"{rule.game}/{rule.id}")

    def _tiles(self) -> list[Tile]:
        session, remedy, tiles = self.session, self._remedy, []
        if self._needs.needy:
            tiles += [Tile(msg("Send it to them"), partial(self._send, remedy))] if remedy else []
            tiles.append(Tile(msg("Send another"), partial(ask_scenario, session, self._send, self._report.unit)))
        if remedy:
            tiles.append(Tile(msg("Projector"), partial(project, session, remedy)))
        if wrongs := [wrong for standing in self._needs.standings.values() for wrong in standing.wrongs]:
            tiles.append(Tile(msg("Wrong attempts"), partial(open_mistakes, session, self._report, wrongs)))
        return [*tiles, Tile(msg("Back"), self.back)]

    def _send(self, material: Material) -> None:
        self._news = send_to(self._report.roster, self._needs.needy, material)


def send_to(roster: Roster, pupils: Sequence[Pupil], scenario: Material | UnitItem) -> Words:
    """Says how it went."""
    return trouble_with(roster.send_to, pupils, scenario.game, scenario.id) or plural(
        "Sent to {count} pupil, who gets it now or on next joining: {title}",
        "Sent to {count} pupils, who get it now or on next joining: {title}",
        len(pupils),
        title=scenario.title,
    )


def ask_what_to_reteach(session: Session, report: Report) -> None:
    items = [
        Item(
            needs.rule.title,
            partial(session.nav.open, routes.Reteach(needs.rule.full_id)),
            roll_of(needs.needy),
            status=f"{len(needs.needy)}/{len(report.pupils)}",
            picture=f"{needs.rule.game}/{needs.rule.id}",
        )
        for needs in report.to_reteach()
    ]
    advice = msg("The rule that most pupils need help with comes first.")
    choose_from(session, RETEACH, advice, items, stays=True)

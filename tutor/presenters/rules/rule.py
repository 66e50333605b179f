"""One rule, perhaps as the answer to "why?"."""

from collections.abc import Sequence
from functools import partial

from tutor.engine.records import Record
from tutor.i18n import Words, msg
from tutor.learning.content.rule_entry import Section, entry_sections, house_sections
from tutor.learning.play.scenarios.practice_links import taught_by
from tutor.presenters import routes
from tutor.presenters.navigation import Aside
from tutor.presenters.pages.text import ReadingPage
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.rules.table_in_hand import table_in_hand
from tutor.presenters.session import Presenter, Session, opens
from tutor.wording.glossary import glossary
from tutor.wording.narrator import Narrator
from tutor.wording.rulebook import rulebook


class RulePresenter(Presenter):
    def __init__(
        self, session: Session, game_id: str, rule_id: str, why: Section | None = None, see: Sequence[str] = ()
    ) -> None:
        super().__init__(session)
        self.game_id, self.rule = game_id, rulebook(game_id)[rule_id]
        self._taught = taught_by(game_id, rule_id)
        self._why, self._related = why, see or self.rule.related

    def trail(self) -> Sequence[Words]:
        return [glossary(self.rule.game).game(), msg("Why?") if self._why else msg("Rules"), self.rule.title]

    def body(self) -> ReadingPage:
        game_id, visit, taught = self.rule.game, self.session.nav.open, self._taught
        first, *rest = entry_sections(self.rule, taught.example if taught and not self._why else "")
        house = house_sections(self.rule, table_in_hand(self.session).rulings)
        titled = first._replace(heading=msg("{title} · {status}", title=self.rule.title, status=first.heading))
        trial = routes.Try(game_id, taught.material.id) if taught else None
        practice = [Tile(msg("Try it"), partial(visit, trial))] if trial and self.session.may(trial.needs) else []
        related = [
            Tile(rulebook(game_id)[rule].title, partial(visit, routes.Rule(game_id, rule)), "answer")
            for rule in self._related
        ]
        return ReadingPage(
            [*filter(None, [self._why]), *house, titled, *rest],
            [Tile(msg("Back"), self.back), *practice, *related],
            picture=f"{game_id}/{self.rule.id}",
        )


class WhyPresenter(RulePresenter, Aside):
    def __init__(self, session: Session, record: Record, narrator: Narrator) -> None:
        why = Section(narrator.text(record), [narrator.because(record)])
        super().__init__(session, narrator.game_id, record.rule, why, record.see)


class ReasonPresenter(RulePresenter, Aside):
    """The reason behind a scenario's short line, above the rule that it teaches."""


@opens(routes.Rule)
def open_rule(session: Session, game_id: str, rule_id: str) -> RulePresenter | None:
    return RulePresenter(session, game_id, rule_id) if rule_id in rulebook(game_id) else None

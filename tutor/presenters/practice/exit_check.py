"""The exit check: five questions without hints, and then whether the learner is ready to play."""

from collections.abc import Sequence
from functools import partial

from tutor.i18n import Words, msg
from tutor.learning.content.course import course
from tutor.learning.progress.kept.exit_check import KeptExitCheck
from tutor.presenters import routes
from tutor.presenters.pages.blocks import Listed, Paragraph
from tutor.presenters.pages.page import Body, Tool, Use
from tutor.presenters.pages.table import Mood
from tutor.presenters.pages.text import ReadingPage
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.practice.drill import DrillPresenter, OneDrillPresenter
from tutor.presenters.practice.mastery import drill_on
from tutor.presenters.session import Session, opens
from tutor.wording.glossary import cover_pictures


class ExitCheckPresenter(DrillPresenter):
    run: KeptExitCheck

    def trail(self) -> Sequence[Words]:
        is_ready = self.run.is_over and self._is_all_right
        return [self.narrator.glossary.game(), msg("You are ready to play!") if is_ready else msg("Exit check")]

    @property
    def _is_all_right(self) -> bool:
        return self.run.rights == self.run.count

    def corner(self) -> Words:
        return "" if self.run.is_over else super().corner()

    def meter(self) -> tuple[int, int]:
        return (self.run.count, self.run.count) if self.run.is_over else super().meter()

    def tools(self) -> list[Tool]:
        """Nothing gives an answer away before it has been given, and none can be taken back."""
        after = [Use.RULES] if self.run.is_over else [] if self.is_asking() else [Use.RULES, Use.WHY]
        return [tool for tool in super().tools() if tool.use in (Use.LANGUAGE, Use.BACK, *after)]

    def host_says(self) -> tuple[Words, Mood]:
        """The score waits for the last page."""
        words, mood = OneDrillPresenter.host_says(self)
        return words, "triumph" if self._is_all_right else mood

    def buttons(self) -> list[Tile]:
        return super().buttons() if self.is_asking() else [Tile(msg("Continue"), self._go_on)]

    def body(self) -> Body:
        return self._result() if self.run.is_over else super().body()

    def _result(self) -> ReadingPage:
        run, game_id = self.run, self.run.game_id
        missed = sitting.missed if (sitting := run.sitting()) else ()
        score = Paragraph(msg("That is all: {right} right out of {count}.", right=run.rights, count=run.count))
        again, back = Tile(msg("Take it again, with new questions"), self._sit_again), Tile(msg("Back"), self.back)
        if self._is_all_right:
            return ReadingPage([score], [back, again], picture=next(iter(cover_pictures(game_id)), ""))
        lines = [msg("{title}: {text}", title=rule.title, text=rule.text) for rule in missed]
        drills = [
            Tile(msg("Practice: {rule}", rule=rule.title), partial(drill_on, self.session, game_id, rule.id))
            for rule in missed[:1]
            if self.session.may(routes.Drills.needs)
        ]
        return ReadingPage([score, Listed(msg("You need a little help with:"), lines)], [*drills, again, back])

    def _sit_again(self) -> None:
        session, run = self.session, self.run
        self.run = KeptExitCheck.begin(session.progress, run.game_id, run.occasion, session.library.rulings)
        self.changed()


@opens(routes.ExitCheck)
def open_exit_check(session: Session, game_id: str, occasion: str = "") -> ExitCheckPresenter | None:
    if not course(game_id).exit_check:
        return None
    return ExitCheckPresenter(session, KeptExitCheck.open(session.progress, game_id, occasion, session.library.rulings))

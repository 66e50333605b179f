"""A run of drills."""

from collections.abc import Sequence
from functools import partial

from tutor.engine.viewers import ALL_SECRETS
from tutor.i18n import Lines, Words, msg
from tutor.learning.play.playback import Playback
from tutor.learning.play.scenarios.hints import Hint, rule_hint
from tutor.learning.progress.kept.drills import REVIEW, KeptDrills
from tutor.presenters import routes
from tutor.presenters.pages.table import Mood
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.session import Session, opens
from tutor.presenters.table.table import TablePresenter


class DrillPresenter(TablePresenter):
    HAS_LOG, HAS_LONG_ANSWERS = False, True

    def __init__(self, session: Session, run: KeptDrills) -> None:
        super().__init__(session, run.drill.narrator, Playback(run.drill.match, ALL_SECRETS))
        self.run = run

    def arrive(self) -> None:
        self.catch_up()
        self.run.arrive()

    def catch_up(self) -> bool:
        if moved := self.run.catch_up():
            self.changed()
        return moved

    def leave(self) -> None:
        self.session.progress.leave()

    def trail(self) -> Sequence[Words]:
        return [self.narrator.glossary.game(), msg("Drills")]

    def corner(self) -> Words:
        return msg("question {number} of {count}", number=self.run.index + 1, count=self.run.count)

    def meter(self) -> tuple[int, int]:
        return self.run.index + (self.run.picked is not None), self.run.count

    def changed(self) -> None:
        self.playback = Playback(self.run.drill.match, ALL_SECRETS)
        super().changed()

    def is_asking(self) -> bool:
        return self.run.picked is None

    def asked_about(self) -> str:
        return self.run.drill.rule if self.is_asking() else ""

    def host_says(self) -> tuple[Words, Mood]:
        run = self.run
        if run.picked is None:
            return run.drill.question, ""
        score = msg("That is all: {right} right out of {count}.", right=run.rights, count=run.count)
        mood: Mood = "right" if run.drill.options[run.picked].right else "wrong"
        mood = "triumph" if run.is_last and run.rights == run.count else mood
        return Lines([run.verdict, score if run.is_last else ""]), mood

    def buttons(self) -> list[Tile]:
        if self.run.picked is None:
            options = enumerate(self.run.drill.options)
            return [Tile(option.words, partial(self._answer, index), "answer") for index, option in options]
        return [Tile(msg("Back"), self.back) if self.run.is_last else Tile(msg("Continue"), self._go_on)]

    def hints(self) -> list[Hint]:
        return [rule_hint(self.narrator.game_id, self.run.drill.rule)]

    def note_help(self) -> None:
        self.run.note_help()

    def why(self) -> None:
        """It opens the very rule that is asked about."""
        self.open_rule(self.run.drill.rule)

    def _answer(self, index: int) -> None:
        self.run.answer(index)
        self.changed()

    def _go_on(self) -> None:
        self.run.go_on()
        self.changed()

    def take_back(self) -> None:
        self.run.take_back()
        self.changed()


@opens(routes.Drills)
def resume_drills(session: Session, game_id: str, kind: str) -> DrillPresenter | None:
    run = KeptDrills.resume(session.progress, game_id, is_review=kind == REVIEW)
    return DrillPresenter(session, run) if run else None

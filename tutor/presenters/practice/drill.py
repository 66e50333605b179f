"""A run of drills."""

from collections.abc import Sequence
from functools import partial

from tutor.engine.viewers import ALL_SECRETS
from tutor.i18n import Lines, Words, msg
from tutor.learning.play.drills import Drill
from tutor.learning.play.playback import Playback
from tutor.learning.play.scenarios.hints import Hint, rule_hint
from tutor.learning.progress.kept.drills import REVIEW, KeptDrills
from tutor.presenters import routes
from tutor.presenters.pages.table import Mood
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.session import Session, opens
from tutor.presenters.table.table import TablePresenter


class OneDrillPresenter(TablePresenter):
    """A subclass says which drill it is, and what becomes of the answer."""

    HAS_LOG, HAS_LONG_ANSWERS = False, True

    def __init__(self, session: Session) -> None:
        super().__init__(session, self.drill.narrator, Playback(self.drill.match, ALL_SECRETS))

    @property
    def drill(self) -> Drill:
        raise NotImplementedError

    @property
    def picked(self) -> int | None:
        raise NotImplementedError

    def _answer(self, index: int) -> None:
        raise NotImplementedError

    def is_asking(self) -> bool:
        return self.picked is None

    def asked_about(self) -> str:
        return self.drill.rule if self.is_asking() else ""

    def host_says(self) -> tuple[Words, Mood]:
        if self.picked is None:
            return self.drill.question, ""
        return self.drill.verdict(self.picked), "right" if self.drill.options[self.picked].right else "wrong"

    def buttons(self) -> list[Tile]:
        options = enumerate(self.drill.options if self.is_asking() else ())
        return [Tile(option.words, partial(self._answer, index), "answer") for index, option in options]

    def hints(self) -> list[Hint]:
        return [rule_hint(self.narrator.game_id, self.drill.rule)]

    def why(self) -> None:
        """It opens the very rule that is asked about."""
        self.open_rule(self.drill.rule)


class DrillPresenter(OneDrillPresenter):
    def __init__(self, session: Session, run: KeptDrills) -> None:
        self.run = run
        super().__init__(session)

    @property
    def drill(self) -> Drill:
        return self.run.drill

    @property
    def picked(self) -> int | None:
        return self.run.picked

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

    def host_says(self) -> tuple[Words, Mood]:
        run, (words, mood) = self.run, super().host_says()
        if run.picked is None or not run.is_last:
            return words, mood
        score = msg("That is all: {right} right out of {count}.", right=run.rights, count=run.count)
        return Lines([words, score]), "triumph" if run.rights == run.count else mood

    def buttons(self) -> list[Tile]:
        if self.run.picked is None:
            return super().buttons()
        return [Tile(msg("Back"), self.back) if self.run.is_last else Tile(msg("Continue"), self._go_on)]

    def note_help(self) -> None:
        self.run.note_help()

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

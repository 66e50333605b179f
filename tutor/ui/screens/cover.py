"""The cover between two people's moves at one keyboard. It shows only what everyone may know."""

from collections.abc import Callable, Sequence
from functools import partial

from tutor.engine.moves import Seat
from tutor.i18n import Words, msg, msg_in
from tutor.learning.play.whole_game import WholeGame
from tutor.ui.screens.listing import ListScreen
from tutor.ui.widgets.menu import Entry

RECENT = 6


class CoverScreen(ListScreen):
    def __init__(self, game: WholeGame, take_seat: Callable[[Seat], None], leave: Callable[[], None]) -> None:
        super().__init__()
        self.game, self.narrator, self.game_id = game, game.narrator, game.narrator.game_id
        self._take_seat, self._leave = take_seat, leave
        self._mistaken: Seat | None = None

    def trail(self) -> Sequence[Words]:
        return [self.narrator.glossary.game(), msg("A whole game")]

    def advice(self) -> Words:
        if self._mistaken is not None:
            return msg("{name} does not have that power. Anyone else?", name=self.narrator.fact(self._mistaken))
        if question := self.game.open_question:
            return self.narrator.phrase(question[0])
        return msg("Only the player named below may look. Everyone else, look away.")

    def entries(self) -> list[Entry]:
        question, mover = self.game.open_question, self.game.to_move
        seats = question[1] if question else self.game.people[:1] if mover is None else [mover]
        nobody = [self.entry(msg_in("nobody uses the power", "Nobody"), self._nobody)] if question else []
        takers = [
            self.entry(msg("I am {name}: show my cards", name=self.narrator.fact(seat)), partial(self._sit, seat))
            for seat in seats
        ]
        public = [entry if entry.audience is None else entry.cover for entry in self.game.match.log]
        recent = [self.remark(self.narrator.text(entry)) for entry in public if entry and not entry.quiet]
        return [*nobody, *takers, self.heading(msg("What happened")), *recent[-RECENT:]]

    def _nobody(self) -> None:
        self._mistaken = None
        self.game.nobody_answers()
        self.redraw()

    def _sit(self, seat: Seat) -> None:
        if self.game.open_question and not self.game.answer_call(seat):
            self._mistaken = seat
            self.redraw()
        elif self.is_active:
            self._take_seat(seat)
            self.app.pop_screen()

    def action_back(self) -> None:
        if self.is_active:
            self.app.pop_screen()
            self._leave()

"""After a game: the moments that mattered, a replay with the secrets shown, and branching off."""

from collections.abc import Callable, Sequence
from functools import partial

from tutor.engine.viewers import ALL_SECRETS
from tutor.i18n import Sentences, Words, msg
from tutor.learning.play.playback import Playback
from tutor.learning.play.review import Choice, Moment, Review
from tutor.learning.play.whole_game import WholeGame
from tutor.ui.screens.listing import ListScreen
from tutor.ui.screens.replay import ChooseSeatScreen, ReplayScreen
from tutor.ui.widgets.menu import Entry
from tutor.ui.widgets.tray import Tile
from tutor.wording.rulebook import rulebook

Branch = Callable[[WholeGame], None]


class ReviewScreen(ListScreen):
    def __init__(self, game: WholeGame, branch: Branch) -> None:
        super().__init__()
        self.game, self.narrator, self.game_id = game, game.narrator, game.narrator.game_id
        self.review, self._branch = Review(game), branch
        self._moments = self.review.moments()
        self._news: Words = ""

    def trail(self) -> Sequence[Words]:
        return [self.narrator.glossary.game(), msg("Review the game")]

    def advice(self) -> Words:
        return self._news or msg(
            "Pick a moment to watch it with the secrets shown, and to play on from it differently."
        )

    def entries(self) -> list[Entry]:
        rules, current = rulebook(self.narrator.game_id), self.game.match.state.rulings
        return [
            *(self._moment_entry(moment) for moment in self._moments),
            self.heading(msg("Watch it all again")),
            self.entry(msg("With every card face up"), partial(self._watch, 0)),
            self.entry(
                msg("From one seat"), lambda: self.app.push_screen(ChooseSeatScreen(self.game.match, self.narrator))
            ),
            self.heading(msg("What if we had played another reading?")),
            *(
                self.entry(meaning, partial(self._other_reading, switch, value))
                for switch in current
                for value, meaning in rules[switch].readings.items()
                if value != current[switch]
            ),
        ]

    def _moment_entry(self, moment: Moment) -> Entry:
        choice, describe, say = moment.choice, self.game.table.game.describe, self.narrator.phrase
        title = msg(
            "Move {number}, {name}: {move}",
            number=sum(each.moves <= choice.moves for each in self.review.choices),
            name=self.narrator.fact(choice.move.seat),
            move=say(describe(choice.move)),
        )
        swing = msg(
            "How well you were doing, out of 100, then went from {before} to {after}.",
            before=moment.share_before,
            after=moment.share_after,
        )
        coach: Words = msg("The coach would have done the same.")
        if moment.share_after < moment.share_before:
            coach = Sentences([coach, msg("The cards or the other players did the rest.")])
        if better := moment.better:
            coach = msg("Coach: {advice}", advice=Sentences([say(describe(better.move)), say(better.reason)]))
        return self.entry(title, partial(self._watch, choice.records), Sentences([swing, coach]))

    def _watch(self, records: int) -> None:
        window = Playback(self.game.match, ALL_SECRETS, records)
        window.next_beat()
        self.app.push_screen(BranchingReplayScreen(self.review, window, self._branch))

    def _other_reading(self, switch: str, value: str) -> None:
        if other := self.review.under(switch, value):
            self._branch(other)
        else:
            self._news = msg("That reading would have changed nothing in this game.")
            self.redraw()


class BranchingReplayScreen(ReplayScreen):
    def __init__(self, review: Review, window: Playback, branch: Branch) -> None:
        super().__init__(review.game.narrator, window)
        self._review, self._branch = review, branch

    def side_buttons(self) -> list[Tile]:
        choice = self._review.choice_before(self.window.shown)
        info = msg("Go back to your last choice before this point, and play on from there.")
        return [Tile(msg("What if…"), info=info, action=partial(self._what_if, choice))] if choice else []

    def _what_if(self, choice: Choice) -> None:
        self._branch(self._review.game.branch(choice.moves))

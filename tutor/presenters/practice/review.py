"""After a game: the moments that mattered, a replay with the secrets shown, and branching off."""

from collections.abc import Callable, Sequence
from functools import partial

from tutor.engine.match import Match
from tutor.engine.moves import Seat
from tutor.engine.viewers import ALL_SECRETS
from tutor.i18n import Sentences, Words, msg
from tutor.learning.play.playback import Playback
from tutor.learning.play.rivals import RIVALS
from tutor.learning.rooms.review import Moment, Review
from tutor.learning.rooms.room import Finished, Room
from tutor.presenters import routes
from tutor.presenters.pages.lists import Group, Item, ListPage, Swing
from tutor.presenters.pages.replies import RowReplies
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.practice.coaching import coach_says
from tutor.presenters.practice.rivals import rivals_group
from tutor.presenters.practice.talk_review import talk_group
from tutor.presenters.session import Presenter, Session, opens
from tutor.presenters.table.replay import Replayable, ReplayPresenter
from tutor.wording.rulebook import rulebook

Branch = Callable[[Room], None]


class ReviewPresenter(Presenter, Replayable):
    def __init__(self, session: Session, game: Finished, branch: Branch | None) -> None:
        """Without a `branch`, the game can be watched but not played on."""
        super().__init__(session)
        self.game, self.narrator, self.game_id = game, game.narrator, game.narrator.game_id
        self.review, self.branch = Review(game), branch
        self._moments = self.review.moments()
        self._news: Words = ""
        self._replies, self._has_figures = RowReplies(), False

    def played_match(self) -> Match:
        return self.game.match

    def trail(self) -> Sequence[Words]:
        return [self.narrator.glossary.game(), msg("Review the game")]

    def body(self) -> ListPage:
        session, rules, current = self.session, rulebook(self.narrator.game_id), self.game.match.state.rulings
        watching = [
            Item(msg("With every card face up"), partial(self._watch, 0)),
            Item(msg("From one seat"), partial(session.nav.open, routes.Viewpoints())),
        ]
        readings = [
            Item(meaning, partial(self._other_reading, switch, value))
            for switch in current
            for value, meaning in rules[switch].readings.items()
            if value != current[switch]
        ]
        figures = msg("Hide the numbers") if self._has_figures else msg("Show the numbers")
        groups = [
            Group([*map(self._item, self._moments), *[Item(figures, self._turn_figures)] * bool(self._moments)]),
            rivals_group(self.narrator.game_id, self.game.seating, RIVALS, self._watch_as),
            Group(watching, msg("Watch it all again")),
            talk_group(self.game, self._watch),
            Group(readings if self.branch else [], msg("What if we had played another reading?")),
        ]
        advice = msg("Pick a moment to watch it with the secrets shown.")
        if not self._moments:
            advice = msg("How would you like to watch it again?")
        elif self.branch:
            advice = msg("Pick a moment to watch it with the secrets shown, and to play on from it differently.")
        return self._replies.placed(ListPage([group for group in groups if group.rows], advice), self._news)

    def _turn_figures(self) -> None:
        self._has_figures = not self._has_figures

    def _item(self, moment: Moment) -> Item | Swing:
        choice, before, after = moment.choice, moment.share_before, moment.share_after
        title = msg(
            "Move {number}, {name}: {move}",
            number=sum(each.moves <= choice.moves for each in self.review.choices),
            name=self.narrator.fact(choice.move.seat),
            move=self.narrator.phrase(self.game.table.game.describe(choice.move)),
        )
        coach: Words = msg("The coach would have done the same.")
        if after < before:
            coach = Sentences([coach, msg("The cards or the other players did the rest.")])
        if moment.better:
            better = coach_says(self.narrator, moment.better, with_figures=self._has_figures)
            coach = Sentences([msg("The coach would have chosen differently."), better])
        item = Item(title, partial(self._watch, choice.records), Sentences([self._how_it_went(before, after), coach]))
        return Swing(item, before, after) if self._has_figures else item

    def _how_it_went(self, before: int, after: int) -> Words:
        if self._has_figures:
            return msg(
                "How well you were doing, out of 100, then went from {before} to {after}.", before=before, after=after
            )
        if after == before:
            return msg("Not much changed.")
        return msg("That went well!") if after > before else msg("Ouch, that did not go well.")

    def _watch(self, records: int) -> None:
        self.session.nav.open(routes.Moment(records))

    def _watch_as(self, seat: Seat) -> None:
        self.session.nav.open(routes.Viewpoints())
        self.session.nav.open(routes.Replay(int(seat), 0))

    def _other_reading(self, switch: str, value: str) -> None:
        if self.branch and (other := self.review.under(switch, value)):
            self.branch(other)
        else:
            self._news = msg("That reading would have changed nothing in this game.")


class BranchingReplayPresenter(ReplayPresenter):
    def __init__(self, beneath: ReviewPresenter, shown: int) -> None:
        super().__init__(beneath.session, beneath.narrator, Playback(beneath.game.match, ALL_SECRETS, shown))
        self._review, self._branch = beneath.review, beneath.branch

    def changed(self) -> None:
        super().changed()
        self.route = routes.Moment(self.playback.shown - bool(self.playback.beat))

    def side_buttons(self) -> list[Tile]:
        choice, branch = self._review.choice_before(self.playback.shown), self._branch
        if choice is None or branch is None:
            return []
        info = msg("Go back to your last choice before this point, and play on from there.")
        return [Tile(msg("What if…"), lambda: branch(self._review.branch(choice.moves)), info=info)]


@opens(routes.Moment)
def open_moment(session: Session, shown: int) -> BranchingReplayPresenter | None:
    if isinstance(beneath := session.top, ReviewPresenter) and 0 <= shown <= len(beneath.game.match.log):
        return BranchingReplayPresenter(beneath, shown)
    return None

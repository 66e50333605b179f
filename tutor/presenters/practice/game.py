"""A whole game that is saved at each move, and the ways to open one."""

from functools import partial

from tutor.i18n import msg
from tutor.learning.progress.kept.game import KeptGame
from tutor.learning.progress.taking_part import record_game
from tutor.learning.progress.wins import record_meeting, record_win
from tutor.learning.rooms.new_room import new_room
from tutor.learning.rooms.room import Finished, Room
from tutor.presenters import routes
from tutor.presenters.dialogs import ask
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.practice.last_table import last_role
from tutor.presenters.practice.passing import PassingPresenter
from tutor.presenters.practice.whole_game import GamePresenter
from tutor.presenters.session import Session, opens
from tutor.presenters.table.table import MOVED_ELSEWHERE


class SavedGamePresenter(GamePresenter):
    def __init__(self, session: Session, kept: KeptGame, *, from_start: bool = False) -> None:
        self._kept, self.depth, game_id = kept, kept.depth, kept.room.game.id
        self.route = routes.WhatIf(game_id, kept.depth) if kept.depth else routes.Game(game_id)
        super().__init__(session, kept.room, from_start=from_start)

    def arrive(self) -> None:
        self.catch_up()
        self._kept.arrive()

    def catch_up(self) -> bool:
        if moved := self._kept.catch_up():
            self._follow_other_window()
        return moved

    def _follow_other_window(self) -> None:
        room, stack, shown = self._kept.room, self.session.nav.stack, self
        if room.seating.is_alone == self.room.seating.is_alone:
            self.room, self.narrator = room, room.narrator
        else:
            shown = stack[stack.index(self)] = presenter_for(self.session, self._kept)
        shown.show_afresh()
        shown.news = MOVED_ELSEWHERE

    def leave(self) -> None:
        if not self.depth:
            self.session.progress.leave()

    def save(self) -> None:
        self._kept.save()
        if self.depth:
            return
        progress, game_id = self.session.progress, self.room.game.id
        # The sight is still the one that the move was made from, so rounds that bots play out alone do not count.
        record_game(progress, game_id, self._kept.deal, self.sight.round)
        if game := self.room.finished():
            rivals = [rival.id for rival in game.seating.rivals]
            record_meeting(progress, game_id, rivals)
            if game.seating.is_alone and game.seating.people[0] in game.match.state.winners:
                record_win(progress, game_id, self._kept.deal, rivals)

    def buttons(self) -> list[Tile]:
        game = None if self.depth else self.room.finished()
        if not game or len(game.match.state.seats) not in self.room.game.players:
            return super().buttons()
        return [Tile(msg("Play again"), partial(self._play_again, game)), *self.review_buttons()]

    def _play_again(self, last: Finished) -> None:
        game, seats, rulings = self.room.game, last.match.state.seats, last.table.position.rulings
        seating = last.seating._replace(bots=tuple(map(last.seating.bot_at, seats)))
        role = last_role(self.session.progress, game, len(seats), rulings) if seating.is_alone else None
        start_game(self.session, new_room(game, seating, rulings, role), is_new=True, in_place=True)


class SavedPassingPresenter(SavedGamePresenter, PassingPresenter):
    pass


def presenter_for(session: Session, kept: KeptGame, *, from_start: bool = False) -> SavedGamePresenter:
    kind = SavedGamePresenter if kept.room.seating.is_alone else SavedPassingPresenter
    return kind(session, kept, from_start=from_start)


@opens(routes.WhatIf)
def resume_at(session: Session, game_id: str, depth: int) -> SavedGamePresenter | None:
    kept = KeptGame.load(session.progress, game_id, depth)
    return presenter_for(session, kept) if kept else None


@opens(routes.Game)
def resume_game(session: Session, game_id: str) -> SavedGamePresenter | None:
    return resume_at(session, game_id, 0)


def start_game(session: Session, room: Room, *, is_new: bool = False, in_place: bool = False) -> None:
    """A learner has one saved game of each title, so one that is unfinished is replaced only if they say so."""

    def show(kept: KeptGame, *, from_start: bool = False) -> None:
        session.nav.show(presenter_for(session, kept, from_start=from_start), in_place=in_place)

    def start() -> None:
        show(KeptGame.start(session.progress, room), from_start=is_new)

    saved = KeptGame.load(session.progress, room.game.id)
    if saved is None or saved.room.finished() or saved.room.as_text() == room.as_text():
        start()
        return
    answers = [
        (msg("Go on with your last game"), lambda: show(saved)),
        (msg("Throw it away and start the new one"), start),
    ]
    ask(session, msg("Play a whole game"), msg("You have a game that is not finished yet."), answers)

"""One device's moves in a game that goes on by the room's clock."""

from functools import partial
from weakref import ref

from tutor.engine.moves import PASS, Move, Seat
from tutor.engine.picking import Pick
from tutor.engine.viewers import Witness, seat_of
from tutor.i18n import msg
from tutor.learning.rooms.room import Room
from tutor.learning.rooms.sight import Sight, SightPlayback
from tutor.presenters.pages.tiles import Action, Deed, Tile, Tone
from tutor.presenters.practice.playing import RoomPresenter
from tutor.presenters.session import Session

USE_POWER = msg("Use my power")
ASKED = msg("You have asked to use your power. It will happen in a moment.")


class ChoosingPresenter(RoomPresenter):
    """It always shows the newest sight. Other people's moves never void a page, so each offer checks itself."""

    def __init__(self, session: Session, room: Room, viewer: Witness) -> None:
        self.room = room
        #: The viewer is picking a power that may be asked for at any time, in place of any other choice.
        self._is_asking_ahead = False
        #: Which choice a half-picked move belongs to. Old pages hold this, and must not keep a finished game alive.
        self._subject: tuple[ref[Room], Witness, int] | None = None
        super().__init__(session, room.narrator, self._playback_of(room.sight(viewer)))
        self.look(room, viewer)

    def _playback_of(self, sight: Sight) -> SightPlayback:
        return SightPlayback(self.room.game, sight, len(sight.beats), lambda _: False)

    @property
    def seat(self) -> Seat | None:
        return seat_of(self.sight.viewer)

    def look(self, room: Room, viewer: Witness) -> None:
        before, sight = self.sight, room.sight(viewer)
        self.room, self.narrator = room, room.narrator
        self._is_asking_ahead &= sight.standing is not None or sight.is_paused
        choice = None if sight.is_paused else sight.standing if self._is_asking_ahead else sight.choice or sight.floor
        self.playback = self._playback_of(sight._replace(choice=choice))
        if choice and self._subject != (subject := (ref(room), viewer, choice.decision)):
            self._subject = subject
            self.changed()
        elif not choice and (before.choice or before.playing != sight.playing):
            # The move stays half-picked, for a choice that is only held up.
            self._hints, self._hints_given, self.news = [], 0, ""
        elif not choice and before.version != sight.version:
            # With nothing to decide, a hint only repeats what the host was saying then.
            self._hints, self._hints_given = [], 0
        self.offer += _offer_in(before) != _offer_in(self.sight)

    def follow(self) -> None:
        """After something that this device has done."""
        self.look(self.room, self.sight.viewer)

    @property
    def is_in_window(self) -> bool:
        """Everyone's page is then alike, but for one button."""
        return bool(self.sight.call and not self.sight.waiting and not self._is_asking_ahead)

    @property
    def has_floor(self) -> bool:
        """Whether the choice on offer is what to say."""
        return self.sight.floor is not None and not self._is_asking_ahead

    @property
    def is_picking(self) -> bool:
        return self.is_choosing() and (bool(self._begun) or self._is_asking_ahead)

    def is_choosing(self) -> bool:
        return self.sight.choice is not None and not self.is_in_window

    def new_card(self) -> str:
        """The talk has no room for a note, so it is kept for a real choice."""
        return "" if self.has_floor else super().new_card()

    def power_buttons(self) -> list[Tile]:
        sight = self.sight
        if sight.standing and not (self._begun and sight.choice) and not self._is_asking_ahead and not sight.is_paused:
            return [
                Tile(
                    USE_POWER,
                    partial(self._ask_ahead, True),
                    tone=Tone.QUIET,
                    info=self.narrator.phrase(sight.standing.picks(None).prompt),
                )
            ]
        if not (sight.choice and self.is_in_window):
            return []
        offered = self.offered(sight.choice.picks(None))
        uses = [tile for tile, pick in offered if pick and pick.move.verb != PASS and not pick.refusal]
        if len(uses) == 1 and uses[0].is_final and not uses[0].piece:
            return [uses[0]._replace(kind="button")]
        return [Tile(USE_POWER, partial(self._if_still, self._subject, self._speak_up))] if uses else []

    def _ask_ahead(self, is_asking: bool) -> None:
        self._is_asking_ahead = is_asking
        self.changed()
        self.follow()

    def _speak_up(self) -> None:
        if self.seat is not None:
            self.room.speak_up(self.seat)
        self.follow()

    def _for_pick(self, tile: Tile, pick: Pick) -> Tile:
        tile = super()._for_pick(tile, pick)
        return tile._replace(action=Deed(self._if_still, self._subject, tile.action)) if tile.action else tile

    def _if_still(self, subject: object, action: Action) -> None:
        self.follow()
        if self.sight.choice and subject == self._subject:
            action()
        elif not self.sight.is_paused:
            self.news = msg("The table had already moved on, so that did nothing.")

    def make(self, move: Move) -> None:
        assert self.sight.choice
        is_ask, cue = self._is_asking_ahead and move.verb != PASS, self.sight.cue
        refusal = self.room.submit(move.seat, self.sight.choice.decision, move)
        self._ask_ahead(False)
        if refusal:
            self.news = self.narrator.in_full(refusal)
        elif is_ask and self.sight.cue == cue:
            self.news = ASKED

    def _drop_piece(self) -> None:
        if self._begun:
            super()._drop_piece()
        else:
            self._ask_ahead(False)


def _offer_in(sight: Sight) -> object:
    """While this stays the same, so does a renderer's cursor."""
    is_gathering = sight.clock and sight.clock.kind in ("talk", "round")
    return sight.choice, is_gathering, sight.call and sight.waiting, sight.viewer in sight.covered, sight.winners

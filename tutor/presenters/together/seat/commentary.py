"""What the table is doing, in words. It reads one viewer's sight, and so can tell them no secret."""

from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import islice

from tutor.engine.moves import Seat
from tutor.engine.records import Record
from tutor.i18n import Lines, Listing, Sentences, Words, msg
from tutor.learning.play.telling import Telling
from tutor.learning.rooms.party.members import Member
from tutor.learning.rooms.sight import Beat, Sight
from tutor.presenters.boards import board_for
from tutor.presenters.boards.board import piece_id
from tutor.presenters.pages.host import Call, Countdown
from tutor.presenters.pages.scene import Areas, Person, Presence, Ring, Scene
from tutor.wording.narrator import Narrator

#: More names than this are counted, not listed.
MOST_NAMES = 3
#: A call stays on the page for so many more beats, since a routine one may pass between two drawings.
CALL_LASTS = 3


class Commentary:
    def __init__(self, sight: Sight, narrator: Narrator) -> None:
        self.sight, self.narrator, self._board = sight, narrator, board_for(narrator)
        self._telling = Telling(narrator.game_id, [sight.viewer])
        self.kind = sight.clock.kind if sight.clock else None
        #: Talk, and the pause after a round, end when these are ready.
        self.is_gathering = self.kind in ("talk", "round")
        self._present = [seat for seat in sight.seating.people if seat not in sight.covered | sight.seating.away]
        self._unready = [seat for seat in self._present if seat not in sight.ready]
        self.chosen: Collection[Seat] = self._board.have_chosen(sight.view) if sight.waiting and not sight.call else ()

    @property
    def is_ballot(self) -> bool:
        """Whether several are choosing at once."""
        return bool(self.chosen) or len(self.sight.waiting) > 1

    @cached_property
    def playing(self) -> list[Beat]:
        """While a bot thinks, the last thing that happened stays, or the page would blink."""
        sight = self.sight
        if sight.playing or sight.waiting or sight.clock or sight.winners is not None:
            beats = [sight.beats[at] for at in sight.playing]
            told = self._telling.in_short([beat.record for beat in beats])
            return [beat for beat in beats if beat.record in told]
        return [*islice((beat for beat in reversed(sight.beats) if not beat.record.quiet), 1)]

    def playing_lines(self) -> list[Words]:
        """A secret says that it is one, or it would read as if the whole table had been told."""
        lines = ((self.narrator.text(beat.record), beat.is_secret) for beat in self.playing)
        return [msg("Secret: {text}", text=line) if is_secret else line for line, is_secret in lines]

    @cached_property
    def own_score(self) -> Record | None:
        """While a finished round stays on the table, how it went for the viewer."""
        latest = reversed(self.sight.beats) if self.kind == "round" else ()
        return next((beat.record for beat in latest if self._telling.is_own(beat.record)), None)

    @property
    def countdown(self) -> Countdown | None:
        clock = self.sight.clock
        return Countdown(clock.ends, clock.seconds) if clock and not self.sight.is_paused else None

    @property
    def call(self) -> Call | None:
        latest = (self._board.call(self.sight.view, beat.record) for beat in self.sight.beats[: -CALL_LASTS - 1 : -1])
        return next(filter(None, latest), None)

    def _names(self, seats: Sequence[Seat]) -> Words:
        return Listing([self.narrator.fact(seat) for seat in seats])

    def _waiting_for(self, seats: Sequence[Seat]) -> Words:
        if len(seats) > MOST_NAMES:
            return msg("Waiting for {count} players.", count=len(seats))
        return msg("Waiting for {names}.", names=self._names(seats)) if seats else ""

    def banner(self, scene: Scene) -> Words:
        sight, layout = self.sight, scene.layout
        if sight.is_paused:
            return msg("Paused")
        if sight.winners is not None:
            return msg("The game is over")
        if sight.call:
            return msg("A moment for a secret power")
        if self.is_gathering:
            ready, count = len(self._present) - len(self._unready), len(self._present)
            if self.kind == "talk":
                return msg("Time to talk · {ready} of {count} ready", ready=ready, count=count)
            return msg("The round is over · {ready} of {count} ready", ready=ready, count=count)
        voting = [area for area in layout.places if area.activity] if isinstance(layout, Areas) else []
        if voting and self.is_ballot:
            chosen, count = len(self.chosen), len(self.chosen) + len(sight.waiting)
            return msg(
                "{place} votes · {chosen} of {count} have chosen", place=voting[0].title, chosen=chosen, count=count
            )
        if len(sight.waiting) > 1:
            return msg("Choosing at the same time")
        phase = next((each.name for each in scene.phases if each.is_now), "")
        if isinstance(layout, Ring):
            is_dealt = all(each.role for each in layout.players)
            movers = [(each.name, each.is_you) for each in layout.players if each.has_turn and is_dealt]
        else:
            movers = [(self.narrator.fact(seat), seat == sight.viewer) for seat in sight.waiting]
        if len(movers) != 1:
            return phase
        name, is_you = movers[0]
        if not phase:
            return msg("Your turn") if is_you else msg("{name}'s turn", name=name)
        return (
            msg("Your turn · {phase}", phase=phase)
            if is_you
            else msg("{name}'s turn · {phase}", name=name, phase=phase)
        )

    def line(self) -> Words:
        """For a viewer who has no choice to make: what is happening, and what they can do."""
        sight, seat = self.sight, self.sight.viewer
        if sight.is_paused:
            return msg("The host has paused the game.")
        if sight.winners is not None:
            return ""
        if sight.call and not sight.waiting:
            return self.narrator.phrase(sight.call.question)
        if self.is_gathering and seat in sight.ready:
            return Sentences([msg("You are ready."), self._waiting_for(self._unready)])
        if self.kind == "talk":
            return msg("Talk it over, out loud. Who should be voted out?")
        if self.own_score:
            return self.narrator.text(self.own_score)
        if self.kind == "round":
            return msg("See how everyone scored. The next round starts soon.")
        if self.playing:
            return Lines(self.playing_lines())
        if self.kind == "away":
            late = [each for each in sight.waiting if each in sight.seating.people]
            return msg("Waiting for {names}. When the time is up, a bot plays for them.", names=self._names(late))
        own = msg("You have chosen.") if seat in self.chosen else msg("You are not at the place that votes.")
        has_part = isinstance(seat, Seat) and self.chosen and seat not in sight.waiting
        return Sentences([own if has_part else "", self._waiting_for(sight.waiting)])

    def with_people(self, scene: Scene, members: Sequence[Member]) -> Scene:
        seated = {each.seat: each.face for each in members if each.seat is not None}
        return scene.with_people({piece_id(seat): Person(face, self._presence(seat)) for seat, face in seated.items()})

    def _presence(self, seat: Seat) -> Presence:
        sight = self.sight
        if seat in sight.covered:
            return Presence.AWAY
        if seat in self.chosen or (self.is_gathering and seat in sight.ready):
            return Presence.CHOSEN
        return Presence.AWAITED if seat in sight.waiting else Presence.HERE

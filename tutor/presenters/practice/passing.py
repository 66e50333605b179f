"""Friends at one screen. It is the public table, but for one person's look at their secrets behind a cover."""

import time
from collections.abc import Sequence
from dataclasses import replace

from tutor.engine.moves import PASS, Move, Seat
from tutor.engine.records import Record
from tutor.engine.viewers import PUBLIC, Witness
from tutor.i18n import Sentences, Words, msg, msg_in
from tutor.learning.rooms.calls import Call
from tutor.learning.rooms.clock import TALK_SECONDS
from tutor.learning.rooms.room import Room
from tutor.presenters.earshot import OPEN, SILENT, Earshot, Overheard
from tutor.presenters.pages.host import Countdown
from tutor.presenters.pages.page import Body, Timer, Tool, Use
from tutor.presenters.pages.scene import Areas
from tutor.presenters.pages.table import Mood, TablePage
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.practice.cover import cover
from tutor.presenters.practice.telling import MOST_AT_ONCE, next_passage, own_doings, secrets_in, this_round
from tutor.presenters.practice.whole_game import GamePresenter
from tutor.presenters.session import Session
from tutor.presenters.table.pace import PACES, pace_of


class PassingPresenter(GamePresenter, Overheard):
    """Outside a look its playback is the public's, so the log, the clues and the lookup have no secret to give."""

    def __init__(self, session: Session, room: Room, *, from_start: bool = False) -> None:
        public = room.sight(PUBLIC)
        #: How many public beats everyone has been told. At a call, `history` would show if a power's holder had looked.
        self._told = 0 if from_start else len(public.beats) if public.call else public.history
        #: How many of their own beats each person has been through.
        self._read: dict[Seat, int] = {}
        #: Nobody can answer a call before they have seen their card.
        self._is_newly_dealt = from_start
        #: The beats that this page tells, and who may lift the cover if it is up.
        self._passage: Sequence[int] = ()
        self._covered_for: Sequence[Seat] = ()
        self._talk: Countdown | None = None
        super().__init__(session, room, from_start=from_start)

    def _first_viewer(self) -> Witness:
        return PUBLIC

    @property
    def _is_look(self) -> bool:
        return self.sight.viewer is not PUBLIC

    def earshot(self) -> Earshot:
        return SILENT if self._is_look else OPEN

    @property
    def _call(self) -> Call | None:
        """The one that this public page makes, which it does once all before it has been told."""
        sight = self.sight
        is_due = not self._is_look and not self._is_newly_dealt and not self._next_passage()
        return sight.call if is_due else None

    def _next_passage(self) -> list[int]:
        board, beats = self.board, self.room.sight(PUBLIC).beats
        return next_passage(self.room.game, beats, self._told, lambda beat: board.phase_of(beat.view()))

    def _show(self, viewer: Witness, passage: Sequence[int] = (), *, is_paused: bool = False) -> None:
        """If it `is_paused`, the table is as it was at the last of the passage."""
        sight = self.room.sight(viewer)
        self.playback = self._playback(sight, passage[-1] + 1 if is_paused else len(sight.beats))
        self.playback.beat = sight.beats[passage[-1]].record if is_paused else None
        self._passage, self._covered_for, self._talk = passage, (), None
        self.changed()

    def next_beat(self) -> None:
        """On to the next public page, or to the cover if all has been told."""
        while not (passage := self._next_passage()):
            call = self.room.sight(PUBLIC).call
            if not (call and self._is_newly_dealt and call.then is None):
                self._ask()
                return
            self.room.nobody_answers()
        self._tell(passage)

    def _tell(self, passage: Sequence[int]) -> None:
        self._show(PUBLIC, passage, is_paused=True)
        self._told, records = passage[-1] + 1, [self.sight.beats[at].record for at in passage]
        self._is_newly_dealt |= self.playback.is_between_rounds
        if records[-1].key in self.room.game.talk_after:
            self._talk = Countdown(time.monotonic() + TALK_SECONDS, TALK_SECONDS)
        self._known.meet(each.rule for each in records)

    def _ask(self) -> None:
        self._show(PUBLIC)
        public = self.sight
        # At a call, whom the table waits for would tell who holds the power.
        seat = public.call.then if public.call else next(iter(public.waiting), None)
        if seat is None:
            return
        own = self.room.sight(seat)
        if own.choice and own.own_moves and not public.call and not self.board.hand(own.view):
            self.playback.sight = public._replace(choice=own.choice)
        else:
            self._covered_for = [seat]

    def skip(self) -> None:
        while not (self._talk or self.playback.is_between_rounds) and (passage := self._next_passage()):
            self._tell(passage)
        if not (self._talk or self.playback.is_between_rounds or self._call):
            self.next_beat()

    def _nobody(self) -> None:
        """A call just before someone's look stays open, since they may learn only there that the power is theirs."""
        if self.sight.call and self.sight.call.then is None:
            self.room.nobody_answers()
            self.save()
        self.next_beat()

    def _somebody(self) -> None:
        self._show(PUBLIC)
        self._covered_for = self.sight.call.seats if self.sight.call else ()

    def _offer_power(self, seat: Seat) -> None:
        if call := self.room.sight(PUBLIC).call:
            self.room.speak_up(seat)
            if call.then == seat and not self.room.sight(seat).choice:
                self.room.nobody_answers()
            self.save()

    def _sit(self, seat: Seat) -> None:
        self._offer_power(seat)
        if self._next_passage():
            self.next_beat()
            return
        own, self._is_newly_dealt = self.room.sight(seat), False
        self._show(seat, secrets_in(own, self.room.sight(PUBLIC), this_round(own, self._read.get(seat, 0))))

    def make(self, move: Move) -> None:
        seat, before = move.seat, self.sight
        if before.call and move.verb == PASS and before.call.then != seat:
            # To end the call would tell that this seat holds the power.
            self.next_beat()
            return
        if before.choice:
            self.room.submit(seat, before.choice.decision, move)
        self.save()
        if not (self._is_look and self._looks_on(seat, len(before.beats))):
            self.next_beat()

    def _looks_on(self, seat: Seat, since: int) -> bool:
        """A look lasts while its person has more to choose, or a secret to read."""
        own = self.room.sight(seat)
        if own_doings(self.room.game, own, since).stop == len(own.beats) and own.call and own.call.then == seat:
            self._offer_power(seat)
        own = self.room.sight(seat)
        doings = own_doings(self.room.game, own, since)
        self._read[seat] = doings.stop
        if doings.stop == len(own.beats) and own.choice:
            is_dark = self.board.is_dark
            self._show(seat, [at for at in doings if not (own.beats[at].record.quiet or is_dark(own.beats[at].view()))])
        elif secrets := secrets_in(own, self.room.sight(PUBLIC), doings):
            self._show(seat, secrets, is_paused=True)
        else:
            return False
        return True

    def show_afresh(self) -> None:
        self._told, self._read = len(self.room.sight(PUBLIC).beats), {}
        self._ask()

    def take_back(self) -> None:
        before = self.room.as_text()
        if not self.room.undo():
            self.news = msg("That cannot be undone, because a secret has been seen since.")
        elif self.room.as_text() != before:
            self.show_afresh()
            self.save()

    def back(self) -> None:
        """It puts a look away, or takes back a claim to a power."""
        is_claim = self._covered_for and self.sight.call and self.sight.call.then is None
        if not self.is_picking and (self._is_look or is_claim or len(self._covered_for) > 1):
            self.next_beat()
        else:
            super().back()

    def own_tools(self) -> list[Tool]:
        if self._covered_for:
            return []
        return [tool for tool in super().own_tools() if self._is_look or tool.use is not Use.HINT]

    def timer(self) -> Timer | None:
        if self._is_look or self._covered_for:
            return None
        if self._talk and PACES[pace_of(self.session.progress)].stretch:
            return Timer(max(self._talk.ends - time.monotonic(), 1), self._nobody if self._call else self.next_beat)
        waits = self._call or self.playback.is_between_rounds or not self.playback.beat
        return None if waits else self.after_reading(self._passage_words(), self.next_beat)

    def new_card(self) -> str:
        """None, since a card that was not explained to one friend would be known to be another's."""
        return ""

    def line(self) -> Record | None:
        return self.playback.beat

    def _passage_words(self) -> Words:
        records = [self.sight.beats[at].record for at in self._passage]
        told = records[-MOST_AT_ONCE:] if self._is_look else self.telling.in_short(records)
        return Sentences([*map(self.narrator.text, told)]) if told else ""

    def host_says(self) -> tuple[Words, Mood]:
        sight, call = self.sight, self._call
        if self._is_look:
            if sight.call and not sight.choice and not self.playback.beat:
                return Sentences([self._passage_words(), msg("That power is not yours.")]), ""
            return "" if self.playback.beat else self._passage_words(), ""
        if call:
            return self.narrator.phrase(call.question), ""
        if sight.winners is not None and not self.playback.beat:
            result, mood = self.result_for(None)
            return result, "triumph" if set(sight.winners) & set(sight.seating.people) else mood
        if sight.choice:
            return msg("{name} chooses, and everyone may watch.", name=self.narrator.fact(sight.waiting[0])), ""
        return "", ""

    def _on_offer(self, hand: Sequence[Tile]) -> tuple[Words, list[Tile]]:
        prompt, tiles = super()._on_offer(hand)
        prompt = self._passage_words() if self.playback.beat else prompt
        if self._is_look and (self.playback.beat or not self.sight.choice):
            return prompt, [*hand, Tile(msg("Hide my cards and pass on"), self.next_beat)]
        ready = msg("We are ready to vote")
        if self._call:
            onward = ready if self._talk else msg_in("nobody uses the power", "Nobody")
            return prompt, [Tile(onward, self._nobody), Tile(msg("I want to use it"), self._somebody)]
        if self._talk:
            return prompt, [Tile(ready, self.next_beat)]
        return prompt, tiles[:1] if self.playback.is_between_rounds else tiles

    def body(self) -> Body:
        if self._covered_for:
            return cover(self._covered_for, self.narrator, self._sit, self.news)
        page = super().body()
        assert isinstance(page, TablePage)
        scene = page.scene
        if isinstance(scene.layout, Areas):
            # Friends do their own talking.
            scene = scene._replace(layout=scene.layout._replace(talk=[]))
        banner = msg("Talk it over") if self._talk else ""
        return replace(
            page, scene=scene, banner=banner, countdown=self._talk, cues=None if self._is_look else page.cues
        )

"""One member's page during a party's game: a player's, a watcher's, or the table's own screen."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from tutor.engine.moves import Seat
from tutor.engine.viewers import PUBLIC, Witness
from tutor.i18n import Lines, Listing, Sentences, Words, msg
from tutor.learning.play.scenarios.hints import rule_hint
from tutor.learning.rooms.party.members import HOST, PartySight
from tutor.learning.rooms.party.party import Party
from tutor.presenters.boards.board import piece_id
from tutor.presenters.earshot import OPEN, Earshot, Overheard
from tutor.presenters.navigation import Aside
from tutor.presenters.pages.page import Tool, Use
from tutor.presenters.pages.table import Mood, TablePage
from tutor.presenters.pages.tiles import Action, Deed, Tile, Tone
from tutor.presenters.practice.playing import KnownRules
from tutor.presenters.practice.review import ReviewPresenter
from tutor.presenters.session import Session
from tutor.presenters.surroundings import Permit
from tutor.presenters.together.seat.backing import Backing, who_is_out
from tutor.presenters.together.seat.choosing import ASKED, ChoosingPresenter
from tutor.presenters.together.seat.commentary import Commentary
from tutor.wording.narrator import Narrator


def _viewer(company: PartySight) -> Witness:
    return PUBLIC if company.me is None or company.me.seat is None else company.me.seat


class SeatPresenter(ChoosingPresenter, Overheard, Aside):
    def __init__(
        self,
        session: Session,
        party: Party,
        member: str,
        *,
        on_back: Action | None = None,
        host_tool: Tool | None = None,
        notice: Callable[[], Words] = str,
    ) -> None:
        """The party has a room. Without `on_back` there is no way out. `notice` is a line for this member alone."""
        self.party, self.member = party, member
        self._on_back, self._host_tool, self._notice = on_back, host_tool, notice
        room, self.company = party.room, party.sight(member)
        assert room
        self._known, self._backing = KnownRules(session, room.game.id), Backing()
        self._commentary: Commentary | None = None
        super().__init__(session, room, _viewer(self.company))
        self._shown = self._state()

    @property
    def is_far(self) -> bool:
        return self.company.me is not None and self.company.me.kind == "screen"

    @property
    def commentary(self) -> Commentary:
        told = self._commentary
        if not (told and told.sight is self.sight and told.narrator is self.narrator):
            told = self._commentary = Commentary(self.sight, self.narrator)
        return told

    def earshot(self) -> Earshot:
        """A player's device says what the table's own screen shows. Even which choices they have is a secret."""
        if self.seat is None or self.sight.winners is not None:
            return OPEN
        return Earshot(only=Commentary(self.room.sight(PUBLIC), self.narrator).line())

    def _state(self) -> object:
        return self.room, self.sight.viewer, self.sight.version, self.company, self._notice()

    def _refresh(self) -> None:
        # A seat is this member's only in the game that it was given for, and the next game may have begun meanwhile.
        room, company = self.party.room, self.party.sight(self.member)
        if room is None or room is not self.party.room:
            return
        if room is not self.room:
            self._known, self._backing = KnownRules(self.session, room.game.id), Backing()
            self.changed()
        self.company = company
        self.look(room, _viewer(company))
        if not company.has_hints:
            self._hints, self._hints_given = [], 0
        if self.session.top is self and not self.is_far:
            self._known.meet(beat.record.rule for beat in self.commentary.playing)
        self._shown = self._state()

    def follow(self) -> None:
        self.party.notice()
        self._refresh()

    def arrive(self) -> None:
        self._refresh()

    def poll(self) -> bool:
        """A screen above is redrawn only for a summons, so that its reader is left in peace."""
        before = self._noticeable()
        self._refresh()
        return self._noticeable() != before

    def _noticeable(self) -> object:
        return self._shown if self.session.top is self else self.summons

    @property
    def summons(self) -> Words:
        sight = self.sight
        if sight.choice and self.is_in_window:
            return msg("You can use your power now. Back to the table")
        if sight.viewer in sight.covered and sight.winners is None:
            return msg("A bot is playing for you. Back to the table")
        if self._is_running_out:
            return msg("A bot will soon choose for you. Back to the table")
        is_awaited = (sight.choice and not self.has_floor) or self._is_last()
        return msg("Everyone is waiting for you. Back to the table") if is_awaited else ""

    def _is_last(self) -> bool:
        """Whether nothing but this person's word holds up the vote, the next round or the next game."""
        here = [each for each in self.company.seated if not (each.is_bot or each.is_away)]
        if self.sight.winners is not None:
            owing = [each.id for each in here if not each.wants_again]
        else:
            owing = [each.id for each in here if each.seat not in self.sight.ready and self.commentary.is_gathering]
        return owing == [self.member] and len(here) > 1

    def trail(self) -> Sequence[Words]:
        """A phone's header has room only for the last, and not for a long name."""
        trail = [self.narrator.glossary.game(), msg("Play together")]
        return trail[:1] if self.is_far else trail

    def tools(self) -> list[Tool]:
        has_back = self._on_back is not None or self.is_picking
        return [tool for tool in super().tools() if tool.use is not Use.BACK or has_back]

    def own_tools(self) -> list[Tool]:
        is_over = self.sight.winners is not None
        unused = {Use.UNDO}
        if self.seat is None or is_over or not self.company.has_hints:
            unused.add(Use.HINT)
        if self.seat is None or is_over:
            unused.add(Use.CLUES)
        # It is about what this page shows, which may be old by the time that it is asked.
        told = self.commentary
        shown = (
            [told.own_score] if told.own_score else [beat.record for beat in told.playing] or self.playback.records()
        )
        why = Tool(Use.WHY, msg("Why?"), Deed(self.explain, shown[-1]) if shown else self.why)
        may_export = is_over and (self.session.may(Permit.OWN_DEVICE) or self.session.surroundings.has_downloads)
        return [
            *(why if tool.use is Use.WHY else tool for tool in super().own_tools() if tool.use not in unused),
            *[Tool(Use.EXPORT, msg("Export"), self.export)] * may_export,
            *filter(None, [self._host_tool]),
        ]

    def back(self) -> None:
        if self.is_picking:
            self._drop_piece()
        elif self._on_back:
            self._on_back()

    def body(self) -> TablePage:
        page, told = super().body(), self.commentary
        assert isinstance(page, TablePage)
        is_beat = bool(told.playing) and not (self.sight.choice or self.sight.clock or self.sight.is_paused)
        notice = self._notice()
        return replace(
            page,
            scene=told.with_people(page.scene, self.company.members),
            host=Lines([notice, page.host]) if notice else page.host,
            mood="hint" if notice and page.mood in ("", "aside") else page.mood,
            is_beat=is_beat,
            is_begun=page.is_begun and self.is_choosing(),
            banner=told.banner(page.scene),
            countdown=told.countdown,
            is_far=self.is_far,
            call=told.call if self.is_far else None,
        )

    def has_reason(self) -> bool:
        return self.commentary.own_score is not None

    def question(self) -> Words:
        return self.commentary.line()

    def host_says(self) -> tuple[Words, Mood]:
        sight, told, me = self.sight, self.commentary, self.company.me
        if sight.winners is not None:
            result, mood = self.result_for(self.seat)
            after = self._waiting_to_play_again() or self._seat_to_come()
            return Sentences([result, self._backing.words(self.scene()), after]), mood
        happening = Sentences(told.playing_lines()) if told.playing else ""
        if self.is_far or sight.is_paused:
            return happening if told.is_gathering else "", ""
        if sight.viewer in sight.covered:
            return msg("A bot is playing for you. You can take your seat back."), "hint"
        if sight.choice and self.is_in_window:
            offer = self.narrator.phrase(sight.choice.picks(None).prompt)
            return Sentences([offer, msg("Everyone will see your card.")]), ""
        if self.is_in_window and self.seat is not None:
            return msg("There is nothing for you to do. Keep a straight face!"), ""
        if self._is_running_out:
            return msg("Choose before the time is up, or a bot will choose for you."), "hint"
        if self._is_asking_ahead and (role := self.scene().own_role):
            return rule_hint(self.narrator.game_id, role.rule, sight.house_rules.get(role.rule)).words, ""
        if sight.choice and (reason := self._backing.at_a_choice(self.scene())):
            return reason, ""
        if (sight.choice or told.is_gathering) and happening and not self.new_card():
            return happening, ""
        if sight.choice and not self.has_floor:
            return self.at_a_choice(has_hints=self.company.has_hints)
        if sight.asked:
            return ASKED, ""
        if self.has_floor:
            return msg("You can also just say it out loud."), "aside"
        if me and me.asks_for is not None:
            return msg("You have asked the host for a seat."), ""
        if self.seat is not None:
            return self._backing.words(self.scene()), ""
        later = "" if self._bots_in_play() else self._seat_to_come()
        return Sentences([msg("You are watching."), later]), "" if later else "aside"

    def _bots_in_play(self) -> list[Seat]:
        out = {each.piece for each in who_is_out(self.scene())}
        bots = (each.seat for each in self.company.seated if each.is_bot)
        return [seat for seat in bots if seat is not None and piece_id(seat) not in out]

    def _seat_to_come(self) -> Words:
        """For a watcher, if the next game has room for them."""
        free = self.room.game.players[-1] - sum(not each.is_bot for each in self.company.seated)
        watchers = [each.id for each in self.company.members if each.is_watching and not each.is_away]
        return msg("You will play in the next game.") if self.member in watchers[:free] else ""

    def new_card(self) -> str:
        """Not while a clock runs, or the host has something more pressing to say."""
        is_pressed = self.is_in_window or self._is_running_out or self.sight.is_paused
        return "" if is_pressed or self.sight.viewer in self.sight.covered else super().new_card()

    def _waiting_to_play_again(self) -> Words:
        others = [each.called for each in self.company.seated if not (each.is_bot or each.is_away or each.wants_again)]
        if not (others and self.company.me and self.company.me.wants_again):
            return ""
        return msg("The next game starts when these players are ready too: {names}.", names=Listing(others))

    def buttons(self) -> list[Tile]:
        sight, me, told = self.sight, self.company.me, self.commentary
        if sight.is_paused and self.member == HOST:
            return [Tile(msg("Go on with the game"), self._doing(self.party.pause, False), tone=Tone.GOOD)]
        if self.is_far or sight.is_paused or me is None:
            return []
        if sight.winners is not None:
            again = Tile(msg("Play again"), self._doing(self.party.play_again, self.member), tone=Tone.GOOD)
            return [*[again] * (self.seat is not None and not me.wants_again), *self.review_buttons()]
        if self.seat is None:
            bots = self._bots_in_play() if me.asks_for is None else []
            return [Tile(msg("Take over a bot"), self._doing(self.party.ask_for, self.member, at)) for at in bots[:1]]
        if self.seat in sight.covered:
            return [Tile(msg("I am back"), self._doing(self.room.ready, self.seat), tone=Tone.GOOD)]
        if told.is_gathering and self.seat not in sight.ready:
            label = msg("Ready to vote") if told.kind == "talk" else msg("Next round")
            return [Tile(label, partial(self._ready, sight.cue, told.kind), tone=Tone.GOOD)]
        return [*self._backing.tiles(self.scene())]

    def side_buttons(self) -> list[Tile]:
        if self.seat is None or not self._is_running_out:
            return self.power_buttons()
        return [*self.power_buttons(), Tile(msg("More time"), self._doing(self.room.ready, self.seat))]

    @property
    def _is_running_out(self) -> bool:
        return self.sight.choice is not None and self.commentary.kind == "away" and self.seat in self.sight.waiting

    def _doing(self, action: Callable[..., object], *values: object) -> Action:
        def do() -> None:
            self.news = ""
            action(*values)
            self.follow()

        return do

    def _ready(self, cue: int, kind: object) -> None:
        """A tap from a page that has slept through a round is not for this one's talk."""
        self.follow()
        since = self.sight.beats[cue:]
        if self.seat is not None and kind == self.commentary.kind and not any(beat.round_is_over for beat in since):
            self.room.ready(self.seat)
            self.follow()

    def review(self) -> ReviewPresenter | None:
        finished = self.room.finished() if self.is_coached and self.sight.winners is not None else None
        if finished is None:
            return None
        own = finished.seating._replace(people=() if self.seat is None else (self.seat,))
        narrator = Narrator(self.narrator.game_id, finished.narrator.names, [each.face for each in self.company.seated])
        return ReviewPresenter(self.session, finished._replace(seating=own, narrator=narrator), None)

"""A whole game: its pace, the coach, and passing one screen between people."""

from collections.abc import Callable, Sequence

from tutor.engine.moves import Move, Seat
from tutor.engine.records import Record
from tutor.engine.viewers import PUBLIC
from tutor.i18n import Lines, Sentences, Words, msg
from tutor.learning.play.scenarios.hints import Hint, rule_hint
from tutor.learning.progress.kept.game import KeptGame
from tutor.learning.progress.mastery import Level, Mastery
from tutor.learning.rooms.room import Room
from tutor.learning.rooms.sight import Sight, SightPlayback
from tutor.presenters import routes
from tutor.presenters.dialogs import ask
from tutor.presenters.navigation import Aside
from tutor.presenters.pages.page import Body, Timer, Tool, Use
from tutor.presenters.pages.table import Mood
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.practice.cover import cover
from tutor.presenters.practice.pace import PACES, pace_of
from tutor.presenters.practice.review import ReviewPresenter
from tutor.presenters.session import Session, opens
from tutor.presenters.surroundings import Permit
from tutor.presenters.table.table import MOVED_ELSEWHERE, TablePresenter

#: For so many of a player's moves, they are reminded of the coach.
FIRST_CHOICES = 3


class GamePresenter(TablePresenter, Aside):
    """One screen's side of a room. As it stands it saves nothing."""

    playback: SightPlayback
    #: How many what-ifs lie between this game and the learner's own.
    depth = 0

    def __init__(self, session: Session, room: Room, seat: Seat | None = None, *, from_start: bool = False) -> None:
        """Among devices, `seat` is this one's. Otherwise all the people are at this screen."""
        self.room, self._seat, self._mastery = room, seat, Mastery(session.progress, room.game.id)
        self._levels = self._mastery.levels()
        self._new_rule: str | None = None
        self._mistaken: Seat | None = None
        self._open_playbacks(lambda sight: 0 if from_start else sight.history)
        super().__init__(session, room.narrator, self.playback)
        if self._seated is not None:
            self.next_beat()
        if room.refused_move:
            self.news = msg(
                "Move {number} in the file is not legal, so the game goes on from just before it.",
                number=room.refused_move,
            )

    def _open_playbacks(self, shown: Callable[[Sight], int]) -> None:
        seats = self.room.seating.people if self._seat is None else (self._seat,)
        self._playbacks = {
            seat: SightPlayback(self.room.game, sight, shown(sight), self._is_worth_a_pause)
            for seat, sight in zip(seats, map(self.room.sight, seats), strict=True)
        }
        self.playback = self._playbacks[seats[0]]
        #: With several people, whoever has lifted the cover. Until then the page holds nobody's cards.
        self._seated: Seat | None = seats[0] if len(seats) == 1 else None

    @property
    def sight(self) -> Sight:
        return self.playback.sight

    def _look(self) -> None:
        self.playback.sight = self.room.sight(self.sight.viewer)

    def poll(self) -> bool:
        """What others do while this seat is choosing leaves the page's offers good, or ballots would cancel."""
        newer, playback = self.room.sight(self.sight.viewer), self.playback
        if newer is self.sight or playback.beat or not newer.choice or newer.choice != self.sight.choice:
            return False
        playback.sight, playback.shown = newer, len(newer.beats)
        return True

    def catch_up(self) -> bool:
        """Whoever is reading a beat comes to what is new in their own time."""
        newer = self.room.sight(self.sight.viewer)
        if newer is self.sight or self._seated is None or self.playback.beat:
            return False
        if moved := not newer.choice or newer.choice != self.sight.choice:
            self.next_beat()
        return moved

    def _is_worth_a_pause(self, record: Record) -> bool:
        level = self._levels[record.rule]
        return level is Level.NEW or not (record.quiet or level is Level.MASTERED)

    def save(self) -> None:
        pass

    def as_table_file(self) -> str | None:
        return self.room.export()

    def trail(self) -> Sequence[Words]:
        return [self.narrator.glossary.game(), msg("What if…") if self.depth else msg("A whole game")]

    def own_tools(self) -> list[Tool]:
        if self._seated is None:
            return []
        pace = msg("Pace: {pace}", pace=PACES[pace_of(self.session.progress)].name)
        has_devices = self.sight.seating.has_devices
        may_export = self.session.may(Permit.OWN_DEVICE) and (self.sight.winners is not None or not has_devices)
        return [
            *(tool for tool in super().own_tools() if not (has_devices and tool.use is Use.UNDO)),
            *[Tool(Use.EXPORT, msg("Export"), self._export)] * may_export,
            Tool(Use.PACE, pace, self._next_pace),
        ]

    def body(self) -> Body:
        if self._seated is None:
            return cover(self.room.sight(PUBLIC), self.narrator, self._mistaken, self._sit, self._nobody)
        return super().body()

    def timer(self) -> Timer | None:
        seconds, playback = PACES[pace_of(self.session.progress)].seconds, self.playback
        waits = self._seated is None or self._new_rule or self.news or playback.is_between_rounds
        return Timer(seconds, self.next_beat) if seconds and playback.beat and not waits else None

    def host_says(self) -> tuple[Words, Mood]:
        sight = self.sight
        if self.playback.beat and self._new_rule:
            reading = sight.house_rules.get(self._new_rule)
            return msg(
                "A new rule. {rule}", rule=rule_hint(self.narrator.game_id, self._new_rule, reading).words
            ), "hint"
        if sight.winners is not None and not self.playback.beat:
            result = self.narrator.in_full(sight.beats[-1].record)
            has_won = self._seated in sight.winners
            return (Sentences([msg("You win!"), result]), "triumph") if has_won else (result, "right")
        is_early = self.is_coached and sight.own_moves < FIRST_CHOICES
        return msg("At any choice, Hint gives the coach's advice.") if is_early else "", "aside"

    def is_choosing(self) -> bool:
        return self._seated is not None and self.sight.choice is not None

    def hints(self) -> list[Hint]:
        if self._seated is None or not self.sight.choice or not (given := self.sight.choice.advice()):
            return []
        advice = Sentences([*map(self.narrator.phrase, (self.room.game.describe(given.move), given.reason))])
        return [Hint(msg("Coach: {advice}", advice=advice), given.move)]

    def buttons(self) -> list[Tile]:
        if self.sight.winners is None:
            return [Tile(msg("Hide my cards and pass on"), self._lower_cover)] * (len(self._playbacks) > 1)
        return [*[Tile(msg("Review the game"), self._review)] * self.is_coached, Tile(msg("Back"), self.back)]

    def make(self, move: Move) -> None:
        if self.sight.choice:
            self.room.submit(move.seat, self.sight.choice.decision, move)
        self.save()
        self.next_beat()

    def next_beat(self) -> None:
        self._look()
        super().next_beat()
        beat = self.playback.beat
        self._new_rule = beat.rule if beat and self._levels[beat.rule] is Level.NEW else None
        self._meet([self._new_rule] if self._new_rule else [])

    def skip(self) -> None:
        self._look()
        super().skip()
        self._new_rule = None
        self._meet([record.rule for record in self.playback.records()])

    def _meet(self, rules: Sequence[str]) -> None:
        if new := {rule: Level.MET for rule in rules if self._levels[rule] is Level.NEW}:
            self._levels |= new
            self._mastery.meet(new)

    def _lower_cover(self) -> None:
        self._seated = None
        self.changed()

    def _sit(self, seat: Seat) -> None:
        self.room.speak_up(seat)
        if (sight := self.room.sight(seat)).call and not sight.choice:
            self._mistaken = seat
            self.offer += 1
        else:
            self._seated, self._mistaken, self.playback = seat, None, self._playbacks[seat]
            self.next_beat()

    def _nobody(self) -> None:
        self._mistaken = None
        self.room.nobody_answers()
        self.save()
        self.offer += 1

    def take_back(self) -> None:
        if not self.room.undo():
            self.news = msg("That cannot be undone, because a secret has been seen since.")
        elif self.room.sight(self.sight.viewer) is not self.sight:
            self.show_afresh()
            self.save()

    def show_afresh(self) -> None:
        self._open_playbacks(lambda sight: len(sight.beats))
        self.changed()

    def review(self) -> ReviewPresenter | None:
        finished = self.room.finished() if self.is_coached else None
        return ReviewPresenter(self.session, finished, self._what_if) if finished else None

    def _review(self) -> None:
        self.session.nav.open(routes.Review())

    def _what_if(self, room: Room) -> None:
        kept = KeptGame.start(self.session.progress, room, self.depth + 1)
        self.session.nav.show(SavedGamePresenter(self.session, kept))

    def _export(self) -> None:
        if text := self.room.export():
            self.news = Lines(self.session.give(self.narrator.game_id, ".toml", text.encode()))

    def _next_pace(self) -> None:
        paces, progress = list(PACES), self.session.progress
        progress.remember("pace", paces[(paces.index(pace_of(progress)) + 1) % len(paces)])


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
            self.room, self.narrator = self._kept.room, self._kept.room.narrator
            self.show_afresh()
            self.news = MOVED_ELSEWHERE
        return moved

    def leave(self) -> None:
        if not self.depth:
            self.session.progress.leave()

    def save(self) -> None:
        self._kept.save()


@opens(routes.Review)
def open_review(session: Session) -> ReviewPresenter | None:
    return beneath.review() if isinstance(beneath := session.top, GamePresenter) else None


@opens(routes.WhatIf)
def resume_at(session: Session, game_id: str, depth: int) -> SavedGamePresenter | None:
    kept = KeptGame.load(session.progress, game_id, depth)
    return SavedGamePresenter(session, kept) if kept else None


@opens(routes.Game)
def resume_game(session: Session, game_id: str) -> SavedGamePresenter | None:
    return resume_at(session, game_id, 0)


def start_game(session: Session, room: Room, *, from_menu: bool = False) -> None:
    """A learner has one saved game of each title, so one that is unfinished is replaced only if they say so."""

    def show(kept: KeptGame, *, from_start: bool = False) -> None:
        session.nav.show(SavedGamePresenter(session, kept, from_start=from_start), in_place=from_menu)

    def start() -> None:
        show(KeptGame.start(session.progress, room), from_start=from_menu)

    saved = KeptGame.load(session.progress, room.game.id)
    if saved is None or saved.room.finished() or saved.room.as_text() == room.as_text():
        start()
        return
    answers = [
        (msg("Go on with your last game"), lambda: show(saved)),
        (msg("Throw it away and start the new one"), start),
    ]
    ask(session, msg("Play a whole game"), msg("You have a game that is not finished yet."), answers)

"""A whole game: its pace, the coach, and passing one screen between people."""

from collections.abc import Sequence

from tutor.engine.moves import Move, Seat
from tutor.engine.records import Record
from tutor.i18n import Lines, Sentences, Words, msg
from tutor.learning.play.playback import Playback
from tutor.learning.play.scenarios.hints import Hint, rule_hint
from tutor.learning.play.whole_game import WholeGame
from tutor.learning.progress.kept.game import KeptGame
from tutor.learning.progress.mastery import Level, Mastery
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
    """As it stands it saves nothing, so that a branch of a finished game leaves that game and its review alone."""

    def __init__(self, session: Session, game: WholeGame, *, from_start: bool = False) -> None:
        self.game, self._mastery = game, Mastery(session.progress, game.table.game.id)
        self._levels = self._mastery.levels()
        self._new_rule: str | None = None
        self._mistaken: Seat | None = None
        self._open_playbacks(0 if from_start else game.history)
        super().__init__(session, game.narrator, self.playback)
        if self._seated is not None:
            self.next_beat()
        if game.refusal:
            self.news = msg(
                "Move {number} in the file is not legal, so the game goes on from just before it.",
                number=game.refusal.number,
            )

    def _open_playbacks(self, shown: int | None) -> None:
        people = self.game.people
        self._playbacks = {seat: Playback(self.game.match, seat, shown, self._is_worth_a_pause) for seat in people}
        self.playback = self._playbacks[people[0]]
        #: With several people, whoever has lifted the cover. Until then the page holds nobody's cards.
        self._seated: Seat | None = people[0] if len(people) == 1 else None

    def _is_worth_a_pause(self, record: Record) -> bool:
        level = self._levels[record.rule]
        return level is Level.NEW or not (record.quiet or level is Level.MASTERED)

    def save(self) -> None:
        pass

    def as_table_file(self) -> str:
        return self.game.as_text()

    def trail(self) -> Sequence[Words]:
        return [self.narrator.glossary.game(), msg("What if…")]

    def own_tools(self) -> list[Tool]:
        if self._seated is None:
            return []
        pace = msg("Pace: {pace}", pace=PACES[pace_of(self.session.progress)].name)
        exporting = [Tool(Use.EXPORT, msg("Export"), self._export)] * self.session.may(Permit.OWN_DEVICE)
        return [*super().own_tools(), *exporting, Tool(Use.PACE, pace, self._next_pace)]

    def body(self) -> Body:
        return cover(self.game, self._mistaken, self._sit, self._nobody) if self._seated is None else super().body()

    def timer(self) -> Timer | None:
        seconds, playback = PACES[pace_of(self.session.progress)].seconds, self.playback
        waits = self._seated is None or self._new_rule or self.news or playback.is_between_rounds
        return Timer(seconds, self.next_beat) if seconds and playback.beat and not waits else None

    def host_says(self) -> tuple[Words, Mood]:
        if self.playback.beat and self._new_rule:
            reading = self.game.table.position.rulings.get(self._new_rule)
            return msg(
                "A new rule. {rule}", rule=rule_hint(self.narrator.game_id, self._new_rule, reading).words
            ), "hint"
        if self.game.match.over and not self.playback.beat:
            result = self.narrator.in_full(self.game.match.log[-1])
            has_won = self._seated in self.game.match.state.winners
            return (Sentences([msg("You win!"), result]), "triumph") if has_won else (result, "right")
        is_early = sum(move.seat == self._seated for move in self.game.match.moves) < FIRST_CHOICES
        return msg("At any choice, Hint gives the coach's advice.") if is_early else "", "aside"

    def is_choosing(self) -> bool:
        asked = self._seated in self.game.match.waiting()
        return asked and (not self.game.open_question or self.game.answering == self._seated)

    def hints(self) -> list[Hint]:
        if self._seated is None or not self.is_choosing():
            return []
        move, reason = self.game.advice(self._seated)
        advice = Sentences([self.narrator.phrase(self.game.table.game.describe(move)), self.narrator.phrase(reason)])
        return [Hint(msg("Coach: {advice}", advice=advice), move)]

    def buttons(self) -> list[Tile]:
        if not self.game.match.over:
            return [Tile(msg("Hide my cards and pass on"), self._lower_cover)]
        return [Tile(msg("Review the game"), self._review), Tile(msg("Back"), self.back)]

    def make(self, move: Move) -> None:
        self.game.make(move)
        self.save()
        self.next_beat()

    def next_beat(self) -> None:
        super().next_beat()
        beat = self.playback.beat
        self._new_rule = beat.rule if beat and self._levels[beat.rule] is Level.NEW else None
        self._meet([self._new_rule] if self._new_rule else [])

    def skip(self) -> None:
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
        if self.game.open_question and not self.game.answer_call(seat):
            self._mistaken = seat
            self.offer += 1
        else:
            self._seated, self._mistaken, self.playback = seat, None, self._playbacks[seat]
            self.next_beat()

    def _nobody(self) -> None:
        self._mistaken = None
        self.game.nobody_answers()
        self.save()
        self.offer += 1

    def take_back(self) -> None:
        if self.game.undo_is_barred:
            self.news = msg("That cannot be undone, because a secret has been seen since.")
        elif (earlier := self.game.undone()) is not self.game:
            self.show_afresh(earlier)
            self.save()

    def show_afresh(self, game: WholeGame) -> None:
        self.game = game
        self._open_playbacks(None)
        self.changed()

    def _review(self) -> None:
        session = self.session
        session.nav.show(
            ReviewPresenter(session, self.game, lambda branch: session.nav.show(GamePresenter(session, branch)))
        )

    def _export(self) -> None:
        self.news = Lines(self.session.give(self.narrator.game_id, ".toml", self.game.as_text().encode()))

    def _next_pace(self) -> None:
        paces, progress = list(PACES), self.session.progress
        progress.remember("pace", paces[(paces.index(pace_of(progress)) + 1) % len(paces)])


class SavedGamePresenter(GamePresenter):
    def __init__(self, session: Session, kept: KeptGame, *, from_start: bool = False) -> None:
        self._kept, self.route = kept, routes.Game(kept.game.table.game.id)
        super().__init__(session, kept.game, from_start=from_start)

    def trail(self) -> Sequence[Words]:
        return [self.narrator.glossary.game(), msg("A whole game")]

    def arrive(self) -> None:
        self.catch_up()
        self._kept.arrive()

    def catch_up(self) -> bool:
        if moved := self._kept.catch_up():
            self.narrator = self._kept.game.narrator
            self.show_afresh(self._kept.game)
            self.news = MOVED_ELSEWHERE
        return moved

    def leave(self) -> None:
        self.session.progress.leave()

    def save(self) -> None:
        self._kept.game = self.game
        self._kept.save()


@opens(routes.Game)
def resume_game(session: Session, game_id: str) -> SavedGamePresenter | None:
    kept = KeptGame.load(session.progress, game_id)
    return SavedGamePresenter(session, kept) if kept else None


def start_game(session: Session, game: WholeGame, *, from_menu: bool = False) -> None:
    """A learner has one saved game of each title, so one that is unfinished is replaced only if they say so."""

    def show(kept: KeptGame, *, from_start: bool = False) -> None:
        session.nav.show(SavedGamePresenter(session, kept, from_start=from_start), in_place=from_menu)

    def start() -> None:
        show(KeptGame.start(session.progress, game), from_start=from_menu)

    saved = KeptGame.load(session.progress, game.table.game.id)
    if saved is None or saved.game.match.over or saved.game.as_text() == game.as_text():
        start()
        return
    answers = [
        (msg("Go on with your last game"), lambda: show(saved)),
        (msg("Throw it away and start the new one"), start),
    ]
    ask(session, msg("Play a whole game"), msg("You have a game that is not finished yet."), answers)

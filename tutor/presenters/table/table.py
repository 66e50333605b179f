"""The table: play beat by beat, picking a move a piece at a time, hints, and "why?"."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from tutor.engine.moves import MORE, Move, Piece
from tutor.engine.picking import Pick, Picks
from tutor.engine.records import Record
from tutor.games import has_job
from tutor.i18n import Lines, Sentences, Words, msg, msg_in
from tutor.learning.play.playback import Beats
from tutor.learning.play.scenarios.hints import Hint
from tutor.presenters import routes
from tutor.presenters.boards import board_for
from tutor.presenters.boards.board import Board, Offered, things_named
from tutor.presenters.boards.cues import Cues
from tutor.presenters.dialogs import ChoicePresenter
from tutor.presenters.pages.lists import Group, Item
from tutor.presenters.pages.page import Body, Tool, Use
from tutor.presenters.pages.scene import Scene, noted
from tutor.presenters.pages.table import LogLine, Mood, TablePage
from tutor.presenters.pages.tiles import Deed, Tile
from tutor.presenters.rules.rule import WhyPresenter
from tutor.presenters.session import Presenter, Session
from tutor.wording.narrator import Narrator

if TYPE_CHECKING:
    from tutor.learning.search.answers import TableContext

MOVED_ELSEWHERE = msg("You have gone on in another window, so this one has caught up.")


class _Log:
    def __init__(self, records: Sequence[Record], table: "TablePresenter", last: "_Log | None") -> None:
        self._records, self._narrator, self._explain = records, table.narrator, table.explain
        #: The lines that this page has shown, and those that the last one did.
        self._lines: dict[int, tuple[Record, LogLine]] = {}
        self._earlier: dict[int, tuple[Record, LogLine]] = (
            last._lines if last and last._narrator is table.narrator else {}
        )

    def __len__(self) -> int:
        return len(self._records)

    def __getitem__(self, index: int) -> LogLine:
        entry, say, earlier = self._records[index], self._narrator, self._earlier.get(index)
        if earlier and earlier[0] == entry:
            line = earlier[1]
        else:
            line = LogLine(say.text(entry), say.because(entry), entry.quiet, partial(self._explain, entry))
        self._lines[index] = entry, line
        return line


class LogPresenter(ChoicePresenter):
    def __init__(self, table: "TablePresenter") -> None:
        lines = table.log_lines()
        advice = msg("The latest is first. Pick any line to ask why.") if lines else msg("Nothing has happened yet.")
        super().__init__(table.session, msg("What happened"), advice, [Group(lines[::-1])], stays=True)
        self._table = table

    def look_up(self) -> None:
        self._table.look_up()


class TablePresenter(Presenter):
    """A subclass says what the host says, which buttons there are, and what a move does."""

    HAS_LOG, HAS_LONG_ANSWERS = True, False

    def __init__(self, session: Session, narrator: Narrator, playback: Beats) -> None:
        super().__init__(session)
        self.narrator, self.playback, self.game_id = narrator, playback, narrator.game_id
        self.is_coached = has_job(narrator.game_id, "coach")
        #: It takes the place of the host's words until something else happens.
        self.news: Words = ""
        #: The pieces of the move that is being picked, one more in each entry.
        self._begun: list[Move] = []
        self._hints: list[Hint] = []
        self._hints_given = 0
        self._board, self._cues = board_for(narrator), Cues(narrator.game_id)
        self._last_log: _Log | None = None
        self._last_scene: tuple[object, Scene] | None = None

    @property
    def table_context(self) -> "TableContext":
        from tutor.presenters.rules.table_in_hand import seen_table

        # While a shared screen is covered, whoever opens the lookup is not known to be the last viewer.
        return seen_table(self.playback, self.narrator, is_covered=not isinstance(self.body(), TablePage))

    def host_says(self) -> tuple[Words, Mood]:
        raise NotImplementedError

    def is_choosing(self) -> bool:
        return False

    @property
    def is_beat(self) -> bool:
        return self.playback.beat is not None

    @property
    def is_picking(self) -> bool:
        """Whether a move has been begun."""
        return bool(self._begun)

    def is_asking(self) -> bool:
        """Whether the host's words are a question, which a hint must leave in sight."""
        return False

    def asked_about(self) -> str:
        """The rule whose own figures are the answer, if they are."""
        return ""

    def pointed_at(self) -> Sequence[Piece]:
        """The seats and cards that the host's words are about."""
        return ()

    def has_reason(self) -> bool:
        """Whether the host's words are short for something that "why?" tells."""
        return False

    def buttons(self) -> list[Tile]:
        """What can be picked while there is neither a beat nor a move."""
        raise NotImplementedError

    def question(self) -> Words:
        """What stands above the buttons."""
        return ""

    def side_buttons(self) -> list[Tile]:
        """What can be picked at any moment."""
        return []

    def make(self, move: Move) -> None:
        raise NotImplementedError

    def wants_refusal(self) -> bool:
        """Whether trying what is not allowed is the task. Otherwise it is only looking, and does nothing."""
        return False

    def take_back(self) -> None:
        raise NotImplementedError

    def hints(self) -> list[Hint]:
        return []

    def note_help(self) -> None:
        """The learner has taken a hint, or opened the rules or the clues."""

    def look_up(self) -> None:
        self.note_help()
        super().look_up()

    def own_tools(self) -> list[Tool]:
        return [
            *[Tool(Use.HINT, msg("Hint"), self._next_hint)] * self.is_coached,
            Tool(Use.WHY, msg("Why?"), self.why),
            *[Tool(Use.CLUES, msg("Clues"), self._show_clues)] * self.is_coached,
            Tool(Use.UNDO, msg("Undo"), self._undo),
            *([Tool(Use.LOG, msg("What happened"), self._show_log)] if self.HAS_LOG else []),
        ]

    def changed(self) -> None:
        """The position or the stage is new, so a half-picked move and its hints are void."""
        self._begun, self._hints, self._hints_given, self.news = [], [], 0, ""
        self.offer += 1

    @property
    def board(self) -> Board[Any]:
        """It is kept, since it remembers what it has worked out."""
        if self._board.narrator is not self.narrator:
            self._board = board_for(self.narrator)
        return self._board

    def scene(self) -> Scene:
        """Several parts of a page ask for it, and the next page often has the same."""
        shown = self.narrator, self.playback.view()
        if not self._last_scene or self._last_scene[0] != shown:
            self._last_scene = shown, self.board.scene(shown[1])
        return self._last_scene[1]

    def body(self) -> Body:
        scene, records = self.scene(), self.playback.records()
        self._last_log = _Log(records, self, self._last_log) if self.HAS_LOG else None
        # One step of the rules makes several beats, so its conclusions would be on show before the last has been told.
        if self.is_asking() or (self.is_beat and scene.is_dark):
            scene = self.board.without_answers(scene, self.asked_about())
        prompt, tiles = self._on_offer(scene.hand)
        host, mood = self._host()
        if pieces := () if self._hints_given or self.news else self.pointed_at():
            things = things_named(self.narrator.game_id, pieces)
            scene, tiles = scene.noting(things), [noted(tile, things) for tile in tiles]
        return TablePage(
            scene=scene,
            host=host,
            mood=mood,
            prompt=prompt,
            tiles=[self._with_why(tile) for tile in (*tiles, *self.side_buttons())],
            log=self._last_log,
            open_rule=self.open_rule,
            is_beat=self.is_beat,
            reason=self.beat_words()[1] if self.playback.beat else "",
            has_reason=self.has_reason(),
            is_begun=bool(self._begun),
            lifted=str(self._begun[0].pieces[0]) if self._begun and self._begun[0].pieces else "",
            has_long_answers=self.HAS_LONG_ANSWERS,
            cues=self._cues.latest(records),
        )

    def beat_words(self) -> tuple[Words, Words]:
        """What is told during a beat, and the reason that stands under it."""
        assert self.playback.beat
        return self.narrator.text(self.playback.beat), self.narrator.because(self.playback.beat)

    def onward(self, because: Words = "") -> list[Tile]:
        return [Tile(msg("Next"), self.next_beat, info=because), Tile(msg("Skip ahead"), self.skip, info=because)]

    def _on_offer(self, hand: Sequence[Tile]) -> tuple[Words, list[Tile]]:
        if self.playback.beat:
            line, because = self.beat_words()
            return line, [*hand, *self.onward(because)]
        if not self.is_choosing():
            return self.question(), [*hand, *self.buttons()]
        picks = self.playback.menu(self._begun[-1] if self._begun else None)
        tiles = [tile for tile, _ in self.offered(picks)]
        cancel = [Tile(msg("Cancel"), self._drop_piece)] if self._begun else []
        return self.narrator.phrase(picks.prompt), [*tiles, *cancel]

    def offered(self, picks: Picks) -> list[Offered]:
        on_board = self.board.offered(self.playback.view(), picks)
        offered = [Offered(self._for_pick(tile, pick) if pick else tile, pick) for tile, pick in on_board]
        if self._hinted is None or any(tile.is_pointed for tile, _ in offered):
            return offered
        # The hint names a line that is not among the likeliest.
        return [
            Offered(tile._replace(is_pointed=bool(pick and pick.move.verb == MORE)), pick) for tile, pick in offered
        ]

    @property
    def _hinted(self) -> Move | None:
        return self._hints[self._hints_given - 1].move if self._hints_given else None

    def _for_pick(self, tile: Tile, pick: Pick) -> Tile:
        move = pick.move
        tile = tile._replace(is_pointed=self._is_hinted(pick), is_final=pick.final or bool(pick.refusal))
        if pick.refusal:
            return tile._replace(
                action=Deed(self.make, move) if self.wants_refusal() else None,
                refusal=self.narrator.in_full(pick.refusal),
                why=Deed(self.explain, pick.refusal),
            )
        return tile._replace(action=Deed(self.make if pick.final else self._add_piece, move))

    def _is_hinted(self, pick: Pick) -> bool:
        """Whether it begins the move that the hint names, or is that move spelled out."""
        move, hinted = pick.move, self._hinted
        if hinted is None or hinted.verb != move.verb:
            return False
        if pick.final and not pick.refusal:
            describe = self.playback.game.describe
            return describe(move) == describe(hinted)
        return move.pieces == hinted.pieces[: len(move.pieces)]

    def _with_why(self, tile: Tile) -> Tile:
        return tile._replace(why=Deed(self.open_rule, tile.rule)) if tile.rule and not tile.why else tile

    def _host(self) -> tuple[Words, Mood]:
        if not self._hints_given:
            return (self.news, "hint") if self.news else self.host_says()
        hint, count = self._hints[self._hints_given - 1].words, len(self._hints)
        if count > 1:
            hint = msg_in("hint", "Hint {number} of {count}: {hint}", number=self._hints_given, count=count, hint=hint)
        return Lines([self.host_says()[0], hint]) if self.is_asking() and not self.playback.beat else hint, "hint"

    def next_beat(self) -> None:
        self.playback.next_beat()
        self.changed()

    def skip(self) -> None:
        self.playback.skip()
        self.changed()

    def _add_piece(self, move: Move) -> None:
        self._begun.append(move)
        self.offer += 1

    def _drop_piece(self) -> None:
        self._begun.pop()
        self.offer += 1

    def back(self) -> None:
        (self._drop_piece if self._begun else super().back)()

    def _undo(self) -> None:
        (self._drop_piece if self._begun else self.take_back)()

    def _next_hint(self) -> None:
        """Each press gives the next hint. After the last, the host's own words come back."""
        if not self._hints and not self.playback.beat and (hints := self.hints()):
            self._hints = hints
            self.note_help()
        idle = Hint(Sentences([self.host_says()[0], msg("There is nothing to decide just now.")]))
        self._hints = self._hints or [idle]
        self._hints_given = (self._hints_given + 1) % (len(self._hints) + 1)
        self.offer += bool(self._hints_given and self._hints[self._hints_given - 1].move)

    def why(self) -> None:
        if records := self.playback.records():
            self.explain(records[-1])
        else:
            self.open_rule("winning")

    def explain(self, record: Record) -> None:
        self.note_help()
        self.session.nav.show(WhyPresenter(self.session, record, self.narrator))

    def open_rule(self, rule: str) -> None:
        self.note_help()
        self.session.nav.open(routes.Rule(self.narrator.game_id, rule))

    def log_lines(self) -> list[Item]:
        return [Item(self.narrator.text(entry), partial(self.explain, entry)) for entry in self.playback.records()]

    def _show_log(self) -> None:
        self.session.nav.show(LogPresenter(self))

    def _show_clues(self) -> None:
        self.note_help()
        self.session.nav.open(routes.Clues())

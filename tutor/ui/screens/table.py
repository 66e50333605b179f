"""The drawn table: the board, the log, play beat by beat, and picking a move."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.content import Content

from tutor.engine.moves import Move
from tutor.engine.picking import Pick
from tutor.files.exporting import export
from tutor.i18n import Sentences, Words, msg, msg_in
from tutor.learning.play.hints import Hint
from tutor.learning.play.playback import Playback
from tutor.ui.boards import board_for
from tutor.ui.boards.board import Board, V
from tutor.ui.drawing import Block, first_that_fits, height_of, styled
from tutor.ui.screens.base import TutorScreen
from tutor.ui.screens.knowledge import KnowledgeScreen
from tutor.ui.screens.rule import RuleScreen
from tutor.ui.widgets.key_bar import Key, KeyBar
from tutor.ui.widgets.log import Log
from tutor.ui.widgets.page import Page
from tutor.ui.widgets.tray import Tile, Tray
from tutor.wording.narrator import Narrator

#: From this width on, the log stands beside the board. From this height on, the rest gets more room.
WIDE, TALL = 110, 32
MOODS = ("right", "wrong", "hint")
LOG_WIDTH, LEAST_LOG_HEIGHT, MOST_STATUS_ROWS = 40, 3, 4


class TableScreen(TutorScreen):
    """A subclass says what the host says, which buttons there are, and what a move does."""

    AUTO_FOCUS = "Tray"
    #: The most of the screen's height that the host's words may take.
    HOST_SHARE = 0.34
    SHOWS_LOG = True
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f3", "hint"),
        Binding("f4", "why"),
        Binding("f5", "know"),
        Binding("ctrl+z", "undo"),
    ]

    def __init__(self, narrator: Narrator, window: Playback) -> None:
        super().__init__()
        self.narrator, self.window, self.game_id = narrator, window, narrator.game_id
        #: The pieces of the move that is being picked, one more in each entry.
        self._begun: list[Move] = []
        self._hints: list[Hint] = []
        self._hints_given = 0
        self._status_rows = 2

    def host_says(self) -> tuple[Words, str]:
        """The words, and the class that colours them."""
        raise NotImplementedError

    def is_choosing(self) -> bool:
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

    def take_back(self) -> None:
        raise NotImplementedError

    def hints(self) -> list[Hint]:
        return []

    def refused(self, option: Pick) -> None:
        """The learner has pressed something that cannot be picked."""

    def as_table_file(self) -> str | None:
        """What has been played here, for a report of an unexpected error."""
        return None

    def on_unmount(self) -> None:
        if self.tutor.has_crashed and not self.tutor.is_pupil and (text := self.as_table_file()):
            self.tutor.rescued.append(export(f"{self.game_id}-error", ".toml", text.encode()))

    def body(self) -> ComposeResult:
        yield Page(id="phases", wraps=False)
        with Container(id="table"):
            yield Page(id="board", wraps=False)
            yield Log()
        yield Page(id="host")
        yield Page(id="prompt")
        yield Tray()
        yield Page(id="status", wraps=False)

    def own_keys(self) -> list[Key]:
        return [
            Key("F3", msg("Hint"), "hint"),
            Key("F4", msg("Why?"), "why"),
            Key("F5", msg("Clues"), "know"),
            Key("^Z", msg("Undo"), "undo"),
        ]

    def changed(self) -> None:
        """The position or the stage is new, so a half-picked move and its hints are void."""
        self._begun, self._hints, self._hints_given = [], [], 0
        self.query_one(Tray).tiles = ()
        self.query_one(Tray).focus()
        self.redraw()

    def draw(self) -> None:
        """The parts below the board take the rows that they need, and the board and the log share the rest."""
        (width, height), view = self.canvas, self.window.view()
        board = board_for(self.narrator, self.voice, tall=height >= TALL)
        self.show("phases", board.phase_strip(view, width - 2))
        question, tiles = self._offer(board, view)
        self._status_rows = self._status_height(tiles, tall=board.tall)
        self.query_one("#status").styles.height = self._status_rows
        below = self._draw_host() + self._draw_prompt(question) + self._draw_tray(tiles, tall=board.tall)
        self._draw_table(board, view, height - 2 - below - self._status_rows - self.query_one("#keys", KeyBar).rows)
        self._draw_status()

    def _offer(self, board: Board[V], view: V) -> tuple[Words, list[Tile]]:
        if self.window.beat:
            return self.narrator.text(self.window.beat), [*board.holdings(view), *self._beat_buttons()]
        if not self.is_choosing():
            return self.question(), [*board.holdings(view), *self.buttons()]
        menu = self.window.menu(self._begun[-1] if self._begun else None)
        cancel = [Tile(msg("Cancel"), action=self._drop_piece)] if self._begun else []
        return self.narrator.phrase(menu.prompt), [*board.tiles(view, menu), *cancel]

    def _draw_host(self) -> int:
        words, mood = self._hint_words() or self.host_says()
        text, host = self.voice.paragraph(words), self.query_one("#host", Page)
        rows = min(max(height_of(text, self.canvas.width - 3), 2), int(self.canvas.height * self.HOST_SHARE))
        host.update_classes({name: name == mood for name in MOODS})
        host.styles.height = rows
        host.anchor_at(0)
        host.show(text)
        return rows

    def _draw_prompt(self, question: Words) -> int:
        prompt, width = Content(self.voice.label(question)), self.canvas.width - 2
        prompt = prompt if prompt.cell_length <= width else self.voice.paragraph(question)
        self.show("prompt", prompt)
        return max(1, height_of(prompt, width))

    def _draw_tray(self, tiles: list[Tile], *, tall: bool) -> int:
        tray, width = self.query_one(Tray), self.canvas.width - 2
        tray.offer([*tiles, *self.side_buttons()], self.voice, width, 6 if tall else 3, keep_cursor=bool(tray.tiles))
        tray.styles.height = rows = max(tray.rows, 3)
        return rows

    def _status_height(self, tiles: list[Tile], *, tall: bool) -> int:
        """Enough for every tile, so that nothing jumps as the cursor moves."""
        if self.voice.both:
            return 6 if tall else 3
        needed = (height_of(self.voice.paragraph(self._about(tile)[0]), self.canvas.width - 2) for tile in tiles)
        return min(max([2 + tall, *needed]), MOST_STATUS_ROWS)

    def _draw_table(self, board: Board[V], view: V, room: int) -> None:
        voice, log, wide = self.voice, self.query_one(Log), self.canvas.width >= WIDE and self.SHOWS_LOG
        self.set_class(wide, "wide")
        # Below the board, the log gets one line whatever happens, and more if the board can spare them.
        least, wanted = (1, LEAST_LOG_HEIGHT) if self.SHOWS_LOG and not wide else (0, 0)
        lines = board.draw(view, self.canvas.width - LOG_WIDTH * wide, room - least, wanted - least)
        self.show("board", lines)
        self.query_one("#board").styles.height = max(1, min(len(lines), room - least))
        log.display = self.SHOWS_LOG
        log.set_class(not wide and room - len(lines) < LEAST_LOG_HEIGHT, "squeezed")
        if log.border_title != (title := Content(voice.label(msg("What happened")))).markup:
            log.border_title = title
        log.show(self.window.records(), lambda entry: voice.label(self.narrator.text(entry), "\n" if wide else " "))

    def _beat_buttons(self) -> list[Tile]:
        assert self.window.beat is not None
        because = self.narrator.because(self.window.beat)
        return [
            Tile(msg("Next"), info=because, action=self.next_beat),
            Tile(msg("Skip ahead"), info=because, action=self._skip_beats),
        ]

    def next_beat(self) -> None:
        self.window.next_beat()
        self.changed()

    def _skip_beats(self) -> None:
        self.window.skip()
        self.changed()

    def _about(self, tile: Tile) -> tuple[Words, str]:
        refusal = tile.option and tile.option.refusal
        return (self.narrator.in_full(refusal), "$text-warning") if refusal else (tile.info, "")

    def _draw_status(self) -> None:
        record, tile = self.query_one(Log).current, self.query_one(Tray).current
        words, style = (self.narrator.because(record), "") if record else self._about(tile) if tile else ("", "")
        self.show("status", self._within_status(words, style))

    def _within_status(self, words: Words, style: str) -> Block:
        """If it is too long, each language is cut alike, and "why?" has the whole of it."""
        width, rows = self.canvas.width - 2, self._status_rows
        texts = [styled(text, style).wrap(width) for text in self.voice.each(words)]
        while sum(map(len, texts)) > rows:
            longest = max(texts, key=len)
            longest.pop()
            longest[-1] = first_that_fits([longest[-1].rstrip().truncate(width - 6) + "… F4"], width)
        return [line for lines in texts for line in lines]

    def on_tray_moved(self) -> None:
        self._draw_status()

    def on_choices_moved(self) -> None:
        self._draw_status()

    def on_tray_left_upwards(self) -> None:
        if self.query_one(Log).records:
            self.query_one(Log).focus()

    def on_log_left(self) -> None:
        self.query_one(Tray).focus()

    def on_log_asked(self, event: Log.Asked) -> None:
        self.app.push_screen(RuleScreen.for_record(event.record, self.narrator))

    def on_tray_picked(self) -> None:
        tray = self.query_one(Tray)
        tile = tray.current
        if tile is None or not self.is_active:
            return
        if tile.action:
            tile.action()
        elif tile.option and tile.blocked:
            self.refused(tile.option)
        elif tile.option and tile.option.final:
            self.make(tile.option.move)
        elif tile.option:
            self._begun.append(tile.option.move)
            self._menu_changed()

    def on_click(self, event: events.Click) -> None:
        """A seat or a card on the table stands for its button."""
        piece, tray = event.style.meta.get("piece"), self.query_one(Tray)
        for index, tile in enumerate(tray.tiles):
            # Before a move is begun, a card's button is for the one in the hand.
            is_target = tile.option and tile.option.move.pieces and (self._begun or not tile.rule)
            if tile.option and is_target and str(tile.option.move.pieces[-1]) == piece:
                tray.point_at(index)
                tray.action_pick()
                return

    def _drop_piece(self) -> None:
        self._begun.pop()
        self._menu_changed()

    def _menu_changed(self) -> None:
        self.query_one(Tray).tiles = ()
        self.redraw()
        self._point_at_hinted_move()

    def action_back(self) -> None:
        if self.query_one(Log).has_focus:
            self.query_one(Tray).focus()
        elif self._begun:
            self._drop_piece()
        else:
            super().action_back()

    def action_undo(self) -> None:
        if self._begun:
            self._drop_piece()
        else:
            self.take_back()

    def action_why(self) -> None:
        log, tile = self.query_one(Log), self.query_one(Tray).current
        record = log.current or (tile and tile.option and tile.option.refusal)
        if not record and tile and tile.rule:
            self.app.push_screen(RuleScreen(self.narrator.game_id, tile.rule))
        elif record := record or next(iter(log.records[::-1]), None):
            self.app.push_screen(RuleScreen.for_record(record, self.narrator))
        else:
            self.app.push_screen(RuleScreen(self.narrator.game_id, "winning"))

    def action_know(self) -> None:
        self.app.push_screen(KnowledgeScreen(self.narrator, self.window.insights()))

    def action_hint(self) -> None:
        """Each press gives the next hint. After the last, the host's own words come back."""
        if not self._hints:
            waiting = msg("There is nothing to decide just now. Press Enter to go on.")
            self._hints = ([] if self.window.beat else self.hints()) or [
                Hint(Sentences([self.host_says()[0], waiting]))
            ]
        self._hints_given = (self._hints_given + 1) % (len(self._hints) + 1)
        self.redraw()
        self._point_at_hinted_move()

    def _hint_words(self) -> tuple[Words, str] | None:
        if not self._hints_given:
            return None
        hint, count = self._hints[self._hints_given - 1].words, len(self._hints)
        if count == 1:
            return hint, "hint"
        return msg_in(
            "hint", "Hint {number} of {count}: {hint}", number=self._hints_given, count=count, hint=hint
        ), "hint"

    def _point_at_hinted_move(self) -> None:
        move = self._hints[self._hints_given - 1].move if self._hints_given else None
        tray = self.query_one(Tray)
        for index, tile in enumerate(tray.tiles):
            begun = tile.option and tile.option.move
            if move and begun and begun.verb == move.verb and begun.pieces == move.pieces[: len(begun.pieces)]:
                tray.point_at(index)
                return

"""The drawn table: the board, the log, the host's words and the tray."""

import math
import time
from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.content import Content
from textual.timer import Timer

from tutor.i18n import Lines, Words, msg
from tutor.presenters.pages.cue import Cue
from tutor.presenters.pages.page import Use
from tutor.presenters.pages.scene import Ring, Scene
from tutor.presenters.pages.table import TablePage
from tutor.presenters.pages.tiles import Tile
from tutor.terminal.drawing import ACCENT, EMPTY, Block, first_that_fits, height_of, paragraph, spread, styled
from tutor.terminal.scenes import TALL, draw_table, phase_strip
from tutor.terminal.scenes.race import side_panel
from tutor.terminal.screens.base import PageScreen
from tutor.terminal.widgets.key_bar import KeyBar
from tutor.terminal.widgets.log import LogView
from tutor.terminal.widgets.text_view import TextView
from tutor.terminal.widgets.tray import CARD_ROWS, Tray

#: From this width on, the log stands beside the board.
WIDE = 110
ROOM_FOR_A_HAND, LEAST_SIDE_LOG_HEIGHT = 38, 5
#: In lines of the log. One of them may be told for as long as the rest play out.
LONGEST_TURN = 24
MOODS = ("right", "wrong", "hint")
LOG_WIDTH, LEAST_LOG_HEIGHT, MOST_STATUS_ROWS = 36, 3, 4
#: The most of the screen's height that the host's words may take: as a rule, and with the answers among them.
HOST_SHARE, QUIZ_SHARE = 0.34, 0.5
LETTERS = "ABC"
#: Seconds between two looks at a shared clock.
CLOCK_STEP = 0.25


def _lettered(body: TablePage) -> tuple[Words, Sequence[Tile]]:
    """Answers too long for a button are listed under the host's words, and picked by letter."""
    if not (body.has_long_answers and body.tiles[0].kind == "answer"):
        return body.host, body.tiles
    answers = list(zip(LETTERS, body.tiles, strict=False))
    listed = (msg("{letter}. {option}", letter=letter, option=tile.label) for letter, tile in answers)
    return Lines([body.host, *listed]), [tile._replace(label=letter, info=tile.label) for letter, tile in answers]


def _about(tile: Tile) -> tuple[Words, str]:
    return (tile.refusal, "$text-warning") if tile.refusal else (tile.info, "")


class TableScreen(PageScreen[TablePage]):
    AUTO_FOCUS = "Tray"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f3", "use('hint')"),
        Binding("f4", "use('why')"),
        Binding("f5", "use('clues')"),
        Binding("f6", "use('export')"),
        Binding("f7", "use('pace')"),
        Binding("ctrl+z", "use('undo')"),
        *(Binding(f"{letter},{letter.lower()},{at + 1}", f"letter('{letter}')") for at, letter in enumerate(LETTERS)),
    ]
    KEYS: ClassVar[Mapping[Use, str]] = {
        **PageScreen.KEYS, Use.LOG: "", Use.HINT: "F3",
        Use.WHY: "F4", Use.CLUES: "F5", Use.EXPORT: "F6", Use.PACE: "F7", Use.UNDO: "^Z",
    }  # fmt: skip
    _status_rows = 2
    _cue: Cue | None = None
    _cues_seen: int | None = None
    _painted: tuple[object, Block | None] = (None, None)
    _clock: Timer | None = None

    def parts(self) -> ComposeResult:
        yield TextView(id="phases", wraps=False)
        with Container(id="table"):
            yield TextView(id="board", wraps=False)
            with Container(id="side"):
                yield TextView(id="scores", wraps=False)
                yield LogView()
        yield TextView(id="banner", wraps=False)
        yield TextView(id="host")
        yield TextView(id="prompt")
        yield Tray()
        yield TextView(id="status", wraps=False)

    def is_reading(self) -> bool:
        return self.query_one(LogView).has_focus

    def draw(self, body: TablePage, *, is_new: bool) -> None:
        """The parts below the board take the rows that they need, and the board and the log share the rest."""
        (width, height), (host, tiles) = self.canvas, _lettered(body)
        if is_new:
            self.query_one(Tray).focus()
            self._take_cue(body.cues)
        self.show("phases", phase_strip(body.scene.phases, body.scene.tally, self.voice, width - 2))
        self.query_one("#status").styles.height = self._status_rows = self._status_height(tiles)
        below = self._draw_host(body, host) + self._draw_prompt(body.prompt) + self._draw_tray(tiles, is_new=is_new)
        below += self._draw_banner()
        self._draw_table(body, height - 2 - below - self._status_rows - self.query_one("#keys", KeyBar).rows)
        self._draw_status()

    def _take_cue(self, cues: Sequence[Cue] | None) -> None:
        """The latest is drawn on the page that brings it, and no longer."""
        count = cues[-1].number + 1 if cues else 0
        self._cue = cues[-1] if cues and self._cues_seen is not None and count > self._cues_seen else None
        self._cues_seen = self._cues_seen if cues is None else count

    @property
    def _is_tall(self) -> bool:
        return self.canvas.height >= TALL

    def _draw_banner(self) -> int:
        body, width = self.page.body, self.canvas.width - 2
        if self._clock:
            self._clock.stop()
        self.query_one("#banner").display = is_shown = bool(body.banner or body.countdown)
        clock = Content()
        if body.countdown:
            left = max(0, math.ceil(body.countdown.ends - time.monotonic()))
            clock = styled(f"{left // 60}:{left % 60:02}", ACCENT)
            self._clock = self.set_timer(CLOCK_STEP, self._draw_banner) if left else None
        if is_shown:
            wordings = (Content(voice.label(body.banner)) for voice in (self.voice, self.voice.alone))
            self.show("banner", spread(first_that_fits(wordings, width - clock.cell_length - 1), clock, width))
        return is_shown

    def _draw_host(self, body: TablePage, words: Words) -> int:
        text, host = paragraph(self.host_voice, words), self.query_one("#host", TextView)
        if body.has_reason and text.plain and (why := self.page.tools.get(Use.WHY)):
            text += styled(f"  {self.KEYS[Use.WHY]} {self.voice.alone.label(why.label)}", ACCENT)
        share = QUIZ_SHARE if body.has_long_answers else HOST_SHARE
        rows = min(max(height_of(text, self.canvas.width - 3), 2), int(self.canvas.height * share))
        mood = "right" if body.mood == "triumph" else body.mood
        host.update_classes({name: name == mood for name in MOODS} | {"silent": not text.plain})
        host.styles.height = rows
        host.anchor_at(0)
        host.show(text)
        return rows

    def _draw_prompt(self, question: Words) -> int:
        prompt, width = Content(self.host_voice.label(question)), self.canvas.width - 2
        prompt = prompt if prompt.cell_length <= width else paragraph(self.host_voice, question)
        self.show("prompt", prompt)
        return max(1, height_of(prompt, width))

    def _draw_tray(self, tiles: Sequence[Tile], *, is_new: bool) -> int:
        tray = self.query_one(Tray)
        (width, height), is_ring = self.canvas, isinstance(self.page.body.scene.layout, Ring)
        # A hand of picture cards keeps its rows even while it is empty, so that the table does not jump.
        tray.has_pictures = self.has_pictures and is_ring and height >= ROOM_FOR_A_HAND
        least, most = (CARD_ROWS, CARD_ROWS) if tray.has_pictures else (3, 6 if self._is_tall else 3)
        tray.offer(tiles, self.voice, width - 2, most, keep_cursor=not is_new, zhuyin=self.zhuyin)
        tray.styles.height = rows = max(tray.rows, least)
        return rows

    def _status_height(self, tiles: Sequence[Tile]) -> int:
        """Enough for every tile, so that nothing jumps as the cursor moves."""
        if self.voice.both:
            return 6 if self._is_tall else 3
        needed = (height_of(paragraph(self.voice, _about(tile)[0]), self.canvas.width - 2) for tile in tiles)
        return min(max([2 + self._is_tall, *needed]), MOST_STATUS_ROWS)

    def _draw_table(self, body: TablePage, room: int) -> None:
        voice, log, has_log = self.voice, self.query_one(LogView), body.log is not None
        scores = (
            side_panel(body.scene, voice, LOG_WIDTH, room - LEAST_SIDE_LOG_HEIGHT * has_log)
            if self.has_pictures
            else []
        )
        picture = self._picture(body.scene, self.canvas.width - LOG_WIDTH * bool(has_log or scores), room)
        scores = scores if picture else []
        self.set_class(wide := self.canvas.width >= WIDE and bool(has_log or scores), "wide")
        self.query_one("#side").display = bool(has_log or scores)
        self.query_one("#scores").styles.height = len(scores)
        self.show("scores", scores)
        # Below the board, the log gets one line whatever happens, and more if the board can spare them.
        least, wanted = (1, LEAST_LOG_HEIGHT) if has_log and not wide else (0, 0)
        width = self.canvas.width - LOG_WIDTH * wide
        lines = picture or draw_table(body.scene, voice, width, room - least, spare=wanted - least, tall=self._is_tall)
        self.show("board", lines)
        self.query_one("#board").styles.height = max(1, min(len(lines), room - least))
        log.display = has_log
        log.set_class(not wide and room - len(lines) < LEAST_LOG_HEIGHT, "squeezed")
        if log.border_title != (title := Content(voice.label(msg("What happened")))).markup:
            log.border_title = title
        drawn = "\n".join(line.plain for line in lines)
        log.show(body.log or (), lambda words: voice.label(words, "\n" if wide else " "), self._being_told(body, drawn))
        if body.is_beat and voice.alone.label(body.prompt) in drawn:
            self.show("prompt", EMPTY)  # a player is saying it

    def _being_told(self, body: TablePage, drawn: str) -> range:
        """The lines of the log that stand on the table or below it. They join the log when play moves on."""
        log, say = body.log or (), self.voice.alone.label
        told, recent = say(Lines([drawn, body.host, body.prompt])), range(len(log))[::-1]
        found = (at for at in recent[: LONGEST_TURN if body.is_beat else 1] if say(log[at].text) in told)
        if (last := next(found, None)) is None:
            return range(0)
        together = takewhile(lambda at: say(log[at].text) in told, range(last - 1, -1, -1))
        return range(min(together, default=last), last + 1)

    def _picture(self, scene: Scene, width: int, rows: int) -> Block | None:
        if not self.has_pictures:
            return None
        from tutor.terminal.art.table import paint_table

        # Many a key changes only the words below the table.
        if (wanted := (scene.layout, scene.hand, self.voice, width, rows, self._cue)) != self._painted[0]:
            self._painted = wanted, paint_table(scene, self.voice, width, rows, self._cue)
        return self._painted[1]

    def _draw_status(self) -> None:
        line, tray = self.query_one(LogView).current, self.query_one(Tray)
        words, style = (line.because, "") if line else _about(tray.current) if tray.current else ("", "")
        name = [Content(tray.unread).truncate(self.canvas.width - 2, ellipsis=True)] if tray.unread and not line else []
        self.show("status", name + self._within_status(words, style, self._status_rows - len(name)))

    def _within_status(self, words: Words, style: str, rows: int) -> Block:
        """If it is too long, each language is cut alike, and "why?" has the whole of it."""
        width = self.canvas.width - 2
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
        if self.query_one(LogView).stops:
            self.query_one(LogView).focus()

    def on_log_view_left(self) -> None:
        self.query_one(Tray).focus()

    def on_log_view_asked(self, event: LogView.Asked) -> None:
        self.act(event.line.why)

    def on_tray_picked(self) -> None:
        if tile := self.query_one(Tray).current:
            self.act(tile.action)

    def on_click(self, event: events.Click) -> None:
        """A seat or a card on the table stands for its button."""
        piece, tray = event.style.meta.get("piece"), self.query_one(Tray)
        if (index := next((at for at, tile in enumerate(tray.tiles) if tile.piece == piece), None)) is not None:
            tray.point_at(index)
            tray.action_pick()

    def action_letter(self, letter: str) -> None:
        if self.page.body.has_long_answers:
            self.act(next((tile.action for tile in self.query_one(Tray).tiles if tile.label == letter), None))

    def action_use(self, use: str) -> None:
        """Back and "why?" are first for whatever has the cursor, unless the host has offered a reason."""
        log, tray = self.query_one(LogView), self.query_one(Tray)
        tile = tray.current
        asked = log.current or (None if self.page.body.has_reason and not (tile and tile.refusal) else tile)
        if use == Use.BACK and log.has_focus:
            tray.focus()
        elif use == Use.WHY and asked and asked.why:
            self.act(asked.why)
        else:
            super().action_use(use)

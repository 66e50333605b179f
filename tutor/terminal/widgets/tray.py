"""The row of cards and buttons from which the learner picks."""

from collections.abc import Sequence
from typing import ClassVar

from rich.cells import cell_len
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Region
from textual.message import Message

from tutor.i18n.voice import Voice
from tutor.presenters.pages.tiles import Tile
from tutor.terminal.drawing import (
    DASHED,
    EMPTY,
    HEAVY,
    MUTED,
    NOTED,
    ROUND,
    SQUARE,
    TONES,
    Block,
    box,
    card,
    rows_of,
    side_by_side,
    styled,
    width_of,
)
from tutor.terminal.widgets.rows import Line
from tutor.terminal.widgets.text_view import TextView

CARD_ROWS = 8
#: In ever less room.
_FORMS = ("full", "tight", "tight short", "chip", "short chip")
_PICTURE_FORMS = ("picture", "short picture", "short picture in one")


def _picture_card(tile: Tile, title: Content, detail: str, edge: str, style: str) -> Block:
    from tutor.terminal.art.canvas import LAMP, PAPER, card_face

    rows = CARD_ROWS - 2 - bool(detail)
    width = max(title.cell_length, cell_len(detail), 10)
    face = card_face(tile.picture, width, rows, "faded" if tile.refusal else "", LAMP if tile.is_noted else PAPER)
    return box(
        title,
        [*face, *[styled(detail, MUTED).pad_left((width - cell_len(detail)) // 2)] * bool(detail)],
        width + 2,
        edge=edge,
        style=style,
        margin=0,
    )


def tile_block(tile: Tile, voice: Voice, form: str, *, chosen: bool = False, has_focus: bool = False) -> Block:
    voice = voice.alone if "in one" in form else voice
    names = voice.each(tile.short or tile.label if "short" in form else tile.label)
    ink = MUTED if tile.refusal else TONES[tile.tone] or "$foreground"
    focus = " bold reverse" if chosen and has_focus else " bold" if chosen else ""
    mark = NOTED * tile.is_noted + "× " * bool(tile.refusal)
    if "chip" in form:
        left, right = "▸◂" if chosen else "[]"
        return [styled(f"{left}{mark}{' '.join(names)}{right}", ink + focus)]
    style = "$text-accent" if chosen else MUTED if tile.refusal else TONES[tile.tone] or MUTED
    edge = HEAVY if chosen else DASHED if tile.refusal else SQUARE if tile.detail else ROUND
    details = voice.each(tile.detail) if tile.detail else []
    if "picture" in form and tile.kind == "card":
        title = styled(mark + " ".join(names), ink + focus)
        return _picture_card(tile, title, voice.alone.label(tile.detail), edge, style)
    if "tight" in form and len(names) > 1:
        names, details = names[:1], names[1:]
    title = styled(mark + " ".join(names), ink + focus)
    if details:
        return card(title, [styled(" ".join(details), MUTED)], edge=edge, style=style)
    return card(EMPTY, [title], edge=edge, style=style)


class Tray(TextView, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "move(-1)"),
        Binding("right", "move(1)"),
        Binding("up", "climb(-1)"),
        Binding("down", "climb(1)"),
        Binding("enter,space", "pick"),
    ]

    class Moved(Message):
        pass

    class LeftUpwards(Message):
        pass

    class Picked(Message):
        """Carries no tile: by the time that it is handled, an earlier key may have changed them."""

    def __init__(self) -> None:
        super().__init__(wraps=False)
        self.tiles: Sequence[Tile] = ()
        self.cursor = 0
        self.has_pictures = False
        self._voice = Voice(())
        self._zhuyin: Voice | None = None
        #: The zhuyin of the tile under the cursor, if the tiles have no room for their own.
        self.unread = ""
        self._allowed = (0, 0)
        self._places: list[Region] = []

    @property
    def current(self) -> Tile | None:
        return self.tiles[self.cursor] if self.tiles else None

    @property
    def rows(self) -> int:
        return max((place.bottom for place in self._places), default=0)

    def offer(
        self,
        tiles: Sequence[Tile],
        voice: Voice,
        width: int,
        height: int,
        *,
        keep_cursor: bool,
        zhuyin: Voice | None = None,
    ) -> None:
        self.tiles, self._voice, self._zhuyin, self._allowed = tiles, voice, zhuyin, (width, height)
        if not keep_cursor or self.cursor >= len(tiles):
            self.cursor = min(
                range(len(tiles)), key=lambda at: (not tiles[at].is_pointed, not tiles[at].is_pickable), default=0
            )
        self._draw()

    def point_at(self, index: int) -> None:
        self.cursor = index
        self._draw()
        self.post_message(self.Moved())

    def _draw(self) -> None:
        (width, height), zhuyin = self._allowed, self._zhuyin
        forms = (*_PICTURE_FORMS, *_FORMS) if self.has_pictures else _FORMS
        # Zhuyin never takes the place of a card's picture or its figures.
        has_cards = any(tile.kind == "card" and (self.has_pictures or tile.detail) for tile in self.tiles)
        with_zhuyin = [(zhuyin, form) for form in (forms[0], *["chip"] * (not has_cards))] if zhuyin else []
        for voice, form in (*with_zhuyin, *((self._voice, form) for form in forms)):
            blocks = [
                tile_block(tile, voice, form, chosen=index == self.cursor, has_focus=self.has_focus)
                for index, tile in enumerate(self.tiles)
            ]
            rows = list(rows_of(blocks, width))
            is_cut = voice is zhuyin and any(width_of(block) > width for block in blocks)
            if not is_cut and sum(max(len(blocks[index]) for index in row) for row in rows) <= height:
                break
        self.unread = zhuyin.label(self.current.label) if zhuyin and voice is not zhuyin and self.current else ""
        lines: Block = []
        self._places = []
        for row in rows:
            left, tallest = 0, max(len(blocks[index]) for index in row)
            for index in row:
                blocks[index] = [EMPTY] * (tallest - len(blocks[index])) + blocks[index]
                self._places.append(Region(left, len(lines), width_of(blocks[index]), len(blocks[index])))
                left += width_of(blocks[index]) + 1
            lines += side_by_side([blocks[index] for index in row], 1)
        self.show(lines)

    def on_focus(self) -> None:
        self.call_later(self._draw)
        self.post_message(self.Moved())

    def on_blur(self) -> None:
        self.call_later(self._draw)

    def action_move(self, step: int) -> None:
        if self.tiles:
            self.point_at((self.cursor + step) % len(self.tiles))

    def action_climb(self, step: int) -> None:
        if self.tiles:
            here = self._places[self.cursor]
            row = [index for index, place in enumerate(self._places) if place.y == here.y + step * here.height]
            if row:
                self.point_at(min(row, key=lambda index: abs(self._places[index].x - here.x)))
            elif step < 0:
                self.post_message(self.LeftUpwards())

    def action_pick(self) -> None:
        if self.current:
            self.post_message(self.Picked())

    def clicked(self, line: Line, column: int) -> None:
        for index, place in enumerate(self._places):
            if place.contains(column, line.row):
                self.point_at(index)
                self.action_pick()
                return

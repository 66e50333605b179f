"""Players in a street, each with a portrait and their cards in front of them."""

from rich.cells import cell_len
from textual.content import Content

from tutor.i18n.voice import Voice
from tutor.presenters.pages.cue import Cue
from tutor.presenters.pages.scene import Ring, SeatedPlayer
from tutor.presenters.pages.tiles import Tile
from tutor.terminal.art import scenery
from tutor.terminal.art.bursts import befell, burst
from tutor.terminal.art.canvas import LAMP, PAPER, Canvas
from tutor.terminal.art.sprites import LEAST
from tutor.terminal.drawing import EMPTY, MUTED, NOTED, TONES, Block, flow, styled, wrapped
from tutor.terminal.scenes.parts import clickable, note_text
from tutor.terminal.scenes.ring import RingDrawing, clockwise

LARGEST = 16
_ROAD, _YARD, _LIT_YARD = "#262445", "#4a4f78", "#77709f"
_HOUSE, _LIT_HOUSE, _PAVEMENT = "#3b3f66", "#5d5788", "#6d6a80"
#: A seat's heading, the least of a picture, and a line of names.
_LEAST_ROWS = 1 + LEAST // 2 + 1


def _cards(player: SeatedPlayer) -> list[Tile]:
    return [*player.cards, *(note.card for note in player.notes if note.card)]


class StreetPicture:
    def __init__(self, ring: Ring, voice: Voice, width: int, rows: int, cue: Cue | None) -> None:
        self.ring, self.voice, self.text = ring, voice, RingDrawing(ring, voice, width, tall=False)
        self._cue = cue
        me, *others = ring.players
        self._seating = clockwise([me, *others]) if len(others) % 2 else [*clockwise(others), [me]]
        self._below = self.text.middle() or [EMPTY]
        self._is_roomy = (rows - len(self._below)) // len(self._seating) > _LEAST_ROWS + 2 and len(me.cards) < 4
        if me.is_you and not self._is_roomy:
            # What each card needs has no room beneath its name.
            needs = (f"{voice.alone.label(tile.short)}: {voice.alone.label(tile.detail)}" for tile in me.cards)
            self._below = [*wrapped(styled(" " + " · ".join(needs), "bold"), width), *self._below]
        self.canvas = Canvas(width, max(1, rows - len(self._below)))

    def lines(self) -> Block | None:
        """None if they cannot all be seen."""
        canvas, seating = self.canvas, self._seating
        depth = min(canvas.rows // len(seating), LARGEST // 2 + 4)
        if depth < _LEAST_ROWS:
            return None
        horizon = canvas.rows - depth * len(seating)
        canvas.fill(_ROAD, 0, 0, canvas.width, canvas.rows)
        if horizon > 2:
            scenery.sky(canvas, "dusk", horizon, canvas.width - 9)
            scenery.skyline(canvas, 0, canvas.width, horizon, min(2 * horizon - 1, 9))
        for rank, abreast in enumerate(seating):
            left, shares = 1, [min(max(len(_cards(player)), 3), 5) + 1 for player in abreast]
            for player, share in zip(abreast, shares, strict=True):
                width = canvas.width * share // sum(shares)
                if not self._seat(player, left, horizon + rank * depth, width - 1, depth):
                    return None
                left += width
        return [*canvas.lines(), *self._below]

    def _seat(self, player: SeatedPlayer, left: int, top: int, width: int, rows: int) -> bool:
        canvas, is_active = self.canvas, player.has_turn
        cards = _cards(player)
        cell = min(width // (1 + len(cards)), LARGEST + 2)
        names = [self._name(tile, cell, with_detail=player.is_you and self._is_roomy) for tile in cards]
        notes = [note_text(note, self.voice) for note in player.notes if not note.card]
        words = (word for tile in cards for word in self.voice.alone.label(tile.short).split())
        if cell <= LEAST or any(cell_len(word) > cell for word in words):
            # Too many to name one by one, so they are fanned out over a list.
            names, notes = (
                [],
                [
                    *self.text.chips(player, self.voice.alone),
                    *(note_text(note, self.voice.alone) for note in player.notes),
                ],
            )
        elif not player.cards:
            notes += self.text.chips(player, self.voice)
        heading = self.text.heading(player, width - 4)
        heading = styled("▶ ", "$text-accent") + heading if is_active else heading
        remarks = flow([[line] for note in notes for line in wrapped(note, width - 2)], width - 2, 2)
        if len(remarks) == 1 and heading.cell_length + remarks[0].cell_length + 4 <= width:
            canvas.write(remarks[0], left + width - remarks[0].cell_length - 2, top)
            remarks = []
        name_rows = max(map(len, names), default=0)
        size = min(2 * (rows - 1 - max(1, name_rows + len(remarks))), max(LEAST, (cell - 1) // 2 * 2))
        if size < LEAST:
            return False
        edges = (left, 2 * top + 1, left + width - 1, 2 * (top + rows) - 2)
        canvas.pen.rectangle(edges, _LIT_YARD if is_active else _YARD)
        scenery.skyline(canvas, left + 1, width - 1, top + rows - 2, rows + 1, _LIT_HOUSE if is_active else _HOUSE)
        canvas.pen.rectangle((left, 2 * (top + rows - 2), *edges[2:]), _PAVEMENT)
        if is_active:
            canvas.pen.rectangle(edges, None, LAMP)
        canvas.write(heading, left, top)
        first = top + 1 + (rows - 1 - size // 2 - name_rows - len(remarks)) // 2
        if self._cue and befell(self._cue, player.piece):
            # The card that does it comes in at the far end, if that is free.
            is_free = self._cue.card and (1 + len(cards)) * cell + size + 3 <= width
            start = left + (width - size - 3 if is_free else max(1, (cell - size) // 2))
            burst(canvas, self._cue, size, start, first)
            canvas.put(self._cue.card if is_free else "", size, start, first)
        portrait = player.role.picture if player.role else player.face
        canvas.put(
            portrait, size, left + max(1, (cell - size) // 2), first, "fallen" if player.is_out else "", player.piece
        )
        for at, tile in enumerate(cards, 1):
            start = min(left + at * cell + max(0, cell - size) // 2, left + width - size)
            canvas.card(start, first, size, size // 2, LAMP if tile.is_noted else PAPER)
            canvas.put(tile.picture, size, start, first, piece=tile.piece)
            if tile.copies > 1:
                canvas.write(styled(f"×{tile.copies}", "bold"), start, first, 2 + (tile.copies > 9))
        for at, lines in enumerate(names, 1):
            for row, line in enumerate(lines, first + size // 2):
                canvas.write(line, left + at * cell, row, cell)
        for row, line in enumerate(remarks, first + size // 2 + name_rows):
            canvas.write(line, left + 1, row)
        return True

    def _name(self, tile: Tile, cell: int, *, with_detail: bool) -> Block:
        ink, both, one = f"bold {TONES[tile.tone]}", self.voice, self.voice.alone
        names = [
            NOTED * tile.is_noted + each
            for each in (both.label(tile.label), both.label(tile.short), one.label(tile.short))
        ]
        name = next((each for each in map(Content, names) if each.cell_length < cell), Content(names[-1]))
        lines = [line.rstrip().stylize(ink) for line in wrapped(name, cell)]
        if with_detail:
            lines += [line.rstrip() for line in wrapped(styled(one.label(tile.detail), MUTED), cell - 1)]
        return [clickable(line, tile.piece) for line in lines]

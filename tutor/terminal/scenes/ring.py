"""Players round a table, each in a box."""

from collections.abc import Iterator, Sequence

from textual.content import Content

from tutor.i18n.voice import Voice
from tutor.presenters.pages.scene import Ring, SeatedPlayer
from tutor.presenters.pages.tiles import Tile
from tutor.terminal.drawing import (
    HEAVY,
    MUTED,
    NOTED,
    ROUND,
    TONES,
    Block,
    box,
    card,
    flow,
    joined,
    side_by_side,
    styled,
    wrapped,
)
from tutor.terminal.scenes.parts import clickable, note_text, seat_name, with_presence


class RingDrawing:
    def __init__(self, ring: Ring, voice: Voice, width: int, *, tall: bool) -> None:
        self.ring, self.voice, self.width = ring, voice, width
        self._seating = self._rows_of_seats(tall=tall)

    def layouts(self) -> Iterator[Block]:
        """In ever less height."""
        players = self.ring.players
        yield self._boxes(players)
        foremost = [each for each in players if each.has_turn or each.is_winner]
        yield self._boxes([each for each in players if each.is_you] or foremost)

    def plain_layouts(self) -> Iterator[Block]:
        """The same with less, and at last without boxes, for a full table on a small screen."""
        yield self._boxes([])
        me, *others = self.ring.players
        lines = [line for player in (*others, me) for line in self._line(player)]
        yield lines + self.middle()
        yield lines

    def _rows_of_seats(self, *, tall: bool) -> list[list[SeatedPlayer]]:
        me, *others = players = list(self.ring.players)
        half = self.width // 2 - 4
        wide = {player.piece for player in players if self.heading(player, half).cell_length > half}
        if wide - {me.piece}:
            return [[player] for player in (*others, me)]
        return [*clockwise(others), [me]] if wide or tall or len(players) % 2 else clockwise(players)

    def _boxes(self, roomy: Sequence[SeatedPlayer]) -> Block:
        """The players in `roomy` have what is in front of them drawn as cards."""
        lines: Block = []
        for row in self._seating:
            each = self.width // len(row)
            insides = [self._inside(player, each - 4, roomy=player in roomy) for player in row]
            height = 2 + max(map(len, insides))
            lines += side_by_side([self._box(*pair, each, height) for pair in zip(row, insides, strict=True)])
        return lines + self.middle()

    def _box(self, player: SeatedPlayer, inside: Block, width: int, height: int) -> Block:
        edge, style = (HEAVY, "$text-accent") if player.has_turn else (ROUND, MUTED)
        return box(self.heading(player, width - 4), inside, width, height=height, edge=edge, style=style)

    def heading(self, player: SeatedPlayer, width: int) -> Content:
        def heading(names: Voice, roles: Voice, *, short: bool) -> Content:
            role = (player.role.short if short else player.role.label) if player.role else ""
            life = styled("♥" * player.life + "♡" * (player.full_life - player.life), "$text-error")
            called = (
                NOTED * player.is_noted + "★ " * player.is_winner + seat_name(player.name, names, is_you=player.is_you)
            )
            name = styled(with_presence(called, player.presence, names), "bold")
            return joined([joined([name, Content(roles.label(role))], " · "), life], " ")

        both, one = self.voice, self.voice.alone
        for names, roles, short in ((both, both, False), (both, both, True), (one, both, True), (one, one, True)):
            if (line := heading(names, roles, short=short)).cell_length <= width:
                break
        return clickable(line, player.piece)

    def chips(self, player: SeatedPlayer, voice: Voice) -> list[Content]:
        if not player.cards and player.without_cards:
            return [styled(voice.alone.label(player.without_cards), MUTED)]
        return [
            clickable(
                styled(f"[{NOTED * tile.is_noted}{voice.label(tile.short)}{_times(tile)}]", TONES[tile.tone]),
                tile.piece,
            )
            for tile in player.cards
        ]

    def _inside(self, player: SeatedPlayer, width: int, *, roomy: bool) -> Block:
        notes = [line for note in player.notes for line in wrapped(note_text(note, self.voice), width)]
        if not roomy or not player.cards:
            return flow([[part] for part in (*self.chips(player, self.voice), *notes)], width, 2)
        return flow([*map(self._card, player.cards), *([notes] if notes else [])], width)

    def _card(self, tile: Tile) -> Block:
        title = styled(NOTED * tile.is_noted + self.voice.label(tile.label) + _times(tile), f"bold {TONES[tile.tone]}")
        lines = card(title, [styled(self.voice.label(tile.detail), MUTED)], style=TONES[tile.tone])
        return [clickable(line, tile.piece) for line in lines]

    def _line(self, player: SeatedPlayer) -> Block:
        """One line if it can be done, with the rest below it if not."""
        heading = self.heading(player, 33)
        start = styled("▶ " if player.has_turn else "  ", "$text-accent") + heading.pad_right(
            max(1, 34 - heading.cell_length)
        )
        both, one = self.voice, self.voice.alone
        for notes, cards in ((both, both), (one, both), (one, one)):
            parts = [*self.chips(player, cards), *(note_text(note, notes) for note in player.notes[::-1])]
            if (line := start + joined(parts)).cell_length <= self.width:
                return [line]
        first, *rest = joined(parts).wrap(self.width - start.cell_length)
        return [start + first, *(Content(" " * start.cell_length) + more for more in rest)]

    def middle(self) -> Block:
        notes, voices = self.ring.middle, (self.voice, self.voice.alone)
        both, alone = (joined((Content(voice.label(note)) for note in notes), " · ") for voice in voices)
        lines = [both] if both.cell_length < self.width else alone.wrap(self.width - 1)
        return (
            [Content(" ") + line.stylize("" if self.ring.middle_matters else MUTED) for line in lines] if notes else []
        )


def clockwise(players: list[SeatedPlayer]) -> list[list[SeatedPlayer]]:
    """Rows of seats, so that they go clockwise from the bottom left."""
    half = len(players) // 2
    pairs = [[players[n], players[-1 - n]] for n in reversed(range(half))]
    return [[players[half]], *pairs] if len(players) % 2 else pairs


def _times(tile: Tile) -> str:
    return f" ×{tile.copies}" if tile.copies > 1 else ""

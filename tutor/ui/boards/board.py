"""What every board does."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import chain
from typing import Generic, TypeVar

from textual.content import Content
from textual.style import Style

from tutor.engine.moves import PASS, Piece, Seat
from tutor.engine.picking import Pick, Picks
from tutor.games import load_game
from tutor.i18n import Words, msg
from tutor.ui.drawing import MUTED, Block, first_that_fits, joined, styled
from tutor.ui.voice import Voice
from tutor.ui.widgets.tray import Tile
from tutor.wording.narrator import Narrator
from tutor.wording.rulebook import rulebook

V = TypeVar("V")


def clickable(content: Content, piece: Piece) -> Content:
    """A click here picks this piece, if it is on offer."""
    return content.stylize(Style.from_meta({"piece": str(piece)}))


class Board(ABC, Generic[V]):
    def __init__(self, narrator: Narrator, voice: Voice, tall: bool) -> None:
        """Only `tall` may move a seat. The room for the table changes with every sentence, and seats must not jump."""
        self.narrator, self.glossary, self.voice, self.tall = narrator, narrator.glossary, voice, tall

    @abstractmethod
    def layouts(self, view: V, width: int, /) -> Iterator[Block]:
        """The table drawn in ever less height."""

    @abstractmethod
    def plain_layouts(self, view: V, width: int, /) -> Iterator[Block]:
        """The same with less, and at last without boxes, for a full table on a small screen."""

    @abstractmethod
    def phase_of(self, view: V, /) -> str: ...

    @abstractmethod
    def tally(self, view: V, /) -> list[Words]:
        """A few figures to stand beside the phases."""

    def holdings(self, view: V, /) -> list[Tile]:
        """What the viewer holds, shown while there is no move to pick."""
        return []

    def tiles(self, view: V, menu: Picks, /) -> list[Tile]:
        return [self.tile(view, option, menu) for option in menu.options]

    def tile(self, view: V, option: Pick, menu: Picks, /) -> Tile:
        move = option.move
        if move.verb == PASS:
            return Tile(msg("Pass"), option=option)
        if move == menu.begun:
            return Tile(msg("That's all"), option=option)
        piece = move.pieces[-1] if move.pieces else None
        if piece is None:
            return Tile(self.glossary.verb(move.verb), option=option)
        if isinstance(piece, Seat):
            name = self.narrator.fact(piece)
            return Tile(msg("{name} (you)", name=name) if piece == move.seat else name, option=option)
        return self.term_tile(piece)._replace(option=option)

    def term_tile(self, term: str) -> Tile:
        rule = rulebook(self.narrator.game_id).get(term)
        return Tile(
            self.glossary.name(term),
            self.glossary.short(term),
            info=rule.text if rule else "",
            rule=rule.id if rule else "",
        )

    def draw(self, view: V, width: int, height: int, spare: int = 0) -> Block:
        """The roomiest layout that leaves `spare` lines free. It takes those before it gives up its boxes."""
        cramped = None
        for lines in self.layouts(view, width):
            if len(lines) <= height - spare:
                return lines
            cramped = cramped or (lines if len(lines) <= height else None)
        if cramped:
            return cramped
        for lines in self.plain_layouts(view, width):
            if len(lines) <= height:
                break
        return lines

    def phase_strip(self, view: V, width: int) -> Content:
        now = self.phase_of(view)

        def strip(others: Voice, figures: Voice, link: str, *, only_now: bool = False) -> Content:
            phases = [
                styled(f"▶ {self.voice.label(self.glossary.name(f'{phase}-phase')).upper()}", "bold $text-accent")
                if phase == now
                else styled(others.label(self.glossary.short(f"{phase}-phase")), MUTED)
                for phase in load_game(self.narrator.game_id).phases
                if phase == now or not only_now
            ]
            left = styled(link, MUTED).join(phases)
            right = joined(Content(figures.label(figure)) for figure in self.tally(view))
            return left.pad_right(max(2, width - left.cell_length - right.cell_length)) + right

        both, one = self.voice, self.voice.alone
        versions = ((both, both, " ─ "), (both, one, " ─ "), (one, one, " ─ "), (one, one, "─"))
        return first_that_fits(
            chain((strip(*version) for version in versions), [strip(one, one, "", only_now=True)]), width
        )

    def seat_name(self, seat: Seat, viewer: Seat | None, voice: Voice | None = None) -> str:
        name = self.narrator.fact(seat)
        voice = voice or self.voice
        if seat != viewer:
            return voice.label(name)
        *others, last = voice.each(name)
        return " ".join([*others, voice.alone.label(msg("{name} (you)", name=last))])

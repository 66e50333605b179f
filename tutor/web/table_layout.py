"""Where each of a table page's tiles goes: on the table itself, in the hand, or among the buttons."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tutor.presenters.pages.scene import Areas, Member, Presence, Ring, Scene
from tutor.presenters.pages.table import LogLine, TablePage
from tutor.presenters.pages.tiles import Tile, Tone

#: How many buttons fit beside the tools, and how many lines of the log beside a wide table.
MOST_BUTTONS, LOG_LINES = 2, 12


class TableLayout(NamedTuple):
    #: What can be picked where it lies, by piece.
    targets: Mapping[str, Tile]
    cards: Sequence[Tile]
    #: Which of the cards began the move, if one did.
    lifted: int | None
    answers: Sequence[Tile]
    buttons: Sequence[Tile]
    #: The one thing to do, where there is nothing to choose between, or what ends the choosing. Never a quiet one.
    main: Tile | None
    log: Sequence[LogLine]


def _pieces_on(scene: Scene) -> set[str]:
    layout = scene.layout
    if isinstance(layout, Ring):
        things = (
            thing for each in layout.players for thing in (each, *each.cards, *(note.card for note in each.notes))
        )
        return {thing.piece for thing in things if thing}
    return {member.piece for member in layout.members}


def on_sheet(member: Member) -> Member:
    """Less what changes often and shows only on the table."""
    return member._replace(presence=Presence.HERE, says="", votes=0, is_noted=False)


def runners(areas: Areas) -> list[tuple[str, str, int, bool]]:
    """All that the score track shows of each player, in an order that stays as they change places."""
    return sorted((each.piece, each.face, each.score, each.is_you) for each in areas.members if each.score is not None)


def lay_out(page: TablePage) -> TableLayout:
    pieces = _pieces_on(page.scene) - {""}
    targets = {tile.piece: tile for tile in page.tiles if tile.piece in pieces}
    rest = [tile for tile in page.tiles if tile.piece not in pieces]
    cards, answers, buttons = ([tile for tile in rest if tile.kind == kind] for kind in ("card", "answer", "button"))
    has_choice = any(tile.is_pickable for tile in page.tiles if tile.kind != "button")
    lifted = None
    if not isinstance(page.scene.layout, Ring) and not any(card.action for card in cards):
        # The one card that a player holds is on their seat already.
        cards = []
    elif page.is_begun and not cards:
        cards = list(page.scene.hand)
        lifted = next((at for at, card in enumerate(cards) if card.rule == page.lifted), None)
    urged = [tile for tile in buttons[:1] if tile.tone is Tone.GOOD or not (has_choice or tile.tone is Tone.QUIET)]
    log = page.log or ()
    return TableLayout(
        targets,
        cards,
        lifted,
        [*answers, *buttons[MOST_BUTTONS:]],
        buttons[:MOST_BUTTONS],
        next(iter(urged), None),
        [log[at] for at in range(len(log))[::-1][:LOG_LINES]],
    )

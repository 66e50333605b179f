"""A class's desks and its tables, as text."""

from textual.content import Content

from tutor.i18n import msg
from tutor.i18n.voice import Voice
from tutor.presenters.pages.blocks import Desk, Player, TableCard, Tables, Wall
from tutor.terminal.drawing import (
    ACCENT,
    EMPTY,
    MUTED,
    Block,
    box,
    fit,
    flow,
    joined,
    paragraph,
    spread,
    stacked,
    styled,
    wrapped,
)

NARROWEST_DESK, WIDEST_DESK = 18, 60
NARROWEST_TABLE, WIDEST_TABLE = 14, 40
#: What a long name must leave for "Table 3" or "✓ 3/9".
_PLACE = 9
MARKS = {
    "connected": ("●", "bold"),
    "playing": ("▶", "bold $text-primary"),
    "away": ("○", MUTED),
    "expected": ("·", MUTED),
    "stuck": ("!", "bold reverse $text-error"),
}
_AT_A_TABLE = {
    "": (" ", ""),
    "awaited": ("▸", "bold $text-warning"),
    "away": MARKS["away"],
    "covered": ("■", "$text-warning"),
    "bot": ("■", MUTED),
}


def wall_text(block: Wall, voice: Voice, width: int, height: int) -> Content:
    columns = -(-len(block.desks) // max(height - 5, 1))
    room = max(NARROWEST_DESK, min((width + 1) // columns - 1, WIDEST_DESK))
    cells = [[_desk(desk, voice, room)] for desk in block.desks]
    legend = paragraph(voice, msg("● here  ▶ playing  ○ away  · not joined  ! stuck  ✓ finished  3/9 step"), MUTED)
    return stacked([legend, *flow(cells, width), EMPTY, *(paragraph(voice, each) for each in block.notes)])


def _desk(desk: Desk, voice: Voice, room: int) -> Content:
    mark, style = MARKS[desk.presence]
    place = filter(None, ["✓" * desk.has_finished, "/".join(map(str, desk.step or ())), voice.label(desk.title)])
    name = styled(f"{mark} {desk.name}", style).truncate(room - _PLACE, ellipsis=True)
    return fit(name + "  " + " ".join(place), room)


def tables_text(block: Tables, voice: Voice, width: int, height: int) -> Content:
    rows = max(1, (height - 1) // (3 + max(len(card.players) for card in block.cards)))
    columns = min(-(-len(block.cards) // rows), (width + 1) // (NARROWEST_TABLE + 1))
    room = min((width + 1) // columns - 1, WIDEST_TABLE)
    legend = paragraph(voice, msg("★ in the lead  ▸ waited for  ○ away  ■ a bot"), MUTED)
    insides = [_inside(card, voice, room - 2) for card in block.cards]
    boxes = [
        box(styled(voice.label(card.title), ACCENT), lines, room, height=2 + max(map(len, insides)), margin=0)
        for card, lines in zip(block.cards, insides, strict=True)
    ]
    notes = joined(paragraph(voice, each, "bold") for each in block.notes)
    return stacked([*wrapped(notes, width), *flow(boxes, width), legend])


def _inside(card: TableCard, voice: Voice, room: int) -> Block:
    stage = paragraph(voice, card.stage, "bold $text-success" if card.is_over else "bold")
    return [stage, *(_player(each, voice, room) for each in card.players)]


def _player(player: Player, voice: Voice, room: int) -> Content:
    mark, style = _AT_A_TABLE[player.state]
    score = Content.assemble(" ", ("★" * player.is_leading, "$text-warning"), voice.label(player.score))
    return spread(styled(f"{mark} {voice.label(player.name)}", style), score, room)

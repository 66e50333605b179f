"""The table, and how a card's back shows its place."""

from tutor.engine.jobs.drawing import GOLD, HEIGHT, WIDTH, WOOD, Drawings, Sheet, around
from tutor.engine.jobs.hosting import Prompt
from tutor.games.animals_night.rules import GAME
from tutor.games.animals_night.rules.animals import ANIMALS, PLACES, other_place

_SKIN, _TOKEN = "#ffd2a6", "#8fd3f4"
_GROUND = {"farm": "#ffe28a", "forest": "#bfe6c8"}
#: From one phase on the round board to the next.
_STEP = 32
_HAND = (
    "M-9 30V17q-6-5-6-14v-20a3.5 3.5 0 0 1 7 0v13-19a3.5 3.5 0 0 1 7 0v18-20a3.5 3.5 0 0 1 7 0v20-17"
    "a3.5 3.5 0 0 1 7 0V2l5-7a3.6 3.6 0 0 1 6 4Q17 13 9 18v12z"
)


def _column(phase: str) -> float:
    return _STEP * (GAME.phases.index(phase) - (len(GAME.phases) - 1) / 2)


def _board(sheet: Sheet, x: float, y: float, scale: float = 1) -> None:
    with sheet.at(x, y, scale=scale):
        sheet.box(0, 0, _STEP * len(GAME.phases) + 4, _STEP, WOOD, 5)
        for phase in GAME.phases:
            sheet.box(_column(phase), 0, _STEP - 4, _STEP - 6)
            sheet.put(f"{phase}-phase", _column(phase), 0, _STEP - 8)


def _card_back(sheet: Sheet, x: float, y: float, place: str, scale: float = 1, turn: float = 0) -> None:
    """With this place at the top."""
    for each, half in ((place, 0), (other_place(place), 180)):
        with sheet.at(x, y, turn=turn + half, scale=scale):
            sheet.path("M-24 0v-33q0-4 4-4h40q4 0 4 4V0z", _GROUND[each])
            sheet.put(each, 0, -18, 32)


def _hands(sheet: Sheet, x: float, y: float, apart: float, turn: float) -> None:
    for side in (-1, 1):
        with sheet.at(x + side * apart, y, turn=side * turn):
            sheet.path(_HAND, _SKIN, is_mirrored=side > 0)


def _layout(sheet: Sheet, prompt: Prompt, players: int) -> None:
    sheet.table(14, 56)
    for seat, (x, y) in enumerate(around(players, WIDTH / 2 - 13, HEIGHT / 2 - 13), start=1):
        sheet.put(f"faces/{seat}", x, y, 25)
    with sheet.at(WIDTH / 2, 62, scale=0.9):
        _board(sheet, 0, 0)
        sheet.put("phase-marker", _column(GAME.phases[0]) + 8, -25, 18)
        for at in range(3):
            sheet.put("score-token", 34 + 9 * at, -26, 14)
        for phase in GAME.phases:
            # An animal that may act at any time goes below the phase that no other has.
            animals = [animal for animal in prompt.pictures if (ANIMALS[animal].phase or "hide") == phase]
            columns, size = (1, 22) if len(animals) <= 3 else (2, 17)
            for at, animal in enumerate(animals):
                x, y = _column(phase) + size * (at % columns - (columns - 1) / 2), 19 + size * (at // columns + 0.5)
                sheet.disc(x, y, size - 1, _TOKEN)
                sheet.put(animal, x, y, size - 4)


def _turn_card(sheet: Sheet, _prompt: Prompt, _players: int) -> None:
    sheet.table()
    _board(sheet, WIDTH / 2, 24)
    for x, place in zip((68, 172), PLACES, strict=True):
        _card_back(sheet, x, 116, place, 1.15)
        sheet.arrow((x, 68), (x, 50))
    sheet.arrow((104, 102), (134, 102), 14)
    sheet.arrow((136, 130), (106, 130), 14)


def _turn_under_hands(sheet: Sheet, _prompt: Prompt, _players: int) -> None:
    """The player says the farm, and turns the card to the forest."""
    said, chosen = PLACES
    sheet.table()
    _board(sheet, WIDTH / 2, 20, 0.85)
    _card_back(sheet, 56, 94, chosen, 0.86, -55)
    _hands(sheet, 56, 98, 13, -8)
    sheet.arrow((28, 60), (82, 58), 20)
    sheet.put("faces/1", 40, 148, 34)
    sheet.path("M56 152l10-7v-7q0-5 5-5h22q5 0 5 5v20q0 5-5 5H71q-5 0-5-5v-5z", "#fff")
    sheet.put(said, 82, 148, 25)
    sheet.arrow((108, 98), (128, 98))
    sheet.box(178, 86, 58, 44, GOLD, 7)
    _card_back(sheet, 178, 106, chosen)
    sheet.arrow((178, 59), (178, 44))
    with sheet.at(178, 140, scale=0.75):
        _hands(sheet, 0, 0, 54, 14)


DRAWINGS: Drawings = {"layout": _layout, "turn-card": _turn_card, "turn-under-hands": _turn_under_hands}

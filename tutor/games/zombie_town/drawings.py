"""The table, the test tubes that show life, and dealing zombies."""

from itertools import cycle

from tutor.engine.jobs.drawing import GOLD, HEIGHT, PAPER, WIDTH, Drawings, Sheet, Spot, around
from tutor.engine.jobs.hosting import Prompt
from tutor.games.zombie_town.rules.cards import CHARACTERS, ZOMBIES

_ZOMBIE_CARD, _SPARE, _SERUM = "#e4f4dc", "#cfdcec", "#7be07b"
#: From one test tube to the next.
_TUBE = 12


def _card(sheet: Sheet, picture: str, x: float, y: float, width: float, paper: str = PAPER) -> None:
    sheet.box(x, y, width, 1.35 * width, paper)
    sheet.put(picture, x, y, 0.9 * width)


def _counts(prompt: Prompt) -> list[tuple[str, int]]:
    """Each player's character, and the number that the page gives them."""
    told = [(point.picture, point.said.facts.get("count")) for point in prompt.points]
    return [(role, count) for role, count in told if role in CHARACTERS and isinstance(count, int)]


def _life_slider(sheet: Sheet, prompt: Prompt, players: int) -> None:
    sheet.table()
    step = min(62, (WIDTH - 24) / players)
    for seat, (role, life) in enumerate(_counts(prompt)):
        with sheet.at(WIDTH / 2 + 8 + step * (seat - (players - 1) / 2), HEIGHT / 2, scale=step / 56):
            sheet.box(0, -32, 50, 68, _SPARE)
            for tube in range(life):
                with sheet.at(0, -58 + _TUBE * tube):
                    sheet.box(0, 0, 38, 8, PAPER, 4)
                    sheet.box(5, 0, 28, 8, _SERUM, 4)
                    sheet.box(-19, 0, 4, 10, "#8fd3f4", 1.5)
            _card(sheet, role, 0, -30 + _TUBE * life, 50)
    sheet.arrow((12, 79), (12, 52))
    sheet.arrow((12, 89), (12, 116))


def _layout(sheet: Sheet, prompt: Prompt, players: int) -> None:
    sheet.table(corner=50)
    sheet.put("deck", WIDTH / 2, HEIGHT / 2, 40)
    for (x, y), (role, cards) in zip(around(players, 84, 60), _counts(prompt), strict=True):
        for at in range(cards):
            with sheet.at(x + 12, y + 24, turn=14 * (at - (cards - 1) / 2)):
                sheet.put("card-back", 0, -25, 23)
        _card(sheet, role, x - 22, y, 22)


def _between(start: Spot, end: Spot, share: float) -> Spot:
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def _deal_zombies(sheet: Sheet, prompt: Prompt, _players: int) -> None:
    """One to each living player, from the dealer at the bottom."""
    dealer = next(at for at, each in enumerate(prompt.standings) if each.seat == prompt.title.facts["who"])
    first, *others = *prompt.standings[dealer:], *prompt.standings[:dealer]
    hand = WIDTH / 2, HEIGHT - 34
    sheet.table(14, 60)
    seats, fronts = (around(len(prompt.standings), *reach)[1:] for reach in ((102, 66), (68, 36)))
    for each, seat, front, zombie in zip(others, seats, fronts, cycle(ZOMBIES), strict=False):
        with sheet.at(*seat, is_faint=each.is_out):
            sheet.disc(0, 0, 32)
            sheet.put(each.role, 0, 0, 27)
        if not each.is_out:
            _card(sheet, zombie, *front, 21, _ZOMBIE_CARD)
            sheet.arrow(_between(hand, front, 0.15), _between(hand, front, 0.72))
    sheet.disc(WIDTH / 2, HEIGHT - 20, 38, GOLD)
    sheet.put(first.role, WIDTH / 2, HEIGHT - 20, 32)


DRAWINGS: Drawings = {"layout": _layout, "life-slider": _life_slider, "deal-zombies": _deal_zombies}

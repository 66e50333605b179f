"""Entering what the table has settled by itself."""

from tutor.engine.jobs.hosting import Choice, Script, seat_choices
from tutor.engine.moves import SEATS, Seat
from tutor.engine.records import phrase
from tutor.games.zombie_town.hosting.in_front import ask_zombies
from tutor.games.zombie_town.hosting.table import RealTown
from tutor.games.zombie_town.hosting.telling import set_life

GAS_STATION = "gas-station"
SPENT = Choice("spent", phrase("host-station-spent"), GAS_STATION)


def enter_fight(table: RealTown) -> Script[None]:
    who, key = table.town.turn, table.key("settled")
    table.town.phase = "survival"
    yield from ask_life(table, key, who)
    player = table.town.active
    if player.life:
        yield from ask_zombies(table, key, who)
    if player.life and player.location == GAS_STATION:
        title, kept = phrase("host-was-station-used", who=who), Choice("kept", phrase("host-station-kept"))
        if (yield table.prompt("survival", f"{key}/station", title, (), [SPENT, kept], is_entry=True)) == SPENT.value:
            player.location = None


def ask_life(table: RealTown, key: str, seat: Seat, least: int = 0) -> Script[None]:
    town, title = table.town, phrase("host-life-now", who=seat)
    numbers = [Choice(str(life), life) for life in range(least, town.printed_life(seat) + 1)]
    life = yield table.prompt(town.phase, f"{key}/now", title, (), numbers, is_entry=True)
    yield from set_life(table, seat, int(life))


def _ask_whose(table: RealTown, key: str, title: str, seats: tuple[Seat, ...]) -> Script[Seat]:
    town = table.town
    choices = seat_choices(seats, {seat: town.players[seat].character for seat in seats})
    return SEATS[int((yield table.prompt(town.phase, f"{key}/who", phrase(title), (), choices, is_entry=True)))]


def _change_life(table: RealTown) -> Script[None]:
    key, everyone = table.key("life"), table.town.clockwise_from(table.town.turn)
    yield from ask_life(table, key, (yield from _ask_whose(table, key, "host-whose-life", everyone)))


def _change_zombies(table: RealTown) -> Script[None]:
    key, living = table.key("zombies"), table.town.living(table.town.turn)
    yield from ask_zombies(table, key, (yield from _ask_whose(table, key, "host-whose-zombies", living)))


CHANGES = {"life": _change_life, "zombies": _change_zombies}

"""Taking in the table's changes: people who come, go or move, and life totals that are set."""

from tutor.engine.jobs.changes import Seating
from tutor.engine.jobs.hosting import Point, Script
from tutor.engine.moves import SEATS, Seat
from tutor.engine.records import phrase
from tutor.games.zombie_town.hosting.setup import which_character
from tutor.games.zombie_town.hosting.table import RealTown
from tutor.games.zombie_town.hosting.telling import finish_steps, set_life
from tutor.games.zombie_town.rules.cards import SEED
from tutor.games.zombie_town.rules.life import LastOneAlive
from tutor.games.zombie_town.rules.state import Player


def take_totals(table: RealTown) -> Script[None]:
    changes, moment = table.changes, table.next_moment("totals")
    while due := changes.totals.due(*moment):
        for person, life in due:
            if person in changes.seating:
                yield from set_life(table, SEATS[changes.seating.index(person)], life)


def take_seats(table: RealTown) -> Script[None]:
    before = table.changes.seating
    while not table.town.winners and table.changes.reseat(table.turns):
        yield from _reseat(table, before)
        before = table.changes.seating


def _reseat(table: RealTown, before: Seating) -> Script[None]:
    town, seating = table.town, table.changes.seating

    def new_seat(old: Seat) -> Seat:
        """Of whoever sat there, or else of the next who has stayed."""
        stayed = (before[seat] for seat in town.clockwise_from(old) if before[seat] in seating)
        return SEATS[seating.index(next(stayed, seating[0]))]

    town.turn, table.first = new_seat(town.turn), new_seat(table.first)
    table.away |= dict(zip(before, town.players, strict=True))
    town.names, town.players = tuple(map(str, seating)), [table.away.get(person) or Player() for person in seating]
    roles = {seat: town.players[seat].character for seat in town.seats if seating[seat] in before}
    points = [Point(phrase("host-seated", others=town.seats), "clockwise")]
    points += [Point(phrase("host-leavers"), "discard-phase")] * bool(set(before) - set(seating))
    for seat in [seat for seat in town.seats if seat not in roles]:
        yield from _join(table, seat, roles)
        if life := town.players[seat].life:
            points += [
                Point(phrase(key, who=seat, count=life), roles[seat]) for key in ("host-has-life", "host-gets-cards")
            ]
    if len(town.living(town.turn)) > 1:
        yield table.prompt("", "seats", phrase("host-new-seats"), points)
    elif town.living(town.turn):
        town.stack = [LastOneAlive()]
        yield from finish_steps(table)
    else:
        yield table.prompt("", "deserted", phrase("host-all-out"), [Point(phrase("host-thanks"))], ())


def _join(table: RealTown, seat: Seat, roles: dict[Seat, str]) -> Script[None]:
    """Someone who comes back has the life that they left with, and their character too unless it has been taken."""
    player = table.town.players[seat]
    is_new, player.location, player.zombies = not player.character, None, []
    if is_new or player.character in roles.values():
        prompt = which_character(f"{table.changes.era}/character/{seat}", seat, roles)
        how = [Point(phrase("host-join-how", count=SEED["characters-offered"]))]
        player.character = yield prompt._replace(points=how, round=table.round)
        printed = table.town.printed_life(seat)
        player.life = printed if is_new else min(printed, player.life)
    roles[seat] = player.character

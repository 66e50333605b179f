"""Hosting Zombie Town at a real table."""

from tutor.engine.jobs.changes import Changes
from tutor.engine.jobs.hosting import Hosting, Point, Script
from tutor.engine.position import Position
from tutor.engine.records import phrase
from tutor.games.zombie_town.hosting.changing import take_seats, take_totals
from tutor.games.zombie_town.hosting.setup import set_up
from tutor.games.zombie_town.hosting.turn import dead_turn, living_turn


def host(position: Position, changes: Changes) -> Script[None]:
    table = yield from set_up(position, changes)
    while not table.town.winners:
        table.begin_turn()
        yield from take_seats(table)
        yield from take_totals(table)
        table.take_rules()
        if not table.town.winners and not table.town.active.life:
            yield from dead_turn(table)
        if not table.town.winners and table.town.active.life:
            yield from living_turn(table)
        if not table.town.winners:
            table.end_turn()
    *last, won = table.news
    points = [*last, Point(phrase("host-thanks"), "winning", phrase("host-wrongly-out"))]
    yield table.prompt("", "won", won.said, points, (), pictures=[table.town.players[table.town.winners[0]].character])


HOSTING: Hosting = host

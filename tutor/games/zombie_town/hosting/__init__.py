"""Hosting Zombie Town at a real table."""

from tutor.engine.game import AnyGame
from tutor.engine.hosting import Point, Script
from tutor.engine.position import Position
from tutor.engine.records import phrase
from tutor.games.zombie_town.hosting.setup import set_up
from tutor.games.zombie_town.hosting.turn import dead_turn, living_turn
from tutor.games.zombie_town.turn import EndTurn


def host(game: AnyGame, position: Position) -> Script[None]:
    table = yield from set_up(game, position)
    first = table.town.turn
    while not table.town.winners:
        table.begin_turn()
        yield from (living_turn if table.town.active.life else dead_turn)(table)
        before = (table.town.turn - first) % len(position.names)
        if not table.town.winners:
            EndTurn().run(table.town)
            table.round += (table.town.turn - first) % len(position.names) <= before
    *last, won = table.news
    points = [*last, Point(phrase("host-thanks"), "winning")]
    yield table.prompt("", "won", won.said, points, (), pictures=[table.town.players[table.town.winners[0]].character])

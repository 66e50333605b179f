"""Hosting Animals Frightening Night at a real table."""

from tutor.engine.jobs.changes import Changes
from tutor.engine.jobs.hosting import Hosting, Script
from tutor.engine.position import Position
from tutor.games.animals_night.hosting.dawn import dawn
from tutor.games.animals_night.hosting.evening import evening
from tutor.games.animals_night.hosting.setup import begin_round, set_up
from tutor.games.animals_night.hosting.table import RealFarm
from tutor.games.animals_night.hosting.vote import vote


def host(position: Position, changes: Changes) -> Script[None]:
    table = RealFarm(position, changes)
    yield from set_up(table)
    while True:
        yield from begin_round(table)
        yield from evening(table)
        yield from vote(table)
        yield from dawn(table)


HOSTING: Hosting = host

"""Votes for the puzzle of the day, with every card face up and the other ballots known."""

from collections.abc import Sequence

from tutor.engine.chance import Chance
from tutor.engine.jobs.teaching import Riddle
from tutor.engine.moves import SEATS, Move
from tutor.engine.position import Position
from tutor.games.animals_night.rules.animals import ALWAYS_PLAYERS, PLACES, other_place, recommended

PLAYERS, VOTERS = 5, 4


def riddle(names: Sequence[str], chance: Chance) -> Riddle:
    *dealt, first, second = chance.shuffled([name for name in recommended(PLAYERS) if name not in ALWAYS_PLAYERS])
    animals, here = chance.shuffled([*ALWAYS_PLAYERS, *dealt]), chance.pick(PLACES)
    if animals[0] == "pig":
        # The ballots of its second vote would not be known.
        animals.reverse()
    voters = [SEATS[0], *sorted(chance.shuffled(SEATS[1:PLAYERS])[: VOTERS - 1])]
    seats = [
        {"animal": animal, "place": here if seat in voters else other_place(here)}
        for seat, animal in zip(SEATS, animals, strict=False)
    ]
    center = [{"animal": animal, "place": chance.pick(PLACES)} for animal in (first, second)]
    ballots = [Move(seat, "vote", (chance.pick([each for each in voters if each != seat]),)) for seat in voters[1:]]
    position = Position(tuple(names[:PLAYERS]), seats, {"center": center}, phase="vote")
    return Riddle(position, "score", others=ballots, is_face_up=True)

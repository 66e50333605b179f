"""The player aid's numbers, and a dawn for the engine to score."""

from collections.abc import Mapping

from tutor.engine.jobs.teaching import AidFacts, Scores
from tutor.engine.moves import SEATS
from tutor.engine.position import Position
from tutor.engine.records import Fact, names
from tutor.games.animals_night.rules import GAME
from tutor.games.animals_night.rules.animals import ALWAYS_PLAYERS, ANIMALS, LEOPARD_MISSES, PLACES, REQUIRED, WAKERS
from tutor.games.animals_night.rules.phases.scoring import round_sum

#: Where each ends the round. Between them they score in every way that needs no power.
_PLAYERS = {"rooster": "farm", "goose": "farm", "fox": "farm", "wolf": "forest", "cub": "forest", "pig": "forest"}
_CENTER = {"sheep": "farm", "cow": "forest"}


def _figures(about: str, _rulings: Mapping[str, str]) -> Mapping[str, Fact]:
    if animal := ANIMALS.get(about):
        return {"fewest": animal.fewest[0], "misses": LEOPARD_MISSES}
    return {"required": names(REQUIRED), "dealt": names(ALWAYS_PLAYERS), "wakers": names(WAKERS)}


def _scores(rulings: Mapping[str, str]) -> Scores:
    seats, center = ([{"animal": each, "place": at} for each, at in cards.items()] for cards in (_PLAYERS, _CENTER))
    night = GAME.start(Position(tuple(_PLAYERS), seats, {"center": center}, rulings, phase="dawn"))
    points = {animal: round_sum(night, seat).points for animal, seat in zip(_PLAYERS, SEATS, strict=False)}
    return {
        place: [(animal, points.get(animal)) for animal, at in (_PLAYERS | _CENTER).items() if at == place]
        for place in PLACES
    }


AID = AidFacts(_figures, scores=_scores)

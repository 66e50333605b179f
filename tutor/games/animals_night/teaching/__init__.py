"""Teaching Animals Frightening Night."""

from collections import Counter
from collections.abc import Sequence

from tutor.engine.jobs.teaching import Chart, Teaching
from tutor.engine.moves import Piece, Seat
from tutor.engine.position import Position
from tutor.engine.records import phrase
from tutor.games.animals_night.rules.animals import (
    ALWAYS_PLAYERS,
    ANIMALS,
    BOX,
    CENTER,
    LEOPARD_POINTS,
    REQUIRED,
    SEED,
    recommended,
)
from tutor.games.animals_night.rules.knowledge import possibilities
from tutor.games.animals_night.rules.phases.night import night_script
from tutor.games.animals_night.rules.state import Clue, Night
from tutor.games.animals_night.rules.view import NightView
from tutor.games.animals_night.teaching import misreadings, riddles, slips
from tutor.games.animals_night.teaching.aid import AID
from tutor.games.animals_night.teaching.habits import HABITS, by_habit, lookalikes

CHARTS = {
    "targets": Chart(
        ("fewest-players", "most-players", "target"),
        [(row["fewest"], row["most"], row["points"]) for row in SEED["targets"]],
    ),
    "leopard-points": Chart(("right-guesses", "score"), list(enumerate(LEOPARD_POINTS))[1:]),
    "recommended-players": Chart(
        ("animal", "kind", "phase", "copies-from"),
        [
            (name, animal.kind, f"{animal.phase}-phase" if animal.phase else "any-time", tuple(animal.fewest))
            for name, animal in ANIMALS.items()
        ],
    ),
    "components": Chart(
        ("part", "how-many", "used-for"),
        [(part, count, phrase(f"part-{part}")) for part, count in SEED["components"].items()],
    ),
    "night-script": Chart(("host-says", "players-do"), night_script(BOX)),
}


class NightTeaching(Teaching[Night, NightView]):
    charts = CHARTS
    aid = AID
    habits = HABITS
    by_habit = staticmethod(by_habit)
    lookalikes = staticmethod(lookalikes)
    miscounts = staticmethod(misreadings.miscounts)
    misplays = staticmethod(misreadings.misplays)
    riddle = staticmethod(riddles.riddle)
    at_fault = staticmethod(slips.at_fault)

    def starter(self, seats: Sequence[str]) -> Position:
        rest = [animal for animal in recommended(len(seats)) if animal not in REQUIRED]
        rest.sort(key=lambda name: ANIMALS[name].fewest[0])
        animals = [*ALWAYS_PLAYERS, *rest]
        cards = [{"animal": animal, "place": "farm"} for animal in (*animals[: len(seats) + 1], "fox")]
        return Position(tuple(seats), cards[:-2], {"center": cards[-2:]}, phase="vote")

    def show(self, night: Night, seat: Seat, others: Sequence[Seat], deck: int) -> None:
        cards: tuple[Piece, ...] = (*others, *CENTER[:deck])
        clues = (Clue("shown", night.animals[card], card, seat) for card in cards)
        night.clues = tuple(dict.fromkeys((*night.clues, *clues)))

    def holders(self, seen: NightView, role: str) -> list[Piece]:
        return [card for card, animals in possibilities(seen).items() if role in animals]

    def unusual_roles(self, seen: NightView) -> Sequence[str]:
        usual = BOX if seen.rulings["roster"] == "any" else recommended(len(seen.names))
        return list(Counter(seen.roster) - Counter(usual))


TEACHING = NightTeaching()

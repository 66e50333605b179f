"""Animals Frightening Night as the rest of the program sees it."""

from collections import Counter
from collections.abc import Mapping, Sequence

from tutor.engine.chance import Chance
from tutor.engine.changes import Changes
from tutor.engine.game import Advice, Chart, Game
from tutor.engine.hosting import Script
from tutor.engine.moves import Move, Piece, Seat
from tutor.engine.position import Position
from tutor.engine.questions import Answer, Query
from tutor.engine.records import Fact, Phrase, phrase
from tutor.engine.viewers import PUBLIC, Viewer
from tutor.games.animals_night import insights, misreadings, objections, position, questions, slips, view
from tutor.games.animals_night.animals import (
    ALWAYS_PLAYERS,
    ANIMALS,
    BOX,
    CENTER,
    GAME_ID,
    LEOPARD_POINTS,
    PHASES,
    PLACES,
    REQUIRED,
    SEED,
    SKY,
    recommended,
)
from tutor.games.animals_night.habits import HABITS, by_habit, lookalikes
from tutor.games.animals_night.knowledge import Deals, possibilities
from tutor.games.animals_night.script import night_script
from tutor.games.animals_night.state import Clue, Night
from tutor.games.animals_night.view import NightView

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


class AnimalsNight(Game[Night, NightView]):
    id = GAME_ID
    players = range(SEED["targets"][0]["fewest"], SEED["targets"][-1]["most"] + 1)
    phases = PHASES
    switches = SEED["switches"]
    roles = tuple(ANIMALS)
    role_key = "animal"
    card_types = {name: f"{animal.kind}s" for name, animal in ANIMALS.items()}  # noqa: RUF012
    charts = CHARTS
    verbs = ("put", "hide", "vote", *objections.POWER_OF, "done")
    pieces = (*ANIMALS, *PLACES, *CENTER, SKY)
    table_fields = position.TABLE_FIELDS
    seat_fields = position.SEAT_FIELDS
    habits = HABITS

    by_habit = staticmethod(by_habit)
    lookalikes = staticmethod(lookalikes)
    miscounts = staticmethod(misreadings.miscounts)
    at_fault = staticmethod(slips.at_fault)
    misplays = staticmethod(misreadings.misplays)
    faults = staticmethod(position.faults)
    objection = staticmethod(objections.objection)
    insights = staticmethod(insights.insights)
    table = staticmethod(view.table)
    view = staticmethod(view.view)

    def starter(self, seats: Sequence[str]) -> Position:
        rest = [animal for animal in recommended(len(seats)) if animal not in REQUIRED]
        rest.sort(key=lambda name: ANIMALS[name].fewest[0])
        animals = [*ALWAYS_PLAYERS, *rest]
        cards = [{"animal": animal, "place": "farm"} for animal in (*animals[: len(seats) + 1], "fox")]
        return Position(tuple(seats), cards[:-2], {"center": cards[-2:]}, phase="vote")

    def start(self, given: Position) -> Night:
        return position.start(given, self.rulings_of(given))

    def wants_seat(self, move: Move) -> bool:
        return not move.pieces and move.verb in ("vote", "peek", "swap", "guess")

    def describe(self, move: Move) -> Phrase:
        if not move.pieces:
            return phrase(f"do-{move.verb}")
        first, last = move.pieces[0], move.pieces[-1]
        variant = "-sky" if first == SKY else "-bluff" if move.verb == "hide" and first != last else ""
        return phrase(f"do-{move.verb}{variant}", first=first, last=last)

    def advise(self, seen: NightView, openings: Sequence[Move], chance: Chance) -> Advice:
        from tutor.games.animals_night.coach import advise

        return advise(seen, openings, chance)

    def answer(self, question: Query) -> Answer | None:
        return questions.answer(self, question)

    def host(self, given: Position, changes: Changes) -> Script[None]:
        from tutor.games.animals_night.hosting import host

        return host(self, given, changes)

    def rule_facts(self, rule: str) -> Mapping[str, Fact]:
        if rule == "winning":
            return {
                size: row["points"] for size, row in zip(("small", "medium", "large"), SEED["targets"], strict=True)
            }
        return {"copies": len(ANIMALS[rule].fewest), "points": tuple(LEOPARD_POINTS[1:])} if rule in ANIMALS else {}

    def holders(self, seen: NightView, role: str) -> list[Piece]:
        return [card for card, animals in possibilities(seen).items() if role in animals]

    def standings(self, seen: NightView) -> list[float]:
        return [score + seen.target / 2 for score in seen.scores]

    def playable_roles(self, players: int, rulings: Mapping[str, str]) -> Sequence[str]:
        return [
            name for name, animal in ANIMALS.items() if rulings.get("roster") == "any" or animal.fewest[0] <= players
        ]

    def unusual_roles(self, seen: NightView) -> Sequence[str]:
        usual = BOX if seen.rulings["roster"] == "any" else recommended(len(seen.names))
        return list(Counter(seen.roster) - Counter(usual))

    def round_is_over(self, night: Night) -> bool:
        return night.is_scored

    def reguess(self, night: Night, viewer: Viewer, chance: Chance) -> Night:
        seen, guess = self.view(night, viewer), night.copy()
        guess.animals = Deals(seen).random(chance)
        guess.places = {card: seen.cards[card].place or chance.pick(PLACES) for card in night.places}
        targets = (*night.at(night.voting_place), SKY)
        guess.ballots = {
            voter: chance.pick(targets) if target is None else target for voter, target in seen.ballots.items()
        }
        guess.clues = tuple(
            clue._replace(animal=guess.animals[clue.card])
            if clue.seer is not PUBLIC and clue.card is not None
            else clue
            for clue in night.clues
        )
        guess.chance = Chance(chance.below(1 << 63))
        return guess

    def secret_came_out(self, before: Night, after: Night, mover: Seat) -> bool:
        def seen(night: Night) -> tuple[object, ...]:
            return night.round, night.woke, night.places_shown, night.ballots_shown, night.revealed, night.clues

        return seen(before) != seen(after)

    def show(self, night: Night, seat: Seat, others: Sequence[Seat], deck: int) -> None:
        cards: tuple[Piece, ...] = (*others, *CENTER[:deck])
        clues = (Clue("shown", night.animals[card], card, seat) for card in cards)
        night.clues = tuple(dict.fromkeys((*night.clues, *clues)))

    def roles_held(self, night: Night) -> list[str]:
        return [night.animals[seat] for seat in night.seats]

    def inventory(self, night: Night) -> list[str]:
        return list(night.animals.values())

"""The rules of Animals Frightening Night."""

from collections.abc import Mapping, Sequence

from tutor.engine.chance import Chance
from tutor.engine.game import Game
from tutor.engine.moves import Move, Seat
from tutor.engine.position import Position
from tutor.engine.questions import Answer, Query, Worked
from tutor.engine.records import Fact, Phrase, phrase
from tutor.engine.viewers import PUBLIC, Viewer
from tutor.games.animals_night.rules import objections, position, questions, view
from tutor.games.animals_night.rules.animals import ANIMALS, CENTER, GAME_ID, LEOPARD_POINTS, PHASES, PLACES, SEED, SKY
from tutor.games.animals_night.rules.knowledge import Deals
from tutor.games.animals_night.rules.phases.powers import OwlMayPeek
from tutor.games.animals_night.rules.state import Night
from tutor.games.animals_night.rules.talk import KINDS, Speak
from tutor.games.animals_night.rules.view import NightView


class AnimalsNight(Game[Night, NightView]):
    id = GAME_ID
    players = range(SEED["targets"][0]["fewest"], SEED["targets"][-1]["most"] + 1)
    best_players = SEED["best-players"]
    phases = PHASES
    switches = SEED["switches"]
    roles = tuple(ANIMALS)
    role_key = "animal"
    card_types = {name: f"{animal.kind}s" for name, animal in ANIMALS.items()}  # noqa: RUF012
    verbs = ("put", "hide", "vote", *objections.POWER_OF, "done")
    pieces = (*ANIMALS, *PLACES, *CENTER, SKY)
    table_fields = position.TABLE_FIELDS
    seat_fields = position.SEAT_FIELDS
    # The first four leave time for the private records that go with them.
    beat_seconds = {  # noqa: RUF012
        "dealt": 5, "rooster-hosts": 4, "night-falls": 7, "peeks": 4,
        "roster": 5, "stomping": 4, "claims": 2, "places-shown": 4,
        "ballots-shown": 4, "dawn-breaks": 4, "wolf-found": 6, "says": 2,
    }  # fmt: skip
    talk_after = ("discussion",)
    talk_verbs = Speak.verbs
    talk_records = ("says", "believed", "bluff-worked", "bluff-caught", "fibbed")

    faults = staticmethod(position.faults)
    objection = staticmethod(objections.objection)
    table = staticmethod(view.table)
    view = staticmethod(view.view)

    def start(self, given: Position) -> Night:
        return position.start(given, self.rulings_of(given))

    def wants_seat(self, move: Move) -> bool:
        return not move.pieces and move.verb in ("vote", "peek", "swap", "guess", *set(KINDS) - {"claim"})

    def describe(self, move: Move) -> Phrase:
        if not move.pieces:
            return phrase(f"do-{move.verb}")
        first, last = move.pieces[0], move.pieces[-1]
        variant = "-sky" if first == SKY else "-bluff" if move.verb == "hide" and first != last else ""
        return phrase(f"do-{move.verb}{variant}", first=first, last=last)

    def answer(self, question: Query) -> Answer | None:
        return questions.answer(self, question)

    def work_out(self, family: str, slots: Mapping[str, str], rulings: Mapping[str, str]) -> Worked | None:
        from tutor.games.animals_night.rules.families import work_out

        return work_out(family, slots["role"], rulings)

    def rule_facts(self, rule: str) -> Mapping[str, Fact]:
        if rule == "winning":
            return {
                size: row["points"] for size, row in zip(("small", "medium", "large"), SEED["targets"], strict=True)
            }
        return {"copies": len(ANIMALS[rule].fewest), "points": tuple(LEOPARD_POINTS[1:])} if rule in ANIMALS else {}

    def playable_roles(self, players: int, rulings: Mapping[str, str]) -> Sequence[str]:
        return [
            name for name, animal in ANIMALS.items() if rulings.get("roster") == "any" or animal.fewest[0] <= players
        ]

    def standing_offer(self, night: Night) -> OwlMayPeek | None:
        return OwlMayPeek() if night.phase != "dawn" or OwlMayPeek() in night.stack else None

    def floor(self, night: Night, seat: Seat) -> Speak | None:
        return Speak(seat) if night.is_talking else None

    def round_is_over(self, night: Night) -> bool:
        return night.is_scored

    def points(self, seen: NightView) -> tuple[int, ...]:
        return seen.scores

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

    def roles_held(self, night: Night) -> list[str]:
        return [night.animals[seat] for seat in night.seats]

    def inventory(self, night: Night) -> list[str]:
        return list(night.animals.values())


GAME = AnimalsNight()

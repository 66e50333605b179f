"""Phase 5, dawn (天亮), up to the scoring: the Owl's last chance, Leopard, Mouse, Sheep, the Owl's move, the reveal."""

from collections.abc import Iterable

from tutor.engine.moves import Move, Piece, Seat
from tutor.engine.records import Phrase, Record, phrase, record
from tutor.engine.steps import Slot, Step, Steps
from tutor.games.animals_night.rules.animals import ANIMALS, CENTER, LEOPARD_MISSES, LEOPARD_POINTS, other_place
from tutor.games.animals_night.rules.phases.powers import OwlMayPeek, Power, at_other_players, spend
from tutor.games.animals_night.rules.phases.reckoning import Reckoning
from tutor.games.animals_night.rules.phases.scoring import Score
from tutor.games.animals_night.rules.state import Clue, Night


class Dawn(Step[Night]):
    def run(self, night: Night) -> Steps:
        night.voting_place, night.ballots, night.doubled = None, {}, None
        night.tell(record("dawn-phase", "dawn-breaks", who=night.seat_of("rooster")))
        powers = [OwlMayPeek(), LeopardMayGuess(), MouseMayFlee(), SheepMayCall()]
        return [*powers, OwlGoesHome(), Reveal(), *map(Score, night.from_rooster), Reckoning()]


def misses(night: Night) -> int:
    return sum(clue.kind == "missed" for clue in night.clues)


class LeopardMayGuess(Power):
    animal = "leopard"
    verbs = ("guess",)

    def openings(self, night: Night, seat: Seat) -> Iterable[Move]:
        return at_other_players(night, seat, "guess")

    def slot(self, night: Night, move: Move) -> Slot | None:
        return Slot(phrase("ask-guess", other=move.pieces[0]), list(ANIMALS)) if len(move.pieces) == 1 else None

    def check(self, night: Night, move: Move) -> Record | None:
        other, *animal = move.pieces or ("",)
        if isinstance(other, Seat) and other in night.revealed and other != move.seat:
            return record("leopard", "already-revealed", other=other, role=night.animals[other])
        if isinstance(other, Seat) and other != move.seat and len(animal) == 1 and animal[0] in ANIMALS:
            return None
        return record("leopard", "guess-how")

    def make(self, night: Night, move: Move) -> Steps:
        who, other, guess = move.seat, Seat(move.pieces[0]), str(move.pieces[1])
        spend(night, who)
        right = night.animals[other] == guess
        if right:
            night.revealed |= {other}
            night.named |= {other}
        else:
            night.clues += (Clue("missed", guess, other),)
        hits = len(night.named)
        done = hits == len(LEOPARD_POINTS) - 1 or misses(night) == LEOPARD_MISSES
        night.tell(
            record(
                "leopard", "guesses-right" if right else "guesses-wrong", see=["power", *["named-by-leopard"] * right],
                also=["guessing-over"] * done, who=who, other=other, role=guess,
                count=hits if right else misses(night), points=LEOPARD_POINTS[hits], most=LEOPARD_MISSES,
            )
        )  # fmt: skip
        return [] if done else [LeopardMayGoOn()]


class LeopardMayGoOn(LeopardMayGuess):
    secret = False

    def asked(self, night: Night) -> tuple[Seat, ...]:
        return (night.seat_of("leopard"),)

    def prompt(self, night: Night, seat: Seat) -> Phrase:
        return phrase("ask-leopard-again", hits=len(night.named), misses=misses(night))


class MouseMayFlee(Power):
    animal = "mouse"
    verbs = ("flee",)

    def make(self, night: Night, move: Move) -> Steps:
        spend(night, move.seat)
        night.places[move.seat] = place = other_place(night.places[move.seat])
        night.tell(record("mouse", "flees", see=["power"], who=move.seat, place=place))
        return ()


class SheepMayCall(Power):
    animal = "sheep"
    verbs = ("call",)

    def make(self, night: Night, move: Move) -> Steps:
        who, dog = move.seat, night.player("sheepdog")
        spend(night, who)
        if dog is None:
            in_roster = "sheepdog" in night.roster
            night.clues += (Clue("unanswered", "sheepdog"),) * in_roster
            night.tell(
                record(
                    "sheep", "calls-in-vain", see=["power"], also=["dog-in-center" if in_roster else "no-dog"], who=who
                )
            )
            return ()
        night.revealed |= {dog}
        apart = night.places[who] != night.places[dog]
        also = ["dog-apart" if apart else "dog-together"]
        night.tell(
            record("sheep", "calls", see=["power", "sheepdog"], also=also, who=who, other=dog, place=night.places[dog])
        )
        return [SheepMayGather()] if apart else []


class SheepMayGather(Power):
    animal = "sheep"
    verbs = ("join", "bring")
    secret = False

    def asked(self, night: Night) -> tuple[Seat, ...]:
        return (night.seat_of("sheep"),)

    def prompt(self, night: Night, seat: Seat) -> Phrase:
        return phrase("ask-gather", other=night.seat_of("sheepdog"))

    def make(self, night: Night, move: Move) -> Steps:
        sheep, dog = move.seat, night.seat_of("sheepdog")
        mover, stayer = (sheep, dog) if move.verb == "join" else (dog, sheep)
        night.places[mover] = night.places[stayer]
        night.tell(
            record(
                "sheep",
                "gathers",
                see=["sheepdog"],
                also=[f"sheep-{move.verb}s"],
                who=mover,
                other=stayer,
                place=night.places[mover],
            )
        )
        return ()


class OwlGoesHome(Step[Night]):
    def run(self, night: Night) -> Steps:
        owl = night.player("owl")
        if owl is not None and owl in night.spent:
            key = "owl-stays" if night.places[owl] == "farm" else "owl-goes-home"
            night.places[owl] = "farm"
            night.tell(record("owl", key, who=owl))
        return ()


class Reveal(Step[Night]):
    def run(self, night: Night) -> Steps:
        order: tuple[Piece, ...] = (*night.from_rooster, *CENTER)
        # One card a step, so that a table which is shown step by step turns them one by one.
        for card in order:
            if card not in night.revealed:
                night.revealed |= {card}
                role, place = night.animals[card], night.places[card]
                night.tell(record("dawn-phase", "reveals", quiet=True, who=card, role=role, place=place))
                return [self]
        wolf = night.seat_of("wolf")
        night.tell(record("dawn-phase", "wolf-found", who=wolf, place=night.places[wolf]))
        return ()

"""What all the powers share: each is optional, works once a round, and reveals its user."""

from collections.abc import Iterable
from typing import ClassVar

from tutor.engine.moves import Move, Seat
from tutor.engine.records import Phrase, Record, phrase, record
from tutor.engine.steps import Decision, Steps
from tutor.games.animals_night.rules.knowledge import possibilities
from tutor.games.animals_night.rules.state import Clue, Night
from tutor.games.animals_night.rules.view import view


class Power(Decision[Night]):
    """The moment for one animal's power. It comes whether or not a player is that animal, or pauses would tell."""

    animal: ClassVar[str]
    secret = True

    def obstacle(self, night: Night, seat: Seat) -> Record | None:
        """Why this seat could not use the power now, if it were the animal. It rests on public facts only."""
        return None

    def asked(self, night: Night) -> tuple[Seat, ...]:
        seat = night.player(self.animal)
        return () if seat is None or seat in night.revealed or self.obstacle(night, seat) else (seat,)

    def candidates(self, night: Night) -> tuple[Seat, ...]:
        if self.animal not in night.roster or any(night.animals[card] == self.animal for card in night.revealed):
            return ()
        return tuple(seat for seat in night.seats if seat not in night.revealed and not self.obstacle(night, seat))

    def seems_open_to(self, night: Night, watcher: Seat) -> bool:
        return any(self.animal in possibilities(view(night, watcher))[seat] for seat in self.candidates(night))

    def optional(self, night: Night) -> bool:
        return True

    def prompt(self, night: Night, seat: Seat) -> Phrase:
        return phrase(f"ask-{self.animal}")

    def announcement(self) -> Phrase:
        return phrase("ask-anyone", role=self.animal)

    def openings(self, night: Night, seat: Seat) -> Iterable[Move]:
        return [Move(seat, verb) for verb in self.verbs]

    def check(self, night: Night, move: Move) -> Record | None:
        return record(self.animal, "takes-no-target", role=self.animal) if move.pieces else None


def spend(night: Night, seat: Seat) -> None:
    night.revealed |= {seat}
    night.spent |= {seat}


def at_other_players(night: Night, seat: Seat, verb: str) -> list[Move]:
    return [Move(seat, verb, (other,)) for other in night.seats if other != seat]


class OwlMayPeek(Power):
    animal = "owl"
    verbs = ("peek",)

    def openings(self, night: Night, seat: Seat) -> Iterable[Move]:
        return at_other_players(night, seat, "peek")

    def check(self, night: Night, move: Move) -> Record | None:
        if len(move.pieces) == 1 and isinstance(move.pieces[0], Seat) and move.pieces[0] != move.seat:
            return None
        return record("owl", "peek-at-whom")

    def make(self, night: Night, move: Move) -> Steps:
        owl, other = move.seat, Seat(move.pieces[0])
        spend(night, owl)
        night.clues += (Clue("peeked", night.animals[other], other, owl),)
        night.tell(record("owl", "peeks", see=["power"], who=owl, other=other))
        night.tell(record("owl", "sees", who=owl, other=other, role=night.animals[other]).only_for(owl))
        return ()

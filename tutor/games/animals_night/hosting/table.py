"""What everyone at a real table knows, and positions that put its questions to the engine."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from enum import IntEnum, auto
from typing import Any

from tutor.engine.jobs.changes import Changes, Person
from tutor.engine.jobs.hosting import NEXT, Choice, Point, Prompt, Standing
from tutor.engine.match import Match
from tutor.engine.moves import SEATS, Piece, Seat
from tutor.engine.position import Position
from tutor.engine.records import Phrase, Record, phrase
from tutor.engine.steps import Steps
from tutor.games.animals_night.rules import GAME
from tutor.games.animals_night.rules.animals import ALWAYS_PLAYERS, CENTER, PLACES, target_score
from tutor.games.animals_night.rules.phases.powers import Power
from tutor.games.animals_night.rules.state import Night

PLACE_CHOICES = [Choice(place, place, place) for place in PLACES]
#: One sentence does not say all that these do.
_TAKES_TELLING = ("owl", "leopard", "sheep")
#: The rule of each of these names another animal, which a roster need not have.
_PARTNERS = {"mouse": "leopard", "sheep": "sheepdog"}


class Stage(IntEnum):
    """The moments of a round at which the table's changes are taken in."""

    ROSTER = auto()
    DEAL = auto()
    VOTE = auto()
    VOTE_DISPUTE = auto()
    REVOTE = auto()
    REVOTE_DISPUTE = auto()
    SCORING = auto()
    SCORED = auto()


def night_of(match: Match) -> Night:
    assert isinstance(match.state, Night)
    return match.state


class RealFarm:
    def __init__(self, position: Position, changes: Changes) -> None:
        self.position, self.changes = position, changes
        self.roster: tuple[str, ...] = ()
        self.round, self.rooster = 0, SEATS[0]
        #: Someone who leaves keeps theirs, in case they come back.
        self.totals: Counter[Person] = Counter()
        self.winners: tuple[Seat, ...] = ()
        #: The animals that are known to have shown their cards this round, each with its player if that was asked.
        self.face_up: dict[str, Seat | None] = {}

    @property
    def remembers(self) -> bool:
        return self.round >= self.changes.remembers_from

    def turn_up(self, animal: str, seat: Seat | None = None) -> None:
        if self.remembers:
            self.face_up[animal] = seat

    @property
    def known(self) -> dict[Piece, str]:
        """The animal of each player whom everyone knows."""
        shown: dict[Piece, str] = {seat: animal for animal, seat in self.face_up.items() if seat is not None}
        return {self.rooster: "rooster", **shown}

    def lacks_partner(self, animal: str) -> bool:
        return animal in _PARTNERS and _PARTNERS[animal] not in self.roster

    @property
    def rulings(self) -> Mapping[str, str]:
        return GAME.rulings_of(self.position)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return SEATS[: len(self.changes.seating)]

    @property
    def cards(self) -> tuple[Piece, ...]:
        return *self.seats, *CENTER

    @property
    def scores(self) -> list[int]:
        return [self.totals[person] for person in self.changes.seating]

    def take_rules(self, stage: Stage) -> None:
        for rulings in self.changes.rules.due(self.round, self.changes.seats.taken, stage):
            self.position = replace(self.position, rulings=rulings)

    def take_totals(self, stage: Stage) -> bool:
        """Only the scoring reads them, so one that is set earlier in the round can show at once."""
        for person, total in (due := self.changes.totals.due(self.round, stage, stays_open=True)):
            self.totals[person] = total
        return bool(due)

    @property
    def from_rooster(self) -> tuple[Seat, ...]:
        return self.seats[self.rooster :] + self.seats[: self.rooster]

    def prompt(
        self,
        phase: str,
        key: str,
        title: Phrase | Record,
        points: Sequence[Point] = (),
        choices: Sequence[Choice] = (NEXT,),
        **more: Any,
    ) -> Prompt:
        target = target_score(len(self.seats))
        standings = [
            Standing(
                seat, score, target, phrase("host-score", points=score, target=target), is_winner=seat in self.winners
            )
            for seat, score in zip(self.seats, self.scores, strict=True)
        ]
        shown = standings if self.round else ()
        key = f"{self.round}{self.changes.era}/{key}"
        return Prompt(key, title, points, choices, phase=phase, round=self.round, standings=shown, **more)

    def left_over(self, animals: Iterable[str]) -> list[str]:
        """The roster, less these."""
        left = list(self.roster)
        for animal in animals:
            left.remove(animal)
        return left

    def match(self, phase: str, places: Mapping[Piece, str], animals: Mapping[Piece, str] | None = None) -> Match:
        """Any card whose animal or place is not given gets one that changes nothing that is asked."""
        animals = {**self.known, **(animals or {})}
        spare = iter(sorted(self.left_over(animals.values()), key=lambda animal: animal not in ALWAYS_PLAYERS))
        cards: list[dict[str, Any]] = [
            {"animal": animals.get(card) or next(spare), "place": places.get(card, PLACES[0])} for card in self.cards
        ]
        seats = [{**card, "score": score} for card, score in zip(cards, self.scores, strict=False)]
        names, center = tuple(map(str, self.changes.seating)), cards[len(seats) :]
        position = replace(self.position, names=names, seats=seats, values={"center": center}, phase=phase)
        return Match(GAME, GAME.start(position))

    def powers_among(self, steps: Steps) -> list[Point]:
        """Those that can still be used, in the order in which the rules come to them."""
        animals = [step.animal for step in steps if isinstance(step, Power) and step.animal in self.roster]
        useless = [*self.face_up, *["sheep"] * self.lacks_partner("sheep")]
        animals = [each for each in animals if each not in useless]
        return [Point(phrase(f"host-power-{each}"), each, each if each in _TAKES_TELLING else "") for each in animals]

"""Set-up: each player picks a character, then is dealt a card for each point of life."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from tutor.engine.moves import Move, Seat
from tutor.engine.records import Phrase, Record, phrase, record
from tutor.engine.steps import Decision, Step, Steps
from tutor.games.zombie_town.rules.cards import BOX, CARDS, CHARACTERS, SEED
from tutor.games.zombie_town.rules.phases.draw import draw_cards
from tutor.games.zombie_town.rules.state import Town


class OfferCharacters(Step[Town]):
    def run(self, town: Town) -> Steps:
        characters = town.chance.shuffled(list(CHARACTERS))
        for seat, player in zip(town.seats, town.players, strict=True):
            player.offer = tuple(characters.pop() for _ in range(SEED["characters-offered"]))
            town.tell(record("setup", "offered", who=seat, characters=player.offer).only_for(seat))
        return [ChooseCharacter(), NoteGameCards(), *map(DealHand, town.clockwise_from(town.turn))]


class ChooseCharacter(Decision[Town]):
    verbs = ("choose",)

    def asked(self, town: Town) -> tuple[Seat, ...]:
        return tuple(seat for seat in town.seats if town.players[seat].offer)

    def prompt(self, town: Town, seat: Seat) -> Phrase:
        return phrase("ask-character")

    def openings(self, town: Town, seat: Seat) -> Iterable[Move]:
        return [Move(seat, "choose", (character,)) for character in town.players[seat].offer]

    def check(self, town: Town, move: Move) -> Record | None:
        offer = town.players[move.seat].offer
        if len(move.pieces) != 1 or move.pieces[0] not in offer:
            return record("setup", "not-offered", characters=offer)
        return None

    def make(self, town: Town, move: Move) -> Steps:
        player = town.players[move.seat]
        player.character, player.offer = str(move.pieces[0]), ()
        player.life = town.printed_life(move.seat)
        town.tell(
            record("setup", "chose", see=[player.character], who=move.seat, role=player.character, life=player.life)
        )
        noted = [NoteScientistLife(move.seat)] if player.character == "scientist" else []
        return [*noted, self] if self.asked(town) else noted


@dataclass(frozen=True)
class NoteScientistLife(Step[Town]):
    seat: Seat

    def run(self, town: Town) -> Steps:
        life = town.printed_life(self.seat)
        town.tell(record("scientist-life", "scientist-life", see=["scientist"], quiet=True, who=self.seat, life=life))
        return ()


class NoteGameCards(Step[Town]):
    def run(self, town: Town) -> Steps:
        types = Counter(CARDS[card].type for card in BOX)
        town.tell(
            record(
                "components", "shuffled", see=["setup"], quiet=True, count=len(BOX),
                zombies=types["zombie"], weapons=types["weapon"], items=types["item"], locations=types["location"],
            )
        )  # fmt: skip
        return ()


@dataclass(frozen=True)
class DealHand(Step[Town]):
    seat: Seat

    def run(self, town: Town) -> Steps:
        player = town.players[self.seat]
        draw_cards(town, self.seat, player.life, "setup", "starting-hand", quiet=True)
        return ()

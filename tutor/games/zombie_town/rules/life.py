"""Gaining life, reaching 0, and dying."""

from collections.abc import Iterable
from dataclasses import dataclass

from tutor.engine.moves import Seat
from tutor.engine.records import record
from tutor.engine.steps import Step, Steps
from tutor.games.zombie_town.rules.cards import CHARACTERS
from tutor.games.zombie_town.rules.dealing import Deal
from tutor.games.zombie_town.rules.state import Town, Unstoppable

KIT = "survival-kit"


def heal(town: Town, source: str, see: Iterable[str] = ()) -> None:
    """Give the active player 1 life, if there is room for it."""
    player, who = town.active, town.turn
    if player.character == "scientist" and player.life == CHARACTERS["scientist"].life:
        see = [*see, "scientist-life"]
    if player.life >= town.printed_life(who):
        town.tell(
            record(
                "healing",
                "already-full",
                see=[source, *see],
                who=who,
                card=source,
                role=player.character,
                life=player.life,
            )
        )
        return
    player.life += 1
    town.tell(
        record(
            source,
            "heals",
            see=["healing", *see],
            also=[f"{source}-heals"],
            who=who,
            before=player.life - 1,
            after=player.life,
        )
    )


@dataclass(frozen=True)
class CheckLife(Step[Town]):
    """Follows every loss of life."""

    seat: Seat
    #: Bites beyond the one that brought life to 0.
    overkill: int = 0

    def run(self, town: Town) -> Steps:
        player = town.players[self.seat]
        if player.life:
            return ()
        if KIT not in player.hand:
            return [Death(self.seat)]
        player.give_up(KIT)
        town.discard.append(KIT)
        player.life = 1
        see, also = (["kit-overkill"], [f"kit-{town.rulings['kit-overkill']}"]) if self.overkill else ([], [])
        town.tell(record(KIT, "kit-fires", see=see, also=also, who=self.seat, count=self.overkill))
        return ()


@dataclass(frozen=True)
class Death(Step[Town]):
    seat: Seat

    def run(self, town: Town) -> Steps:
        town.tell(record("death", "dies", who=self.seat))
        if len(town.opponents(self.seat)) == 1:
            return [LastOneAlive()]
        if self.seat == town.turn:
            _stop_turn(town)
        player = town.players[self.seat]
        return [*([Deal(self.seat, "death")] if player.zombies or player.zombies_in_hand else []), ClearSeat(self.seat)]


def _stop_turn(town: Town) -> None:
    town.stack[:] = [step for step in town.stack if isinstance(step, Unstoppable)]
    discard_spent(town)
    if unused := town.armed:
        town.armed = ()
        town.discard.extend(card for card in unused if card != "gas-station")
        town.tell(record("death", "explosives-unused", see=unused, who=town.turn, cards=unused))


def discard_spent(town: Town) -> None:
    if cards := town.spent:
        town.spent = ()
        town.discard.extend(cards)
        town.tell(record("survival-phase", "spent", quiet=True, who=town.turn, cards=cards))


@dataclass(frozen=True)
class ClearSeat(Step[Town]):
    seat: Seat

    def run(self, town: Town) -> Steps:
        player = town.players[self.seat]
        cards = (*player.hand, *player.zombies, *filter(None, [player.location]))
        player.hand, player.zombies, player.location, player.noticed = [], [], None, ()
        town.discard.extend(cards)
        if cards:
            town.tell(record("death", "seat-cleared", who=self.seat, cards=cards))
        return ()


class LastOneAlive(Step[Town]):
    def run(self, town: Town) -> Steps:
        town.end_game(town.living(town.turn))
        town.tell(record("winning", "wins", who=town.winners[0]))
        return ()

"""Phase 4, explosion and infection (爆炸與感染)."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.engine.moves import Seat
from tutor.engine.records import record
from tutor.engine.steps import Step, Steps
from tutor.games.zombie_town.rules.cards import CARDS, CHARACTERS, EXPLOSIVES
from tutor.games.zombie_town.rules.flips import flip
from tutor.games.zombie_town.rules.life import CheckLife
from tutor.games.zombie_town.rules.state import Town, Unstoppable


def arm(town: Town, card: str, see: Sequence[str]) -> None:
    """Play an explosive. Only under `kill-first` does anything die yet."""
    town.armed = tuple(sorted((*town.armed, card), key=EXPLOSIVES.index))
    timing = town.rulings["explosion-timing"]
    also = ["everyone-tests" if card == "bombardment" else "own-test", f"test-{timing}"]
    town.tell(record(card, "arms", see=see, also=also, who=town.turn, card=card))
    if timing == "kill-first":
        for seat in _in_range(town, card):
            if killed := _destroy_zombies(town, seat):
                town.tell(record("explosion-timing", "killed-first", see=[card], who=seat, card=card, cards=killed))


def _in_range(town: Town, card: str) -> tuple[Seat, ...]:
    return town.living(town.turn) if card == "bombardment" else (town.turn,)


def _destroy_zombies(town: Town, seat: Seat) -> tuple[str, ...]:
    killed = tuple(town.players[seat].zombies)
    town.players[seat].zombies.clear()
    town.discard.extend(killed)
    return killed


class ExplosionAndInfection(Step[Town]):
    def run(self, town: Town) -> Steps:
        if town.armed or any(CARDS[zombie].infects for zombie in town.active.zombies):
            return [Explosives(), Infection()]
        town.tell(record("explosion-phase", "nothing-to-test", quiet=True, who=town.turn))
        return ()


class Explosives(Step[Town]):
    def run(self, town: Town) -> Steps:
        if not town.armed:
            return ()
        card = town.armed[0]
        town.exploding, town.armed = (card,), town.armed[1:]
        return [*(ExplosionTest(card, seat) for seat in _in_range(town, card)), DiscardExplosive(card), self]


@dataclass(frozen=True)
class ExplosionTest(Unstoppable):
    card: str
    seat: Seat

    def run(self, town: Town) -> Steps:
        player, who, card = town.players[self.seat], self.seat, self.card
        timing = town.rulings["explosion-timing"]
        see = ["explosion-test", card, *(["explosion-phase"] if town.phase == "explosion" else [])]
        if CHARACTERS[player.character].skips == "explosion-test":
            town.tell(record(player.character, "explosion-skipped", see=see, who=who, card=card))
        elif (test := flip(town)).failed:
            player.life -= 1
            survivors = bool(player.zombies) and timing != "kill-first"
            town.tell(
                record(
                    "explosion-test", "explosion-failed", see=[*see, *(["explosion-timing"] if survivors else [])],
                    also=[test.remark, "blast-backfires", *(["blast-kills-nothing"] if survivors else [])],
                    who=who, card=card, flip=test.cards, before=player.life + 1, after=player.life,
                )
            )  # fmt: skip
            return [CheckLife(who)]
        else:
            outcome = (
                "only-a-risk" if timing == "kill-first" else "blast-works" if player.zombies else "blast-no-zombies"
            )
            town.tell(
                record(
                    "explosion-test",
                    "explosion-passed",
                    see=see,
                    also=[test.remark, outcome],
                    who=who,
                    card=card,
                    flip=test.cards,
                )
            )
        return [] if timing == "kill-first" else [Blast(card, who)]


@dataclass(frozen=True)
class Blast(Step[Town]):
    card: str
    seat: Seat

    def run(self, town: Town) -> Steps:
        if killed := _destroy_zombies(town, self.seat):
            town.tell(
                record(self.card, "blast", see=["explosion-test", *killed], who=self.seat, card=self.card, cards=killed)
            )
        return ()


@dataclass(frozen=True)
class DiscardExplosive(Unstoppable):
    card: str

    def run(self, town: Town) -> Steps:
        town.exploding = ()
        is_location = self.card == "gas-station"
        if is_location and town.active.location is None:
            return ()  # Its owner died of the test, and it went with their other cards.
        if is_location:
            town.active.location = None
        town.discard.append(self.card)
        also = ["station-spent" if is_location else "explosive-spent"]
        town.tell(record(self.card, "explosive-discarded", also=also, quiet=not is_location, card=self.card))
        return ()


class Infection(Step[Town]):
    def run(self, town: Town) -> Steps:
        player = town.active
        carriers = tuple(zombie for zombie in player.zombies if CARDS[zombie].infects)
        if carriers and CHARACTERS[player.character].skips == "infection-test":
            see = ["infection-test", "explosion-phase"]
            town.tell(record(player.character, "infection-skipped", see=see, who=town.turn, cards=carriers))
            return ()
        return [InfectionTest(zombie) for zombie in carriers]


@dataclass(frozen=True)
class InfectionTest(Step[Town]):
    zombie: str

    def run(self, town: Town) -> Steps:
        player = town.active
        test = flip(town)
        player.life -= test.failed
        town.tell(
            record(
                "infection-test", "infected" if test.failed else "not-infected", see=[self.zombie, "explosion-phase"],
                also=["carrier", test.remark, *(["dodge-no-help"] if town.dodges and test.failed else [])],
                who=town.turn, zombie=self.zombie, flip=test.cards, before=player.life + test.failed, after=player.life,
            )
        )  # fmt: skip
        return [CheckLife(town.turn)]

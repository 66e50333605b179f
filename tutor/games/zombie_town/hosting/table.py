"""What everyone at a real table knows, held as a town with stand-ins for all that is hidden."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from tutor.engine.jobs.changes import Changes, Person
from tutor.engine.jobs.hosting import NEXT, Choice, Point, Prompt, Standing
from tutor.engine.match import Match
from tutor.engine.moves import Seat
from tutor.engine.records import Phrase, Record, phrase, seen_by
from tutor.engine.viewers import PUBLIC
from tutor.games.zombie_town.rules import GAME
from tutor.games.zombie_town.rules.cards import BOX, CARDS
from tutor.games.zombie_town.rules.life import CheckLife
from tutor.games.zombie_town.rules.phases.discard import hand_limit
from tutor.games.zombie_town.rules.phases.turn import EndTurn
from tutor.games.zombie_town.rules.state import Player, Town

#: What the engine is given in place of a card of which only the kind is known.
A_ZOMBIE, NOT_A_ZOMBIE = "normal", "keyboard"
#: Stands for whatever a player has been dealt since their zombies were entered.
UNENTERED = "card-back"
#: These would name a stand-in, or tell of a card in a hand.
_UNTOLD = ("priest-pays", "seat-cleared", "spent", "survival-begins")
_PICTURES = {"bitten": A_ZOMBIE, "dies": "test-tube"}


def town_of(match: Match) -> Town:
    assert isinstance(match.state, Town)
    return match.state


def retold(entry: Record, town: Town) -> Phrase | Record | None:
    """A record, less whatever it says of stand-ins."""
    if entry.key == "skate-boy-pays":
        return phrase("host-skates", who=entry.facts["who"])
    if entry.key in ("blast", "killed-first") and entry.facts["who"] != town.turn:
        return phrase("host-blast", who=entry.facts["who"], card=entry.facts["card"])
    if entry.quiet or entry.key in _UNTOLD:
        return None
    return entry._replace(also=tuple(key for key in entry.also if not key.startswith("flipped-")))


class RealTown:
    def __init__(self, town: Town, changes: Changes) -> None:
        self.town, self.changes, self.round = town, changes, 1
        #: A round begins at this seat.
        self.first = town.turn
        #: Counts each seat that the turn has come to, even one that it skipped. Setting up is 0.
        self.turns = 1
        #: Those who have left, in case they come back.
        self.away: dict[Person, Player] = {}
        #: By character, what lay in front of each player who went out, in case that was a mistake.
        self.cleared: dict[str, tuple[str, ...]] = {}
        #: What has happened this turn that the table has yet to be told.
        self.news: list[Point] = []
        #: Cards cannot be dealt back, so these wait until the table has said that it was not only asking.
        self.deaths: list[Prompt] = []
        self._asked: Counter[str] = Counter()

    def begin_turn(self) -> None:
        town, self.news, self._asked = self.town, [], Counter()
        town.deck, town.discard, town.told = [NOT_A_ZOMBIE] * len(BOX), [], []
        for player in town.players:
            player.hand, player.zombies = [], player.zombies if self.remembers else []

    @property
    def remembers(self) -> bool:
        return self.round >= self.changes.remembers_from

    def entered(self, seat: Seat) -> list[str]:
        """The zombies that are known to be in front of a player."""
        return [zombie for zombie in self.town.players[seat].zombies if zombie != UNENTERED]

    def end_turn(self) -> None:
        town, was = self.town, self.town.turn
        EndTurn().run(town)
        seats = len(town.players)
        self.turns += (town.turn - was) % seats
        self.round += (town.turn - self.first) % seats <= (was - self.first) % seats

    def next_moment(self, kind: str) -> tuple[int, ...]:
        self._asked[kind] += 1
        return self.turns, self._asked[kind]

    def take_rules(self, *, stays_open: bool = False) -> None:
        for rulings in self.changes.rules.due(*self.next_moment("rules"), stays_open=stays_open):
            self.town.rulings = GAME.with_defaults(rulings)

    def hear(self, records: Iterable[Record]) -> None:
        for entry in seen_by(records, PUBLIC):
            if told := retold(entry, self.town):
                card = entry.facts.get("card") or entry.facts.get("zombie") or entry.rule
                picture = card if isinstance(card, str) and card in CARDS else _PICTURES.get(entry.key, "")
                self.news.append(Point(told, picture))

    def key(self, name: str) -> str:
        """The same question can come up several times in a turn."""
        self._asked[name] += 1
        return f"{name}/{self._asked[name]}"

    def prompt(
        self,
        phase: str,
        key: str,
        title: Phrase | Record,
        points: Sequence[Point] = (),
        choices: Sequence[Choice] = (NEXT,),
        **more: Any,
    ) -> Prompt:
        standings = list(map(self._standing, self.town.seats))
        key = f"{self.round}{self.changes.era}/{self.town.turn}/{key}"
        return Prompt(key, title, points, choices, phase=phase, round=self.round, standings=standings, **more)

    def hand_limit(self, seat: Seat) -> int:
        town = self.town.copy()
        town.turn = seat
        return hand_limit(town)

    def _standing(self, seat: Seat) -> Standing:
        town, player = self.town, self.town.players[seat]
        may_be_saved = any(isinstance(step, CheckLife) and step.seat == seat for step in town.stack)
        has_turn, is_out = seat == town.turn and not town.winners, not player.life and not may_be_saved
        faced = () if is_out else tuple(self.entered(seat))
        key = "host-standing-faced" if faced else "host-standing"
        words = (
            phrase("host-out") if is_out else phrase(key, life=player.life, limit=self.hand_limit(seat), cards=faced)
        )
        # A new house rule may have lowered the printed life, but takes none away.
        most, has_won = max(player.life, town.printed_life(seat)), seat in town.winners
        return Standing(
            seat, player.life, most, words, player.character, has_turn, is_out, has_won, is_capped=True, cards=faced
        )

    def deal_orders(self, dealer: Seat) -> Phrase:
        clockwise, counterclockwise = (self.town.opponents(dealer, way) for way in ("clockwise", "counterclockwise"))
        if len(clockwise) == 1:
            return phrase("host-deal-to-one", other=clockwise[0])
        return phrase("host-deal-orders", others=clockwise, order=counterclockwise)

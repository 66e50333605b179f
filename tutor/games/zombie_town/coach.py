"""The coach: a sensible player's habits, tried in order. It sees only its own seat's view."""

from collections.abc import Iterator, Sequence

from tutor.engine.chance import Chance
from tutor.engine.jobs.coach import Advice, Coach
from tutor.engine.moves import PASS, Move, Seat
from tutor.engine.records import Fact, phrase
from tutor.games.zombie_town.rules.cards import (
    CARDS,
    CHARACTERS,
    EXPLOSIVES,
    WEAPONS,
    ZOMBIES,
    can_kill,
    kills,
    resists,
)
from tutor.games.zombie_town.rules.phases.effects import PUSHERS
from tutor.games.zombie_town.rules.view import TownView, insights

#: Roughly how many bites each card or skill is worth, where that is not a weapon's kills.
_WORTH = {
    "survival-kit": 2.5, "shopping-cart": 2.6, "supermarket": 2.4, "clinic": 1.8, "warehouse": 1.1, "molotov": 1.4,
    "gas-station": 0.9, "bombardment": 0.8, "town-speaker": 1.2, "skateboard": 0.7, "airdrop": 0.5, "nurse": 1.5,
}  # fmt: skip


class TownCoach(Coach[TownView]):
    insights = staticmethod(insights)

    def advise(self, view: TownView, openings: Sequence[Move], chance: Chance) -> Advice:
        return next(_Coach(view, openings).ideas())

    def standings(self, seen: TownView) -> list[float]:
        return [player.life and max(0.5, player.life - len(player.zombies) / 2) for player in seen.players]


COACH = TownCoach()


class _Coach:
    def __init__(self, view: TownView, openings: Sequence[Move]) -> None:
        self.view, self.openings, self.seat = view, openings, openings[0].seat
        self.me = view.players[self.seat]
        self.held = [card for card in self.me.hand if card and card in ZOMBIES]
        self.character = self.me.character or ""
        self.usable = {str(move.pieces[0]): move for move in openings if move.verb in ("play", "use")}

    def say(self, move: Move, key: str, **facts: Fact) -> Advice:
        *_, percent = self.view.zombie_odds()
        return Advice(move, phrase(f"coach-{key}", percent=percent, safe=100 - percent, **facts))

    def threat(self, zombie: str, seat: Seat) -> float:
        """How much trouble a zombie is to a seat."""
        character = self.view.players[seat].character or ""
        infects = CARDS[zombie].infects and CHARACTERS[character].skips != "infection-test"
        return 1 + 0.6 * infects + 0.1 * len(resists(character, zombie))

    def worth(self, card: str) -> float:
        if card in ZOMBIES:
            return 1.0
        return _WORTH.get(card) or kills(self.character, card) * (0.7 if CARDS[card].type == "location" else 1) + 0.2

    def margin(self, seat: Seat) -> int:
        return self.view.players[seat].life - len(self.view.players[seat].zombies)

    @property
    def worst_first(self) -> list[str]:
        return sorted(self.me.zombies, key=lambda zombie: -self.threat(zombie, self.seat))

    def ideas(self) -> Iterator[Advice]:
        first = self.openings[0]
        if first.verb == "choose":
            move = max(
                self.openings,
                key=lambda move: CHARACTERS[str(move.pieces[0])].life + _WORTH.get(str(move.pieces[0]), 0),
            )
            yield self.say(move, "choose", card=move.pieces[0], life=CHARACTERS[str(move.pieces[0])].life)
        elif first.verb == "steal":
            count, move = max((len(self.view.players[Seat(move.pieces[0])].hand), move) for move in self.openings)
            yield self.say(move, "steal", other=move.pieces[0], count=count)
        elif first.verb == "discard":
            move = min(self.openings, key=lambda move: self.worth(str(move.pieces[0])))
            yield self.say(move, "discard", card=move.pieces[0])
        elif first.verb == "send":
            yield self.say(first._replace(pieces=(self.worst_first[0],)), "send", zombie=self.worst_first[0])
        elif first.verb == "deal":
            yield max((self.deal(move) for move in self.openings if move.pieces), key=lambda found: found[0])[1]
        yield from self.improve()
        yield from self.attack()
        yield from self.get_rid()
        yield from self.last_resorts()
        yield from self.relocate()
        yield self.say(Move(self.seat, PASS), "hold")

    def deal(self, opening: Move) -> tuple[float, Advice]:
        flipped = [card for card in self.view.in_play if card in ZOMBIES]
        zombies = flipped or [*self.held, *(() if self.me.life else self.me.zombies)]
        receivers = self.view.opponents(self.seat, str(opening.pieces[0]))[: len(zombies)]
        given: dict[Seat, str] = {}
        for seat in sorted(receivers, key=self.margin):
            given[seat] = max(zombies, key=lambda zombie: self.threat(zombie, seat))
            zombies.remove(given[seat])
        value = sum(self.threat(zombie, seat) / max(1, self.margin(seat)) for seat, zombie in given.items())
        move, (weakest, zombie) = (
            opening._replace(pieces=(*opening.pieces, *map(given.__getitem__, receivers))),
            next(iter(given.items())),
        )
        return value, self.say(move, "deal", other=weakest, zombie=zombie)

    def improve(self) -> Iterator[Advice]:
        if "warehouse" in self.usable:
            yield self.say(self.usable["warehouse"], "draw-first")
        for card in ("clinic", "survival-kit"):
            if card in self.usable and self.me.life < self.me.printed_life:
                yield self.say(self.usable[card], "heal", life=self.me.life)

    def attack(self) -> Iterator[Advice]:
        units = []
        for weapon, opening in self.usable.items():
            if weapon in WEAPONS:
                targets = [zombie for zombie in self.worst_first if can_kill(self.character, weapon, zombie)]
                del targets[kills(self.character, weapon) :]
                gain = sum(self.threat(zombie, self.seat) for zombie in targets)
                units.append((opening.verb == "use", gain - 0.1 * self.worth(weapon), opening, targets))
        if units:
            free, _, opening, targets = max(units)
            move = opening._replace(pieces=(*opening.pieces, *targets))
            carrier = self.threat(targets[0], self.seat) > 1.5 and len(self.me.zombies) > len(targets)
            yield self.say(
                move,
                "kill-carrier" if carrier else "kill-free" if free else "kill",
                zombie=targets[0],
                count=len(targets),
            )

    def get_rid(self) -> Iterator[Advice]:
        if not self.me.zombies:
            return
        zombie, weakest = self.worst_first[0], min(self.view.opponents(self.seat), key=self.margin)
        pushers = [self.usable[card] for card in reversed(PUSHERS) if card in self.usable]
        if self.character == "priest" and (skill := Move(self.seat, "skill")) in self.openings:
            pushers.insert(
                0,
                skill.plus(min(self.held, key=lambda card: self.threat(card, weakest))),
            )
        for move in pushers:
            yield self.say(move.plus(zombie).plus(weakest), "push", zombie=zombie, other=weakest)
        for direction in ("clockwise", "counterclockwise") if "town-speaker" in self.usable else ():
            behind = self.view.opponents(self.seat, direction)[-1]
            if not self.view.players[behind].zombies:
                yield self.say(self.usable["town-speaker"].plus(direction), "speaker", other=behind)

    def last_resorts(self) -> Iterator[Advice]:
        bites = len(self.me.zombies) - self.view.dodges
        if bites > 0 and "airdrop" in self.usable:
            yield self.say(self.usable["airdrop"], "draw-first")
        if bites > 0 and "skateboard" in self.usable:
            yield self.say(self.usable["skateboard"], "skateboard")
        if bites > 0 and self.character == "skate-boy" and (skill := Move(self.seat, "skill")) in self.openings:
            price = min((card for card in self.me.hand if card and card not in ZOMBIES), key=self.worth)
            if self.worth(price) < 2 or bites >= self.me.life:
                yield self.say(skill.plus(price), "dodge", card=price)
        for card in EXPLOSIVES:
            if card in self.usable and self.me.zombies and not self.view.armed:
                yield self.say(
                    self.usable[card],
                    "sure-blast" if self.character == "firefighter" else "blast",
                    cards=self.me.zombies,
                )

    def relocate(self) -> Iterator[Advice]:
        placings = [move for move in self.openings if move.verb == "place"]
        best = max(placings, key=lambda move: self.worth(str(move.pieces[0])), default=None)
        if best and (not self.me.location or self.worth(str(best.pieces[0])) > self.worth(self.me.location)):
            yield self.say(best, "place-sure" if self.character == "biker" else "place", card=best.pieces[0])

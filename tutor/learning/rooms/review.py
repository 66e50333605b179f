"""Looking back at a game: the moments that mattered, and where another reading would have changed it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from tutor.engine.advancing import advance
from tutor.engine.chance import Chance
from tutor.engine.jobs.coach import Advice
from tutor.engine.match import Match
from tutor.engine.moves import PASS, Move, Seat
from tutor.engine.steps import Interval
from tutor.engine.viewers import ALL_SECRETS
from tutor.games import load_coach
from tutor.learning.play.bots import advice_for
from tutor.learning.rooms.room import Finished, Room
from tutor.learning.rooms.seating import Seating

MOMENTS = 3


class PlayedDecision(NamedTuple):
    """A decision at which a person had more than one move."""

    move: Move
    #: How many moves and records came before it.
    moves: int
    records: int
    #: Which turn or round it was in, from 1.
    stretch: int
    before: Match


class Moment(NamedTuple):
    choice: PlayedDecision
    #: What the coach would have done instead, if anything.
    better: Advice | None
    #: Its seat's share of the standings, in percent, before the choice and at the end of that turn or round.
    share_before: int
    share_after: int


def _share(match: Match, seat: Seat) -> int:
    standings = load_coach(match.game.id).standings(match.game.view(match.state, ALL_SECRETS))
    return round(100 * standings[seat] / (sum(standings) or 1))


class Review:
    def __init__(self, game: Finished) -> None:
        self.game = game
        self.choices: list[PlayedDecision] = []
        self._endings: list[Match] = []
        match = game.table.start()
        for number, move in enumerate(game.match.moves, 1):
            self._run(match)
            is_own = move.seat in game.seating.people and number not in game.stand_ins
            is_talk = move.verb in match.game.talk_verbs
            if is_own and not is_talk and len(match.legal_moves(move.seat)) > 1:
                self.choices.append(
                    PlayedDecision(move, len(match.moves), len(match.log), len(self._endings) + 1, match.fork())
                )
            match.make(move)
        self._run(match)
        self._endings.append(match)

    def _run(self, match: Match) -> None:
        while advance(match, ends_with=lambda step: isinstance(step, Interval)) and not match.over:
            self._endings.append(match.fork())

    def moments(self) -> list[Moment]:
        """The turns or rounds that moved a person's standing most, each by the choice in it that is most in doubt."""
        stretches: dict[tuple[int, Seat], list[PlayedDecision]] = {}
        for choice in self.choices:
            if _share(choice.before, choice.move.seat):
                stretches.setdefault((choice.stretch, choice.move.seat), []).append(choice)
        biggest = sorted(stretches.values(), key=lambda choices: -abs(self._swing(choices[0])))[:MOMENTS]
        picked = (
            max(self._weigh(choices), key=lambda moment: (bool(moment.better), moment.choice.move.verb != PASS))
            for choices in biggest
        )
        return sorted(picked, key=lambda moment: moment.choice.moves)

    def _swing(self, choice: PlayedDecision) -> int:
        return _share(self._endings[choice.stretch - 1], choice.move.seat) - _share(choice.before, choice.move.seat)

    def _weigh(self, choices: list[PlayedDecision]) -> Iterator[Moment]:
        for choice in choices:
            advice, before = (
                advice_for(choice.before, choice.move.seat, Chance(0)),
                _share(choice.before, choice.move.seat),
            )
            # Only the first piece is compared: the rest is often an order that means nothing, or a bluff.
            agrees = (advice.move.verb, advice.move.pieces[:1]) == (choice.move.verb, choice.move.pieces[:1])
            yield Moment(choice, None if agrees else advice, before, before + self._swing(choice))

    def choice_before(self, records: int) -> PlayedDecision | None:
        return next((choice for choice in reversed(self.choices) if choice.records < records), None)

    def branch(self, moves: int, rulings: Mapping[str, str] | None = None) -> Room:
        """The game as it was after so many moves, perhaps under other readings."""
        table, seating = self.game.table, self.game.seating
        position = replace(table.position, rulings={**table.position.rulings, **(rulings or {})})
        table = replace(table, position=position, moves=tuple(self.game.match.moves[:moves]))
        here = Seating(seating.people, names=seating.names, bots=seating.bots)
        return Room(table, here, stand_ins=self.game.stand_ins, is_seen=not rulings)

    def under(self, switch: str, value: str) -> Room | None:
        """The game up to where this reading would first have changed it, or None if it never would."""
        table, game = self.game.table, self.game.table.game
        other = replace(table, position=replace(table.position, rulings={**table.position.rulings, switch: value}))
        real, twin = table.start(), other.start()
        for made, move in enumerate([*self.game.match.moves, None]):
            real.run()
            twin.run()
            same = game.table(game.view(real.state, ALL_SECRETS)) == game.table(game.view(twin.state, ALL_SECRETS))
            if (
                not same
                or real.waiting() != twin.waiting()
                or (move and real.legal_moves(move.seat) != twin.legal_moves(move.seat))
            ):
                return self.branch(made, {switch: value})
            if move:
                real.make(move)
                twin.make(move)
        return None

"""What talk does to the votes and the scores in Animals: python -m tests.benchmarks.talk [ROUNDS].

Each seeded round is played from the same table several ways. To keep it cheap, five players hide at random and use
no powers. The coach casts every ballot. The learner has the first seat.
"""

import sys
from collections import Counter
from statistics import mean, stdev

from tutor.engine.advancing import advance, pass_if_optional
from tutor.engine.chance import Chance
from tutor.engine.match import Match
from tutor.engine.moves import READY, SEATS, Move
from tutor.engine.position import Position
from tutor.engine.steps import Interval
from tutor.games import load_game
from tutor.games.animals_night.rules.state import KNOWN_LIAR, TRUSTED
from tutor.learning.play.bots import advice_for
from tutor.learning.rooms.bots import luck
from tutor.learning.rooms.seating import ALONE
from tutor.learning.rooms.talk import bot_remark, next_speaker

GAME, YOU = load_game("animals-night"), SEATS[0]
CREDITS = {"trusted": TRUSTED, "liar": KNOWN_LIAR}


def at_the_talk(seed):
    """Once the bots have opened it."""
    match, chance = Match(GAME, GAME.start(Position.new_game(list("ABCDE"), seed, {}))), Chance(seed)
    advance(match, lambda _: chance.pick(match.legal_moves(match.waiting()[0])), waits=lambda _: match.is_talking)
    match.run()
    return bots_speak(match, seed)


def bots_speak(match, seed):
    while (seat := next_speaker(match, ALONE)) is not None:
        assert match.make(bot_remark(match, seat, luck(match, seat, seed))) is None
    return match


def coached(match, seat, seed):
    """A seat's luck is the same however much has been said, so that two ways of playing differ only by the talk."""
    return advice_for(match, seat, Chance(seed * len(SEATS) + seat)).move


def votes_against(start, seed):
    """The learner accuses a bot at random. By the learner's name, whether another bot points at that one."""
    night, found = start.state, Counter()
    suspects = [seat for seat in night.voters if seat != YOU and seat not in night.revealed]
    if not suspects:
        return found
    suspect = Chance(seed).pick(suspects)
    voters = [seat for seat in night.voters if seat not in (YOU, suspect)]
    voters = Chance(seed).shuffled(voters)[:1]
    found["ballots"] = len(voters)
    for name, credit in {"silent": None, **CREDITS}.items():
        match = start.fork()
        if credit is not None:
            match.state.credit = {YOU: credit}
            assert match.make(Move(YOU, "accuse", (suspect,))) is None
        found[name] = sum(coached(match, seat, seed).pieces == (suspect,) for seat in voters)
    return found


def points(start, seed, *, talks):
    """A learner who talks well says what the coach advises."""

    def answer(match):
        if match.is_talking:
            bots_speak(match, seed).give_floor(YOU)
            if not talks:
                return Move(YOU, READY)
        return pass_if_optional(match) or coached(match, match.waiting()[0], seed)

    match = start.fork()
    advance(match, answer, ends_with=lambda step: isinstance(step, Interval))
    return match.state.gains[YOU]


def measure(seeds):
    votes, silent, talking = Counter(), [], []
    for seed in seeds:
        start = at_the_talk(seed)
        votes += votes_against(start, seed)
        silent.append(points(start, seed, talks=False))
        talking.append(points(start, seed, talks=True))
    return {name: votes[name] / votes["ballots"] for name in ("silent", *CREDITS)}, silent, talking


if __name__ == "__main__":
    shares, silent, talking = measure(range(int(sys.argv[1]) if sys.argv[1:] else 2000))
    print("Ballots against the accused:", ", ".join(f"{name} {share:.1%}" for name, share in shares.items()))
    gains = [after - before for before, after in zip(silent, talking, strict=True)]
    margin = 1.96 * stdev(gains) / len(gains) ** 0.5
    print(f"Points a round: silent {mean(silent):.2f}, talking {mean(talking):.2f} ({mean(gains):+.2f} ± {margin:.2f})")

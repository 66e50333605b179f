"""Players that the program plays. The coach is handed a seat's view and its legal openings, and nothing else."""

from collections.abc import Callable, Mapping
from functools import partial

from tutor.engine.chance import Chance
from tutor.engine.jobs.coach import Advice
from tutor.engine.jobs.talking import USUAL, Manner, TalkingCoach
from tutor.engine.match import Match
from tutor.engine.moves import PASS, Move, Seat
from tutor.engine.picking import playable_openings
from tutor.games import has_job, load_coach, load_habits
from tutor.learning.play.rivals import LEVELS, RIVALS, Rival


def advice_for(match: Match, seat: Seat, chance: Chance, manner: Manner = USUAL) -> Advice:
    coach, asked = (
        load_coach(match.game.id),
        (match.game.view(match.state, seat), playable_openings(match, seat), chance),
    )
    return coach.advise(*asked, manner) if isinstance(coach, TalkingCoach) else coach.advise(*asked)


def usual_bot(game_id: str) -> str:
    return "coach" if has_job(game_id, "coach") else "random"


def bots_of(game_id: str) -> list[str]:
    return [*dict.fromkeys([usual_bot(game_id), "random"]), *([*LEVELS, *RIVALS] if has_job(game_id, "rivals") else ())]


def _at_level(level: str, match: Match, seat: Seat, chance: Chance) -> Move:
    if chance.below(10) >= LEVELS[level].slips:
        return advice_for(match, seat, chance, LEVELS[level].manner).move
    moves = match.legal_moves(seat)
    return Move(seat, PASS) if Move(seat, PASS) in moves else chance.pick(moves)


def _as_rival(rival: Rival, match: Match, seat: Seat, chance: Chance) -> Move:
    """What its level would do, or else the nearest move that its habit allows."""
    game, plan = match.game, _at_level(rival.level, match, seat, chance)
    liking = partial(load_habits(game.id)[rival.habit(game.id)], game.view(match.state, seat))

    def appeal(move: Move) -> tuple[int, bool, bool, list[bool]]:
        if move.verb != plan.verb:
            return liking(move), False, move.verb == PASS, []
        return liking(move), True, move == plan, [a == b for a, b in zip(move.pieces, plan.pieces, strict=False)]

    return max([plan, *chance.shuffled(match.legal_moves(seat))], key=appeal)


BOTS: Mapping[str, Callable[[Match, Seat, Chance], Move]] = {
    "coach": lambda match, seat, chance: advice_for(match, seat, chance).move,
    "random": lambda match, seat, chance: chance.pick(match.legal_moves(seat)),
    **{level: partial(_at_level, level) for level in LEVELS},
    **{name: partial(_as_rival, rival) for name, rival in RIVALS.items()},
}

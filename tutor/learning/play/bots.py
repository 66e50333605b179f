"""Players that the program plays. The coach is handed a seat's view and its legal openings, and nothing else."""

from collections.abc import Callable, Mapping

from tutor.engine.chance import Chance
from tutor.engine.jobs.coach import Advice
from tutor.engine.match import Match
from tutor.engine.moves import Move, Seat
from tutor.engine.picking import playable_openings
from tutor.games import has_job, load_coach


def advice_for(match: Match, seat: Seat, chance: Chance) -> Advice:
    return load_coach(match.game.id).advise(match.game.view(match.state, seat), playable_openings(match, seat), chance)


def usual_bot(game_id: str) -> str:
    return "coach" if has_job(game_id, "coach") else "random"


BOTS: Mapping[str, Callable[[Match, Seat, Chance], Move]] = {
    "coach": lambda match, seat, chance: advice_for(match, seat, chance).move,
    "random": lambda match, seat, chance: chance.pick(match.legal_moves(seat)),
}

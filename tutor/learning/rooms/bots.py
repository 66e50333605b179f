"""The moves that a room makes without asking anyone."""

from tutor.engine.advancing import pass_if_forced
from tutor.engine.chance import Chance
from tutor.engine.match import Match
from tutor.engine.moves import SEATS, Move, Seat
from tutor.learning.play.bots import BOTS, usual_bot
from tutor.learning.rooms.seating import Seating


def moves_by(match: Match, seat: Seat) -> int:
    """A count of everyone's moves would include secret passes."""
    return sum(move.seat == seat for move in match.moves)


def luck(match: Match, seat: Seat, seed: int) -> Chance:
    """The same for a bot and for a hint, and the same again when the game is reopened."""
    return Chance(seed * 7919 + moves_by(match, seat) * len(SEATS) + seat)


def bot_move(match: Match, seat: Seat, chance: Chance, seating: Seating) -> Move:
    return BOTS[seating.bot_at(seat) or usual_bot(match.game.id)](match, seat, chance)


def needless_pass(match: Match) -> Move | None:
    """A person who has just moved is not asked again only to pass."""
    return pass_if_forced(match) if match.moves and match.moves[-1].seat == match.waiting()[0] else None

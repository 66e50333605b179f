"""Bots in a game's talk. A person's seat is never spoken for, not even while a bot plays it."""

from tutor.engine.chance import Chance
from tutor.engine.jobs.talking import USUAL, Manner, TalkingCoach
from tutor.engine.match import Match
from tutor.engine.moves import Move, Seat
from tutor.engine.viewers import PUBLIC
from tutor.games import has_job, load_coach
from tutor.learning.rooms.seating import Seating


def next_speaker(match: Match, seating: Seating) -> Seat | None:
    game = match.game
    if not has_job(game.id, "coach") or not isinstance(coach := load_coach(game.id), TalkingCoach):
        return None
    bots = [seat for seat in match.state.seats if seat not in seating.people]
    return coach.next_speaker(game.view(match.state, PUBLIC), bots)


def bot_remark(match: Match, seat: Seat, chance: Chance, manner: Manner = USUAL) -> Move:
    coach = load_coach(match.game.id)
    assert isinstance(coach, TalkingCoach)
    return coach.remark(match.game.view(match.state, seat), chance, manner)

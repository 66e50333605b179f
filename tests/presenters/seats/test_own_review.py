"""A review is of the moves that its reader made, whoever else played at their seat."""

import pytest

from tests.presenters.seats.evening import Evening, Phone
from tutor.learning.rooms.party.party import Party
from tutor.learning.rooms.review import Review

ZOMBIES = "zombie-town"


def reviewed(phone):
    phone.press("Review the game")
    return [choice.moves for choice in phone.top.review.choices]


def moves_so_far(evening):
    return len(evening.party.room._play.match.moves)


@pytest.mark.sweep
def test_a_latecomers_review_begins_where_they_took_the_seat():
    evening = Evening(ZOMBIES, people=1, seats=3)
    evening.play_until(lambda: moves_so_far(evening) > 12, 10)
    late, taken_at = evening.join("Zed"), moves_so_far(evening)
    evening.party.give_seat(late.member, evening.party.sight("").seated[1].seat)
    evening.players.append(late)
    evening.play_until(lambda: late.sight.winners, 10)
    assert min(reviewed(evening.players[0])) < taken_at <= min(reviewed(late))


@pytest.mark.sweep
def test_what_a_bot_did_for_someone_who_was_away_is_not_in_their_review_even_after_a_restart():
    evening = Evening(ZOMBIES, people=2, seats=3)
    evening.play_until(lambda: moves_so_far(evening) > 12, 10)
    leaver, left_at = evening.players.pop(), moves_so_far(evening)
    evening.phones.remove(leaver)
    evening.play_until(lambda: evening.screen.sight.winners, 10)
    assert any(move.seat == leaver.sight.viewer for move in evening.party.room.finished().match.moves[left_at + 1 :])
    assert max(reviewed(Phone(Party.saved(), leaver.member))) < left_at
    game = evening.party.room.finished()
    assert (
        Review(game).branch(left_at + 30)._play.stand_ins
        == {at for at in game.stand_ins if at <= left_at + 30}
        != set()
    )

"""What Zombie Town tells those who are out, late or slow, and everyone at its end."""

import pytest

from tests.presenters.seats.evening import Evening
from tests.support import EN
from tutor.learning.rooms.clock import IDLE_SECONDS
from tutor.wording.faces import FACES

ZOMBIES = "zombie-town"


def players(phone):
    return phone.body.scene.layout.players


def test_someone_who_reads_the_rules_is_warned_before_a_bot_takes_over():
    evening = Evening(ZOMBIES, people=2, seats=3)
    reader = evening.first(lambda phone: phone.sight.choice)
    evening.players[1].go_along()
    reader.use("rules")
    for _ in range(5):
        evening.tick()
    assert EN(reader.session.page().summons.label).startswith("Everyone is waiting for you.")
    evening.tick(IDLE_SECONDS)
    assert EN(reader.session.page().summons.label).startswith("A bot will soon choose for you.")


@pytest.mark.sweep
def test_someone_who_is_out_is_told_why_they_still_have_a_turn():
    evening = Evening(ZOMBIES, people=4, seats=4)
    dead = evening.first(lambda phone: phone.sight.choice and players(phone)[0].role and not players(phone)[0].life, 10)
    assert (dead.banner, dead.host) == ("Your turn", "You are out, but you still deal zombies to the others.")


@pytest.mark.sweep
def test_a_latecomer_is_offered_only_a_bot_that_is_alive():
    evening = Evening(ZOMBIES, people=2, seats=4, seed=1)
    late = evening.join("Zed")

    def bots_out():
        return [bool(each.role) and not each.life for each in players(evening.screen)[2:]]

    evening.play_until(lambda: bots_out() == [True, False], 10)
    late.press("Take over a bot")
    assert late.seat.company.me.asks_for == 3
    evening.party.ask_for(late.member, None)
    evening.play_until(lambda: all(bots_out()), 10)
    assert late.buttons in ([], ["Review the game"])
    assert late.host.endswith("You will play in the next game.")


@pytest.mark.sweep
def test_the_end_is_about_the_winner_and_the_replay_has_everyones_face():
    evening = Evening(ZOMBIES, people=3, seats=3)
    evening.party.pick_face(evening.players[0].member, FACES[-1])
    winner = evening.first(lambda phone: phone.host.startswith("You win!"), 10)
    name = winner.seat.company.me.name
    assert winner.host == f"You win! {name} wins! {name} is the only player left alive."
    assert not any(each.has_turn for each in players(winner))
    winner.use("export")
    winner.press("Play again")
    assert "The next game starts when these players are ready too" in winner.host
    winner.press("Review the game")
    winner.press("With every card face up")
    assert [each.face for each in players(winner)] == [each.face for each in evening.party.sight("").seated]


@pytest.mark.sweep
def test_a_review_says_where_the_coach_differs_and_offers_a_watcher_no_moments():
    evening = Evening(ZOMBIES, people=1, seats=3)
    idler, late = evening.players[0], evening.join("Zed")
    advised = idler.go_along
    idler.go_along = lambda: idler.press("End phase") if "End phase" in idler.buttons else advised()
    evening.play_until(lambda: idler.sight.winners, 10)
    for phone in (idler, late):
        phone.press("Review the game")
    assert any("would have chosen differently. Coach:" in EN(row.note) for row in idler.body.groups[0].rows)
    assert EN(late.body.advice) == "How would you like to watch it again?"

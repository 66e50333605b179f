"""Lines that can be tapped: alone, in a scenario, and among friends."""

import pytest

from tests.presenters.seats.evening import Evening
from tests.presenters.visitor import Visitor
from tests.rooms.inside import follow_advice
from tests.rooms.test_talk import alone_at_the_talk
from tests.support import EN
from tutor.games import load_game
from tutor.learning.play.new_table import new_table
from tutor.learning.play.scenarios.playthrough import Stage
from tutor.learning.rooms.room import Room
from tutor.presenters import routes
from tutor.presenters.practice.game import start_game


def bubbles(visitor):
    return {EN(each.name): EN(each.says) for each in visitor.body.scene.layout.members if each.says}


def at_a_table(room):
    ann = Visitor()
    ann.session.change(start_game, ann.session, room)
    ann.catch_up()
    return ann


def test_two_lines_are_offered_and_any_other_is_three_taps_away():
    ann = at_a_table(alone_at_the_talk())
    assert ann.labels[0].endswith("is the Wolf!")
    assert ann.labels[1:] == ["I'm the Goose!", "Ready to vote", "Say more…"]
    ann.press("Say more…", "I'm the…", "Fox")
    ann.catch_up()
    assert bubbles(ann)["Ann"] == "I'm the Fox!"
    again = Visitor()
    again.catch_up()
    assert bubbles(again) == bubbles(ann)
    again.use("undo")
    assert "Ann" not in bubbles(again)


def test_a_hint_leads_to_its_line_even_behind_say_more():
    room = Room(new_table(load_game("animals-night"), 4, 4, {}))
    ann, followed = at_a_table(room), []
    while not room.finished():
        ann.use("hint")
        followed += [EN(tile.label) for tile in ann.body.tiles if tile.is_pointed]
        ann.follow_hint()
        ann.catch_up()
    assert "Say more…" in followed


def test_the_review_has_each_rounds_talk():
    room = alone_at_the_talk()
    while not room.finished():
        follow_advice(room)
    ann = at_a_table(room)
    ann.press("Review the game", "The talk in round 1")
    assert [*bubbles(ann).values()] == [EN(ann.body.prompt).split('"')[1]]


@pytest.mark.parametrize(
    ("scenario", "line", "vote"),
    [
        ("speak-up", "I'm the Goose!", "Bo"),
        ("name-the-wolf", "Lin is the Wolf!", "Lin"),
        ("a-wolf-in-feathers", "I'm the Goose!", "Bo"),
        ("catch-the-liar", "Bo is the Wolf!", "Bo"),
    ],
)
def test_a_scenario_is_won_by_its_line_and_lost_by_silence(scenario, line, vote):
    ann = Visitor()
    ann.session.change(ann.session.nav.open, routes.Scenario("animals-night", scenario))
    for taps, stage in ((("Ready to vote", vote), Stage.MISSED), (("Try again", line, vote), Stage.RIGHT)):
        for label in taps:
            ann.catch_up()
            ann.press(label)
        assert ann.top.play.stage is stage


def test_a_friends_line_is_seen_by_all_and_by_the_tables_own_screen():
    evening = Evening("animals-night", people=3)
    amy = evening.players[0]
    evening.play_until(lambda: "Say more…" in amy.buttons)
    assert evening.screen.buttons == []
    assert not amy.seat.summons
    amy.press("Say more…", "Don't believe…", "Ben")
    while "Amy" not in bubbles(evening.screen) and amy.sight.clock:
        evening.tick()
    assert [bubbles(phone).get("Amy") for phone in evening.phones] == ["Don't believe Ben!"] * 4


def test_dawn_tells_that_a_bluff_worked():
    ann, lines = Visitor(), []
    ann.session.change(ann.session.nav.open, routes.Scenario("animals-night", "a-wolf-in-feathers"))
    for label in ("I'm the Goose!", "Bo"):
        ann.catch_up()
        ann.press(label)
    while ann.body.is_beat:
        lines.append(EN(ann.body.prompt))
        ann.act(ann.top.next_beat)
    assert lines[-1] == "Ann's bluff worked!"

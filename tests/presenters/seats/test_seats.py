"""What each device shows during a party's game."""

import pytest

from tests.presenters.seats.evening import Evening
from tests.support import EN
from tutor.engine.viewers import PUBLIC
from tutor.games import load_game
from tutor.learning.play.new_table import new_table
from tutor.presenters.pages.page import Use
from tutor.presenters.pages.scene import Presence

ANIMALS, ZOMBIES = "animals-night", "zombie-town"


def at_the_ballot():
    evening = Evening(ANIMALS, rulings={"voters": "everyone"})
    evening.first(lambda phone: "have chosen" in phone.banner)
    return evening


def with_animal(animal):
    """An evening at whose first deal a person is this animal."""
    game, rulings = load_game(ANIMALS), {"roster": "any"}
    for seed in range(100):
        match = new_table(game, 5, seed, rulings).start()
        match.run()
        if animal in (roles := game.roles_held(match.state)):
            evening = Evening(ANIMALS, seed=seed, rulings=rulings)
            return evening, evening.players[roles.index(animal)]
    raise AssertionError(animal)


def test_ballots_are_made_at_once_from_pages_that_others_have_outdated():
    evening = at_the_ballot()
    pages = [phone.session.page() for phone in evening.players]
    for voters, (phone, page) in enumerate(zip(evening.players[:4], pages, strict=False), 1):
        assert phone.session.act(page.revision, next(tile.action for tile in page.body.tiles if tile.is_pickable))
        evening.tick(0.1)
        assert evening.screen.banner.endswith(f"votes · {voters} of 5 have chosen")
    assert evening.players[0].prompt == "You have chosen. Waiting for Eli."
    assert evening.players[4].session.page().offer == pages[4].offer
    presences = [each.presence for each in evening.screen.body.scene.layout.members if each.score is not None]
    assert sorted(presences) == [Presence.AWAITED, *[Presence.CHOSEN] * 4]


def test_a_half_picked_move_outlasts_a_newcomer_and_a_pause():
    evening = Evening(ANIMALS)
    phone = evening.first(lambda phone: phone.prompt == "Where will you really hide?")
    phone.press("The farm")
    asked = phone.prompt
    evening.join("Zed")
    evening.party.pause(True)
    evening.tick()
    assert (phone.prompt, phone.buttons, phone.body.is_begun) == ("The host has paused the game.", [], False)
    evening.party.pause(False)
    evening.tick()
    assert phone.prompt == asked != "Where will you really hide?"


def test_a_tap_for_a_choice_that_has_gone_does_nothing_and_says_so():
    evening = Evening(ANIMALS)
    phone = evening.first(lambda phone: phone.prompt == "Where will you really hide?")
    page = phone.session.page()
    while phone.sight.viewer not in phone.sight.covered:
        evening.tick(5)
    assert phone.session.act(page.revision, page.body.tiles[0].action)
    assert "already moved on" in phone.host
    assert not phone.body.is_begun
    phone.press("I am back")
    assert not phone.sight.covered


def test_every_screen_plays_the_same_beat_with_no_tap():
    evening = Evening(ANIMALS)
    evening.play_until(lambda: evening.screen.prompt == "Dawn breaks.")
    assert {(phone.prompt, phone.session.page().timer) for phone in evening.phones} == {("Dawn breaks.", None)}


def test_the_talk_has_one_clock_and_ends_when_all_are_ready():
    evening = Evening(ANIMALS)
    evening.first(lambda phone: "Ready to vote" in phone.buttons)
    assert len({phone.body.countdown for phone in evening.phones} - {None}) == 1
    assert evening.tick() == [False] * 6
    for phone in evening.players[:4]:
        phone.press("Ready to vote")
    evening.tick(0.1)
    assert evening.players[0].prompt == "You are ready. Waiting for Eli."
    assert evening.screen.banner == "Time to talk · 4 of 5 ready"
    evening.players[4].press("Ready to vote")
    evening.tick(0.1)
    assert "Time to talk" not in evening.screen.banner


def test_a_window_is_alike_for_all_but_for_the_holders_button():
    evening, mouse = with_animal("mouse")
    evening.play_until(lambda: "Mouse's power" in evening.screen.prompt)
    assert len({(phone.prompt, phone.banner, phone.body.countdown) for phone in evening.phones}) == 1
    assert [phone.buttons for phone in evening.phones if phone.buttons] == [mouse.buttons] == [["Run"]]
    mouse.press("Run")
    evening.tick(0.1)
    assert "Mouse" in evening.screen.prompt
    assert not evening.screen.sight.call or "Mouse's power" not in evening.screen.prompt


def test_the_owl_asks_at_any_time_and_nobody_is_told_before_her_moment():
    evening, owl = with_animal("owl")
    evening.play_until(lambda: "Use my power" in owl.buttons and evening.screen.sight.waiting and not owl.sight.choice)
    owl.press("Use my power")
    owl.press("Not now")
    assert not owl.sight.asked
    owl.press("Use my power")
    owl.press(owl.buttons[0])
    assert "You have asked" in owl.host
    assert [phone for phone in evening.phones if phone.session.poll()] == []
    evening.play_until(lambda: any(beat.record.key == "sees" for beat in owl.seat.commentary.playing))


def test_a_look_by_the_owl_during_the_talk_is_told_while_the_clock_runs():
    evening, owl = with_animal("owl")
    evening.play_until(lambda: "Ready to vote" in owl.buttons)
    owl.press("Use my power")
    owl.press(owl.buttons[0])
    assert "You have asked" in owl.host
    evening.tick(3)
    assert all("is the Owl" in phone.host and phone.body.countdown for phone in evening.phones)
    assert [phone for phone in evening.phones if "sees that" in phone.host] == [owl]


def test_a_reader_is_left_in_peace_until_the_table_waits_for_them():
    evening = Evening(ANIMALS)
    reader = evening.first(lambda phone: phone.body.scene.hand and phone.body.scene.hand[0].rule != "rooster")
    reader.use("why")
    page = reader.session.page()
    evening.play_until(lambda: reader.session.page() is not page)
    summons = reader.session.page().summons
    assert EN(summons.label).startswith("Everyone is waiting for you.")
    reader.act(summons.action)
    assert reader.prompt == "Where will you really hide?"


def test_a_new_card_is_taught_at_the_first_choice_and_no_beat_gives_its_reason():
    evening = Evening(ANIMALS)
    phone = evening.players[0]

    def is_choosing():
        assert not (phone.body.is_beat and (phone.host or phone.body.reason))
        return phone.prompt == "Where will you really hide?"

    evening.play_until(is_choosing)
    (you,) = [each for each in phone.body.scene.layout.members if each.is_noted]
    assert (you.is_you, phone.host) == (True, f"{EN(you.role.label)}: {EN(you.role.info)}")


def test_the_host_can_switch_hints_off_and_there_is_no_undo_or_early_export():
    evening = Evening(ZOMBIES)
    phone = evening.first(lambda phone: phone.sight.choice)
    phone.use("hint")
    assert phone.host.startswith("Coach:")
    evening.party.set_hints(False)
    evening.tick(0.1)
    assert not {Use.HINT, Use.UNDO, Use.EXPORT} & {*phone.session.page().tools}
    assert phone.host == ""
    phone.use("clues")
    assert phone.title == "What you know"


def test_the_table_screen_speaks_the_night_and_phones_keep_quiet():
    evening, said = Evening(ANIMALS), []

    def is_hiding():
        assert not any(phone.body.call for phone in evening.players)
        if (call := evening.screen.body.call) and EN(call.line) not in said:
            said.append(EN(call.line))
        return len(said) == 3

    evening.play_until(is_hiding)
    assert [line.split()[-1] for line in said] == ["eyes.", "coming!", "hide!"]
    assert (evening.screen.body.is_far, evening.screen.sight.viewer, evening.screen.buttons) == (True, PUBLIC, [])


def test_a_watcher_sees_the_public_table_and_can_take_over_a_bot():
    evening = Evening(ANIMALS, people=3)
    evening.first(lambda phone: phone.sight.choice)
    late = evening.join("Zed")
    assert (late.host, late.body.scene.hand) == ("You are watching.", [])
    late.press("Take over a bot")
    assert late.host == "You have asked the host for a seat."
    evening.party.give_seat(late.member, late.seat.company.me.asks_for)
    evening.tick(0.1)
    assert late.body.scene.hand


@pytest.mark.sweep
def test_a_player_who_is_out_backs_a_winner_and_all_review_and_play_again():
    evening = Evening(ZOMBIES, people=4, seats=4, rulings={"dead-turns": "off"})
    dead = evening.first(lambda phone: "Pick a player to back" in phone.host, 10)
    dead.press(backed := dead.buttons[-1])
    assert dead.host == f"You are backing {backed} to win."
    evening.play_until(lambda: evening.screen.sight.winners is not None, 10)
    assert sum(phone.host.startswith("You win!") for phone in evening.phones) == len(dead.sight.winners)
    dead.use("export")
    assert not dead.body.reason
    assert b"seed" in dead.session.downloads[0].content
    dead.press("Review the game")
    assert {choice.move.seat for choice in dead.top.review.choices} == {dead.sight.viewer}
    dead.press("With every card face up")
    assert dead.body.is_beat
    for phone in evening.players:
        if phone is not dead:
            phone.press("Play again")
    evening.tick()
    dead.act(dead.session.page().summons.action)
    dead.press("Play again")
    evening.tick()
    assert {phone.sight.winners for phone in evening.phones} == {None}

"""What a guest who knows no rule is told at Animals Frightening Night."""

from tests.presenters.seats.evening import Evening, Phone
from tests.presenters.seats.test_seats import ANIMALS, with_animal
from tests.support import EN
from tutor.learning.rooms.party.party import Party
from tutor.presenters.pages.page import Use
from tutor.web.table_layout import lay_out
from tutor.wording.faces import BOT_FACE, FACES, RIVAL


def test_a_line_that_the_table_is_not_told_says_so():
    evening, cow = with_animal("cow")
    evening.play_until(lambda: "dealt" in evening.screen.prompt)
    assert cow.prompt.startswith("Secret: ")
    assert cow.prompt.endswith("is the Cow.")
    evening.play_until(lambda: "Stomp" in evening.screen.prompt)
    assert cow.prompt == evening.screen.prompt


def test_a_round_from_the_talk_to_the_reason_for_ones_own_score():
    evening = Evening(ANIMALS)
    amy = evening.players[0]
    evening.play_until(lambda: "Time to talk" in amy.banner)
    evening.tick(5)
    assert amy.host == "You can also just say it out loud."
    evening.first(lambda phone: "have chosen" in phone.banner and phone.sight.choice).go_along()
    evening.tick()
    assert any(phone.prompt.startswith("You are not at the place that votes.") for phone in evening.players)
    evening.play_until(lambda: "round is over" in amy.banner, 3)
    assert [phone.body.has_reason for phone in evening.phones] == [*[True] * 5, False]
    assert (score := amy.prompt).startswith("Amy, the ")
    amy.use(Use.WHY)
    assert EN(amy.body.blocks[0].heading) == score


def test_the_owl_is_not_urged_to_peek_and_is_told_the_price_first():
    _, owl = with_animal("owl")
    assert (owl.buttons, lay_out(owl.body).main) == (["Use my power"], None)
    owl.press("Use my power")
    assert "must move to the farm" in owl.host


def test_a_latecomers_note_on_their_animal_waits_until_the_talk_is_over():
    evening = Evening(ANIMALS, people=2, rulings={"voters": "everyone"})
    evening.play_until(lambda: "Time to talk" in evening.screen.banner)
    amy = evening.players[0] = evening.phones[0] = Phone(evening.party, evening.players[0].member)
    assert (amy.host, amy.seat.new_card()) == ("Talk first, then vote.", "")
    evening.play_until(lambda: "have chosen" in amy.banner)
    assert amy.host.startswith(EN(amy.body.scene.own_role.label))


def test_a_window_warns_that_a_power_gives_its_holder_away():
    evening, cow = with_animal("cow")
    evening.play_until(lambda: cow.sight.choice and cow.seat.is_in_window)
    assert cow.host.endswith("Everyone will see your card.")


def test_a_hint_with_nothing_to_decide_goes_when_the_table_changes():
    evening = Evening(ANIMALS)
    amy = evening.players[0]
    amy.use(Use.HINT)
    assert "nothing to decide" in amy.host
    evening.party.pause(True)
    evening.tick()
    assert amy.host == ""


def test_a_phones_title_is_short_and_the_tables_own_screen_names_the_game():
    evening = Evening(ANIMALS)
    titles = [phone.title for phone in evening.phones[-2:]]
    assert titles == ["Play together", "Animals Frightening Night"]


def test_a_bot_gives_up_its_face_for_as_long_as_a_guest_wears_it():
    party = Party(ANIMALS)
    amy, _ = party.join("Amy")
    bot = party.sight(amy).seated[-1]
    party.pick_face(amy, bot.face.removesuffix(RIVAL))
    assert party.sight(amy).seated[-1].face == BOT_FACE != bot.face
    party.pick_face(amy, FACES[-1])
    assert party.sight(amy).seated[-1] == bot

"""The lookup's screen: the nearest question, its names, its position, and what is asked of the table in hand."""

import pytest

from tests.box.test_hosting import night, town
from tests.presenters.friends import go_on, is_covered, sit_down
from tests.presenters.seats.evening import Evening
from tests.presenters.visitor import Visitor
from tests.rooms.inside import new_room
from tests.support import EN, read
from tests.support import night as night_table
from tutor.engine.moves import SEATS
from tutor.games import game_ids
from tutor.learning.rooms.room import Room
from tutor.learning.rooms.seating import Seating
from tutor.learning.search.at_table import table_question
from tutor.presenters import routes
from tutor.presenters.rules.asked import first_answers, written_key

NIGHT, TOWN = "animals-night", "zombie-town"
FOUR = ("what is my skill?", "what do I do now?", "why can't I play this?", "how many points to win?")


def at_the_lookup(game_id, query="", asked=""):
    ann = Visitor()
    ann.act(ann.session.nav.open, routes.Lookup(game_id, query, asked))
    return ann


def said(visitor):
    return EN(visitor.body.question), EN(visitor.body.answer)


def ask(visitor, question):
    """The answer, with all else that the screen then holds."""
    visitor.use("rules")
    visitor.act(visitor.body.field.send, question)
    previews = [
        EN(words)
        for row in visitor.body.found
        if row.level == "question"
        for each in row.preview()
        for words in each.paragraphs
    ]
    shown = said(visitor)[1], visitor.labels, previews
    visitor.use("back")
    return shown


def watched(visitor):
    """What is said over the table at the start and at the end."""
    visitor.press("Watch it played")
    first = visitor.host
    visitor.catch_up()
    while "Watch again" not in visitor.labels:
        visitor.act(visitor.session.page().timer.action)
    return first, visitor.host


def test_an_answer_is_watched_with_one_tap_and_again_and_back_leads_to_it():
    ann = at_the_lookup(NIGHT, "can the owl peek again")
    question, answer = said(ann)
    assert ("Owl" in question, answer[:2]) == (True, "No")
    assert watched(ann) == (question, answer)
    assert "it is not allowed" in EN(ann.body.prompt)
    ann.press("Watch again")
    assert Visitor().host == ann.host == question
    ann.use("back")
    assert said(ann) == (question, answer)


@pytest.mark.sweep
def test_a_position_stops_with_the_phase_that_settles_the_question():
    ann = at_the_lookup(NIGHT, "may the cow see the votes before it decides to double")
    watched(ann)
    told = " ".join(EN(ann.body.log[at].text) for at in range(len(ann.body.log)))
    assert ("sends Bo" in told, "Dawn" in told) == (True, False)


@pytest.mark.sweep
def test_a_position_is_played_by_the_house_rules_of_the_table_beneath():
    table = town()
    table.use("back")
    table.press("House rules", "The hand limit", "Done")
    table.use("rules")
    table.press(table.labels[1], "Watch it played")
    assert table.top.playback.rulings["hand-limit"] == "printed-life"


@pytest.mark.sweep
def test_an_answer_names_its_game_unless_it_is_the_one_in_hand_and_is_watched_without_the_deck():
    question = "can the chainsaw kill a cop"
    assert at_the_lookup(TOWN, question).body.label == ""
    ann = at_the_lookup("", question)
    assert EN(ann.body.label) == "Zombie Town"
    ann.press("Watch it played")
    assert ann.body.scene.layout.middle == []


def test_a_name_is_changed_with_no_typing_and_outlasts_a_restart():
    ann = at_the_lookup(TOWN)
    ann.press(EN(next(first_answers(TOWN, {})).question))
    before = said(ann)[0]
    ann.press("Change")
    other = next(label for label in ann.labels if label not in before)
    ann.press(other)
    assert other in said(ann)[0]
    assert said(Visitor()) == said(ann)
    ann.use("back")
    assert (ann.title, ann.body.answer) == ("Look up a rule", "")


@pytest.mark.parametrize("key", ["zombie-town gone", "chess owl-again", "skill::0", "now::x", " "])
def test_a_stored_question_that_names_nothing_opens_the_index(key):
    ann = at_the_lookup(TOWN, asked=key)
    assert (ann.body.answer, "Try asking" in ann.labels) == ("", True)


@pytest.mark.sweep
def test_advice_and_what_the_rules_do_not_cover_are_labelled():
    assert EN(at_the_lookup(NIGHT, "I saw a card by mistake").body.label) == "Our advice"
    assert EN(at_the_lookup(NIGHT, "how does the robber work in catan").body.label) == "Not in the rules"


def test_a_position_is_set_up_from_the_lookup():
    ann = at_the_lookup("")
    ann.press("Set up a position", "Zombie Town")
    assert ann.top.draft.game.id == TOWN


@pytest.mark.sweep
@pytest.mark.parametrize("game_id", game_ids())
def test_positions_play_to_their_answers(game_id):
    ann = Visitor()
    for answer in first_answers(game_id, {}):
        ann.act(ann.session.nav.go_home)
        ann.act(ann.session.nav.open, routes.Lookup(game_id, "", written_key(answer)))
        assert watched(ann) == (EN(answer.question), EN(answer.text))


@pytest.mark.parametrize(
    ("topic", "queries"),
    [
        ("skill", "what's my power?|who am i|what card do i have|我ㄉ技能是什ㄇ|我是什麼動物"),
        ("now", "what now|whose turn is it|what can i play|現在要幹嘛|換我了ㄇ|接下來呢|我可以出什麼牌"),
        ("refusal", "why can't i use the shotgun|為什麼我不能出這張|为什么不能按"),
        ("winning", "how many points to win?|who is winning|幾分才會贏|我還差幾分"),
        (
            None,
            "what do I do if the deck runs out|how many points do i get|不能不出嗎|不能出牌怎麼辦",
        ),
    ],
)
def test_a_question_about_the_table_is_told_from_one_about_the_rules(topic, queries):
    read_as = {query: (table_question(query, TOWN) or [None])[0] for query in queries.split("|")}
    assert read_as == dict.fromkeys(read_as, topic)


def test_a_card_that_cannot_be_played_gets_the_engines_own_reason():
    ann = sit_down(new_room(TOWN, 3, 1))
    while not (refused := [tile for tile in ann.body.tiles if tile.refusal and tile.kind == "card"]):
        go_on(ann)
    assert ask(ann, f"why can't I play the {EN(refused[-1].label)}")[0] == EN(refused[-1].refusal)
    now = ask(ann, FOUR[1])[0]
    assert EN(ann.body.prompt) in now
    assert all(EN(tile.label) in now for tile in ann.body.tiles if tile.is_pickable and tile.kind == "card")


@pytest.mark.sweep
def test_the_box_answers_for_whoever_has_the_turn_and_knows_no_hidden_card():
    assert ask(town(), FOUR[0])[0].startswith("At this table, Ann is the Firefighter.")
    table = night()
    assert "does not show your card" in ask(table, FOUR[0])[0]
    assert "With 5 players" in ask(table, FOUR[3])[0]


def test_a_shared_screen_answers_the_same_whoever_holds_which_card():
    def answers(*animals):
        friends = sit_down(Room(read(night_table(*animals, phase="night")), Seating(SEATS[:4])), is_new=False)
        while not is_covered(friends):
            go_on(friends)
        return [ask(friends, question) for question in FOUR]

    assert answers("rooster", "wolf", "sheepdog", "goose") == answers("rooster", "goose", "wolf", "sheepdog")


@pytest.mark.sweep
def test_each_phone_is_told_its_own_card_and_the_tables_screen_none():
    evening = Evening(NIGHT)
    evening.first(lambda phone: phone.seat.is_choosing())
    cards = set()
    for phone in evening.players:
        answer, labels, _ = ask(phone, FOUR[0])
        assert answer.startswith(f"You are the {EN(phone.seat.narrator.fact(phone.seat.table_context.asker))}.")
        cards.add(phone.seat.table_context.asker)
        # Only the Rooster is face up.
        assert sum("'s skill?" in label for label in labels) == (phone.seat.table_context.asker != "rooster")
    assert len(cards) == 5
    assert "does not show your card" in ask(evening.screen, FOUR[0])[0]

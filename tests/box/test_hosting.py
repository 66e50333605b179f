"""Playing with the box, through its screens."""

import pytest

from tests.presenters.visitor import Visitor
from tests.support import EN
from tutor.cli import main
from tutor.engine.position import Position
from tutor.games import load_game
from tutor.learning.play.hosted_game import HostedGame
from tutor.presenters import routes
from tutor.presenters.box.players import typed_names
from tutor.wording.rulebook import rulebook

NIGHT, TOWN, FIVE = "animals-night", "zombie-town", "Ann, Kai, Mei, Bo, Lin"
#: Ann is the Rooster and Kai the Wolf, and only Mei is with him.
DAWN = ("farm", "Wolf", "forest", "Goose", "forest", "Leopard", "farm", "Cow", "farm", "farm", "forest")


class Table(Visitor):
    taps = 0

    def act(self, action, *values):
        self.taps += 1
        return super().act(action, *values)

    def begin(self, game_id, names=FIVE):
        self.session.change(self.session.nav.open, routes.Box(game_id))
        self.press("Start")
        self.fill(names=names)
        return self

    @property
    def says(self):
        return EN(self.body.title.text)

    @property
    def notes(self):
        return " ".join(f"{EN(note.text)} {EN(note.detail)}" for note in self.body.notes)

    @property
    def totals(self):
        return [total.figure for total in self.body.totals]

    def go_on_to(self, words):
        while words not in self.says:
            self.act(self.body.tiles[0].action)

    def ask(self, question):
        self.use("rules")
        self.act(self.body.field.send, question)
        answer = EN(self.body.answer)
        self.use("back")
        return answer


def night():
    table = Table().begin(NIGHT)
    table.press("Pick our own", "Leopard", "Goose", "Cow", "Pig")
    return table


def town():
    table = Table().begin(TOWN, "Ann, Kai, Mei")
    table.press("Next", "Firefighter", "Butcher", "Priest", "Next", "Next", "Ann")
    return table


def play_round(table):
    table.go_on_to("Dawn")
    table.press("Work out", *DAWN, "That's all")


@pytest.mark.parametrize("typed", ["Ann,Bo Li,美美", " Ann ，Bo  Li、美美, ", "Ann; Bo Li/美美"])
def test_names_are_read_as_people_type_them(typed):
    assert typed_names(typed) == ["Ann", "Bo Li", "美美"]
    assert typed_names("小安　小凱 美美") == ["小安", "小凱", "美美"]


@pytest.mark.parametrize(
    ("names", "why"), [("A, B", "4 to 12"), ("A, B, C, ａ", "Two players"), ("A, B, C, " + "D" * 13, "too long")]
)
def test_wrong_names_are_refused_on_the_screen_and_the_command_line(names, why, capsys):
    assert why in EN(Table().begin(NIGHT, names).body.problem)
    assert main(["host", NIGHT, "--names", names, "--lang", "en"]) == 2
    assert why in capsys.readouterr().err


def test_players_and_house_rules_are_remembered_and_reach_the_lookup():
    table = town()
    table.use("back")
    table.press("House rules", "The hand limit", "Done", "Start a new game")
    assert "is not over" in EN(table.body.advice)
    table.press("Start a new game", "Next", "Firefighter", "Butcher", "Priest", "Next", "Next", "Ann")
    assert table.says == "Ann's turn, as the Firefighter"
    assert table.top.table_context.rulings == {"hand-limit": "printed-life"}
    assert table.ask("can Kai kill the fat zombie with a keyboard").startswith("Yes")
    assert table.says == "Ann's turn, as the Firefighter"
    assert "10" in night_target()


def night_target():
    table = Table()
    table.session.change(table.session.nav.go_home)
    return table.begin(NIGHT).ask("how many points to win")


def test_dawn_for_five_takes_at_most_16_taps_even_with_the_leopard_right_every_time():
    table = night()
    table.go_on_to("Dawn")
    table.taps = 0
    table.press("Work out", *DAWN, "Kai", "Mei", "Lin")
    assert table.taps <= 16
    handed_out, *scores = table.body.notes
    assert f"Ann takes {table.totals[0]}." in EN(handed_out.text)
    assert len(scores) == 5
    assert all(EN(note.detail) for note in scores)


@pytest.mark.parametrize("players", range(4, 13))
def test_drawing_again_is_offered_only_where_it_changes_the_animals(players):
    hosted = HostedGame.begin(load_game(NIGHT), Position.new_game("ABCDEFGHIJKL"[:players], 1))
    can_draw = any(choice.value == "draw" for choice in hosted.prompt.choices)
    assert can_draw == (players in (6, 8, 9, 10))
    for _ in range(20 * can_draw):
        before = hosted.prompt.pictures
        hosted.answer("draw")
        assert hosted.prompt.pictures != before


def test_an_impossible_animal_is_refused_with_its_reason():
    table = night()
    table.go_on_to("Dawn")
    table.press("Work out", "farm", "Goose", "farm", "Cow", "farm", "Pig", "farm", "Fox")
    assert (table.says, EN(table.body.warning)[:18]) == ("Which animal is Lin?", "Nobody is the Wolf")
    table.press("Another animal")
    assert "Only these are left: the Wolf, Fox, and Leopard." in EN(table.body.warning)


def test_the_night_is_the_same_whoever_holds_what_and_later_rounds_are_brief():
    table, nights = night(), []
    for rooster in ("Ann", "Bo"):
        table.go_on_to("Who is the Rooster")
        table.press(rooster, "Next")
        nights.append(([(EN(call.line), call.seconds) for call in table.body.calls], table.notes))
        if rooster == "Ann":
            play_round(table)
    assert nights[0][0] == nights[1][0]
    assert ["Tapping the table" in notes for _, notes in nights] == [True, False]
    table.use("detail")
    assert "Tapping the table" in table.notes


def test_a_correction_two_rounds_back_changes_the_totals_and_returns_to_the_same_page():
    table = night()
    play_round(table)
    first = table.totals
    play_round(table)
    table.go_on_to("Everyone hides")
    assert table.totals == [2 * score for score in first]
    table.use("correct")
    table.act(next(item for item in table.body.groups[3].items if "Mei, the Goose" in EN(item.label)).action)
    assert table.says == "Where did Mei, the Goose, end up?"
    table.press("farm")
    assert (table.title, table.says, EN(table.body.warning)) == ("Round 3", "Everyone hides.", "")
    assert (first[2], table.totals[2] > 0, table.totals[1] < 2 * first[1]) == (0, True, True)


def test_two_animals_entered_the_wrong_way_round_can_be_swapped():
    table = night()
    play_round(table)
    table.use("correct")
    table.press("Which animal is Kai", "Goose")
    assert table.says == "Which animal is Mei?"
    table.press("Wolf")
    assert table.labels == ["Next round"]


def test_undo_steps_over_the_count():
    table = night()
    table.go_on_to("Count the votes")
    table.use("undo")
    assert table.says == "One minute to talk."


def test_a_quiet_turn_takes_at_most_3_taps_even_with_a_location():
    table = town()
    for taps in (
        ("No zombies", "Placed", "Clinic"),
        *[("No zombies", "Next player")] * 2,
        ("Not a zombie", "No zombies"),
    ):
        whose = table.says[:3]
        table.press(*taps)
        assert whose not in table.says
    assert table.says.startswith("Kai's turn")
    assert len(table.body.notes) == 6


@pytest.mark.parametrize(("answer", "life"), [("That is what we did", 3), ("We were only asking", 5)])
def test_what_happens_tells_the_fight_and_applies_it_only_if_asked(answer, life):
    table = town()
    table.press("Zombies!", "Cop", "Animal", "That's all", "Revolver", "Cop")
    assert "resists" in EN(table.body.warning)
    table.use("undo")
    table.press("Fireaxe", "Cop", "That's all", "Nothing more")
    assert "If it is a zombie: infected" in table.notes
    table.press("A zombie")
    assert all(word in table.notes for word in ("Fireaxe", "bite", "infect"))
    table.press(answer)
    assert table.totals[0] == life


def test_a_fight_says_why_life_drops_before_a_flip_and_what_to_do_with_the_cards_after():
    table = town()
    table.press("Zombies!", "Cop", "Animal", "That's all", "Fireaxe", "Cop", "That's all")
    assert table.notes.startswith("Still there")
    table.press("Nothing more")
    assert table.notes.startswith("Ann is bitten")
    table.press("A zombie")
    assert table.says == "Ann goes from 5 life to 3."
    table.press("That is what we did")
    assert all(words in table.notes for words in ("3 tubes", "go on the discard pile", "Leave in front of you"))


def test_nobody_is_out_or_gives_up_their_cards_until_it_is_certain():
    table = town()
    table.press("No zombies", "Change a life", "Ann", "1", "Next player", *["No zombies", "Next player"] * 2)
    for answer, then in (("We were only asking", "Ann's turn"), ("That is what we did", "Ann is out.")):
        table.press("Zombies!", "Cop", "That's all", "Nothing more")
        assert ("Survival Kit" in table.says, table.body.totals[0].is_out) == (True, False)
        table.press("No")
        assert table.says == "Ann goes from 1 life to 0."
        table.press(answer)
        assert table.says.startswith(then)


def test_a_turn_with_a_location_draws_once_and_explains_only_what_is_new():
    table, told = town(), []
    table.press("No zombies", "Placed", "Clinic", *["No zombies", "Next player"] * 2)
    for _ in range(2):
        first_page = table.notes
        table.press("Not a zombie")
        told.append(first_page + table.notes)
        table.press(*["No zombies"] * 3)
    assert [notes.count("Draw 2 cards") for notes in told] == [1, 1]
    for news in ("Turn up the top card", EN(rulebook(TOWN)["clinic"].text)):
        assert [news in notes for notes in told] == [True, False]
    assert "You choose which" not in told[0]


def test_the_lookup_knows_a_players_life_now():
    table = town()
    table.press("No zombies", "Change a life", "Kai", "2")
    assert table.ask("how many cards can Kai keep").startswith("At 2 life, the hand limit is 2.")
    assert [table.ask(f"can {name} keep 3 cards")[:3] for name in ("Kai", "Ann")] == ["No.", "Yes"]
    assert table.ask("can Kai keep 3 cards with 3 life").startswith("Yes")
    # No Nurse is here to have a life.
    assert table.ask("how many cards can the Nurse keep").startswith("At the end of the turn, as many as the life")
    assert table.ask("can an axe kill the cop").startswith("Yes"), "Ann's name is not the word 'an'"


def test_the_lookup_knows_the_house_rules_before_the_game_begins():
    table = town()
    table.use("back")
    table.press("House rules", "The hand limit", "Done")
    assert "house rule" in table.ask("hand limit")


def test_a_death_is_led_and_the_dead_take_turns():
    table = town()
    table.press("No zombies", "Change a life", "Kai", "0", "No")
    assert (table.says, "The order is" in table.notes) == ("Kai is out.", True)
    table.press("Next", "Next player")
    assert "Kai flips 2 cards" in table.notes


def test_a_name_can_be_corrected_in_the_middle_of_a_game():
    table = town()
    table.use("correct")
    table.press("Change the players")
    table.fill(names="[b]安, Kai, Mei")
    table.press("Ann, under a new name")
    table.use("back")
    assert table.says.startswith("[b]安's turn")

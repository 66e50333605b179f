"""People, totals and house rules that change during a game with the box, and corrections that are thought better of."""

import pytest

from tests.box.test_hosting import NIGHT, TOWN, Table, night, play_round, town
from tests.presenters.visitor import rows
from tests.support import EN
from tutor.engine.chance import Chance
from tutor.engine.position import Position
from tutor.games import load_game
from tutor.learning.play.hosted_game import HostedGame
from tutor.learning.progress.kept.box_format import game_in, text_of
from tutor.presenters import routes
from tutor.presenters.pages.lists import Setting

QUIET_TURN = "No zombies", "Next player"


def totals(table):
    return {EN(total.name): total.figure for total in table.body.totals}


def change(table, what, *answers, **typed):
    table.use("correct")
    table.press(what)
    if "total" in typed:
        table.press(*answers)
        table.fill(**typed)
    else:
        if typed:
            table.fill(**typed)
        table.press(*answers)
    table.use("back")


def seat(table, names, *answers):
    change(table, "Change the players", *answers, names=names)


def scored_night():
    play_round(table := night())
    assert totals(table) == {"Ann": 2, "Kai": 2, "Mei": 0, "Bo": 0, "Lin": 2}
    return table


def test_a_leaver_and_a_newcomer_leave_everyone_their_own_score():
    table = scored_night()
    seat(table, "Kai, Mei, Bo, Lin, Zoe", "A new player")
    assert "From the next round, the players are Kai" in EN(table.body.warning)
    table.press("Next round")
    assert totals(table) == totals(Table()) == {"Kai": 2, "Mei": 0, "Bo": 0, "Lin": 2, "Zoe": 0}
    play_round(table)
    table.press("Next round")
    seat(table, "Zoe, ANN, Bo, Mei, Kai")
    assert totals(table) == {"Zoe": 2, "ANN": 2, "Bo": 0, "Mei": 2, "Kai": 4}


def test_another_number_of_players_brings_other_animals_and_another_target():
    table = scored_night()
    table.press("Next round")
    seat(table, "Ann, Zoe, Kai, Mei, Bo, Lin")
    assert (table.says, len(table.body.pictures)) == ("Play with these animals?", 8)
    table.go_on_to("The target is 15")
    table.go_on_to("Who is the Rooster")
    assert (table.totals, table.title) == ([2, 0, 2, 0, 0, 2], "Round 2")
    assert "15" in table.ask("how many points to win")


def test_an_entry_from_before_the_seats_changed_still_names_and_pays_its_own_person():
    table = scored_night()
    table.press("Next round")
    seat(table, "Mei, Lin, Bo, Kai, Ann")
    table.use("correct")
    table.press("Where did Mei, the Goose", "farm")
    assert (table.says[:4], totals(table)["Mei"], totals(table)["Bo"]) == ("Deal", 4, 0)


def test_players_can_change_while_setting_up_without_losing_their_characters():
    table = Table().begin(TOWN, "Ann, Kai, Mei")
    table.press("Next", "Firefighter", "Butcher", "Priest", "Next")
    seat(table, "Mei, Zoe, Ann", "A new player")
    table.press("Next")
    assert (table.says, EN(table.body.warning)) == ("Which character is Zoe?", "")
    table.press("Nurse", "Next", "Next", "Ann")
    assert (table.says, totals(table)) == ("Ann's turn, as the Firefighter", {"Mei": 3, "Zoe": 3, "Ann": 5})


def test_in_zombie_town_life_and_the_turn_follow_people():
    table = town()
    table.press("No zombies", "Change a life", "Mei", "1", "Next player")
    seat(table, "Mei, Zoe, Ann", "A new player")
    table.press("Nurse")
    assert all(words in table.notes for words in ("Zoe gets 3 cards", "Whoever has left"))
    table.press("Next")
    assert (table.says[:10], totals(table)) == ("Mei's turn", {"Mei": 1, "Zoe": 3, "Ann": 5})
    table.press("No zombies")
    seat(table, "Mei, Kai, Zoe, Ann")
    table.press("Next player", "Next")
    assert (table.says, totals(table)["Mei"]) == ("Zoe's turn, as the Nurse", 1)
    assert totals(table)["Kai"] == 4


def test_a_new_game_can_have_other_players_than_the_one_under_way():
    table = town()
    table.session.change(table.session.nav.go_home)
    table.session.change(table.session.nav.open, routes.Box(TOWN))
    table.press("Start a new game", "Start with other players")
    table.fill(names="Bo, Lin, Zoe")
    table.press("Next")
    assert table.says == "Which character is Bo?"


def test_the_game_ends_when_those_who_stay_are_all_out():
    table = Table().begin(TOWN, "Ann, Kai, Mei, Bo, Lin")
    table.press("Next", "Firefighter", "Butcher", "Priest", "Worker", "Biker", "Next", "Next", "Ann", "No zombies")
    seat(table, "Mei, Bo, Lin")
    for name in ("Mei", "Bo", "Lin"):
        table.press("Change a life", name, "0", "No", "Next")
    table.press("Next player")
    assert (table.body.is_over, "nobody wins" in table.says) == (True, True)


def test_zombie_town_goes_on_below_its_fewest_players_until_one_is_left():
    table = town()
    table.press("No zombies")
    seat(table, "Ann, Mei")
    assert "The last one alive wins" in EN(table.body.warning)
    table.press("Next player", "Next", *QUIET_TURN)
    assert (Table().says[:10], totals(table)) == ("Ann's turn", {"Ann": 5, "Mei": 3})
    assert table.ask("can Ann kill a cop with the fireaxe")
    seat(table, "Mei")
    assert (table.body.is_over, [EN(each.name) for each in table.body.totals if each.is_winner]) == (True, ["Mei"])


def test_animals_stops_with_no_winner_below_its_fewest_players_and_goes_on_when_someone_joins():
    table = scored_night()
    seat(table, "Ann, Kai, Mei")
    assert "the game stops" in EN(table.body.warning)
    table.press("Next round")
    assert (Table().body.is_over, "no winner" in table.says, table.totals) == (True, True, [2, 2, 0])
    seat(table, "Ann, Kai, Mei, Lin")
    table.go_on_to("Who is the Rooster")
    assert (table.title, table.totals) == ("Round 2", [2, 2, 0, 2])


def test_a_score_that_is_set_shows_at_once_and_can_win_or_unwin_the_game():
    table = scored_night()
    change(table, "Set a total", "Kai", total="１０")
    assert (table.body.is_over, totals(table)["Kai"], totals(table)["Ann"]) == (True, 10, 2)
    change(table, "Set a total", "Kai", total="1")
    table.go_on_to("Everyone hides")
    change(table, "Set a total", "Bo", total="7")
    assert (table.says, table.totals) == ("Everyone hides.", [2, 1, 0, 7, 2])
    play_round(table)
    assert table.totals == [4, 3, 0, 7, 4]


def test_a_life_total_that_is_set_can_put_a_player_out_and_bring_them_back():
    table = town()
    change(table, "Set a total", "Kai", total="0")
    table.press("No", "Next", *QUIET_TURN)
    assert table.says.startswith("Kai is out")
    change(table, "Set a total", "Kai", total="2")
    assert (table.says[:10], totals(table)["Kai"]) == ("Kai's turn", 2)
    table.use("correct")
    table.press("Set a total", "Mei")
    table.fill(total="9")
    assert EN(table.body.problem) == "Type a number from 0 to 3."


def test_correct_shows_the_old_answer_and_changes_nothing_until_another_is_picked():
    table = scored_night()
    before = table.says, table.totals
    table.use("correct")
    table.press("Where did Mei, the Goose")
    assert '"forest"' in EN(table.body.warning)
    assert [EN(tile.label) for tile in table.body.tiles if tile.is_pointed] == ["forest"]
    assert (Table().says, Table().totals) == before
    table.press("Cancel", "Where did Mei, the Goose", "farm")
    assert table.totals != before[1]
    (reopened := Table()).use("undo")
    assert (reopened.says, reopened.totals) == before


@pytest.mark.parametrize("follow_ups", [(), ("Wolf",)])
def test_undo_takes_back_a_whole_correction_however_far_it_has_got(follow_ups):
    table = scored_night()
    table.go_on_to("Everyone hides")
    before = table.says, table.totals
    table.use("correct")
    table.press("Which animal is Kai", "Goose", *follow_ups)
    table.use("undo")
    assert (table.says, table.totals, EN(table.body.warning)) == (*before, "")


def test_a_house_rule_counts_from_now_on_unless_the_table_asks_and_is_shown_what_changes():
    table = scored_night()
    before = table.totals
    change(table, "House rules", "Center cards", "Done")
    assert table.totals == before
    play_round(table)
    second = [now - was for now, was in zip(table.totals, before, strict=True)]
    assert second != before
    table.use("correct")
    table.press("House rules")
    assert len(rows(table.body, Setting)) == len(load_game(NIGHT).switches)
    table.press("Use these for")
    assert f"Kai goes from {before[1] + second[1]} to {2 * second[1]}." in EN(table.body.advice)
    table.press("Work it all out", "Done")
    table.use("back")
    assert table.totals == [2 * each for each in second]
    table.use("undo")
    assert table.totals[1] == before[1] + second[1]


@pytest.mark.parametrize("game_id", [NIGHT, TOWN])
def test_no_change_rewrites_what_was_played_and_each_is_saved_and_undone_exactly(game_id):
    game = load_game(game_id)
    for seed in range(4):
        chance, hosted = Chance(seed), HostedGame.begin(game, Position.new_game("ABCDE", seed))
        for step in range(150):
            before, past = hosted.entries, [(each.prompt.standings, each.seating) for each in hosted.path]
            if hosted.is_over:
                break
            if step % 7 or not hosted.prompt.round:
                hosted.answer(chance.pick([each for each in hosted.prompt.choices if not each.refusal]).value)
                continue
            if (kind := chance.pick(range(3))) == 0:
                people = chance.shuffled([*enumerate(before.names), (None, f"N{step}")])
                hosted.seat(people[: chance.pick(range(2, 7))])
            elif kind == 1 and not any(
                "fight" in key for key in list(before.answers)[-30:] + list(before.answers.values())[-30:]
            ):
                hosted.change_rules({switch: chance.pick(values) for switch, values in game.switches.items()})
            else:
                hosted.set_total(chance.pick(hosted.seating), chance.pick(range(3)))
            assert hosted.entries.answers == before.answers
            if kind == 0:
                assert [(each.prompt.standings, each.seating) for each in hosted.path] == past
            reopened = game_in(text_of(hosted), game)
            assert reopened.prompt == hosted.prompt
            if hosted.entries != before:
                reopened.undo()
                assert [(each.prompt.standings, each.seating) for each in reopened.path] == past


@pytest.mark.parametrize(("rule", "taps"), [("Scientist", ()), ("explo", ("Zombies!", "Cop", "That's all"))])
def test_a_house_rule_neither_rewrites_life_nor_restarts_anything(rule, taps):
    table = Table().begin(TOWN, "Ann, Kai, Mei")
    table.press("Next", "Scientist", "Butcher", "Priest", "Next", "Next", "Ann", *taps)
    before = table.says, table.totals
    table.use("correct")
    table.press("House rules")
    table.press(next(label for label in table.labels if rule.lower() in label.lower()), "Done")
    table.use("back")
    assert (table.says, table.totals) == before


def test_the_animals_that_were_kept_outlast_a_change_in_how_they_are_drawn():
    table = Table().begin(NIGHT)
    table.go_on_to("Everyone hides")
    change(table, "House rules", "Choosing the animals", "Done")
    assert table.says == "Everyone hides."
    table.use("correct")
    table.press("House rules", "Use these for")
    assert 'asked again from here: Setting up, "Play with these animals?"' in EN(table.body.advice)


def test_the_lobby_shows_and_changes_the_running_games_own_players_and_house_rules():
    table = town()
    table.session.change(table.session.nav.go_home)
    table.begin(NIGHT)
    table.session.change(table.session.nav.go_home)
    table.session.change(table.session.nav.open, routes.Box(TOWN))
    assert [EN(item.note) for item in table.body.groups[0].items].count("Ann, Kai, and Mei") == 2
    table.press("Change the players")
    table.fill(names="Ann, Mei, Kai")
    table.press("House rules", "The hand limit", "Done", "Go on", "Next")
    assert list(totals(table)) == ["Ann", "Mei", "Kai"]
    assert table.top.table_context.rulings == {"hand-limit": "printed-life"}


def test_every_page_of_a_fight_can_be_only_asking_and_a_hand_is_dealt_out_only_when_it_is_real():
    table = town()
    table.press("No zombies", "Change a life", "Kai", "1", "Next player", *QUIET_TURN * 2)
    before = table.says, table.totals
    taps = "Zombies!", "That's all", "Bombardment", "Nothing more", "A zombie", "No", "It is really", "Cop"
    for count in range(1, len(taps) + 1):
        table.press(*taps[:count])
        assert ("deals out the zombies from" in table.notes) == (taps[count - 1] == "It is really")
        table.press("We were only asking")
        assert (table.says, table.totals) == before

"""The player aid is enough to play from, and says whose each rule is."""

from collections import Counter
from itertools import product

import pytest

from tests.support import EN, ZH
from tutor.classroom.printing.handout import handout
from tutor.engine.chance import Chance
from tutor.games import game_ids, load_game
from tutor.games.zombie_town.rules.cards import can_kill
from tutor.learning.content.course import course
from tutor.learning.play.bots import BOTS
from tutor.learning.play.new_table import new_table
from tutor.wording.aid import HOUSE, OURS, player_aid
from tutor.wording.rulebook import rulebook

TOWN, NIGHT = "zombie-town", "animals-night"
#: For each rule that a first game needs, what its own lines must say.
SAID = {
    TOWN: {
        "setup": ["takes 2 characters, keeps one", "as many cards as it has life"],
        "winning": ["last player alive"],
        "turn-order": ["clockwise"],
        "draw-phase": ["Draw 2"],
        "reshuffle": ["shuffle the discard pile"],
        "hiding-test": ["A zombie: discard the location"],
        "weapon": ["kills up to"],
        "card-icons": ["circles", "test tubes"],
        "resistance": ["circles show it", "Any weapon kills"],
        "bite": ["lose 1 life", "stay after biting"],
        "explosion-test": ["A zombie: lose 1 life", "all your zombies die"],
        "explosion-timing": ["Zombies bite, then explosives"],
        "infection-test": ["Animal Zombie and Mutant", "lose 1 life"],
        "deal-zombies": ["at most one", "skip nobody", "keep any extras"],
        "place-location": ["replacing any old one", "from next turn", "optional"],
        "use-location": ["once this turn"],
        "hand-limit": ["falls as you are hurt"],
        "healing": ["up to your printed life"],
        "death": ["At 0 life you are out", "Deal all your zombies"],
        "dead-turns": ["a card for each living player"],
    },
    NIGHT: {
        "setup": ["two more cards than players", "Wolf, Rooster, and Fox", "never the Wolf or Rooster"],
        "winning": ["10 points with 4 or 5", "share the win", "the highest total wins"],
        "animal-kinds": ["either place", "Only farm animals are eaten"],
        "rooster-phase": ["looks at both center cards"],
        "wake": ["Wolf, Fox, and Sheepdog"],
        "stomp": ["only farm animals stomp"],
        "hiding-order": ["Clockwise from the Rooster"],
        "claim": ["You may lie"],
        "voting-place": ["more cards", "center cards included", "If they are equal, the Rooster's place"],
        "voters": ["Only players at the voting place"],
        "ballot": ["yourself", "the sky"],
        "eviction": ["If several tie, they all move", "nobody does"],
        "eaten": ["with the Wolf scores 0"],
        "safe-score": ["1 for each farm animal", "itself included"],
        "center-cards": ["count in scoring"],
        "wolf": ["1 for each farm animal at its place"],
        "turn-order": ["The Rooster hosts"],
        "power": ["turn your card face up", "once a round"],
    },
}


def told(game, rule, house=None):
    return {EN(line.text): line.mark for line in player_aid(game, house or {}).lines if rule in line.rules}


def panel(game, style, house=None):
    return next(each for each in player_aid(game, house or {}).panels if each.style == style)


def on_the_aid(game):
    aid = player_aid(game, {})
    entries = [entry for each in aid.panels for entry in each.entries]
    cards = [*(chip for entry in entries for chip in entry.chips), *panel(game, "steps").entries]
    rows = [entry for entry in entries if entry.ticks]
    return {rule for line in aid.lines for rule in line.rules} | {each.about for each in (*cards, *rows)}


def rules_met(game, players, seed):
    match, chance = new_table(load_game(game), players, seed, {}).start(), Chance(seed)
    match.run()
    while not match.over:
        assert match.make(BOTS["random"](match, match.waiting()[0], chance)) is None
        match.run()
    return {rule for record in match.log for rule in record.rules}


@pytest.mark.parametrize("game", game_ids())
def test_each_rule_that_a_first_game_needs_has_a_line_that_tells_it(game):
    assert {*course(game).first_game} <= {*SAID[game]}
    for rule, facts in SAID[game].items():
        assert [fact for fact in facts if fact not in " ".join(told(game, rule))] == [], rule


@pytest.mark.parametrize("game", game_ids())
def test_it_has_every_card_and_switch_and_cites_only_real_rules(game):
    rules = load_game(game)
    assert {*rules.card_types, *rules.switches, *course(game).worksheet} <= on_the_aid(game) <= {*rulebook(game)}


@pytest.mark.sweep
@pytest.mark.parametrize("game", game_ids())
def test_first_games_meet_no_rule_that_the_aid_lacks_and_the_list_has_the_usual_ones(game):
    tables, rules = [*product((4, 5, 6), range(10))], rulebook(game)
    met = Counter(rule for players, seed in tables for rule in rules_met(game, players, seed))
    assert {*met} <= on_the_aid(game)
    # A card tells its own rule, and a phase is only a heading for others.
    general = {rule for rule in met if not rules[rule].card_type and not rule.endswith("-phase")}
    usual = {rule for rule in general if met[rule] > len(tables) / 2}
    # Whoever sets the table up settles these two, before anyone plays.
    assert usual - {"components", "roster"} <= {*course(game).first_game}


def test_a_ruling_is_marked_and_stands_with_the_rule_that_it_settles():
    assert told(TOWN, "bite") == {
        "Each zombie still in front of you bites: lose 1 life.": "",
        "Zombies stay after biting.": OURS,
    }
    for game in game_ids():
        rules = rulebook(game)
        for line in player_aid(game, {}).lines:
            rule = rules[line.rules[0]]
            assert line.mark == OURS if rule.status == "ruling" else rule.rulings or not line.mark, EN(line.text)
        for step in panel(game, "steps").entries:
            assert {rules[line.rules[0]].phase for line in step.lines} == {step.about.removesuffix("-phase")}


@pytest.mark.parametrize("game", game_ids())
def test_each_house_rule_changes_a_line_and_is_marked_as_the_tables_own(game):
    usual = {EN(line.text) for line in player_aid(game, {}).lines}
    for switch, (_, *others) in load_game(game).switches.items():
        for value in others:
            aid = player_aid(game, {switch: value})
            new = [line for line in aid.lines if EN(line.text) not in usual]
            assert {line.mark for line in new} == {HOUSE}, switch
            assert all(ZH(line.text) != EN(line.text) for line in (*aid.lines, *aid.legend))


def test_the_grid_agrees_with_the_fights():
    grid, weapons = panel(TOWN, "grid"), panel(TOWN, "cards")
    assert [each.about for each in grid.columns] == [each.about for each in weapons.entries]
    for zombie in grid.entries:
        for kind, tick in zip(weapons.entries, zombie.ticks, strict=True):
            assert {can_kill("firefighter", weapon.about, zombie.about) for weapon in kind.chips} == {tick}


@pytest.mark.parametrize(("house", "life"), [({}, "♥3"), ({"scientist-life": "4"}, "♥4")])
def test_a_characters_life_follows_the_house_rules(house, life):
    assert {each.about: each.badge for each in player_aid(TOWN, house).panels[-1].entries}["scientist"] == life


@pytest.mark.parametrize(
    ("reading", "farm", "forest"),
    [
        ("counted", ["+3", "+4", "+2", ""], ["+2", "+2", "0", ""]),
        ("ignored", ["+2", "+3", "+1", ""], ["+1", "+1", "0", ""]),
    ],
)
def test_the_diagram_is_scored_by_the_house_rules(reading, farm, forest):
    places = panel(NIGHT, "scores", {"center-cards": reading}).columns
    assert [[card.badge for card in place.chips] for place in places] == [farm, forest]


@pytest.mark.sweep
def test_the_hosts_script_tells_what_first_games_argue_about():
    script = handout(load_game(NIGHT), ["en"]).split('<section class="script">')[1].split("</section>")[0]
    facts = ("may lie", "yours if they are equal", "center cards too", "they all move", "at themselves, or at the sky")
    assert [fact for fact in facts if fact not in script] == []

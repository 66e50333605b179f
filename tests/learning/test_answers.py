"""The lookup's verdicts, held to the cards' printed facts and to what the engine allows."""

import itertools
import json

import pytest

from tests.presenters.visitor import Visitor
from tests.support import EN, run
from tutor.engine.match import Match
from tutor.engine.moves import SEATS, Move
from tutor.engine.position import Position
from tutor.games import game_ids, load_game
from tutor.games.zombie_town.rules.cards import CARDS, CHARACTERS, WEAPON_KINDS
from tutor.i18n import translator
from tutor.learning.progress.kept.box import remember_players
from tutor.learning.search.answers import TableContext, verdict
from tutor.learning.search.lookup import look_up
from tutor.presenters import routes
from tutor.wording.glossary import glossary

TOWN, NIGHT = "zombie-town", "animals-night"
ZOMBIES = [name for name, card in CARDS.items() if card.type == "zombie"]
ARMS = [name for name, card in CARDS.items() if card.kind in WEAPON_KINDS]


def answer(query, game=None, **table):
    return look_up(query, game_ids(), game, TableContext(**table)).answer


def said(query, game=None, **table):
    return EN(answer(query, game, **table).text)


def engine_allows(role, card, zombie):
    game, is_location = load_game(TOWN), CARDS[card].type == "location"
    seat = {"character": role, "zombies": [zombie]} | ({"location": card} if is_location else {"hand": [card]})
    others = [{"character": name} for name in CHARACTERS if name != role][:2]
    match = Match(game, game.start(Position(("A", "B", "C"), [seat, *others], {}, {}, phase="survival")))
    match.run()
    targets = () if CARDS[card].kind == "explosive" else (zombie,)
    return not match.make(Move(SEATS[0], "use" if is_location else "play", (card, *targets)))


@pytest.mark.sweep
def test_every_weapon_against_every_zombie_for_every_character():
    wordings = {"en": "Can the {} kill the {} with the {}?", "zh_Hant": "{0}可以用{2}打{1}嗎？"}
    for role, zombie, card in itertools.product(CHARACTERS, ZOMBIES, ARMS):
        printed = CARDS[card].kind not in CARDS[zombie].resists or zombie in CHARACTERS[role].ignores
        assert engine_allows(role, card, zombie) == printed
        for language, wording in wordings.items():
            query = wording.format(*(translator(language)(glossary(TOWN).name(term)) for term in (role, zombie, card)))
            found = verdict(query, TOWN, [language], TableContext())
            assert (found.rule, found.yes) == (zombie, printed), query


def test_with_no_character_a_weapon_or_a_kind_meets_the_printed_resistance():
    for zombie, arms in itertools.product(ZOMBIES, [*ARMS, *WEAPON_KINDS]):
        kind = CARDS[arms].kind if arms in CARDS else arms
        assert answer(f"does {arms} work on {zombie}").yes == (kind not in CARDS[zombie].resists), (arms, zombie)


@pytest.mark.parametrize(
    ("query", "yes", "opening"),
    [
        ("Does the axe work on the old man", False, "No. The Grayhair resists blades, and the Fireaxe is a blade."),
        ("斧頭可以砍老人嗎", False, "No. The Grayhair resists blades"),
        ("我可以用斧头砍老人吗", False, "No. The Grayhair resists blades"),
        ("警察殭屍可以用槍打嗎", False, "No. The Cop resists guns. To kill the Cop, use melee"),
        ("can the cop be killed with a bat", True, "Yes. The Cop can be killed with melee weapons"),
        ("does a molotov kill the mutant", True, "Yes, if the explosion test passes."),
        ("can the firefighter kill the mutant with a molotov", True, "Yes. The Mutant"),
        ("what kills the mutant", None, "To kill the Mutant, use explosives."),
        ("老人殭屍怕什麼", None, "To kill the Grayhair, use melee weapons or explosives."),
        ("我剩兩滴血可以留幾張牌", None, "At 2 life, the hand limit is 2."),
        ("can I keep 3 cards with 2 life", False, "No. At 2 life"),
        ("how many cards for 6 players", None, "With 6 players, Animals Frightening Night uses 8 animal cards"),
        ("what does the fox score with the wolf", None, "Ending the round with the Wolf, the Fox scores 0."),
        ("小狼沒跟狼在一起有分嗎", False, "No. Ending the round away from the Wolf, the Cub scores 0."),
        ("does the goose score away from the wolf", None, "Ending the round away from the Wolf, the Goose can score."),
    ],
    ids=range(15),
)
def test_an_answer_says_what_was_understood(query, yes, opening):
    assert answer(query).yes is yes
    assert said(query).startswith(opening)


def test_the_target_for_every_number_of_players():
    for players, target in zip(range(4, 13), [10, 10, 15, 15, 15, 20, 20, 20, 20], strict=True):
        for query in (f"how many points to win with {players} players", f"{players}個人要幾分才贏"):
            assert said(query).endswith(f"is {target} points.")


@pytest.mark.parametrize("rulings", [{}, {"safe-score": "copy-rooster", "center-cards": "ignored"}], ids=range(2))
def test_who_scores_with_and_away_from_the_wolf(rulings):
    for animal in set(load_game(NIGHT).roles) - {"wolf", "leopard"}:
        for where in ("with", "away from"):
            scores = (where == "with") == (animal == "cub")
            text = said(f"what does the {animal} score {where} the wolf", NIGHT, rulings=rulings)
            assert ("can score" in text, "scores 0." in text) == (scores, not scores), text


NO_VERDICT = """
doesn't the axe work on the old man
why does the axe not work on the old man
is the cop immune to guns
what can't kill the cop
does only the bat kill the cop
can the revolver kill two cops
does the axe or the bat kill the old man
does the bat kill the cop and the dog
can the cop kill me with a gun
can the cop kill with a gun
can the cop use a gun to attack
can the nurse kill the biker with a gun
hand limit at -2 life
hand limit at 99 life
how many points to win with 30 players
does the fox not score with the wolf
what does the leopard score with the wolf
斧頭砍不死老人殭屍嗎
斧頭不能砍老人嗎
斧頭對老人殭屍沒用嗎
老人殭屍不怕什麼
除了斧頭什麼可以打老人
老人殭屍會用斧頭打我嗎
左輪手槍可以打兩隻辣妹殭屍嗎
二十個人要幾張卡
狐狸跟狼在一起沒有分嗎
""".strip().splitlines()


@pytest.mark.parametrize("query", NO_VERDICT, ids=range(len(NO_VERDICT)))
def test_a_negated_or_unclear_question_gets_rules_and_no_verdict(query):
    assert look_up(query, game_ids()).rules
    assert [verdict(query, game, ["en", "zh_Hant"], TableContext()) for game in game_ids()] == [None, None]


def test_a_question_that_is_cut_short_gets_no_verdict():
    assert answer(f"does the bat work on the cop{' ' * 200}or not") is None


def test_a_players_name_stands_for_their_character():
    roles = {"Mei": "janitor", "小明": "nurse", "Bo": ""}
    assert said("can mei kill the old man with an axe", TOWN, roles=roles).endswith("Mei is the Janitor.")
    assert answer("can Mei kill the old man with an axe", TOWN, roles=roles).yes is True
    assert answer("小明可以用斧頭砍老人嗎", TOWN, roles=roles).yes is False
    assert verdict("can Bo kill the old man with an axe", TOWN, ["en"], TableContext(roles=roles)) is None
    assert verdict("can Bat kill the cop", TOWN, ["en"], TableContext(roles={"Bat": "nurse"})) is None


def test_answers_follow_the_tables_size_and_house_rules():
    assert verdict("how many points to win", NIGHT, ["en"], TableContext()) is None
    assert said("how many points to win", NIGHT, players=9).endswith("is 20 points.")
    assert said("how many points to win with 4 players", NIGHT, players=9).endswith("is 10 points.")
    query = "can the scientist keep 4 cards with 1 life"
    assert answer(query, TOWN, rulings={"hand-limit": "printed-life"}).yes is False
    assert answer(query, TOWN, rulings={"hand-limit": "printed-life", "scientist-life": "4"}).yes is True
    unnamed = said("can I keep 3 cards with 2 life", TOWN, rulings={"hand-limit": "printed-life"})
    assert unnamed.startswith("That depends on your character.")


def test_a_house_rule_comes_before_the_entry_that_it_overrides():
    assert "at this table everyone votes" in said("誰可以投票", NIGHT, rulings={"voters": "everyone"})
    assert said("scientist", TOWN, rulings={"scientist-life": "4"}).endswith("The Scientist has 4 life.")
    assert EN(answer("scientist", TOWN, rulings={"scientist-life": "4"}).question).startswith("How does this table")
    assert said("誰可以投票", NIGHT, rulings={"voters": "that-place"}).startswith("No, only")
    assert answer("stomp", NIGHT, rulings={"voters": "everyone"}) is None


def test_the_page_leads_with_the_answer_for_its_table():
    ann = Visitor()
    remember_players(ann.progress, list("ABCDEFG"))
    ann.session.change(ann.session.nav.open, routes.Box(NIGHT))
    ann.use("rules")
    ann.act(ann.body.field.send, "要幾分才贏")
    question, text = EN(ann.body.question), EN(ann.body.answer)
    assert question == "With 7 players, how many points win the game?"
    assert text.endswith("is 15 points.")
    ann.act(ann.body.field.send, "goose")
    assert not ann.body.answer


def test_only_the_first_json_entry_has_the_answer():
    first, *rest = json.loads(run("rule", "斧頭可以砍老人嗎", "--lang", "zh", "--json")[1])
    assert (first["id"], sorted(first["answer"]), first["answer"]["yes"]) == (
        f"{TOWN}.grayhair",
        ["question", "text", "yes"],
        False,
    )
    assert first["answer"]["question"] == "可以用消防斧打老人殭屍嗎？"
    assert first["answer"]["text"].startswith("不行。老人殭屍不怕")
    assert {"answer" in entry for entry in rest} == {False}
    assert json.loads(run("rule", "what kills the cop", "--json")[1])[0]["answer"]["yes"] is None
    assert "answer" not in json.loads(run("rule", "cop", "--json")[1])[0]
    assert run("rule", "can I shoot the cop")[1].startswith(
        "Can you kill the Cop with guns?\nNo. The Cop resists guns."
    )

"""What the course and the rules say of Zombie Town is true, and is put in a child's words."""

import json
import re
from collections import Counter

import pytest
from babel.messages.pofile import read_po

from tests.presenters.visitor import Visitor
from tests.support import EN, ROOT, ZH, play, run, town
from tutor.engine.records import seen_by
from tutor.files.problems import InvalidFile
from tutor.files.source import Source
from tutor.games.zombie_town.rules.cards import BOX, CARDS, CHARACTERS
from tutor.learning.content.course import course
from tutor.learning.content.scenario import read_scenario
from tutor.learning.play.scenarios.attempt import play_solution
from tutor.learning.play.scenarios.practice_links import taught_by
from tutor.presenters import routes
from tutor.wording.rulebook import rulebook

TOWN, RULES = course("zombie-town"), rulebook("zombie-town")


def shown_messages():
    for path in (ROOT / "locale/zh_Hant/LC_MESSAGES").glob("zombie-town-*.po"):
        with path.open("rb") as file:
            yield from (
                f"{each.id} {each.string}" for each in read_po(file) if each.id and each.context != "search words"
            )


@pytest.mark.parametrize("say", [EN, ZH])
def test_the_list_of_parts_counts_the_real_box(say):
    types, aids = Counter(CARDS[card].type for card in BOX), 12
    counts = [len(CHARACTERS), aids, len(BOX), *(types[each] for each in ("zombie", "weapon", "item", "location"))]
    assert [int(number) for number in re.findall(r"\d+", say(RULES["components"].text))] == counts


@pytest.mark.parametrize(("question", "rule"), [("盒子裡有什麼", "components"), ("試管怎麼用", "card-icons")])
def test_the_box_can_be_looked_up(question, rule):
    found = [entry["id"] for entry in json.loads(run("rule", "--json", question)[1])]
    assert next(each for each in found if each.startswith("zombie-town.")) == f"zombie-town.{rule}"


def test_spare_dodges_are_told_apart_from_needed_ones():
    ann = {"hand": ["skateboard", "skateboard"], "zombies": ["cop"]}
    result = play(town(ann, deck=["clinic", "warehouse"], moves=["A play skateboard", "A play skateboard", "A done"]))
    assert "has earned 2 dodges this turn. Only 1 was needed." in json.dumps(result["events"])


def test_printed_switches_are_not_passed_off_as_ours():
    printed = {rule.id for rule in RULES.values() if rule.readings and rule.status == "printed"}
    assert printed == {"scientist-life", "dead-turns"}


def test_an_example_under_another_reading_says_so():
    assert EN(taught_by(TOWN.game, "scientist-life").example).startswith("At this table: The Scientist has 4 life.")


def test_the_first_game_labels_nothing_as_a_ruling():
    scenario = TOWN.opening.scenario
    match = scenario.start()
    for step in scenario.steps:
        play_solution(scenario, step, match)
    records = list(seen_by(match.log, scenario.you))
    told = [*scenario.messages, *map(scenario.narrator.in_full, records)]
    assert records[-1].key == "wins"
    assert [EN(words) for words in told if "ruling" in EN(words) or "我們的玩法" in ZH(words)] == []


def test_no_sentence_uses_a_lawyers_word_or_a_place_on_the_screen():
    unwanted = re.compile("裁定|武器限制|預設|畫面|按鈕|screen|button|last column|to the (left|right) of")
    assert [text for text in shown_messages() if unwanted.search(text)] == []


def test_resistance_and_real_cards_are_taught_before_the_first_fight():
    order = [material.id for material in TOWN.chapters[1].materials]
    assert order.index("reading-a-card") < min(map(order.index, ["cop-at-the-door", "four-at-the-fence"]))


def test_every_missed_step_of_the_check_leads_back_to_something_earlier():
    *earlier, check = TOWN.chapters[1].materials
    assert {step.revisit for step in check.scenario.steps} <= {material.id for material in earlier}


def test_the_deck_is_counted_after_the_hands_are_dealt():
    ann = Visitor()
    ann.act(ann.session.nav.open, routes.Scenario(TOWN.game, "count-the-box"))
    assert ann.top.play.right_answer == 60 - 3 - 4 - 4


def test_only_the_size_of_the_deck_can_be_asked():
    text = (ROOT / "lessons/zombie-town/turn/count-the-box.toml").read_text("utf-8").replace(", count = true", "")
    with pytest.raises(InvalidFile) as refused:
        read_scenario(Source("test.toml", text), "loose", {})
    assert ["Add count = true" in EN(problem.what) for problem in refused.value.problems] == [True]

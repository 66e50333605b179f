import json

import pytest

from tests.support import EN, run
from tutor.learning.content.unit import Way
from tutor.learning.content.unit_file import shipped_units
from tutor.learning.content.unit_order import early_questions

GUIDED, COP = 'scenario = "first-game"', 'scenario = "cop-at-the-door"'
CARDS, FIGHTING = 'lesson = "reading-a-card"', 'lesson = "survival-phase"'


def checked(folder, *items):
    listed = "".join(f'[[week.items]]\ngame = "zombie-town"\n{item}\n' for item in items)
    (folder / "a.unit.toml").write_text(f"[[week]]\n{listed}")
    status, out, _ = run("check", "--pack", folder, "--json")
    return status, *([each["text"] for each in json.loads(out).get(key, [])] for key in ("problems", "warnings"))


@pytest.mark.parametrize("unit", shipped_units(), ids=lambda unit: unit.id)
def test_ours_are_two_whole_periods_that_ask_nothing_before_teaching_it(unit):
    assert [EN(what) for what in early_questions(unit).values()] == []
    for period in unit.weeks[:2]:
        assert sum(each.minutes for each in period.activities) == 40
        assert all(each.minutes and each.say and not each.is_missing for each in period.activities)
    assert [each.way for each in unit.weeks[1].activities[-3:-1]] == [Way.TABLES, Way.EXIT_CHECK]


@pytest.mark.parametrize(
    ("items", "warned"),
    [
        ([COP, CARDS, FIGHTING], ["line 2 (week 1 items 1): Warning: “A cop at the door” asks about"]),
        ([CARDS, FIGHTING, COP], []),
        ([CARDS, COP], ["line 5"]),
        ([CARDS, f'{COP}\ndo = "question"'], []),
        ([f'{COP}\ndo = "projector"', COP], ["line 2"]),
        (['drills = ["bite"]', FIGHTING], ["line 2"]),
        ([GUIDED, 'drills = ["bite"]'], []),
        ([GUIDED, 'do = "exit-check"'], ["line 5"]),
    ],
)
def test_a_question_before_its_rule_is_a_warning_in_a_teachers_unit(tmp_path, items, warned):
    status, problems, warnings = checked(tmp_path, *items)
    assert (status, problems, len(warnings)) == (0, [], len(warned))
    assert all(map(str.startswith, warnings, warned))


@pytest.mark.parametrize(
    ("item", "told"),
    [
        ('do = "tabels"', 'Did you mean "tables"'),
        (f'{CARDS}\ndo = "question"', "Try tablets or projector"),
        (f'{COP}\ndo = "talk"', "cannot be used that way"),
        ('do = "projector"', "exactly one of"),
        ('do = "talk"\nminutes = 400', "from 0 to 120"),
    ],
)
def test_a_part_that_cannot_be_done_is_a_problem(tmp_path, item, told):
    status, (problem,), _ = checked(tmp_path, item)
    assert (status, told in problem) == (1, True)

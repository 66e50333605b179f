from datetime import date

import pytest

from tests.learning.test_pack import scenario
from tests.support import EN, run
from tutor.files.typed_dates import read_date
from tutor.learning.authoring.unit_editing import UnitDraft
from tutor.learning.content.pack import Pack
from tutor.learning.content.unit import UnitItem
from tutor.presenters.library import Library

LISTED = """# Spring term
Title = "Club"

[[Week]]
due = "116/3/5"  # before the trip
items = [
    { file = "Pack-Light.TOML" },
    { scenario = "Pack Light" },
]

[[Week]]
title = "Last"
items = [{ game = "殭屍小鎮", drills = ["汽油彈", "Bite"] }]
"""
HEADED = """# Spring term
title = "Club"
[[week]]
due = 2027-03-05  # before the trip
[[week.items]]
file = "pack-light"
[[week.items]]
scenario = "pack-light"
[[week]]
title = "Last"
[[week.items]]
drills = ["molotov", "bite"]"""
INLINE = """# Spring term
title = "Club"  # before the trip
week = [
  { due = 2027-03-05, items = [{ file = "pack-light" }, { scenario = "pack-light" }] },
  { title = "Last", items = [{ drills = ["molotov", "bite"] }] },
]"""


def outline(folder, text):
    (folder / "pack-light.toml").write_text(scenario(), "utf-8")
    (folder / "club.Unit.toml").write_bytes(text.encode())
    pack = Pack(folder)
    assert [EN(error) for error in pack.broken] == []
    return [
        (
            EN(week.title),
            week.due,
            [item.rules or ("ours" if item.material.is_shipped else "own") for item in week.items],
        )
        for week in pack.units[0].weeks
    ]


@pytest.mark.parametrize("text", [LISTED, HEADED, INLINE], ids=["listed", "headed", "inline"])
def test_a_unit_is_read_and_edited_however_it_was_typed(tmp_path, text):
    due, drills = date(2027, 3, 5), ("molotov", "bite")
    saved = "\ufeff" + text.replace("\n", "\r\n")
    assert outline(tmp_path, saved) == [("Week 1", due, ["own", "ours"]), ("Last", None, [drills])]
    draft = UnitDraft(text)
    draft.add_week()
    draft.add_item(2, UnitItem("animals-night", "drills", rules=("wolf",)))
    draft.move_item(0, 0, 1, 1)
    draft.move_item(1, 1, 1, 0)
    draft.set_due(1, date(2027, 3, 1))
    draft.move_week(0, 1)
    draft.plan_item(0, 0, {"minutes": 5, "say": "Go", "do": ""})
    draft.name_week(2, '"Extra"')
    edited = draft.content.decode()
    assert outline(tmp_path, edited) == [
        ("Last", date(2027, 3, 1), ["own", drills]),
        ("Week 2", due, ["ours"]),
        ('"Extra"', None, [("wolf",)]),
    ]
    planned = Pack(tmp_path).units[0].weeks[0].activities[0]
    assert (planned.minutes, EN(planned.say), "format = 2" in edited) == (5, "Go", True)
    assert "# Spring term" in edited
    assert "# before the trip" in edited
    for _ in range(3):
        draft = UnitDraft(draft.content.decode())
        draft.remove_week(0)
    draft.add_week()
    assert outline(tmp_path, draft.content.decode()) == [("Week 1", None, [])]


@pytest.mark.parametrize(
    ("week", "told"),
    [
        ('items = [{ scenario = "pack-lihgt" }]', 'line 2 (week 1 items 1): "pack-lihgt" is not known here. Did you'),
        ('items = [{ file = "gone.md" }]', '"gone.md" is missing'),
        ('items = [{ drills = "molotof" }]', 'Did you mean "molotov"'),
        ('items = [{ lesson = "goal-and-setup" }]', "Both games have"),
        ('items = [{ lesson = "a", drills = "bite" }]', "exactly one of"),
        ("items = [{ drills = [] }]", "from 1 to 10 rules"),
        ('due = "3/5"', "a date with its year"),
        ("due = 2027-03-05\n[[week]]\ndue = 2027-03-04", "due before an earlier one"),
        ("", "nothing in it yet"),
    ],
)
def test_check_names_what_is_wrong_with_a_unit(tmp_path, week, told):
    (tmp_path / "a.unit.toml").write_text(f"[[week]]\n{week}")
    status, out, _ = run("check", "--pack", tmp_path)
    assert status == 1
    assert told in out


@pytest.mark.parametrize(
    "typed",
    [
        "2027-03-05", "2027/3/5", "3/5", "３／５", "3月5日", "三月五日", "116.3.5", "民國116年3月5日", "20270305",
        "0305", "1160305", "3/5（五）", "3月5號 星期五", "March 5", "Fri 5th Mar 2027", "March 5, 2027",
        "3/5/2027", "03-05-2027", "３／５／１１６",
    ],
)  # fmt: skip
def test_dates_as_people_type_them(typed):
    assert read_date(typed, date(2026, 12, 27)) == date(2027, 3, 5)


@pytest.mark.parametrize("typed", ["", "soon", "2/30", "13/1", "25/3/2027", "27/3/5", "5", "9" * 500, "March 2027"])
def test_what_is_no_date_or_could_be_two_is_refused(typed):
    assert read_date(typed, date(2026, 12, 27)) is None


def test_a_date_just_past_is_not_next_years():
    assert read_date("12/20", date(2027, 1, 3)) == date(2026, 12, 20)


@pytest.mark.parametrize(
    "names",
    [
        ["第一週", "第二週", "第三週", "第十週", "第十一週", "第二十週"],
        ["week 1", "week 1 extra", "Week2", "week-３", "week 10"],
        ["week one", "week two", "week three"],
        ["1一起玩", "2 再玩", "10 結束"],
    ],
)
def test_files_come_in_the_order_that_their_names_count(tmp_path, names):
    for name in names:
        (tmp_path / f"{name}.md").write_text("# A")
    assert [material.path.stem for material in Pack(tmp_path).course.materials] == names


@pytest.mark.parametrize(
    ("name", "told"),
    [("Y.TOML.TXT", "Notepad"), ("club/a.md", "too deep"), ("club/club/a.md", "too deep"), ("club.zip", "Import it")],
)
def test_a_file_that_is_not_read_gets_a_hint_until_it_is_dealt_with(tmp_path, name, told):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_text("# A")
    library = Library(tmp_path)
    assert told in run("check", "--pack", tmp_path)[1]
    assert told in EN(library.pack.broken[0])
    (tmp_path / name).unlink()
    library.reload()
    assert library.pack.broken == []

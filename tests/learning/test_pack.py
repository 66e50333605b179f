import json

import pytest

from tests.support import EN, make_link, run, town
from tutor.learning.content.pack import Pack

STEP = '[[step]]\nsay = "<i>Go</i>"\ngoal = { A = { life = 4 } }\nsolution = ["A play keyboard cop"]\n'


def scenario(**top):
    return town({"hand": ["keyboard"], "zombies": ["cop"]}, you="A", **top) + STEP


@pytest.fixture
def folder(tmp_path):
    files = {
        "1 課文.md": "\ufeff# 第一課\r\n\r\nSee [this](scenario:b) `<script>x</script>`.\r\n",
        "b.toml": scenario(),
        "c.TOML": scenario(rulings={"dead-turns": "off"}),
        "pack.toml": 'title = "Ours"\norder = ["c", "1 課文.md"]\nrulings = { dealing = "may" }',
        "~$b.toml": "left by an editor",
    }
    (tmp_path / "pack").mkdir()
    for name, text in files.items():
        (tmp_path / "pack" / name).write_bytes(text.encode())
    return tmp_path / "pack"


def test_a_pack_has_an_order_and_house_rules_for_scenarios_without_their_own(folder):
    pack = Pack(folder)
    first, lesson, last = pack.course.materials
    assert (pack.broken, EN(lesson.title), first.id) == ([], "第一課", f"{pack.identity.id}/c")
    assert [material.scenario.table.position.rulings for material in (first, last)] == [
        {"dead-turns": "off"},
        {"dealing": "may"},
    ]
    assert json.loads(run("check", "--pack", folder, "--json")[1]) == {
        "problems": [],
        "games": {"zombie-town": {"lessons": 1, "scenarios": 2}},
    }


def test_a_broken_file_is_reported_and_the_rest_load(folder):
    (folder / "bad.toml").write_text("game = ")
    assert len(Pack(folder).course.materials) == 3
    status, out, _ = run("check", "--pack", folder)
    assert (status, "bad.toml: line 1" in out) == (1, True)


def test_a_link_out_of_the_pack_is_reported_and_the_rest_load(folder, tmp_path):
    (tmp_path / "secret.md").write_text("# Secret")
    make_link(folder / "link.md", tmp_path / "secret.md")
    assert len(Pack(folder).course.materials) == 3
    status, out, _ = run("check", "--pack", folder)
    assert (status, "link.md: This links to something outside" in out) == (1, True)


def test_a_handout_takes_a_packs_text_as_text(folder, tmp_path):
    assert run("--pack", folder, "handout", "zombie-town", "-o", tmp_path / "h.html")[0] == 0
    page = (tmp_path / "h.html").read_text("utf-8")
    assert all(
        part in page
        for part in ("&lt;script&gt;", "&lt;i&gt;Go", "You may skip the deal", "Use the Keyboard on a Cop.")
    )


def test_a_link_to_itself_is_a_broken_file(tmp_path):
    make_link(tmp_path / "loop.md", tmp_path / "loop.md")
    assert "loop.md: The file cannot be read" in run("check", "--pack", tmp_path)[1]


def test_a_missing_pack_is_an_error(tmp_path):
    assert run("check", "--pack", tmp_path / "none")[0] == 2


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"], ids=range(3))
@pytest.mark.parametrize("title", ["# 咬人", "#咬人", "＃\u3000咬人"], ids=range(3))
def test_a_lesson_may_be_typed_with_an_input_method(tmp_path, title, ending):
    (tmp_path / "a.md").write_bytes(
        f"{title}\n\n先看［這裡］（rule：bite）。\n".replace("\n", ending).encode("utf-8-sig")
    )
    (material,) = Pack(tmp_path).course.materials
    assert (EN(material.title), material.lesson.links) == ("咬人", ["rule:bite"])


@pytest.mark.parametrize(
    ("name", "text", "told"),
    [
        ("a.md", "[看](rule:汽油彈)", 'Did you mean "rule:molotov"'),
        ("a.md", "[看](scenario:broken)", "Mend that file first"),
        ("a.md.txt", "# Hello", "Notepad has added .txt"),
        ("a.toml", "goal = { 小安 = 1 }", 'as in "小安"'),
        ("a.toml", town({"hand": ["斧頭"]}), 'Did you mean "消防斧"'),
    ],
    ids=range(5),
)
def test_a_teachers_usual_typos_are_named(tmp_path, name, text, told):
    (tmp_path / "broken.toml").write_text("game =")
    (tmp_path / name).write_text(text, "utf-8")
    assert told in run("check", "--pack", tmp_path)[1]

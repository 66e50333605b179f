"""A teacher who is no programmer never meets TOML, a hidden line number or a wall of questions."""

import re

import pytest

from tests.presenters.test_materials import BY_HAND, Teacher, checks_clean
from tests.support import EN, ZH
from tutor.folders import usual_pack


def with_an_example(text="# Votes\n\nFirst.\n"):
    teacher = Teacher()
    teacher.add_lesson("Votes")
    teacher.act(teacher.body.pickers[2].open, {"text": text, "before": text})
    teacher.press(teacher.labels[1])
    return teacher


def on_disk():
    return next(usual_pack().glob("*.md")).read_text("utf-8")


def test_an_example_is_one_line_to_its_writer_and_whole_in_the_file():
    teacher = with_an_example()
    text, whole = teacher.body.text, on_disk()
    assert re.fullmatch(r"# Votes\n\nFirst\.\n\n\[\[Example #\d{6}\]\]\n\n", text)
    assert "```example" in whole
    assert "Example" in {type(part).__name__ for part in teacher.body.preview[-1].parts}
    teacher.act(teacher.body.send, "# Votes\n")
    assert "```example" not in on_disk()
    teacher.act(teacher.body.send, text)
    assert on_disk() == whole
    later = Teacher()
    later.press("Votes", "Edit")
    assert later.body.text == text
    later.top.take_late(f"{text}More.")
    assert on_disk() == f"{whole}More."


def test_a_warning_names_and_quotes_the_line_that_she_sees():
    teacher = with_an_example()
    text = teacher.body.text
    for above in ("", "\n\n", "\n\n"):
        teacher.act(teacher.body.send, f"{above}{text}See [x](rule:nope).{' ' * len(above)}")
        assert EN(teacher.body.problem).startswith(f"line {7 + len(above)}: “See [x](rule:nope).”")
    teacher.act(teacher.body.send, f"{text}[[Example #000000]]")
    assert EN(teacher.body.problem).startswith("line 7: “[[Example #000000]]”: This line stands for")


def test_a_broken_example_stays_open_to_be_mended():
    with_an_example()
    path = next(usual_pack().glob("*.md"))
    path.write_text("---\ngame: animals-night\n---\n\n# Votes\n\n```example\nseat =\n```\n", "utf-8")
    teacher = Teacher()
    teacher.press(teacher.labels[-1], "Edit")
    assert EN(teacher.body.problem).startswith("line 4: “seat =”")


def test_a_plain_table_is_put_in_ready_to_fill():
    teacher = Teacher()
    teacher.add_lesson("Votes")
    teacher.act(teacher.body.pickers[1].open, {"text": "# Votes\n\nSee.", "before": "# Votes\n\nSee."})
    teacher.press("A plain table")
    assert len(teacher.body.preview[-1].parts[-1].rows) == 3
    assert not teacher.body.problem


def test_a_new_step_offers_a_few_plain_questions_and_words_the_chosen_one():
    teacher = Teacher(cop=BY_HAND.partition("# The real task")[0])
    teacher.press("A cop", "Edit", "Add a step", "A question")
    teacher.play("End phase", "End the step", "When this phase begins: Move")
    assert teacher.labels[0] == "How much life will Ann have?"
    assert len(teacher.labels) <= 6
    teacher.press("How much life will Ann")
    assert teacher.body.texts["en"] == "How much life will Ann have?"
    assert "生命值" in teacher.body.texts["zh_Hant"]


@pytest.mark.sweep
def test_every_copy_has_a_title_of_its_own_in_each_language():
    teacher = Teacher()
    for _ in range(2):
        teacher.press("Copy a scenario", "Your first game", "One night")
        teacher.use("back")
    teacher.add_lesson("a")
    teacher.use("back")
    teacher.press("a", "Make a copy")
    assert teacher.titles == ["One night in town (copy)", "One night in town (copy 2)", "a", "a (copy)"]
    assert len({ZH(each.title) for each in teacher.session.library.pack.course.materials}) == 4
    assert checks_clean()

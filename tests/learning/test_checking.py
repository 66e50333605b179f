import json

import pytest

from tests.support import EN, run, toml, town
from tutor.games import game_ids
from tutor.learning.authoring.checks.checking import course_problems, material_problems
from tutor.learning.content.course import Course, Material, course
from tutor.learning.play.scenarios.playthrough import Playthrough, Stage

TASK = {"say": "Go.", "goal": {"A": {"life": 4}}, "solution": ["A play keyboard cop"], "teaches": ["weapon"]}


def problems(path, text):
    path.write_text(text, "utf-8")
    material = Material("zombie-town", "lesson" if path.suffix == ".md" else "scenario", path.stem, path, "loose")
    return "\n".join(map(EN, material_problems(material, course("zombie-town"))))


@pytest.mark.sweep
def test_the_shipped_content_is_proved():
    status, out, _ = run("check", "--json")
    report = json.loads(out)
    assert (report["problems"], status) == ([], 0)
    assert all(count["lessons"] >= 23 and count["scenarios"] >= 45 for count in report["games"].values())


@pytest.mark.sweep
@pytest.mark.parametrize("game", game_ids())
def test_every_scenario_can_be_finished_by_its_hints(game):
    for material in (material for material in course(game).materials if material.kind == "scenario"):
        play = Playthrough(material.scenario)
        while play.stage is not Stage.FINISHED:
            while play.stage is Stage.CHOOSING:
                play.pick(play.hints()[-1].move)
            play.solve_step()
            assert (play.stage in (Stage.TOLD, Stage.RIGHT), play.was_reset) == (True, False), (
                material.id,
                play.step.id,
            )
            assert "{" not in EN(play.verdict or "")
            play.proceed()
        assert Playthrough(material.scenario, play.actions).stage is Stage.FINISHED


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"goal": {"A": {"life": ">= 3"}}}, "solved by doing nothing"),
        ({"solution": ["A play shotgun cop"]}, "Move 1 is refused"),
        ({"goal": {"A": {"life": 4, "hand": []}}}, "hand should be []"),
        ({"teaches": ["molotov"]}, "does not happen in it: Molotov"),
        ({"solution": ["A play skateboard"], "teaches": []}, "cannot see"),
        ({"others": ["B deal clockwise cop"]}, "never made"),
        (
            {"goal": None, "solution": ["A play skateboard"], "ask": {"seat": "A", "about": "life"}},
            "The answer rests on",
        ),
    ],
)
def test_a_faulty_step_is_found(tmp_path, change, told):
    def scenario(step):
        head = town({"hand": ["keyboard", "shotgun", "skateboard"], "zombies": ["cop"]}, you="A", deck=["clinic"])
        return (
            head
            + "[[step]]\n"
            + "".join(f"{key} = {toml(value)}\n" for key, value in step.items() if value is not None)
        )

    assert problems(tmp_path / "s.toml", scenario(TASK)) == ""
    assert told in problems(tmp_path / "s.toml", scenario(TASK | change))


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("# T\n\nSee [this](rule:bitte).", 'line 3: "rule:bitte" is not known here. Did you mean "rule:bite"?'),
        ("# T\n\nNo example.", "no worked example"),
        ("# T\n\n```cards\nitmes\n```", 'Did you mean "items"'),
        (f"# T\n\n```example molotov\n{town()}```", '"molotov" does not fire'),
    ],
    ids=["link", "example", "cards", "rule"],
)
def test_a_faulty_lesson_is_found(tmp_path, text, told):
    assert told in problems(tmp_path / "l.md", text)


def test_what_a_course_leaves_out_is_found():
    opening = course("zombie-town").chapters[0]
    told = "\n".join(EN(problem) for _, problem in course_problems(Course("zombie-town", (opening,))))
    assert all(
        part in told for part in ('No lesson covers "nurse"', 'No scenario teaches "molotov"', "No chapter lists")
    )

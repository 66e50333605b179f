"""A teacher makes and changes materials through the screens alone."""

import re
import tomllib

import pytest

from tests.presenters.visitor import Visitor, offers
from tests.support import EN, ZH, run
from tutor.engine.chance import Chance
from tutor.folders import usual_pack
from tutor.games import game_ids, load_game
from tutor.learning.authoring.aims import Aims
from tutor.learning.authoring.checks.proving import findings_for_teachers
from tutor.learning.authoring.drafting import Draft
from tutor.learning.authoring.recording import Recording
from tutor.learning.authoring.scenario_file import ScenarioFile, ScenarioText, copy_of_ours
from tutor.learning.authoring.toml_editing import put
from tutor.learning.content.course import course
from tutor.learning.play.scenarios.attempt import solved_up_to
from tutor.learning.play.scenarios.playthrough import Stage
from tutor.tables.writing import table_text

BY_HAND = """\
# Week 2, by Ms Wang
Game = "zombie-town"
Title = "A cop"  # short
you = "Ann"
phase = "survival"

[[seat]]  # the pupil
name = "Ann"
character = "worker"
hand = ["fireaxe"]
zombies = ["cop"]

[[seat]]
name = "Kai"
character = "biker"

[[seat]]
name = "Mei"
character = "nurse"

# Say this slowly.
[[step]]
say = '''Ann, look.
[[step]]
is not a step.'''

# The real task.
[[step]]
Say = "Get through unhurt."
until = "explosion"  # no further
solution = ["Ann play fireaxe cop"]

[step.goal.Ann]
life = ">= 4"  # unhurt

[expect]  # just in case
Ann = { zombies = [] }
"""


class Teacher(Visitor):
    def __init__(self, **files):
        for name, text in files.items():
            usual_pack().mkdir(parents=True, exist_ok=True)
            (usual_pack() / f"{name}.toml").write_bytes(text.encode())
        super().__init__()
        self.session.change(self.session.nav.go_home)
        self.press("Teacher", "My materials")

    def say(self, text):
        self.fill(en=text)

    def play(self, *labels):
        for label in labels:
            self.catch_up()
            self.press(label)
        self.catch_up()

    @property
    def titles(self):
        self.session.library.reload()
        return [EN(material.title) for material in self.session.library.pack.course.materials]

    @property
    def notes(self):
        return "\n".join(EN(item.note) for item in offers(self.body))

    def add_lesson(self, title):
        self.press("A new lesson", "Animals")
        self.fill(title=title)


def checks_clean():
    return run("check", "--pack", usual_pack())[1].endswith("No problems.\n")


def test_steps_of_all_four_kinds_are_recorded_over_several_turns_and_then_played():
    teacher = Teacher()
    teacher.press("A new scenario", "Zombie Town", "Ann", "Hand", "Fireaxe", "Done", "Zombies", "Cop", "Done", "Done")
    teacher.press("Use this table", "Ann")
    teacher.say("Four kinds")
    teacher.press("Add a step", "A question")
    teacher.play("End the step", "When this phase begins: Move", "Is this allowed")
    teacher.say("May Ann?")
    teacher.press("Add a step", "A task")
    teacher.play("Fireaxe", "Cop", "End the step", "When this phase begins: Move", "Ann · Life: at least 5")
    teacher.say("Stay whole, Ann.")
    teacher.press("Add a step", "Something to watch")
    teacher.play("End phase", "Play another turn", "End the step")
    teacher.press(*teacher.labels[:1])
    teacher.say("Watch Kai.")
    teacher.press("Name the seats")
    teacher.fill(names="王 老師, 7, Ann")
    scenario = teacher.top.file.scenario
    assert [(bool(step.ask), bool(step.goal), step.turns) for step in scenario.steps] == [
        (False, False, 1), (True, False, 1), (False, True, 1), (False, False, 2),
    ]  # fmt: skip
    assert (scenario.table.position.names, EN(scenario.steps[2].say)) == (
        ("王 老師", "7", "Ann"),
        "Stay whole, 王 老師.",
    )
    assert checks_clean()
    teacher.press("Try it as the pupil")
    teacher.play_scenario()
    assert not teacher.progress.attempts("zombie-town").finished()


def test_editing_a_hand_written_file_keeps_its_comments_and_all_else():
    teacher = Teacher(cop="\ufeff" + BY_HAND.replace("\n", "\r\n"))
    teacher.press("A cop", "Edit", "2. Get", "A hint")
    teacher.fill(en="Blades.", zh_Hant="用砍的。")
    teacher.press("Move it earlier")
    teacher.use("back")
    teacher.press("Change the starting table", "Add a seat", "Kai", "Life", "2", "Done", "Save", "Name the seats")
    teacher.fill(names="小安, Kai, Mei, Bo")
    text = (usual_pack() / "cop.toml").read_bytes().decode()
    assert [comment for comment in re.findall("#.*", BY_HAND) if comment not in text] == [], text
    assert text.index("# The real task.") < text.index("Get through") < text.index("# Say this slowly.")
    assert "\n" not in text.replace("\r\n", "")
    data = tomllib.loads(text)
    assert (data["expect"], data["seat"][1]["life"], len(data["seat"])) == ({"小安": {"zombies": []}}, 2, 4)
    assert [step["id"] for step in data["step"]] == ["2", "1"]
    assert checks_clean()
    for _ in range(4):
        teacher.use("undo")
    assert teacher.top.file.text == BY_HAND


def test_steps_written_in_one_list_keep_their_comments():
    text = ScenarioText('game = "g"\nstep = [\n  # first\n  { say = "a" },  # then\n  { say = "#1" },\n]\n')
    text.move(0, 1)
    assert [step["say"] for step in tomllib.loads(str(text))["step"]] == ["#1", "a"]
    assert ("# first" in str(text), "# then" in str(text)) == (True, True)


def test_a_trial_starts_at_any_step_on_the_table_that_the_earlier_ones_leave():
    teacher = Teacher(cop=BY_HAND.replace("[expect]", '[[step]]\nsay = "All clear."\n\n[expect]'))
    teacher.press("A cop", "Edit", "3. All clear", "Try it from this step")
    assert (teacher.host, [move.verb for move in teacher.top.play.match.moves][:1]) == ("All clear.", ["play"])
    teacher.use("undo", "undo")
    assert teacher.top.play.stage is Stage.CHOOSING
    assert not teacher.progress.attempts("zombie-town").all()


def test_the_rule_that_a_step_counts_towards_is_picked_from_those_at_work_in_it():
    teacher = Teacher(cop=BY_HAND.replace('["cop"]', '["cop", "fat"]').replace(">= 4", ">= 3").split("[expect]")[0])
    teacher.press("A cop", "Edit", "2. Get", "It counts towards", "Bites")
    assert (list(teacher.top.file.scenario.steps[1].teaches), checks_clean()) == (["bite"], True)


def test_a_finding_stands_beside_its_step_in_a_teachers_words():
    teacher = Teacher(cop=BY_HAND)
    teacher.press("A cop", "Edit", "Change the starting table", "Ann", "Hand", "Take the last", "Done", "Done", "Save")
    assert [item.is_flagged for item in offers(teacher.body)[:2]] == [False, True]
    assert "Record the step again." in teacher.notes


def test_the_wolfs_place_can_be_a_goal_and_no_role_is_shown_unless_the_teacher_shows_it():
    game = load_game("animals-night")
    seats = zip(("goose", "rooster", "wolf", "cow"), ("farm", "forest", "farm", "farm"), strict=True)
    center = '[{ animal = "fox", place = "farm" }, { animal = "pig", place = "farm" }]'
    text = f'game = "{game.id}"\ntitle = "Out"\nyou = "A"\nphase = "vote"\ncenter = {center}\n'
    for name, (animal, place) in zip("ABCD", seats, strict=True):
        text += f'[[seat]]\nname = "{name}"\nanimal = "{animal}"\nplace = "{place}"\n'
    teacher = Teacher(out=text + '[[step]]\nsay = "Hello"\n')
    teacher.press("Out", "Edit", "Add a step", "A task")
    teacher.play("C", "Sky", "Sky", "End the step", "When this phase begins: Dawn", "Wolf · Place: forest")
    teacher.say("Send the Wolf away.")
    assert "show" not in teacher.top.file.text
    assert "depends on a hidden card" in teacher.notes
    teacher.press("2. Send", "The cards of C")
    assert not teacher.body.warning
    teacher.use("back")
    teacher.press("Try it as the pupil", "Continue")
    teacher.play("Sky")
    assert teacher.top.play.stage is Stage.MISSED
    assert "Wolf · Place: forest" in teacher.host


def test_dawn_in_the_position_editor_can_be_saved():
    teacher = Teacher()
    teacher.use("back")
    teacher.press("Set up a position", "Animals", "The table", "Phase", "Dawn", "Done", "What happens?")
    teacher.play("Save as a scenario", "Ann")
    teacher.say("Dawn")
    teacher.press("A question", "How many points will Ann")
    teacher.say("How many?")
    assert teacher.top.file.scenario.steps[1].ask.about == "score"


@pytest.mark.sweep
@pytest.mark.parametrize("game_id", game_ids())
def test_every_scenario_of_ours_can_be_copied_with_its_chinese_and_have_its_seats_renamed(game_id, tmp_path):
    for number, material in enumerate(
        material for material in course(game_id).materials if material.kind == "scenario"
    ):
        (path := tmp_path / material.path.name).write_text(
            copy_of_ours(material.scenario, material.domain, keeps_rulings=True), "utf-8"
        )
        file, ours = ScenarioFile(path, {"dealing": "may"}), material.scenario
        assert [(ZH(step.say), step.workings) for step in file.scenario.steps] == [
            (ZH(step.say), step.workings) for step in ours.steps
        ]
        if number % 3 == 0:
            names = [*ours.table.position.names[1:], "新 同學"]
            file.edit(lambda text, file=file, names=names: text.rename_seats(file.scenario, names))
            assert [step.workings for step in file.scenario.steps] == [step.workings for step in ours.steps]
            assert (file.scenario.you, dict(file.scenario.habits)) == (ours.you, dict(ours.habits))


@pytest.mark.sweep
@pytest.mark.parametrize("game_id", game_ids())
def test_any_recording_replays_as_it_was_played(game_id, tmp_path):
    game, chance, path = load_game(game_id), Chance(3), tmp_path / "a.toml"
    for _ in range(10):
        draft = Draft(game)
        draft.resize(game.players[0] + 1)
        for _ in range(10):
            setting = chance.pick([*draft.settings(chance.pick([None, 0, 1, 2])), *draft.switches()[:1]])
            value = chance.pick(draft.choices(setting))
            draft.set(setting, [value] if setting.field.kind == "words" else value)
            if list(game.faults(draft.position)):
                draft.undo()
        path.write_text(table_text(draft.drawable, you="Ann", step=[{"say": "s"}]), "utf-8")
        file, recording = ScenarioFile(path, {}), Recording(draft.drawable)
        for turn in range(1 + chance.below(4)):
            if turn and recording.can_play_on:
                recording.play_on()
            while not recording.finished:
                recording.make(chance.pick(recording.match.legal_moves(recording.match.waiting()[0])))
        played = recording.keys(0, recording.ends()[-1])
        aims = Aims(file.scenario, solved_up_to(file.scenario, 0).state, played)
        for keys in (played, *(aim.keys for aim in (*aims.goals()[:1], *aims.questions()[:1]))):
            file.edit(lambda text, keys=keys: put(text.steps[0], {"goal": None, **keys}))
            after, real = (game.view(each, 0) for each in (solved_up_to(file.scenario, 1).state, recording.match.state))
            assert game.table(after) == game.table(real)
            assert all("hidden card" in EN(each) for each in findings_for_teachers(file.scenario).get(0, []))


def test_materials_are_copied_renamed_reordered_deleted_and_brought_back():
    teacher = Teacher()
    for title in ("b *1*", "a"):
        teacher.add_lesson(title)
        teacher.use("back")
    teacher.press("Copy a scenario", "Your first game", "One night")
    teacher.use("back")
    teacher.press("a", "Make a copy")
    teacher.fill(title="c")
    teacher.press("Move it earlier", "Move it earlier")
    assert teacher.titles == ["c", "b *1*", "a", "One night in town (copy)"]
    ids = [material.id for material in teacher.session.library.pack.course.materials]
    teacher.press("Delete")
    teacher.use("undo")
    teacher.press("One night", "Delete")
    assert len(teacher.titles) == 3
    assert checks_clean()
    later = Teacher()
    later.press("Bring back", "One night in town")
    assert later.titles[-1] == "One night in town (copy)"
    assert [material.id for material in later.session.library.pack.course.materials] == ids


def test_a_lesson_is_saved_as_typed_and_pickers_write_at_the_cursor():
    teacher = Teacher()
    teacher.add_lesson("Votes")
    teacher.act(teacher.body.send, "# Votes\n\nSee [x](rule:nope).")
    assert "nope" in EN(teacher.body.problem)
    for picker, labels in enumerate((["The Wolf"], ["Forest animals"], ["Set up my own", "What happens?", "Put this"])):
        text = teacher.body.text if picker else "# Votes\n\nSee ."
        teacher.act(teacher.body.pickers[picker].open, {"text": text, "before": text.removesuffix(".")})
        if picker:
            teacher.play(*labels)
        else:
            teacher.act(next(item.action for item in offers(teacher.body) if item.picture.endswith("/wolf")))
    assert "(rule:wolf)" in teacher.body.text
    assert {"Example", "Reference"} <= {type(part).__name__ for part in teacher.body.preview[-1].parts}
    assert not teacher.body.problem
    assert checks_clean()


def test_a_change_from_another_program_is_taken_in_and_never_overwritten():
    teacher = Teacher(cop=BY_HAND)
    teacher.press("A cop", "Edit", "Rename")
    (usual_pack() / "cop.toml").write_text(BY_HAND.replace("unhurt", "whole"))
    teacher.say("New")
    assert (teacher.title, "2. Get through whole." in teacher.labels) == ("New", True)
    (usual_pack() / "cop.toml").write_text("game =")
    teacher.session.poll()
    assert "line 1" in EN(teacher.body.warning)

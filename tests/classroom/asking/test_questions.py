"""A question or a task, from the projector to the tablets and back."""

import pytest

from tests.classroom.asking.room import Room
from tests.classroom.worked import COP, TOWN
from tests.support import EN
from tutor.classroom.period import keeping
from tutor.classroom.period.period import Period
from tutor.classroom.reports.report import Report
from tutor.games import game_ids
from tutor.learning.content.course import course
from tutor.learning.play.scenarios.solver import find_line
from tutor.presenters import routes
from tutor.presenters.asking.posed import Answer
from tutor.presenters.asking.tally import tally
from tutor.web.visit import Visit

AXE, GUN, REVOLVER, STOP = ("Fireaxe", "Cop"), ("Shotgun", "Fat"), ("Revolver", "Fat"), ("End",)
sweep = pytest.mark.sweep


def test_a_question_goes_from_the_projector_to_the_tablets_and_the_projector_goes_on():
    room = Room()
    teacher, (ann, kai) = room.teacher, room.join(1, 2)
    room.open(routes.Projector(TOWN, COP.id))
    teacher.use("ask")
    assert (ann.labels[-2:], room.answered) == (["yes", "no"], "Answered: 0 of 2")
    ann.press("no")
    kai.press("yes")
    assert room.answered == "Answered: 2 of 2"
    teacher.use("next")
    assert room.tally == [("yes", 1, None), ("no", 1, None)]
    assert ann.reads.replace("no.", "yes.") == kai.reads
    teacher.use("next")
    assert (ann.body.mood, kai.body.mood) == ("right", "wrong")
    teacher.use("next")
    assert (room.tally, EN(teacher.body.detail)) == ([("yes", 1, False), ("no", 1, True)], "Right: 1 of 2")
    teacher.use("next")
    assert EN(teacher.body.headline).startswith("Two zombies are about to bite")
    assert (ann.body.style, ann.answers()) == ("home", [("right", ("resistance", "cop"))])
    assert [outcome for outcome, _ in kai.answers()] == ["wrong"]


@sweep
def test_a_task_is_tallied_by_what_was_done_and_nothing_shows_how_it_came_out():
    room = Room(4)
    ann, kai, mei, tom = room.join(1, 2, 3, 4)
    room.ask("unhurt")
    for pupil, moves in ((ann, (AXE, GUN)), (kai, (GUN, AXE)), (mei, (GUN, STOP)), (tom, (AXE,))):
        assert (pupil.body.open_rule, any(tile.why for tile in pupil.body.tiles)) == (None, False)
        assert {*pupil.session.page().tools} <= {"language", "log"}
        pupil.play(*moves)
    assert (room.answered, ann.body.style, mei.body.style) == ("Answered: 3 of 4", "waiting", "waiting")
    room.teacher.use("next")
    assert [bar[1:] for bar in room.tally] == [(2, None), (1, None)]
    assert tom.reads == "Look at the big screen."
    room.turn_to_the_end()
    assert ([bar[1:] for bar in room.tally], mei.body.is_beat) == ([(2, True), (1, False)], True)
    mei.catch_up()
    assert (mei.body.mood, mei.session.page().timer, tom.answers()) == ("wrong", None, [])


@sweep
def test_undo_takes_back_only_the_pupils_own_moves_and_what_follows_is_no_evidence():
    room = Room(1)
    (ann,) = room.join(1)
    room.ask("unhurt")
    before = ann.labels
    ann.play(REVOLVER)
    ann.use("undo")
    assert (ann.labels, "undo" in ann.session.page().tools) == (before, False)
    ann.play(AXE, GUN)
    assert ann.answers() == [("right", ())]


def test_a_second_tap_and_a_late_one_count_for_nothing_and_a_latecomer_is_asked():
    room = Room()
    (ann,) = room.join(1)
    room.ask("shoot-the-cop")
    *_, yes, no = ann.body.tiles
    revision = ann.session.revision
    assert [ann.session.act(revision, tile.action) for tile in (no, yes)] == [True, False]
    (kai,) = room.join(2)
    late, revision = kai.body.tiles[-1].action, kai.session.revision
    assert room.answered == "Answered: 1 of 2"
    room.teacher.use("next")
    kai.session.act(revision, late)
    assert ([bar[1] for bar in room.tally], len(ann.answers()), kai.answers()) == ([0, 1], 1, [])


@sweep
def test_answers_can_be_reopened_only_until_the_answer_is_played_out():
    room = Room(1)
    (ann,) = room.join(1)
    room.ask("shoot-the-cop")
    room.teacher.use("next", "previous")
    assert "no" in ann.labels
    room.teacher.use("next", "next", "previous", "previous")
    assert (ann.labels, room.teacher.body.answered) == ([], None)


@sweep
def test_asked_twice_it_is_tallied_afresh_and_only_the_first_answer_is_evidence():
    room = Room(1)
    (ann,) = room.join(1)
    room.ask("shoot-the-cop")
    ann.press("yes")
    room.teacher.use("next", "ask")
    ann.press("no")
    room.teacher.use("next")
    assert room.tally == [("yes", 0, None), ("no", 1, None)]
    assert [(outcome, len(rules)) for outcome, rules in ann.answers()] == [("wrong", 1), ("right", 0)]


@sweep
def test_a_drill_is_the_same_on_every_tablet_and_a_wrong_answer_can_be_replayed_and_asked():
    room = Room()
    teacher, (ann, kai) = room.teacher, room.join(1, 2)
    teacher.press("Ask the class", "A fresh question", "Zombie Town", "Cop")
    assert (ann.host, ann.labels) == (kai.host, kai.labels)
    question, options = ann.host, ann.top.drill.options
    assert EN(teacher.body.headline) == question
    ann.press(EN(next(each.words for each in options if not each.right)))
    room.turn_to_the_end()
    assert (ann.body.mood, ann.answers(), EN(teacher.body.detail)) == ("wrong", [("wrong", ("cop",))], "Right: 0 of 1")
    teacher.use("ask")
    assert (room.answered, ann.top.is_asking(), ann.labels == kai.labels) == ("Answered: 0 of 2", True, True)
    teacher.use("back")
    assert (teacher.title, ann.body.style) == ("3", "home")
    room.open(routes.Needs())
    room.open(routes.Reteach(Report(room.roster).to_reteach()[0].rule.full_id))
    teacher.press("Wrong attempts")
    teacher.use("ask")
    assert kai.host == question


@sweep
def test_a_killed_lesson_goes_on_with_its_answers_and_half_played_tasks():
    room = Room()
    ann, kai = room.join(1, 2)
    room.ask("unhurt")
    ann.play(AXE, GUN)
    kai.play(AXE)
    left = kai.labels
    room.period.save()
    room.server.period = Period(room.roster, keeping.read(room.roster))
    room.teacher.session.nav.stack.pop()
    room.open(routes.Ask())
    ann, kai = room.join(1, 2)
    assert (room.answered, ann.body.style, kai.labels) == ("Answered: 1 of 2", "waiting", left)
    kai.play(GUN)
    assert (room.answered, len(ann.answers()), len(kai.answers())) == ("Answered: 2 of 2", 1, 1)


@sweep
def test_her_own_scenario_is_asked_and_an_edit_in_mid_question_harms_nobody(tmp_path):
    text = COP.path.read_text("utf-8").replace("A cop at the door", "Mine")
    (tmp_path / "mine.toml").write_text(text, "utf-8")
    room = Room(pack_folder=tmp_path)
    (ann,) = room.join(1)
    room.teacher.press("Ask the class", "A question or task")
    room.teacher.press(room.teacher.labels[0], "Mine", "May you use")
    ann.press("no")
    (tmp_path / "mine.toml").write_text(text.replace("play shotgun cop", "play fireaxe cop # "), "utf-8")
    assert room.join(2)[0].reads == "Look at the big screen."
    room.turn_to_the_end()
    assert room.tally == [("yes", 0, False), ("no", 1, True)]


def test_rare_ways_share_a_bar_that_is_split_only_once_the_answer_is_out():
    given = [Answer(way, str(way), way % 2 == 0) for way in (0, 1, 1, 2, 3, 4, 5, 6)]
    assert [(EN(bar.label), bar.pupils) for bar in tally([], given, is_marked=False)][::4] == [
        ("1", 2),
        ("Other ways", 3),
    ]
    assert [bar[1:] for bar in tally([], given, is_marked=True)[4:]] == [(2, True), (1, False)]


@sweep
@pytest.mark.parametrize("game_id", game_ids("teaching"))
def test_questions_and_tasks_from_all_through_a_course_can_be_asked_and_answered(game_id):
    room = Room(1)
    (ann,) = room.join(1)
    visit, asked = Visit(ann.session), 0
    for material in [each for each in course(game_id).materials if each.kind == "scenario"][1::12]:
        for step in (each for each in material.scenario.steps if each.is_graded):
            room.ask(step.id, material)
            assert EN(step.say) in ann.host, (material.id, step.id)
            play, screen, asked = ann.top.play, ann.top, asked + 1
            if step.ask:
                ann.act(screen._answer, play.options.index(play.right_answer))
            for move in find_line(play.attempt) if step.goal else ():
                ann.act(screen.make, move)
            room.turn_to_the_end()
            ann.catch_up()
            assert (EN(room.teacher.body.detail), ann.body.mood) == ("Right: 1 of 1", "right"), (material.id, step.id)
            assert "Read the rule" not in visit.document()
            room.teacher.use("next")
    assert len(ann.answers(game_id)) == asked > 0

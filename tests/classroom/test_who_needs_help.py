import csv
import io
import shutil
from dataclasses import replace
from datetime import date

import pytest

from tests.classroom.worked import COP, TOWN, class_of, drill, miss_the_cop, pass_the_cop, progress_of
from tests.learning.keeping import answer, miss
from tests.presenters.visitor import Visitor, pupils_session
from tests.support import EN, run
from tests.web.reader import Reader
from tutor.classroom.reports.replays import NoReplay, replay_of
from tutor.classroom.reports.report import Report
from tutor.classroom.reports.spreadsheet import as_csv
from tutor.games import game_ids
from tutor.learning.content.course import course
from tutor.learning.content.pack import Pack
from tutor.learning.content.unit import Activity, Unit, UnitItem, Way, Week
from tutor.learning.play.scenarios.playthrough import Stage
from tutor.learning.progress import results
from tutor.learning.progress.kept.scenario import KeptScenario
from tutor.presenters.teacher.classes import needs
from tutor.presenters.teacher.classes.live_class import ClassPresenter
from tutor.presenters.teacher.classes.needs import NeedsPresenter


@pytest.fixture
def roster():
    roster = class_of("Amy", "Bea", "Cal")
    amy, bea, _ = roster.pupils()
    miss_the_cop(roster, amy)
    pass_the_cop(roster, bea)
    return roster


def looking_at(roster, **options):
    teacher = Visitor(**options)
    teacher.open(ClassPresenter, roster)
    teacher.press("Who needs help")
    return teacher


def signs(grid):
    return {row.name: [f"{cell.sign.symbol}{cell.mistakes or ''}" for cell in row.cells] for row in grid.rows}


def headlines(teacher):
    return [EN(slide.headline) for slide in teacher.top.slides]


def test_the_grid_puts_the_worst_rule_first_and_says_who(roster):
    grid = looking_at(roster).body
    assert (EN(grid.columns[0].label), grid.columns[0].tally) == ("Weapons", "✗ 1")
    assert {name: row[0] for name, row in signs(grid).items()} == {"Amy": "✗1", "Bea": "✓", "Cal": "·"}
    assert EN(grid.rows[0].cells[0].summary) == "Amy · Weapons: needs help, 1 wrong"


def test_a_right_answer_to_another_question_clears_the_need_but_keeps_the_mistake(roster):
    drill(roster, roster.pupils()[0], Report(roster).needs[0].rule.id, right=True)
    teacher = looking_at(roster)
    assert (signs(teacher.body)["Amy"][0], teacher.labels) == ("✓1", ["Back"])


def test_new_work_appears_without_moving_a_column(roster, monkeypatch):
    monkeypatch.setattr(needs, "REFRESH", 0)
    teacher = looking_at(roster)
    before = [EN(column.label) for column in teacher.body.columns]
    assert not teacher.session.poll()
    for pupil in roster.pupils():
        drill(roster, pupil, "hand-limit", right=False)
    assert teacher.session.poll()
    assert [EN(column.label) for column in teacher.body.columns] == [*before, "The hand limit"]


def test_a_cell_replays_that_pupils_moves_and_no_slide_names_them(roster):
    teacher = Reader()
    teacher.open(NeedsPresenter, Report(roster))
    teacher.tap(next(node for node in teacher.find("sign", "bad") if node.tag == "button"))
    shown = headlines(teacher.session)
    chosen = [line for line in shown if line.startswith("Someone chose")]
    assert chosen == ["Someone chose: Use the Fireaxe on a Cop.", "Someone chose: End the phase."]
    assert any("is bitten" in line for line in shown[2:])
    for _ in shown:
        assert "Amy" not in teacher.html + " ".join(map(EN, teacher.session.page().trail))
        teacher.press("Next")


@pytest.mark.sweep
@pytest.mark.parametrize("game_id", game_ids())
def test_a_miss_at_any_kind_of_step_is_replayed_to_the_same_table(game_id):
    roster, replayed = class_of("1"), set()
    (pupil,) = roster.pupils()
    for material in [material for material in course(game_id).materials if material.kind == "scenario"][2::7]:
        kept = KeptScenario(progress_of(roster, pupil), material)
        while (play := kept.play).stage is not Stage.FINISHED:
            if play.step.is_graded:
                try:
                    miss(kept)
                except AssertionError:  # Passing happened to work.
                    break
                slides = replay_of(results.Results(roster.store_of(pupil)).wrong_attempts()[0], material).slides
                if play.step.ask:
                    assert EN(slides[1].headline) == f"Someone answered: {EN(play.given_answer)}"
                else:
                    verdict = next(slide for slide in slides if EN(slide.headline) == EN(play.verdict))
                    view = play.match.game.view
                    assert view(verdict.state, material.scenario.you) == view(play.match.state, material.scenario.you)
                replayed.add(play.stage)
                play.retry()
            answer(kept, go_on=True)
    assert replayed == {Stage.MISSED, Stage.WRONG_ANSWER}


def test_a_drill_is_replayed_unless_its_seed_now_makes_another_question():
    roster = class_of("1")
    (pupil,) = roster.pupils()
    asked = drill(roster, pupil, "hand-limit", right=False)
    teacher = looking_at(roster)
    teacher.act(teacher.body.rows[0].cells[0].action)
    picked = EN(asked.drill.options[asked.picked].words)
    assert headlines(teacher)[:2] == [EN(asked.drill.question), f"Someone answered: {picked}"]
    (wrong,) = results.Results(roster.store_of(pupil)).wrong_attempts()
    for detail in (wrong.detail.replace('"seed": 1', '"seed": 2'), "{", '{"seed": "x"}'):
        with pytest.raises(NoReplay):
            replay_of(wrong._replace(detail=detail), None)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [('title = "', 'title = "New ', None), ('"fireaxe"', '"fireaxe", "keyboard"', "edited"), ("game =", "?", "gone")],
)
def test_a_replay_outlives_rewording_but_says_so_if_the_scenario_has_changed(tmp_path, old, new, said):
    (folder := tmp_path / "club").mkdir()
    path, roster = shutil.copyfile(COP.path, folder / "cop.toml"), class_of("1")
    kept = KeptScenario(progress_of(roster, roster.pupils()[0]), Pack(folder).course.opening)
    answer(kept, go_on=True)
    miss(kept)
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")
    teacher = looking_at(roster, pack_folder=folder)
    teacher.act(teacher.body.rows[0].cells[0].action)
    if said:
        why, quote = (EN(block.words) for block in teacher.body.blocks)
        assert (said in why, quote) == (True, "A wrong attempt: End the phase.")
    else:
        assert headlines(teacher)[1] == "Someone chose: End the phase."


def test_a_scenario_goes_once_to_just_those_who_need_it_even_in_a_later_lesson(roster):
    amy, bea, cal = roster.pupils()
    miss_the_cop(roster, cal)
    here = {pupil: pupils_session(roster, pupil) for pupil in (amy, bea)}
    teacher = looking_at(roster)
    teacher.press("What to reteach", "Weapons")
    assert EN(teacher.body.blocks[1].lines[0]) == "Amy and Cal"
    teacher.press("Send it to them")
    assert [here[pupil].poll() for pupil in (amy, bea, amy)] == [True, False, False]
    assert here[amy].top.material.id == "four-at-the-fence"

    roster.begin_lesson()
    roster.send_everyone_to(COP.game, *COP.key)
    late = pupils_session(roster, cal)
    assert [each.material.id for each in late.nav.stack[1:]] == [COP.id, "four-at-the-fence"]
    late.change(late.nav.go_home)
    assert len(pupils_session(roster, cal).nav.stack) == 1
    roster.delete_pupil(cal)
    assert [each.pupil for each in roster.sendings()] == [amy.id]


def homework(*items):
    return tuple(Activity(Way.TABLETS, item, item.game) for item in items)


def test_the_units_grid_has_lessons_scenarios_drills_and_due_dates(roster):
    amy, bea, cal = roster.pupils()
    lesson = next(material for material in course(TOWN).materials if material.kind == "lesson")
    drills = UnitItem(TOWN, "drills", rules=("hand-limit",))
    first = Week("One", date(2001, 1, 1), homework(UnitItem.of(lesson), UnitItem("", "scenario", "gone")))
    unit = Unit("p", "Plan", (first, replace(first, due=None, activities=homework(UnitItem.of(COP), drills))))
    progress_of(roster, bea).finish(lesson)
    for seed in range(3):
        drill(roster, bea, "hand-limit", right=seed > 0, seed=seed)
    drill(roster, cal, "hand-limit", right=True)
    teacher, report = Visitor(), Report(roster, unit=unit)
    teacher.open(NeedsPresenter, report)
    teacher.press("By the unit's items")
    assert signs(teacher.body) == {"Amy": ["!", "✗1", "·"], "Bea": ["✓", "✓", "✓1"], "Cal": ["!", "·", "▸"]}
    teacher.act(teacher.body.columns[1].action)
    teacher.press("Send it to them")
    assert [each.pupil for each in roster.sendings()] == [amy.id, cal.id]
    assert report.as_csv(EN).decode().splitlines()[-3] == 'Bea,done,done,"done, 1 wrong"'


def test_drills_that_went_badly_need_help_though_finished_until_practice_mends_them():
    roster = class_of("7")
    (pupil,), drills = roster.pupils(), UnitItem(TOWN, "drills", rules=("hand-limit",))
    unit = Unit("p", "Plan", (Week("One", date(2001, 1, 1), homework(drills)),))
    seen = []
    for seed in range(5):
        drill(roster, pupil, "hand-limit", right=seed > 2, seed=seed)
        (needs,) = Report(roster, unit=unit).items
        seen.append((EN(needs.standings[pupil].words), needs.unfinished))
    assert seen[2:] == [
        ("needs help: done, with 0 of 3 right", []),
        ("needs help: done, with 1 of 3 right", []),
        ("done, 3 wrong", []),
    ]


def test_a_seat_number_in_the_report_cannot_be_read_as_a_count():
    roster = class_of("2", "Amy")
    pass_the_cop(roster, roster.pupils()[0])
    _, lines = next(Report(roster).sections())
    assert list(map(EN, lines)) == ["Finished: No. 2", "Not started: Amy"]


def test_the_command_names_the_pupils_and_follows_the_assigned_unit(roster):
    roster.assign_unit("zombie-town-in-40-minutes")
    said = run("report")[1]
    assert "To reteach: Weapons\n  Who needs help: Amy\n  Send “Four at the fence” to just these pupils." in said
    assert "Period 1: learn: A cop at the door\n  needs help: Amy\n  not tried: Cal\n  done: Bea" in said


def test_a_damaged_store_leaves_the_rest_of_the_grid(roster):
    roster.store_of(roster.pupils()[1]).write_bytes(b"rubbish" * 99)
    assert [row[0] for row in signs(looking_at(roster).body).values()] == ["✗1", "·", "·"]


def written(cell):
    return next(csv.reader(io.StringIO(as_csv([[[cell]]], EN).decode("utf-8-sig"))))[0]


@pytest.mark.parametrize(
    "name",
    ["1-2", "1E5", "1/2", "3:4", "007", "50%", "(1)", "1.10", "１－２", "3月4日", "May 5", "1 PM", "TRUE", "9" * 20],
)
def test_a_name_that_looks_like_a_value_stays_text(name):
    assert written(name) == f'="{name}"'


def test_other_cells_are_written_as_they_are():
    cells = ["7", "07", "100", "Amy2", "May", "小美", "done, 1 wrong", "錯 1 次", 1200]
    assert list(map(written, cells)) == list(map(str, cells))

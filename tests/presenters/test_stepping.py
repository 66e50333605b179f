from dataclasses import replace

import pytest

from tests.classroom.worked import class_of, pass_the_cop
from tests.presenters.screens import class_without_a_server
from tests.presenters.test_units import write
from tests.presenters.visitor import IN_A_TERMINAL, Visitor, pupils_session
from tests.support import EN
from tutor.classroom.period.period import Period
from tutor.classroom.period.tables.tables import Tables
from tutor.classroom.reports.report import Report
from tutor.folders import usual_pack
from tutor.learning.content.unit import Way
from tutor.learning.content.unit_file import shipped_units
from tutor.presenters import routes

OWN = """title = "Club"
[[week]]
items = [
    { file = "gone.md" },
    { scenario = "cop-at-the-door", minutes = 5, say = "In pairs." },
    { game = "zombie-town", drills = ["bite"] },
    { do = "tables", game = "zombie-town", minutes = 13 },
    { do = "exit-check", game = "zombie-town" },
]"""
#: The screens that a part opens: the teacher's, and a pupil's.
SCREENS = {
    Way.JOIN: {("Stepper", "Home")},
    Way.TALK: {("Stepper", "Paused")},
    Way.TABLETS: {("Stepper", "Scenario")},
    Way.PROJECTOR: {("Stepper", "Paused"), ("Projector", "Paused")},
    Way.QUESTION: {("Asking", "ClassStep")},
    Way.TABLES: {("Tables", "WayToTable")},
    Way.EXIT_CHECK: {("Stepper", "ExitCheck")},
}


class Lesson:
    def __init__(self):
        self.roster = class_of("1", "2", "3", "4")
        self.launch()
        self.teacher.act(self.teacher.session.nav.open, routes.Class(self.roster.folder.name))
        self.teacher.press("Start the class", "This computer")
        self.tablets = [pupils_session(self.roster, each, period=self.period) for each in self.roster.pupils()]

    def launch(self):
        def start(roster, _languages, _host, _pack, kept):
            server = class_without_a_server(roster)
            self.period = server.period = Period(roster, kept)
            return server

        self.teacher = Visitor(surroundings=replace(IN_A_TERMINAL, start_class=start))

    def go_on(self):
        page = self.teacher.session.page()
        onward = page.guide and page.guide.onward
        self.teacher.act((onward or page.body.tiles[0]).action)

    @property
    def screens(self):
        self.tablets[0].poll()
        return tuple(type(each).__name__.removesuffix("Presenter") for each in (self.teacher.top, self.tablets[0].top))


@pytest.fixture
def lesson():
    write(usual_pack(), {"club.unit.toml": OWN})
    lesson = Lesson()
    lesson.teacher.press("More", "Lesson plan", "Week 1")
    return lesson


@pytest.mark.sweep
@pytest.mark.parametrize("week", [0, 1])
@pytest.mark.parametrize("unit", shipped_units(), ids=lambda unit: unit.id)
def test_one_button_opens_each_part_of_our_periods_on_the_projector_and_the_tablets(unit, week):
    lesson = Lesson()
    lesson.roster.assign_unit(unit.id)
    lesson.teacher.act(lambda: None)
    lesson.teacher.press("Lesson plan", f"Period {week + 1}")
    for activity in unit.weeks[week].activities:
        lesson.go_on()
        assert lesson.screens in SCREENS[activity.way], EN(activity.title)
        assert lesson.teacher.session.page().guide.line == activity.say
        if activity.way is Way.TABLETS:
            assert lesson.tablets[0].page().trail[-1] == activity.title
    lesson.teacher.press("Finish the period")
    assert lesson.screens[0] == "Class"
    assert not lesson.tablets[0].nav.covers


def test_a_teachers_own_week_steps_both_ways_and_counts_who_has_finished(lesson):
    teacher = lesson.teacher
    teacher.press("Next: A cop at the door")
    assert (EN(teacher.session.page().guide.line), EN(teacher.top.corner())) == ("In pairs.", "5 of 5 min left")
    pass_the_cop(lesson.roster, lesson.roster.pupils()[1])
    assert EN(teacher.session.fresh_page().body.blocks[0].words) == "Finished: 1 of 4"
    teacher.press("Next: Drills")
    assert lesson.screens == ("Stepper", "Drill")
    teacher.press("Back to: A cop")
    assert lesson.screens == ("Stepper", "Scenario")
    assert not any(label.startswith("Back to") for label in teacher.labels)


def test_tables_get_their_bell_are_made_once_and_are_not_cut_short_unasked(lesson):
    teacher, tables = lesson.teacher, lesson.period.part(Tables)
    teacher.press("All the parts", "Play at tables")
    assert tables.seconds_left == 600
    tables.begin()
    (table,) = tables.sight()
    teacher.use("back")
    teacher.press("All the parts", "Play at tables")
    lesson.go_on()
    teacher.press("Cancel")
    assert [each.party for each in tables.sight()] == [table.party]
    lesson.go_on()
    teacher.press("End the tables")
    assert lesson.screens == ("Stepper", "ExitCheck")


def test_after_a_crash_the_class_screen_leads_to_the_next_part(lesson):
    lesson.teacher.press("Next: A cop")
    lesson.period.save()
    lesson.launch()
    teacher = lesson.teacher
    teacher.press("Go on with the lesson", "More", "Lesson plan")
    assert teacher.title == "A cop at the door"
    teacher.use("back")
    teacher.press("Next: Drills")
    assert (teacher.title, teacher.top.route) == ("Drills: Bites", routes.Stepper())


def test_the_report_leaves_out_what_was_done_together_until_someone_does_it_alone():
    roster, unit = class_of("1"), shipped_units()[0]
    before = [each.item.id for each in Report(roster, unit=unit).items]
    pass_the_cop(roster, roster.pupils()[0])
    assert before[:2] == ["first-game", "four-at-the-fence"]
    assert {each.item.id for each in Report(roster, unit=unit).items} == {*before, "cop-at-the-door"}


def test_a_unit_that_is_deleted_in_mid_period_leaves_the_choice_of_another(lesson):
    lesson.teacher.press("Next: A cop")
    (usual_pack() / "club.unit.toml").unlink()
    lesson.teacher.session.library.reload()
    lesson.teacher.act(lambda: None)
    lesson.teacher.press("Period 1", "Next: Everyone joins")

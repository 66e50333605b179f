"""A teacher at a running class, with no server, on a clock that the test owns."""

from dataclasses import replace

from tests.classroom.tables.lesson import NIGHT, Lesson
from tests.presenters.screens import class_without_a_server
from tests.presenters.visitor import Visitor
from tests.support import EN
from tutor.classroom.period.period import Period
from tutor.classroom.roster import Roster
from tutor.cli.surroundings import IN_A_BROWSER
from tutor.presenters import routes
from tutor.presenters.pages.blocks import Tables, Wall

#: As long as the join form takes.
LONG_NAMES = [
    f"{name}{seat}".rjust(20, name[0])
    for seat, name in enumerate(["宇宙無敵超級霹靂大殭屍", "Wilhelmina Montgom"] * 18)
]


class Taught(Lesson):
    def __init__(self, names):
        self.roster, self.game_id, self.here = Roster.named("3"), NIGHT, []
        self.period, self.server = Period(self.roster), class_without_a_server(self.roster)
        self.server.period = self.period
        self.surroundings = replace(IN_A_BROWSER, start_class=lambda *_: self.server)
        self.pupils = [self.come(str(name)) for name in names]
        self.tick()

    def tick(self, seconds=1.0):
        super().tick(seconds)
        self.server.connected = [each.id for each in self.period.present]

    def start(self, session):
        session.nav.open(routes.Teacher())
        session.nav.open(routes.Class(self.roster.folder.name))
        session.top.server = self.server


class Teacher(Visitor):
    def __init__(self, lesson, *languages):
        super().__init__(*languages, surroundings=lesson.surroundings)
        self.session.change(lesson.start, self.session)
        self.live = self.top

    def sees(self, kind):
        self.session.poll()
        return next(each for each in self.session.fresh_page().body.blocks if isinstance(each, kind))

    @property
    def cards(self):
        return self.sees(Tables).cards

    @property
    def desks(self):
        return {each.name: (each.presence, EN(each.title)) for each in self.sees(Wall).desks}

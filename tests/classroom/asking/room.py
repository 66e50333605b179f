"""A teacher and her pupils in one running lesson, with no server between them."""

from dataclasses import replace

from tests.classroom.worked import COP, class_of
from tests.presenters.screens import class_without_a_server
from tests.presenters.visitor import IN_A_TERMINAL, Visitor, pupils_session
from tests.support import EN
from tutor.learning.progress.places import Kind
from tutor.presenters import routes


class Pupil(Visitor):
    def __init__(self, room, pupil):
        self.session = pupils_session(room.roster, pupil, room.teacher.session.library, room.period)
        self.progress = self.session.progress

    @property
    def body(self):
        self.session.poll()
        return super().body

    @property
    def top(self):
        self.session.poll()
        return super().top

    @property
    def reads(self):
        return EN(self.body.advice)

    def answers(self, game=COP.game):
        attempts = self.progress.attempts(game).all()
        return [
            (each.outcome, each.rules)
            for each in attempts
            if each.subject.kind == Kind.QUESTION and each.outcome != "met"
        ]

    def play(self, *moves):
        """Each is the labels of its pieces."""
        for labels in moves:
            self.press(*labels)
            self.catch_up()


class Room:
    def __init__(self, count=2, pack_folder=None):
        self.roster = class_of(*map(str, range(1, count + 1)))
        self.server = class_without_a_server(self.roster)
        surroundings = replace(IN_A_TERMINAL, start_class=lambda *_: self.server)
        self.teacher = Visitor(surroundings=surroundings, pack_folder=pack_folder)
        self.open(routes.Class(self.roster.folder.name))
        self.teacher.press("Start the class", "This computer only")

    @property
    def period(self):
        return self.server.period

    def join(self, *seats):
        return [Pupil(self, self.roster.pupils()[seat - 1]) for seat in seats]

    def open(self, route):
        self.teacher.act(self.teacher.session.nav.open, route)

    def ask(self, step_id, material=COP):
        self.open(routes.Ask(material.game, material.id, step_id))

    def turn_to_the_end(self):
        while EN(self.teacher.session.page().tools["next"].label) != "Done":
            self.teacher.use("next")

    @property
    def answered(self):
        self.teacher.session.poll()
        return EN(self.teacher.body.answered.words)

    @property
    def tally(self):
        return [(EN(bar.label), bar.pupils, bar.is_right) for bar in self.teacher.body.tally]

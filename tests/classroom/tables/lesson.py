"""A class at its tables, on a clock that the test owns."""

from tests.classroom.worked import progress_of
from tests.presenters.visitor import Visitor, pupils_session
from tutor.classroom.period import keeping
from tutor.classroom.period.period import Period
from tutor.classroom.period.tables.tables import Tables
from tutor.classroom.roster import Roster
from tutor.learning.progress.results import Results
from tutor.learning.progress.taking_part import played_in

NIGHT, TOWN = "animals-night", "zombie-town"


class Lesson:
    def __init__(self, pupils, game_id, way="seat"):
        self.roster, self.game_id = Roster.named("3"), game_id
        self.period, self.here = Period(self.roster), []
        self.pupils = [self.come(str(seat)) for seat in range(1, pupils + 1)]
        self.tables.make(game_id, way)

    @property
    def tables(self):
        return self.period.part(Tables)

    def come(self, name):
        pupil = self.roster.find(name) or self.roster.add(name)
        progress_of(self.roster, pupil)
        self.here.append(pupil)
        self.period.seen(pupil)
        return pupil

    def begun(self):
        self.tables.begin()
        self.tick()
        return self

    def tick(self, seconds=1.0):
        for pupil in self.here:
            self.period.seen(pupil)
        self.period.tick(self.period.now + seconds)

    def table(self, number=1):
        return next(each for each in self.tables.sight() if each.number == number)

    def seat_of(self, pupil):
        return self.tables.table_of(pupil.id).sight(pupil.id).me.seat

    def move_for(self, pupil):
        """Their first legal pick, which is far quicker than the coach's."""
        table = self.tables.table_of(pupil.id)
        if not (table and table.room) or (seat := self.seat_of(pupil)) is None:
            return
        if (choice := table.room.sight(seat).choice) is None:
            table.room.ready(seat)
        else:
            table.room.submit(seat, choice.decision, table.room._play.match.legal_moves(seat)[0])

    def play_until(self, is_there):
        for _ in range(2000):
            if is_there():
                return
            for pupil in self.here:
                self.move_for(pupil)
            self.tick(4)
        raise AssertionError(self.tables.sight())

    def ring(self):
        self.tables.set_time_left(0)
        self.tick(0)
        self.play_until(lambda: all(each.stage == "finished" for each in self.tables.sight()))

    def restart(self):
        """As after a kill: only what the last tick saved is left."""
        self.period = Period(self.roster, keeping.read(self.roster))

    def played(self, pupil):
        return played_in(Results(self.roster.store_of(pupil)).attempts_in(self.game_id))

    def tablet(self, pupil):
        visitor = Visitor.__new__(Visitor)
        visitor.session = pupils_session(self.roster, pupil, period=self.period)
        return visitor

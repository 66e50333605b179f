"""A party's game on several sessions, with a clock that the test owns."""

from tests.presenters.visitor import Visitor
from tests.support import EN
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store
from tutor.learning.rooms.party.party import Party
from tutor.presenters.library import Library
from tutor.presenters.session import Session
from tutor.presenters.surroundings import Guest, at_a_party
from tutor.presenters.together.seat.presenter import SeatPresenter

NAMES = ("Amy", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus")


class Phone(Visitor):
    def __init__(self, party, member):
        self.progress, self.member = Progress(Store(None)), member
        self.session = Session(self.progress, ["en"], Library(), at_a_party(Guest(party, member)))
        self.session.poll()
        self.seat = self.session.nav.nearest(SeatPresenter)

    @property
    def sight(self):
        return self.seat.sight

    @property
    def prompt(self):
        return EN(self.body.prompt)

    @property
    def banner(self):
        return EN(self.body.banner)

    @property
    def buttons(self):
        return [EN(tile.label) for tile in self.body.tiles if tile.is_pickable]

    def go_along(self):
        """As someone would who does what the coach says, and is always ready."""
        if self.seat.is_choosing():
            self.act(self.seat.make, self.sight.choice.advice().move)
        elif self.top is self.seat and (ready := {"Ready to vote", "Next round"} & {*self.buttons}):
            self.press(*ready)


class Evening:
    def __init__(self, game_id, people=5, seats=5, seed=1, rulings=None):
        self.party, self.now = Party(game_id, seats=seats, seed=seed), 0.0
        members = [self.party.join(name)[0] for name in NAMES[:people]]
        self.party.set_rulings(rulings or {})
        self.party.start()
        self.players = [Phone(self.party, member) for member in members]
        self.screen = Phone(self.party, self.party.join_as_screen()[0])
        self.phones = [*self.players, self.screen]

    def join(self, name):
        self.phones.append(Phone(self.party, self.party.join(name)[0]))
        return self.phones[-1]

    def tick(self, seconds=1.0):
        self.now += seconds
        for phone in self.phones:
            self.party.seen(phone.member, self.now)
        self.party.tick(self.now)
        return [phone.session.poll() for phone in self.phones]

    def play_until(self, found, seconds=1.0):
        for _ in range(5000):
            self.tick(seconds)
            if result := found():
                return result
            for phone in self.players:
                phone.go_along()
        raise AssertionError([phone.prompt for phone in self.phones])

    def first(self, fits, seconds=1.0):
        return self.play_until(lambda: next(filter(fits, self.players), None), seconds)

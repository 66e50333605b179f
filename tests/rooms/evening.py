"""A party with a session for each member, on a clock that the test owns."""

from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store
from tutor.learning.rooms.party.party import Party
from tutor.presenters.library import Library
from tutor.presenters.session import Session
from tutor.presenters.surroundings import Guest, at_a_party
from tutor.presenters.together.seat.presenter import SeatPresenter

NICKNAMES = ("Ann", "小安", "<i>Jo", "Max 2")


def started_party(game_id, seats, people, seed=0):
    """The party, and its people's ids in the order of their seats."""
    party = Party(game_id, seats=seats, seed=seed)
    for name in NICKNAMES[:people]:
        party.join(name)
    party.start()
    return party, [each.id for each in party.sight("").seated if not each.is_bot]


def session_at(party, member):
    session = Session(Progress(Store(None)), ["en"], Library(), at_a_party(Guest(party, member)))
    session.change(lambda: session.nav.show(SeatPresenter(session, party, member)))
    return session

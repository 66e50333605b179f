"""Uses a session as a learner would, with no renderer."""

from tests.support import EN
from tutor.classroom.period.period import Period
from tutor.cli.surroundings import in_a_terminal
from tutor.folders import store_path
from tutor.learning.content.course import Material
from tutor.learning.play.scenarios.playthrough import Stage
from tutor.learning.play.scenarios.solver import find_line
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store
from tutor.presenters.library import Library
from tutor.presenters.pages.grid import GridPage
from tutor.presenters.pages.host import HostPage
from tutor.presenters.pages.lists import ListPage, SearchPage, item_of
from tutor.presenters.pages.page import Use
from tutor.presenters.pages.table import TablePage
from tutor.presenters.pages.text import FormPage, ReadingPage
from tutor.presenters.pupil import pupil_session
from tutor.presenters.session import Looks, Session

#: It opens no browser.
IN_A_TERMINAL = in_a_terminal(open_in_browser=str)


def loose_scenario(path, game="zombie-town"):
    return Material(game, "scenario", path.stem, path, "loose")


def new_session(*languages, pack_folder=None, looks=None, surroundings=IN_A_TERMINAL, store=None):
    """As at a launch: back where the learner left off."""
    session = Session(Progress(store or Store(store_path())), languages or ["en"], Library(pack_folder), surroundings)
    session.looks = (looks or Looks()).over(session.looks)
    session.reopen()
    return session


def pupils_session(roster, pupil, library=None, period=None):
    store, period = Store(roster.store_of(pupil)), period or Period(roster)
    period.seen(pupil)
    return pupil_session(pupil, store, ["en"], library or Library(), roster.directions, period)


def rows(body, kind=object):
    return [row for group in body.groups for row in group.rows if isinstance(row, kind)]


def offers(body):
    """Everything on a page that has a label and may have an action."""
    if isinstance(body, ListPage):
        return [item_of(row) or row for row in rows(body)] + [body.who] * bool(body.who)
    if isinstance(body, SearchPage):
        return [*body.tiles, *body.found]
    return body.tiles if isinstance(body, TablePage | ReadingPage | HostPage | GridPage) else []


class Visitor:
    def __init__(self, *languages, **options):
        self.session = new_session(*languages, **options)
        self.progress = self.session.progress

    @property
    def top(self):
        return self.session.top

    @property
    def body(self):
        return self.session.page().body

    @property
    def title(self):
        return EN(self.session.page().trail[-1])

    @property
    def host(self):
        return EN(self.body.host)

    @property
    def labels(self):
        return [EN(each.label) for each in offers(self.body)]

    def act(self, action, *values):
        return self.session.act(self.session.page().revision, action, *values)

    def press(self, *labels):
        for label in labels:
            assert any(each.startswith(label) for each in self.labels), (label, self.labels)
            self.act(next(each.action for each in offers(self.body) if EN(each.label).startswith(label)))

    def use(self, *tools):
        for tool in tools:
            self.act(self.session.page().tools[Use(tool)].action)

    def fill(self, **typed):
        assert isinstance(self.body, FormPage)
        self.act(self.body.send, typed)

    def open(self, make, *values):
        self.session.change(lambda: self.session.nav.show(make(self.session, *values)))
        return self.top

    def catch_up(self):
        while getattr(self.body, "is_beat", False):
            self.press("Skip ahead")

    def follow_hint(self):
        """Take hints until one points at something, and pick that until the move is made."""
        for _ in range(3):
            if not any(tile.is_pointed for tile in self.body.tiles):
                self.use("hint")
        offer = self.top.offer
        while tile := next((tile for tile in getattr(self.body, "tiles", ()) if tile.is_pointed), None):
            self.act(tile.action)
        assert self.top.offer != offer, self.host

    def play_scenario(self, until=Stage.FINISHED):
        while (play := self.top.play).stage is not until:
            self.catch_up()
            if play.stage is Stage.CHOOSING and play.scenario.is_unaided:
                self.act(self.top.make, find_line(play.attempt)[0])
            elif play.stage is Stage.CHOOSING:
                self.follow_hint()
            elif play.stage is Stage.ASKED:
                self.act(
                    [tile for tile in self.body.tiles if tile.kind == "answer"][
                        play.options.index(play.right_answer)
                    ].action
                )
            else:
                self.press("Continue")

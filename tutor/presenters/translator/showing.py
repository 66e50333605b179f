"""Where a learner meets each message of a piece. It plays one short way through, and counts nothing."""

from collections.abc import Iterator
from enum import StrEnum, auto
from string import ascii_uppercase
from typing import NamedTuple

from tutor.engine.chance import Chance
from tutor.engine.position import Position
from tutor.games import load_game
from tutor.i18n import SOURCE_LANGUAGE, msg
from tutor.learning.play.hosted_game import HostedGame
from tutor.learning.play.new_table import USUAL_PLAYERS
from tutor.learning.play.scenarios.playthrough import Stage
from tutor.learning.play.scenarios.solver import find_line
from tutor.learning.progress.kept.box import KeptBox
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store
from tutor.presenters import routes
from tutor.presenters.box.host import HostPresenter
from tutor.presenters.course.scenario import ScenarioPresenter
from tutor.presenters.dialogs import NoticePresenter
from tutor.presenters.library import Library
from tutor.presenters.pages.page import Body, Page, Use
from tutor.presenters.session import Session
from tutor.presenters.surroundings import ON_THE_SITE
from tutor.presenters.tour import screen_of
from tutor.presenters.translator.contents import is_for_learners
from tutor.presenters.translator.desk import sources
from tutor.presenters.translator.hearing import Heard, Needed, on_page
from tutor.presenters.translator.pieces import Piece, piece_named
from tutor.translating.extract import FoundMessage
from tutor.translating.notes import sample_of

MOST_HINTS, MOST_ANSWERS = 3, 60


class Way(StrEnum):
    """How a message is come upon, the likeliest first."""

    STRAIGHT = auto()
    ASTRAY = auto()
    ASKING = auto()
    #: By a translator's search, and not in play.
    FOUND = auto()


WAYS = {
    Way.STRAIGHT: msg("On the way through, hints included"),
    Way.ASTRAY: msg("May come up along other ways"),
    Way.ASKING: msg("In the rules that open from it"),
    Way.FOUND: msg("Found by your search"),
}


class Meeting(NamedTuple):
    heard: Heard
    page: Page[Body]


def _scenario_pages(screen: ScenarioPresenter) -> Iterator[Page[Body]]:
    """The author's line, with every hint."""
    while True:
        yield (page := screen.session.fresh_page())
        play = screen.play
        if screen.playback.beat:
            screen.next_beat()
            continue
        for hint in filter(None, [page.tools.get(Use.HINT)] * MOST_HINTS):
            hint.action()
            yield screen.session.fresh_page()
        if play.stage is Stage.FINISHED:
            return
        if play.stage is Stage.CHOOSING:
            screen.make((find_line(play.attempt) or [])[0])
        else:
            right = play.options.index(play.right_answer) if play.stage is Stage.ASKED else 0
            [tile.action for tile in screen.buttons() if tile.action][right]()


def _box_pages(session: Session, game_id: str) -> Iterator[Page[Body]]:
    """The start of a game at a table that answers at random."""
    position, chance = Position.new_game(ascii_uppercase[:USUAL_PLAYERS], 0), Chance(1)
    hosted = HostedGame.begin(load_game(game_id), position)
    session.nav.stack.append(HostPresenter(session, KeptBox.start(session.progress, hosted)))
    for _ in range(MOST_ANSWERS):
        yield session.fresh_page()
        if hosted.is_over:
            return
        allowed = [choice for choice in hosted.prompt.choices if not (choice.refusal or choice.is_way_out)]
        hosted.answer(chance.pick(allowed).value)


def _material_with(use: FoundMessage) -> Piece | None:
    """The lesson or scenario that a message is written in."""
    game, is_in_a_course, _ = use.message.domain.partition("-course-")
    return piece_named(f"{game}/{use.origin.removesuffix('.toml')}") if is_in_a_course else None


def _likely_way(needed: Needed, piece: Piece) -> Way:
    if not piece.route:
        return Way.FOUND
    if needed.domain.endswith("-rules"):
        return Way.ASKING
    return Way.STRAIGHT if piece.parts and "-course-" in needed.domain else Way.ASTRAY


class Showing:
    def __init__(self, piece: Piece) -> None:
        self._session = Session(Progress(Store(None)), [SOURCE_LANGUAGE], Library(), ON_THE_SITE)
        self._met: dict[Needed, Meeting] = {}
        #: A chapter's later parts are played only when one of their messages is in hand.
        self._unplayed = list(piece.leaves) if piece.route else []
        for leaf in self._unplayed[:1]:
            self._play(leaf)
        #: Those met on the way, in that order, and then the rest.
        self.ways = {needed: Way.STRAIGHT for needed in self._met if needed in piece.needs}
        rest = {needed: _likely_way(needed, piece) for needed in piece.needs if needed not in self.ways}
        self.ways |= sorted(rest.items(), key=lambda each: list(Way).index(each[1]))

    def _play(self, leaf: Piece) -> None:
        session = self._session
        self._unplayed = [each for each in self._unplayed if each != leaf]
        session.nav.go_home()
        session.nav.open(leaf.route or routes.Home())
        self._hear(session.fresh_page())
        if isinstance(session.top, ScenarioPresenter):
            self._hear(*_scenario_pages(session.top))
        elif leaf.kind == "box":
            self._hear(*_box_pages(session, leaf.game))

    def _hear(self, *pages: Page[Body]) -> None:
        for page in pages:
            for heard in on_page(page):
                self._met.setdefault(heard.needed, Meeting(heard, page))

    def __getitem__(self, needed: Needed) -> Meeting:
        """Off the way, it is looked for on the screen that it comes from, and else shown alone."""
        session, uses = self._session, sources()[needed.domain][needed.key]
        for leaf in [leaf for leaf in self._unplayed if needed not in self._met and needed in leaf.needs][:1]:
            self._play(leaf)
        if needed not in self._met and (material := _material_with(uses[0])):
            self._play(material)
        for make in (screen_of(use) for use in uses if needed not in self._met and is_for_learners(use)):
            if make:
                session.nav.stack[1:] = [make(session)]
                self._hear(session.fresh_page())
        if needed not in self._met:
            sample = sample_of(uses[0].message)
            session.nav.show(NoticePresenter(session, "", [sample.within]))
            self._met[needed] = Meeting(Heard(*sample), session.fresh_page())
        return self._met[needed]

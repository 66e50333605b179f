"""Plays a scenario: the author's line with its hints, then other moves and answers, and last what explains them."""

from collections import defaultdict, deque
from collections.abc import Generator, Hashable, Iterator
from functools import partial
from itertools import islice

from tutor.engine.records import Record
from tutor.learning.content.course import Material
from tutor.learning.play.scenarios.playthrough import Playthrough, Stage
from tutor.learning.play.scenarios.solver import find_line
from tutor.presenters.course.scenario import ScenarioPresenter
from tutor.presenters.pages.lists import ListPage
from tutor.presenters.pages.page import Body, Page, Use
from tutor.presenters.pages.table import TablePage
from tutor.presenters.pages.tiles import Action, Tile
from tutor.presenters.table.replay import ViewpointPresenter
from tutor.presenters.table.table import TablePresenter
from tutor.presenters.translator.walking import Meeting, Walk, Way

#: For each step: how many positions off the author's line are played on from, and how many moves are tried in each.
POSITIONS, MOVES = 40, 40
MOST_HINTS = 3


def _table(page: Page[Body]) -> TablePage:
    assert isinstance(page.body, TablePage)
    return page.body


def _cards_in(things: tuple[object, ...] | list[object]) -> Iterator[Tile]:
    for thing in things:
        if isinstance(thing, Tile):
            yield thing
        elif isinstance(thing, tuple | list):
            yield from _cards_in(thing)


def _leads_to(why: Action) -> Hashable:
    """Many things open the same rule, and their own words have been heard already."""
    (subject,) = why.args if isinstance(why, partial) else (why,)
    return (subject.rule, subject.see) if isinstance(subject, Record) else subject


def _position(play: Playthrough) -> Hashable:
    last_missed = play.missed[-1].id if play.missed and play.scenario.is_unaided else ""
    return play.index, play.stage, last_missed, repr(play.match.state)


class ScenarioWalk(Walk):
    def __init__(self, material: Material) -> None:
        super().__init__()
        self._screen = ScenarioPresenter(self.session, material)
        self.session.nav.stack.append(self._screen)
        self._waiting: dict[int, deque[Playthrough]] = defaultdict(deque)
        self._known: set[Hashable] = set()
        self._whys: dict[Hashable, Action] = {}
        self._asides: list[Page[Body]] = []
        self._replays: list[Playthrough] = []

    def __iter__(self) -> Iterator[Meeting]:
        line = yield from self._straight()
        self.way = Way.ASTRAY
        for play in line:
            yield from self._branch(play)
        for index in range(len(line[0].scenario.steps)):
            for _ in range(POSITIONS):
                if self._waiting[index]:
                    yield from self._branch(self._waiting[index].popleft(), with_hints=True)
        self.way = Way.ASKING
        for play in self._replays:
            yield from self._watch(play)
        for page in (*self._asides, *map(self.behind, self._whys.values())):
            yield from self.hear(page)

    def _straight(self) -> Generator[Meeting, None, list[Playthrough]]:
        screen, line = self._screen, []
        yield from self._beats(screen, 0)
        while True:
            line.append(play := screen.play.copy())
            self._known.add(_position(play))
            self._note_replay(play)
            screen.rehearse(play.copy())
            yield from self._hints()
            onward = yield from self._choices()
            if play.stage is Stage.FINISHED:
                return line
            if play.stage is Stage.CHOOSING:
                screen.make((find_line(play.attempt) or [])[0])
            else:
                onward[play.options.index(play.right_answer) if play.stage is Stage.ASKED else 0]()
            yield from self._beats(screen, 0)

    def _branch(self, play: Playthrough, *, with_hints: bool = False) -> Iterator[Meeting]:
        screen = self._screen
        screen.rehearse(play.copy())
        told = len(screen.playback.records())
        if with_hints:
            yield from self._hints(told)
        choices = yield from self._choices(told)
        for choose in islice(choices, MOVES):
            screen.rehearse(play.copy())
            choose()
            after = screen.play
            yield from self._beats(screen, 0 if after.was_reset else told)
            if (position := _position(after)) not in self._known:
                self._known.add(position)
                self._note_replay(after)
                if after.may_proceed or after.stage in (Stage.CHOOSING, Stage.ASKED):
                    self._waiting[after.index].append(after)

    def _note_replay(self, play: Playthrough) -> None:
        if play.may_replay and play.stage not in (Stage.CHOOSING, Stage.ASKED, Stage.MISSED, Stage.ALSO_WORKS):
            self._replays.append(play)

    def _choices(self, told: int = 0) -> Generator[Meeting, None, list[Action]]:
        """Everything that would move the scenario on. A move is picked a piece at a time."""
        screen, page = self._screen, self.page()
        yield from self._look(page, told)
        tiles = [(tile, tile.action) for tile in _table(page).tiles if tile.action]
        if screen.play.stage is Stage.ASKED:
            return [action for _, action in tiles]
        if screen.play.stage is not Stage.CHOOSING:
            return [action for _, action in tiles[: screen.play.may_proceed]]
        moves = []
        # Once a move has been begun, the last tile is Cancel.
        for tile, action in tiles[: -1 if screen.is_picking else None]:
            if tile.is_final:
                moves.append(action)
            elif len(moves) < MOVES:
                action()
                moves += yield from self._choices(told)
                screen.back()
        return moves

    def _beats(self, screen: TablePresenter, told: int) -> Iterator[Meeting]:
        while True:
            yield from self._look(page := self.page(), told)
            told = len(_table(page).log or ())
            if not screen.playback.beat:
                if clues := page.tools.get(Use.CLUES):
                    self._asides.append(self.behind(clues.action))
                return
            screen.next_beat()

    def _hints(self, told: int = 0) -> Iterator[Meeting]:
        page = self.page()
        for tool in filter(None, [page.tools.get(Use.HINT)] * MOST_HINTS):
            tool.action()
            yield from self.hear(self.page(), log_from=told)
        self._screen.changed()

    def _look(self, page: Page[Body], told: int) -> Iterator[Meeting]:
        yield from self.hear(page, log_from=told)
        table = _table(page)
        log = table.log or ()
        whys = [log[at].why for at in range(told, len(log))] + [tile.why for tile in table.tiles if tile.why]
        whys += [partial(table.open_rule, card.rule) for card in _cards_in(table.scene) if card.rule]
        for why in whys:
            self._whys.setdefault(_leads_to(why), why)
        if (is_empty := not log) not in self._known and Use.WHY in page.tools:
            self._known.add(is_empty)
            self._asides += [self.behind(page.tools[use].action) for use in (Use.WHY, Use.LOG)]

    def _watch(self, play: Playthrough) -> Iterator[Meeting]:
        self.session.nav.stack.append(ViewpointPresenter(self.session, play.match, play.narrator))
        page = self.page()
        yield from self.hear(page)
        assert isinstance(page.body, ListPage)
        for item in page.body.groups[0].items:
            item.action()
            replay = self.session.top
            assert isinstance(replay, TablePresenter)
            yield from self._beats(replay, 0)
            self.session.nav.pop()
        self.session.nav.pop()

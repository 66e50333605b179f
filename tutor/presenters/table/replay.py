"""Watching what was played again, with every card face up or from any seat."""

from collections.abc import Sequence
from functools import partial

from tutor.engine.match import Match
from tutor.engine.moves import SEATS, Seat
from tutor.engine.viewers import ALL_SECRETS, Viewer
from tutor.i18n import Words, msg
from tutor.learning.play.playback import Playback
from tutor.presenters import routes
from tutor.presenters.pages.lists import Group, Item, ListPage
from tutor.presenters.pages.table import Mood
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.session import Presenter, Session, opens
from tutor.presenters.table.table import TablePresenter
from tutor.wording.narrator import Narrator


def _replay(viewer: Viewer, shown: int) -> routes.Replay:
    return routes.Replay(int(viewer) if isinstance(viewer, Seat) else -1, shown)


def _viewpoint(narrator: Narrator, viewer: Viewer) -> Words:
    if isinstance(viewer, Seat):
        return msg("As {name} saw it", name=narrator.fact(viewer))
    return msg("With every card face up")


class Replayable:
    """A screen over which a replay can be opened."""

    narrator: Narrator

    def played_match(self) -> Match | None:
        raise NotImplementedError


class ViewpointPresenter(Presenter):
    def __init__(self, session: Session, match: Match, narrator: Narrator) -> None:
        super().__init__(session)
        self.match, self.narrator, self.game_id = match, narrator, narrator.game_id

    def trail(self) -> Sequence[Words]:
        return [self.narrator.glossary.game(), msg("Replay")]

    def body(self) -> ListPage:
        viewers: list[Viewer] = [ALL_SECRETS, *self.match.state.seats]
        items = [Item(_viewpoint(self.narrator, viewer), partial(self._watch, viewer)) for viewer in viewers]
        return ListPage([Group(items)], msg("How would you like to watch it again?"))

    def _watch(self, viewer: Viewer) -> None:
        self.session.nav.open(_replay(viewer, 0))


class ReplayPresenter(TablePresenter):
    def __init__(self, session: Session, narrator: Narrator, playback: Playback) -> None:
        super().__init__(session, narrator, playback)
        playback.next_beat()

    def trail(self) -> Sequence[Words]:
        return [self.narrator.glossary.game(), msg("Replay"), _viewpoint(self.narrator, self.playback.viewer)]

    def host_says(self) -> tuple[Words, Mood]:
        if self.playback.beat:
            return msg("This is a replay. Next goes forward, and Undo goes back."), "aside"
        return msg("That is the end of the replay."), ""

    def buttons(self) -> list[Tile]:
        return [Tile(msg("Back"), self.back)]

    def changed(self) -> None:
        super().changed()
        self.route = _replay(self.playback.viewer, self.playback.shown - bool(self.playback.beat))

    def take_back(self) -> None:
        self.playback.previous_beat()
        self.changed()


@opens(routes.Viewpoints)
def open_viewpoints(session: Session) -> ViewpointPresenter | None:
    if isinstance(beneath := session.top, Replayable) and (match := beneath.played_match()):
        return ViewpointPresenter(session, match, beneath.narrator)
    return None


@opens(routes.Replay)
def open_replay(session: Session, seat: int = -1, shown: int = 0) -> ReplayPresenter | None:
    if not isinstance(beneath := session.top, ViewpointPresenter) or not 0 <= shown <= len(beneath.match.log):
        return None
    viewer: Viewer = SEATS[seat] if seat in beneath.match.state.seats else ALL_SECRETS
    return ReplayPresenter(session, beneath.narrator, Playback(beneath.match, viewer, shown))

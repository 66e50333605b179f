"""Watching what was played again, with every card face up or from any seat."""

from collections.abc import Sequence
from functools import partial

from tutor.engine.match import Match
from tutor.engine.moves import Seat
from tutor.engine.viewers import ALL_SECRETS, Viewer
from tutor.i18n import Words, msg
from tutor.learning.play.playback import Playback
from tutor.presenters.pages.lists import Group, Item, ListPage
from tutor.presenters.pages.table import Mood
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.session import Presenter, Session
from tutor.presenters.table.table import TablePresenter
from tutor.wording.narrator import Narrator


def _viewpoint(narrator: Narrator, viewer: Viewer) -> Words:
    if isinstance(viewer, Seat):
        return msg("As {name} saw it", name=narrator.fact(viewer))
    return msg("With every card face up")


class ViewpointPresenter(Presenter):
    def __init__(self, session: Session, match: Match, narrator: Narrator) -> None:
        super().__init__(session)
        self._match, self.narrator, self.game_id = match, narrator, narrator.game_id

    def trail(self) -> Sequence[Words]:
        return [self.narrator.glossary.game(), msg("Replay")]

    def body(self) -> ListPage:
        viewers: list[Viewer] = [ALL_SECRETS, *self._match.state.seats]
        items = [Item(_viewpoint(self.narrator, viewer), partial(self._watch, viewer)) for viewer in viewers]
        return ListPage([Group(items)], msg("How would you like to watch it again?"))

    def _watch(self, viewer: Viewer) -> None:
        self.session.push(ReplayPresenter(self.session, self.narrator, Playback(self._match, viewer, 0)))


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

    def take_back(self) -> None:
        self.playback.previous_beat()
        self.changed()

"""Watching what was played again, with every card face up or from any seat."""

from collections.abc import Sequence
from functools import partial

from tutor.engine.match import Match
from tutor.engine.moves import Seat
from tutor.engine.viewers import ALL_SECRETS, Viewer
from tutor.i18n import Words, msg
from tutor.learning.play.playback import Playback
from tutor.ui.screens.listing import ListScreen
from tutor.ui.screens.table import TableScreen
from tutor.ui.widgets.menu import Entry
from tutor.ui.widgets.tray import Tile
from tutor.wording.narrator import Narrator


def _viewpoint(narrator: Narrator, seat: Viewer) -> Words:
    if not isinstance(seat, Seat):
        return msg("With every card face up")
    return msg("As {name} saw it", name=narrator.fact(seat))


class ChooseSeatScreen(ListScreen):
    def __init__(self, match: Match, narrator: Narrator) -> None:
        super().__init__()
        self._match, self.narrator, self.game_id = match, narrator, narrator.game_id

    def trail(self) -> Sequence[Words]:
        return [self.narrator.glossary.game(), msg("Replay")]

    def advice(self) -> Words:
        return msg("How would you like to watch it again?")

    def entries(self) -> list[Entry]:
        seats: list[Viewer] = [ALL_SECRETS, *self._match.state.seats]
        return [self.entry(_viewpoint(self.narrator, seat), partial(self._watch, seat)) for seat in seats]

    def _watch(self, seat: Viewer) -> None:
        window = Playback(self._match, seat, 0)
        window.next_beat()
        self.app.push_screen(ReplayScreen(self.narrator, window))


class ReplayScreen(TableScreen):
    def trail(self) -> Sequence[Words]:
        return [self.narrator.glossary.game(), msg("Replay"), _viewpoint(self.narrator, self.window.viewer)]

    def host_says(self) -> tuple[Words, str]:
        if self.window.beat:
            return msg("This is a replay. Enter goes forward, and Undo goes back."), ""
        return msg("That is the end of the replay."), ""

    def buttons(self) -> list[Tile]:
        return [Tile(msg("Back"), action=self.action_back)]

    def take_back(self) -> None:
        self.window.previous_beat()
        self.changed()

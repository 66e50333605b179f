"""Playing a position out for every seat: as the referee of a real table, or to record a scenario."""

from collections.abc import Sequence
from functools import partial

from tutor.engine.moves import Move, Seat
from tutor.engine.viewers import ALL_SECRETS
from tutor.files.exporting import export
from tutor.files.typed_text import fold
from tutor.i18n import SOURCE_LANGUAGE, Words, msg
from tutor.learning.authoring.recording import Goal, Recording
from tutor.learning.play.playback import Playback
from tutor.tables.writing import played_text
from tutor.ui.screens.choice import ChoiceScreen
from tutor.ui.screens.form import FormScreen
from tutor.ui.screens.notice import NoticeScreen
from tutor.ui.screens.table import TableScreen
from tutor.ui.screens.teacher.choosing import TEACHER
from tutor.ui.voice import own_name
from tutor.ui.widgets.tray import Tile

_TEXTS = {"title": msg("Title"), "say": msg("What the pupil is to do"), "hint": msg("A hint, if you like")}
_RECORD = msg("Save as a scenario")


class RefereeScreen(TableScreen):
    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self._news: Words = ""
        window = Playback(recording.match, ALL_SECRETS, 0)
        window.next_beat()
        super().__init__(recording.narrator, window)

    def trail(self) -> Sequence[Words]:
        return [TEACHER, msg("What happens?")]

    def draw(self) -> None:
        # A move is picked from its player's own hand. At all other times everything is face up.
        self.window.viewer = (
            self.recording.match.waiting()[0] if self.is_choosing() and not self.window.beat else ALL_SECRETS
        )
        super().draw()

    def host_says(self) -> tuple[Words, str]:
        if self._news:
            return self._news, "hint"
        if isinstance(self.window.viewer, Seat):
            return msg("You move for every seat. Now: {name}.", name=self.narrator.fact(self.window.viewer)), ""
        if self.window.beat:
            return msg("This is what happens, and why."), ""
        return msg("That is the end of the turn or round. You can save this line as a scenario."), "right"

    def as_table_file(self) -> str:
        return played_text(self.recording.table, self.recording.match.moves)

    def is_choosing(self) -> bool:
        return not self.recording.finished

    def buttons(self) -> list[Tile]:
        save = [Tile(_RECORD, action=self._ask_seat)] if self.recording.movers else []
        return [*save, Tile(msg("Back"), action=self.action_back)]

    def make(self, move: Move) -> None:
        self.recording.make(move)
        self.window.viewer = ALL_SECRETS
        self.next_beat()

    def take_back(self) -> None:
        self.recording, self._news = self.recording.undone(), ""
        self.window = Playback(self.recording.match, ALL_SECRETS)
        self.changed()

    def _ask_seat(self) -> None:
        seats = self.recording.movers
        if len(seats) == 1:
            self._ask_goal(seats[0])
        else:
            answers = [(self.narrator.fact(seat), partial(self._ask_goal, seat)) for seat in seats]
            self.app.push_screen(ChoiceScreen(_RECORD, msg("Which seat will the pupil play?"), answers))

    def _ask_goal(self, you: Seat) -> None:
        goals = [(goal.words, partial(self._ask_words, you, goal)) for goal in self.recording.goals(you)]
        nothing = msg(
            "It would have ended the same whatever this seat did, so there is no goal to set. "
            "Try another seat, or Undo and make other moves."
        )
        question = msg("Which of these results is the goal?")
        self.app.push_screen(ChoiceScreen(_RECORD, question, goals) if goals else NoticeScreen(_RECORD, [nothing]))

    def _ask_words(self, you: Seat, goal: Goal) -> None:
        languages = dict.fromkeys((*self.voice.languages, SOURCE_LANGUAGE, "zh_Hant"))
        labels: dict[str, Words] = {
            f"{key} {code}": msg("{title} · {status}", title=own_name(code), status=label)
            for code in list(languages)[:2]
            for key, label in _TEXTS.items()
        }
        self.app.push_screen(FormScreen(_RECORD, labels, partial(self._save, you, goal)))

    def _save(self, you: Seat, goal: Goal, typed: dict[str, str]) -> Words | None:
        texts = {
            key: {name.split()[1]: text for name, text in typed.items() if text and name.split()[0] == key}
            for key in _TEXTS
        }
        if not (texts["title"] and texts["say"]):
            return msg("Type a title and a task, in at least one language.")
        stem = "".join(
            letter for letter in fold(next(iter(texts["title"].values()))) if letter.isalnum() or letter == "-"
        )[:40]
        text = self.recording.scenario_text(you, goal, texts)
        self._news = export(f"scenario-{stem}", ".toml", text.encode(), self.tutor.pack_folder)
        self.tutor.reload_pack()
        self.app.pop_screen()
        return None

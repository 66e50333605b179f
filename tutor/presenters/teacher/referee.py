"""Playing a position out for every seat: as the referee of a real table, or to record a scenario."""

from collections.abc import Sequence
from functools import partial

from tutor.engine.moves import Move, Seat
from tutor.engine.viewers import ALL_SECRETS
from tutor.files.exporting import export
from tutor.files.typed_text import fold
from tutor.i18n import SOURCE_LANGUAGE, Words, msg
from tutor.i18n.voice import own_name
from tutor.learning.authoring.recording import Goal, Recording
from tutor.learning.play.playback import Playback
from tutor.presenters.dialogs import FormPresenter, NoticePresenter, ask
from tutor.presenters.pages import Mood
from tutor.presenters.session import Session
from tutor.presenters.table.table import TablePresenter
from tutor.presenters.teacher.choosing import TEACHER
from tutor.presenters.tiles import Tile
from tutor.tables.writing import played_text

_TEXTS = {"title": msg("Title"), "say": msg("What the pupil is to do"), "hint": msg("A hint, if you like")}
_RECORD = msg("Save as a scenario")


class RefereePresenter(TablePresenter):
    def __init__(self, session: Session, recording: Recording) -> None:
        super().__init__(session, recording.narrator, Playback(recording.match, ALL_SECRETS, 0))
        self.recording = recording
        self.next_beat()

    def trail(self) -> Sequence[Words]:
        return [TEACHER, msg("What happens?")]

    def changed(self) -> None:
        # A move is picked from its player's own hand. At all other times everything is face up.
        self.playback.viewer = (
            self.recording.match.waiting()[0] if self.is_choosing() and not self.playback.beat else ALL_SECRETS
        )
        super().changed()

    def host_says(self) -> tuple[Words, Mood]:
        if isinstance(self.playback.viewer, Seat):
            return msg("You move for every seat. Now: {name}.", name=self.narrator.fact(self.playback.viewer)), ""
        if self.playback.beat:
            return msg("This is what happens, and why."), ""
        return msg("That is the end of the turn or round. You can save this line as a scenario."), "right"

    def as_table_file(self) -> str:
        return played_text(self.recording.table, self.recording.match.moves)

    def is_choosing(self) -> bool:
        return not self.recording.finished

    def buttons(self) -> list[Tile]:
        save = [Tile(_RECORD, self._ask_seat)] if self.recording.movers else []
        return [*save, Tile(msg("Back"), self.back)]

    def make(self, move: Move) -> None:
        self.recording.make(move)
        self.playback.viewer = ALL_SECRETS
        self.next_beat()

    def take_back(self) -> None:
        self.recording = self.recording.undone()
        self.playback = Playback(self.recording.match, ALL_SECRETS)
        self.changed()

    def _ask_seat(self) -> None:
        seats = self.recording.movers
        if len(seats) == 1:
            self._ask_goal(seats[0])
        else:
            answers = [(self.narrator.fact(seat), partial(self._ask_goal, seat)) for seat in seats]
            ask(self.session, _RECORD, msg("Which seat will the pupil play?"), answers)

    def _ask_goal(self, you: Seat) -> None:
        goals = [(goal.words, partial(self._ask_words, you, goal)) for goal in self.recording.goals(you)]
        nothing = msg(
            "It would have ended the same whatever this seat did, so there is no goal to set. "
            "Try another seat, or Undo and make other moves."
        )
        if goals:
            ask(self.session, _RECORD, msg("Which of these results is the goal?"), goals)
        else:
            self.session.push(NoticePresenter(self.session, _RECORD, [nothing]))

    def _ask_words(self, you: Seat, goal: Goal) -> None:
        languages = dict.fromkeys((*self.session.voice.languages, SOURCE_LANGUAGE, "zh_Hant"))
        labels: dict[str, Words] = {
            f"{key} {code}": msg("{title} · {status}", title=own_name(code), status=label)
            for code in list(languages)[:2]
            for key, label in _TEXTS.items()
        }
        self.session.push(FormPresenter(self.session, _RECORD, labels, partial(self._save, you, goal)))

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
        self.news = export(f"scenario-{stem}", ".toml", text.encode(), self.session.library.pack_folder)
        self.session.library.reload()
        self.session.pop()
        return None

"""The first screen."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from tutor.games import game_ids
from tutor.i18n import Words, msg, shipped_languages
from tutor.learning.content.course import course
from tutor.ui.drawing import MUTED, stacked, styled
from tutor.ui.screens.base import TutorScreen
from tutor.ui.screens.choice import ChoiceScreen
from tutor.ui.screens.display import DisplayScreen
from tutor.ui.screens.learners import LearnersScreen, learner_name
from tutor.ui.voice import Voice, own_name
from tutor.ui.widgets.key_bar import Key
from tutor.ui.widgets.menu import Entry, Menu
from tutor.ui.widgets.page import Page
from tutor.wording.glossary import glossary


class HomeScreen(TutorScreen):
    AUTO_FOCUS = "Menu"

    def trail(self) -> Sequence[Words]:
        return [msg("Tabletop Tutor")]

    def corner(self) -> Words:
        return "" if self.tutor.is_pupil else learner_name(self.tutor.progress.learner)

    def keys(self) -> list[Key]:
        if self is not self.app.screen_stack[0]:
            return super().keys()
        return [*super().keys()[:-1], *([] if self.tutor.is_pupil else [Key("^Q", msg("Quit"), "app.quit")])]

    def body(self) -> ComposeResult:
        with Vertical(id="home"):
            yield Page(id="welcome")
            yield Menu()
        yield Page(id="notice")

    def draw(self) -> None:
        voice, notice = self.voice, self.tutor.notice
        welcome = (
            msg("Learn a board game by playing it. Tap to choose, and swipe to scroll.")
            if self.tutor.is_pupil
            else msg("Learn a board game by playing it. Use the arrow keys and Enter, or click.")
        )
        self.show("welcome", voice.paragraph(welcome))
        self.query_one("#notice").display = notice is not None
        self.show("notice", voice.paragraph(notice or ""))
        entries = [entry for game_id in game_ids() for entry in self._game_entries(game_id)]
        if (pack := self.tutor.pack) and pack.has_units:
            own = self._entry(pack.title, lambda: self.tutor.open_course(pack.course))
            entries.insert(0 if self.tutor.is_pupil else len(entries), own)
        entries.append(self._entry(msg("Look up a rule"), self.action_rules))
        entries.append(self._entry(msg("Language"), self._ask_language))
        entries.append(self._entry(msg("Display"), lambda: self.app.push_screen(DisplayScreen())))
        if not self.tutor.is_pupil:
            entries.append(self._entry(msg("Change learner"), self._change_learner))
            entries.append(self._entry(msg("Teacher"), self.tutor.open_teacher_menu))
        self.query_one(Menu).show(entries)

    def on_screen_resume(self) -> None:
        self.tutor.reload_pack()

    def _change_learner(self) -> None:
        self.query_one(Menu).action_jump(0)
        self.app.push_screen(LearnersScreen())

    def _ask_language(self) -> None:
        choices = [
            (f"{own_name(code)} ({code})", partial(self.tutor.speak, Voice([code]))) for code in shipped_languages()
        ]
        self.app.push_screen(
            ChoiceScreen(msg("Language"), msg("F2 then switches between English, this language, and both."), choices)
        )

    def _entry(self, words: Words, action: Callable[[], object]) -> Entry:
        return Entry(Content(f"  {self.voice.label(words)}"), action)

    def _game_entries(self, game_id: str) -> list[Entry]:
        voice, names = self.voice, glossary(game_id)
        heading = stacked(
            [styled(voice.label(names.game()), "bold $text-accent"), voice.paragraph(names.game("about"), MUTED)]
        )
        lessons, progress = course(game_id), self.tutor.progress
        done = progress.done(game_id)
        latest = (lessons.find(mark.kind, mark.unit) for mark in progress.bookmarks() if mark.game == game_id)
        unit = next(filter(None, latest), None) or progress.next_in(lessons)
        entries = [Entry(heading)]
        if unit:
            is_new = unit == lessons.opening and not progress.place_in(unit)
            words = msg("Play your first game (10 minutes)") if is_new else msg("Go on: {title}", title=unit.title)
            entries.append(self._entry(words, partial(self.tutor.open_unit, unit)))
        tally = msg(
            "The whole course ({done}/{count})",
            done=sum(unit.key in done for unit in lessons.units),
            count=len(lessons.units),
        )
        return [
            *entries,
            self._entry(tally, partial(self.tutor.open_course, lessons)),
            self._entry(msg("Practice: whole games and drills"), partial(self.tutor.open_practice, game_id)),
            Entry(Content("")),
        ]

    def action_back(self) -> None:
        """Only from a translator's preview: a child who leans on Escape should not close the app."""
        if self is not self.app.screen_stack[0]:
            super().action_back()

"""A translator's preview: each message beside its source, reloaded whenever a catalogue is saved."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.screen import Screen

from tutor.files.problems import Problem
from tutor.games import game_ids
from tutor.i18n import SOURCE_LANGUAGE, Words, msg
from tutor.i18n.catalogue import as_forms, catalogue_paths, forget_catalogues, load_catalogue
from tutor.translating.catalogues import Sources, current_catalog, key_of
from tutor.translating.checks import findings
from tutor.translating.extract import Found
from tutor.translating.notes import notes, sample_of
from tutor.ui.drawing import EMPTY, MUTED, box, side_by_side, stacked, styled
from tutor.ui.screens.base import TutorScreen
from tutor.ui.screens.choice import ChoiceScreen
from tutor.ui.screens.lesson import LessonScreen
from tutor.ui.screens.reading import ReadingScreen
from tutor.ui.screens.rule import RuleScreen
from tutor.ui.screens.scenario import ScenarioScreen
from tutor.ui.tour import stop_for
from tutor.ui.voice import Voice
from tutor.ui.widgets.lesson_text import inline
from tutor.ui.widgets.tray import Tile
from tutor.wording.rulebook import rulebook

WATCH = 0.5
_FILTERS = {"all": msg("All"), "untranslated": msg("Untranslated"), "fuzzy": msg("Fuzzy"), "faulty": msg("Faulty")}


def _names_first(domain: str) -> tuple[bool, str]:
    return not domain.endswith("-names"), domain


class PreviewScreen(ReadingScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("pageup", "step(-1)"), Binding("pagedown", "step(1)")]

    def __init__(self, sources: Sources, language: str) -> None:
        super().__init__()
        self.sources, self.language = sources, language
        self.messages = [uses[0] for domain in sorted(sources, key=_names_first) for uses in sources[domain].values()]
        self._files = {domain: catalogue_paths(language, domain)[0] for domain in sources}
        self.filter, self.index = "all", 0
        self._own_voice: Voice | None = None
        self._load()

    def _stamps(self) -> list[int]:
        return [
            path.stat().st_mtime_ns
            for domain in self.sources
            for path in catalogue_paths(self.language, domain)
            if path.is_file()
        ]

    def _load(self) -> None:
        forget_catalogues()
        self._loaded = self._stamps()
        self._entries = {
            (domain, key_of(entry)): entry
            for domain in self.sources
            for entry in current_catalog(self.language, domain)
            if entry.id
        }
        self._findings = list(findings(self.sources, self.language))
        self._faulty = {(finding.path, finding.key) for finding in self._findings}

    def on_mount(self) -> None:
        self.set_interval(WATCH, self._watch)

    def _watch(self) -> None:
        if self._stamps() != self._loaded:
            self._load()
            if isinstance(self.app.screen, TutorScreen):
                self.app.screen.redraw()

    def on_screen_resume(self) -> None:
        if self._own_voice:
            self.tutor.voice, self._own_voice = self._own_voice, None

    def _file_of(self, found: Found) -> Path:
        return self._files[found.message.domain]

    def _state(self, found: Found) -> str:
        domain, key = found.message.domain, (found.message.context, found.message.source)
        if (self._files[domain], key) in self._faulty:
            return "faulty"
        if key in load_catalogue(self.language, domain):
            return "all"
        return "fuzzy" if (entry := self._entries.get((domain, key))) and entry.fuzzy else "untranslated"

    def _matching(self) -> list[int]:
        return [at for at, found in enumerate(self.messages) if self.filter in ("all", self._state(found))]

    def trail(self) -> Sequence[Words]:
        return [msg("Preview"), self.language, self._file_of(self.messages[self.index]).name if self.messages else ""]

    def corner(self) -> Words:
        matching = self._matching()
        place = f"{matching.index(self.index) + 1}/" if self.index in matching else ""
        return msg("{title}: {text}", title=_FILTERS[self.filter], text=f"{place}{len(matching)}")

    def page(self, width: int) -> Content:
        if not self.messages:
            return EMPTY
        found, half = self.messages[self.index], width // 2
        words, key = sample_of(found.message).within, (found.message.context, found.message.source)
        style = inline if found.origin.endswith(".md") else Content
        sides = [style(Voice([code]).label(words)).wrap(half - 4) for code in (SOURCE_LANGUAGE, self.language)]
        state, entry = self._state(found), self._entries.get((found.message.domain, key))
        if state != "all" and key not in load_catalogue(self.language, found.message.domain):
            # The app would show English here, but the translator needs to see what they typed.
            sides[1] = Content(self.voice.label("\n".join(as_forms(entry.string if entry else "")))).wrap(half - 4)
        titles = (self.voice.alone.label(msg("Source")), self.language)
        boxes = [
            box(Content(title), lines, half, height=2 + max(map(len, sides)))
            for title, lines in zip(titles, sides, strict=True)
        ]
        problems: list[Problem] = [
            each.problem for each in self._findings if each.path == self._file_of(found) and each.key in (key, None)
        ]
        warnings: list[Words] = [*problems, *([_FILTERS[state]] if state in ("fuzzy", "untranslated") else [])]
        return stacked(
            [
                *side_by_side(boxes),
                *(self.voice.paragraph(each, "$text-warning") for each in warnings),
                EMPTY,
                Content(found.message.source),
                *(styled(note, MUTED) for note in notes(found)),
            ]
        )

    def links(self) -> list[Tile]:
        screen = self._screen_of(self.messages[self.index]) if self.messages else None
        return [
            Tile(msg("Next"), action=partial(self.action_step, 1)),
            Tile(msg("Previous"), action=partial(self.action_step, -1)),
            Tile(msg("Only…"), action=self._ask_filter),
            Tile(msg("Go to…"), action=self._ask_file),
            *([Tile(msg("On its screen"), action=partial(self._show, screen))] if screen else []),
        ]

    def action_step(self, step: int) -> None:
        ahead = sorted(self._matching(), key=lambda at: (step * (at - self.index) - 1) % len(self.messages))
        self.index = next(iter(ahead), self.index)
        self.redraw()

    def _ask_filter(self) -> None:
        def choose(name: str) -> None:
            self.filter, self.index = name, self.index - 1
            self.index = next(
                (at for at in self._matching() if at > self.index), next(iter(self._matching()), self.index + 1)
            )

        self.app.push_screen(
            ChoiceScreen(
                msg("Preview"),
                msg("Step through which messages?"),
                [(label, partial(choose, name)) for name, label in _FILTERS.items()],
            )
        )

    def _ask_file(self) -> None:
        titles = {
            (unit.domain, unit.path.name): self.voice.alone.label(unit.title)
            for course in self.tutor.courses()
            for unit in course.units
        }

        def place(found: Found) -> str:
            return f"{self._file_of(found).name}  {titles.get((found.message.domain, found.origin), '')}"

        starts = {place(self.messages[at]): at for at in reversed(self._matching())}
        answers = [(name, partial(setattr, self, "index", at)) for name, at in reversed(starts.items())]
        self.app.push_screen(ChoiceScreen(msg("Preview"), msg("Which file?"), answers))

    def _screen_of(self, found: Found) -> Callable[[], Screen[None]] | None:
        domain = found.message.domain
        for unit in (unit for course in self.tutor.courses() for unit in course.units):
            if (unit.domain, unit.path.name) == (domain, found.origin):
                return partial(LessonScreen if unit.kind == "lesson" else ScenarioScreen, unit)
        for game_id in game_ids():
            if domain in (f"{game_id}-rules", f"{game_id}-names") and found.origin in rulebook(game_id):
                return partial(RuleScreen, game_id, found.origin)
        return stop_for(Path(found.origin))

    def _show(self, screen: Callable[[], Screen[None]]) -> None:
        self._own_voice, self.tutor.voice = self.voice, Voice([self.language])
        self.app.push_screen(screen())

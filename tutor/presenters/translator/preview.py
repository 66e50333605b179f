"""A translator's preview: each message beside its source, reloaded whenever a catalogue is saved."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from tutor.i18n import SOURCE_LANGUAGE, Words, msg, translator
from tutor.i18n.catalogue import as_forms, catalogue_paths, forget_catalogues, load_catalogue
from tutor.i18n.voice import Voice
from tutor.presenters.course.lesson import LessonPresenter
from tutor.presenters.course.scenario import ScenarioPresenter
from tutor.presenters.dialogs import ask
from tutor.presenters.navigation import Aside
from tutor.presenters.pages.blocks import Comparison
from tutor.presenters.pages.page import Tool, Use
from tutor.presenters.pages.text import ReadingPage
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.session import Presenter, Session
from tutor.presenters.tour import Maker, screen_of
from tutor.translating.catalogues import Sources, current_catalog
from tutor.translating.checks import findings
from tutor.translating.extract import FoundMessage
from tutor.translating.notes import notes, sample_of
from tutor.translating.po_catalog import key_of

_FILTERS = {"all": msg("All"), "untranslated": msg("Untranslated"), "fuzzy": msg("Fuzzy"), "faulty": msg("Faulty")}


def _names_first(domain: str) -> tuple[bool, str]:
    return not domain.endswith("-names"), domain


class PreviewPresenter(Presenter, Aside):
    def __init__(self, session: Session, sources: Sources, language: str) -> None:
        super().__init__(session)
        self.sources, self.language = sources, language
        self.messages = [uses[0] for domain in sorted(sources, key=_names_first) for uses in sources[domain].values()]
        self._files = {domain: catalogue_paths(language, domain)[0] for domain in sources}
        self.filter, self.index = "all", 0
        self._load()

    def _stamps(self) -> list[int]:
        paths = (path for domain in self.sources for path in catalogue_paths(self.language, domain))
        return [path.stat().st_mtime_ns for path in paths if path.is_file()]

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

    def poll(self) -> bool:
        if is_saved := self._stamps() != self._loaded:
            self._load()
        return is_saved

    def _file_of(self, found: FoundMessage) -> Path:
        return self._files[found.message.domain]

    def _state(self, found: FoundMessage) -> str:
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

    def own_tools(self) -> list[Tool]:
        return [
            Tool(Use.PREVIOUS, msg("Previous"), partial(self._step, -1)),
            Tool(Use.NEXT, msg("Next"), partial(self._step, 1)),
        ]

    def body(self) -> ReadingPage:
        found = self.messages[self.index] if self.messages else None
        screen = found and self._screen_of(found)
        tiles = [
            Tile(msg("Next"), partial(self._step, 1)),
            Tile(msg("Previous"), partial(self._step, -1)),
            Tile(msg("Only…"), self._ask_filter),
            Tile(msg("Go to…"), self._ask_file),
            *([Tile(msg("On its screen"), partial(self._show, screen))] if screen else []),
        ]
        return ReadingPage([self._comparison(found)] if found else [], tiles)

    def _comparison(self, found: FoundMessage) -> Comparison:
        domain, key = found.message.domain, (found.message.context, found.message.source)
        words, state, entry = sample_of(found.message).within, self._state(found), self._entries.get((domain, key))
        # The app would show English for a faulty one, but the translator needs to see what they typed.
        is_shown = key in load_catalogue(self.language, domain)
        translation = words if is_shown else "\n".join(as_forms(entry.string if entry else ""))
        problems = [
            each.problem for each in self._findings if each.path == self._file_of(found) and each.key in (key, None)
        ]
        is_markdown = found.origin.endswith(".md")
        return Comparison(
            (msg("Source"), self.language),
            (translator(SOURCE_LANGUAGE)(words), translator(self.language)(translation)),
            (is_markdown, is_markdown and is_shown),
            [*problems, *([_FILTERS[state]] if state in ("fuzzy", "untranslated") else [])],
            found.message.source,
            list(notes(found)),
        )

    def _step(self, step: int) -> None:
        ahead = sorted(self._matching(), key=lambda at: (step * (at - self.index) - 1) % len(self.messages))
        self.index = next(iter(ahead), self.index)

    def _ask_filter(self) -> None:
        def choose(name: str) -> None:
            self.filter = name
            if self.index not in self._matching():
                self._step(1)

        answers = [(label, partial(choose, name)) for name, label in _FILTERS.items()]
        ask(self.session, msg("Preview"), msg("Step through which messages?"), answers)

    def _ask_file(self) -> None:
        materials = (material for course in self.session.library.courses() for material in course.materials)
        titles = {
            (material.domain, material.path.name): self.session.voice.alone.label(material.title)
            for material in materials
        }

        def place(found: FoundMessage) -> str:
            return f"{self._file_of(found).name}  {titles.get((found.message.domain, found.origin), '')}"

        starts = {place(self.messages[at]): at for at in reversed(self._matching())}
        answers = [(name, partial(setattr, self, "index", at)) for name, at in reversed(starts.items())]
        ask(self.session, msg("Preview"), msg("Which file?"), answers)

    def _screen_of(self, found: FoundMessage) -> Maker | None:
        for material in (material for course in self.session.library.courses() for material in course.materials):
            if (material.domain, material.path.name) == (found.message.domain, found.origin):
                return partial(LessonPresenter if material.kind == "lesson" else ScenarioPresenter, material=material)
        return screen_of(found)

    def _show(self, make: Maker) -> None:
        """A sample of any screen, made with no route, since nothing of a child session is opened again."""
        self.session.nav.stack.append(make(self.session.child(Voice([self.language]))))


def open_preview(session: Session, sources: Sources, language: str) -> None:
    session.nav.show(PreviewPresenter(session.child(session.voice), sources, language))

"""Typing a lesson beside its preview."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from tutor.files.problems import InvalidFile, Problem
from tutor.files.saving import trouble_with
from tutor.games import load_game, load_teaching
from tutor.i18n import Lines, Listing, Words, msg, translator
from tutor.learning.authoring.checks.checking import material_problems
from tutor.learning.authoring.drafting import Draft
from tutor.learning.authoring.folding import Folding
from tutor.learning.authoring.lesson_file import LessonFile, our_examples, plain
from tutor.learning.authoring.recording import Recording
from tutor.learning.content.course import Material
from tutor.learning.content.lessons.lesson import MAX_BYTES, read_lesson
from tutor.learning.content.lessons.reference import reference
from tutor.presenters import routes
from tutor.presenters.dialogs import ChoicePresenter
from tutor.presenters.editing import FilePresenter
from tutor.presenters.pages.blocks import Block, Listed
from tutor.presenters.pages.lists import Group, Item
from tutor.presenters.pages.text import Picker, WritingPage
from tutor.presenters.position.editor import EditorPresenter, to_referee
from tutor.presenters.position.referee import Ending
from tutor.presenters.session import Session, opens
from tutor.presenters.teacher.materials.base import MATERIALS
from tutor.tables.writing import played_text, table_text
from tutor.wording.glossary import glossary
from tutor.wording.rulebook import rule_groups

#: Far more than can be saved, so that a long paste is held and not cut short.
_LONGEST = 8 * MAX_BYTES


class LessonEditor(FilePresenter[LessonFile]):
    game_id: str

    def __init__(self, session: Session, material: Material) -> None:
        """Raises InvalidFile."""
        super().__init__(session, LessonFile(material.path))
        self._material, self.game_id, self._course = material, material.game, session.library.course_of(material)
        self.route = routes.Materials(str(material.path))
        self._say = translator(session.voice.languages[0])
        self._folding = Folding(self._say(msg("Example")), self._works)
        #: As it was typed, where the file's has its examples in full and no blank lines at the top.
        self._text = self._folding.folded(self.file.body)
        self._cursor = len(self._text)
        #: The last that could be drawn, which stays while a block is half typed.
        self._preview: list[Block] = []

    def _works(self, example: str) -> bool:
        return not trouble_with(read_lesson, example, self.game_id, None, self._material.house_rules)

    def corner(self) -> Words:
        return "" if self.is_unsaved else msg("Saved as you type")

    def trail(self) -> Sequence[Words]:
        return [MATERIALS, msg("Write a lesson")]

    def take_late(self, text: str) -> None:
        """Text that was typed on a page which had been left or overtaken. What it replaces is kept."""
        if text != self._text:
            self.file.restore(self.file.front_matter + self._folding.unfolded(text))
            self._show(text, len(text))

    def catch_up(self) -> bool:
        if moved := super().catch_up():
            self._show(text := self._folding.folded(self.file.body), len(text))
        return moved

    def body(self) -> WritingPage:
        material, problems = replace(self._material), list[Problem]()
        try:
            self._preview = [Listed(material.lesson.title, ()), material.lesson]
            problems += material_problems(material, self._course)
        except InvalidFile as error:
            problems += error.problems
        pickers = [
            Picker(msg("Link to a rule"), partial(self._pick, self._rules)),
            Picker(msg("Table"), partial(self._pick, self._tables)),
            Picker(msg("Example"), partial(self._pick, self._examples)),
        ]
        advice = msg("An empty line begins a paragraph, # a heading, - a list item. **This** is bold.")
        problem = self.warning or self._as_seen(problems)
        return WritingPage(advice, self._text, self._cursor, _LONGEST, self._type, pickers, self._preview, problem)

    def _as_seen(self, problems: Sequence[Problem]) -> Words:
        """The file has lines above her text: its front matter, in which her own blank lines at the top end up."""
        hidden = self.file.text.count("\n") - self._folding.unfolded(self._text).count("\n")
        seen = [self._folding.as_seen(each, self._text, hidden) for each in problems]
        seen += [self._folding.as_seen(each, self._text, 0) for each in self._folding.strays(self._text)]
        return Lines(seen) if seen else ""

    def _type(self, text: str) -> None:
        self._text = text[:_LONGEST]
        self.file.rewrite(self._folding.unfolded(self._text))
        self.note_held()

    def _show(self, text: str, cursor: int) -> None:
        self._type(text)
        self._cursor = cursor
        self.offer += 1

    def _pick(self, groups: Callable[[], list[Group]], typed: Mapping[str, str]) -> None:
        self._show(typed.get("text", self._text), len(typed.get("before", self._text)))
        question = msg("What shall go in?")
        self.session.nav.show(ChoicePresenter(self.session, msg("Write a lesson"), question, groups(), stays=True))

    def _insert(self, piece: str) -> None:
        before, after = self._text[: self._cursor], self._text[self._cursor :]
        if "\n" in piece:
            before, piece, after = f"{before.rstrip()}\n\n", f"{self._folding.folded(piece)}\n", after.lstrip("\n")
        self._show(before + piece + after, len(before + piece))
        self.session.nav.go_back_to(self)

    def _rules(self) -> list[Group]:
        return [
            Group(
                [
                    Item(
                        rule.title,
                        partial(self._insert, f"[{plain(self._say(rule.title))}](rule:{rule.id})"),
                        picture=f"{rule.game}/{rule.id}",
                    )
                    for rule in rules
                ],
                heading,
            )
            for heading, rules in rule_groups(self.game_id)
        ]

    def _tables(self) -> list[Group]:
        game = load_game(self.game_id)
        labels: dict[str, Words] = {name: glossary(game.id).heading(name) for name in game.card_types.values()}
        labels |= {
            name: Listing([*filter(None, reference(game, name).headings)]) for name in load_teaching(game.id).charts
        }
        cards = [Item(label, partial(self._insert, f"```cards\n{name}\n```\n")) for name, label in labels.items()]
        heading, cell = self._say(msg("Heading")), self._say(msg("Type here"))
        blank = "".join(f"| {each} | {each} |\n" for each in (heading, "---", cell, cell))
        own = Item(msg("A plain table, to fill in"), partial(self._insert, blank), is_main=True)
        return [Group([own]), Group(cards, msg("The game's cards and numbers"))]

    def _examples(self) -> list[Group]:
        ending = Ending(msg("Put this in the lesson"), self._insert_own, msg("Play the example for every seat."))
        editor = partial(
            EditorPresenter, self.session, Draft(load_game(self.game_id)), to_referee(self.session, ending)
        )
        ours = [
            Item(material.title, partial(self._insert, text), picture=material.picture)
            for material, text in our_examples(self.game_id)
        ]
        own = Item(msg("Set up my own"), lambda: self.session.nav.show(editor()), is_main=True)
        return [Group([own]), Group(ours, msg("From our lessons"))]

    def _insert_own(self, recording: Recording) -> None:
        table, moves = recording.table, recording.match.moves
        text = table_text(replace(table, moves=tuple(moves))) if recording.finished else played_text(table, moves)
        self._insert(f"```example\n{text}```\n")


def open_lesson_editor(session: Session, path: Path) -> LessonEditor | None:
    """Raises InvalidFile."""
    session.library.reload()
    if not (pack := session.library.pack) or path not in pack.material_files or path.suffix.lower() != ".md":
        return None
    return LessonEditor(session, pack.lesson_at(path))


@opens(routes.LateText)
def take_late_text(session: Session, lesson: str, typed: str) -> None:
    """It goes to the lesson's editor, which may be open already."""
    route = routes.Materials(lesson)
    with suppress(InvalidFile):
        if opened := next((each for each in session.nav.stack if each.route == route), None):
            session.nav.go_back_to(opened)
        elif lesson:
            session.nav.open(route)
        if isinstance(editor := session.top, LessonEditor) and editor.route == route:
            editor.take_late(typed)

"""The rule lookup, which answers as the learner types."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Input

from tutor.games import game_ids
from tutor.i18n import Words, msg
from tutor.learning.content.rule_entry import entry_sections
from tutor.learning.search.lookup import MAX_QUERY_LENGTH, find_rules, indexes
from tutor.ui.drawing import EMPTY, styled
from tutor.ui.screens.base import TutorScreen
from tutor.ui.screens.rule import RuleScreen
from tutor.ui.widgets.key_bar import Key
from tutor.ui.widgets.menu import Entry, Menu
from tutor.ui.widgets.page import Page
from tutor.ui.widgets.rule_text import sections_text
from tutor.wording.glossary import glossary
from tutor.wording.rulebook import Rule, rule_groups


class LookupScreen(TutorScreen):
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "browse('step(-1)')"),
        Binding("down", "browse('step(1)')"),
        Binding("pageup", "browse('turn(-1)')"),
        Binding("pagedown", "browse('turn(1)')"),
    ]

    def __init__(self, game_id: str | None) -> None:
        super().__init__()
        self.game_id = game_id
        self._rules: list[Rule | None] = []

    def trail(self) -> Sequence[Words]:
        return [msg("Look up a rule")]

    def own_keys(self) -> list[Key]:
        return [Key("↑↓", msg("Choose"), "browse('step(1)')"), Key("Enter", msg("Open"), "browse('select')")]

    def body(self) -> ComposeResult:
        field = Input(max_length=MAX_QUERY_LENGTH, select_on_focus=False)
        field.cursor_blink = False
        yield field
        yield Page(id="nothing-found")
        with Horizontal(id="results"):
            yield Menu(can_focus=False)
            yield Page(id="preview")

    def on_mount(self) -> None:
        self.call_after_refresh(lambda: self.run_worker(self.tutor.in_spare_time(indexes(game_ids()))))

    def draw(self, cursor: int | None = None) -> None:
        voice, field = self.voice, self.query_one(Input)
        field.placeholder = voice.label(msg("Type a card, a word or a question"))
        games = sorted(game_ids(), key=lambda game: game != self.game_id)
        query = field.value.strip()
        found = find_rules(query, games, self.game_id) if query else []
        nothing = msg("No rule seems to be about that. Here is the index.")
        self.show("nothing-found", [voice.paragraph(nothing)] if query and not found else [])
        rows = list(self._results(found) if found else self._index(games))
        self._rules = [rule for _, rule in rows]
        self.query_one(Menu).show(
            [Entry(label, partial(self._open, rule) if rule else None) for label, rule in rows], cursor
        )
        self._preview()

    def _game_heading(self, game_id: str) -> tuple[Content, None]:
        return styled(self.voice.label(glossary(game_id).game()), "bold $text-accent"), None

    def _row(self, rule: Rule) -> tuple[Content, Rule]:
        return Content(f"  {self.voice.label(rule.title)}"), rule

    def _results(self, found: Sequence[Rule]) -> Iterator[tuple[Content, Rule | None]]:
        for game_id, rules in groupby(found, key=lambda rule: rule.game):
            yield self._game_heading(game_id)
            yield from map(self._row, rules)

    def _index(self, games: Sequence[str]) -> Iterator[tuple[Content, Rule | None]]:
        for game_id in games:
            yield self._game_heading(game_id)
            for heading, members in rule_groups(game_id):
                yield styled(self.voice.label(heading), "bold $text-primary"), None
                yield from map(self._row, members)

    def _preview(self) -> None:
        index = self.query_one(Menu).cursor
        rule = None if index is None else self._rules[index]
        self.query_one("#preview", Page).anchor_at(0)
        self.show("preview", sections_text(entry_sections(rule), self.voice) if rule else EMPTY)

    def _open(self, rule: Rule) -> None:
        self.app.push_screen(RuleScreen(rule.game, rule.id))

    def on_input_changed(self) -> None:
        self.draw(cursor=0)

    def on_input_submitted(self) -> None:
        self.query_one(Menu).action_select()

    def on_choices_moved(self) -> None:
        self._preview()

    def action_rules(self) -> None:
        self.query_one(Input).clear()

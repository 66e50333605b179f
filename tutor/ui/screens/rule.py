"""One rule, perhaps as the answer to "why?"."""

from collections.abc import Sequence
from functools import partial

from textual.content import Content

from tutor.engine.records import Record
from tutor.i18n import Words, msg
from tutor.learning.content.rule_entry import Section, entry_sections
from tutor.learning.play.practice_links import taught_by
from tutor.ui.screens.reading import ReadingScreen
from tutor.ui.widgets.rule_text import sections_text
from tutor.ui.widgets.tray import Tile
from tutor.wording.glossary import glossary
from tutor.wording.narrator import Narrator
from tutor.wording.rulebook import rulebook


class RuleScreen(ReadingScreen):
    def __init__(self, game_id: str, rule_id: str, why: Section | None = None, see: Sequence[str] = ()) -> None:
        super().__init__()
        self.game_id, self.rule = game_id, rulebook(game_id)[rule_id]
        self._taught = taught_by(game_id, rule_id)
        self._why, self._related = why, see or self.rule.related

    @classmethod
    def for_record(cls, record: Record, narrator: Narrator) -> "RuleScreen":
        why = Section(narrator.text(record), [narrator.because(record)])
        return cls(narrator.game_id, record.rule, why, record.see)

    def trail(self) -> Sequence[Words]:
        return [glossary(self.rule.game).game(), msg("Why?") if self._why else msg("Rules"), self.rule.title]

    def page(self, width: int) -> Content:
        first, *rest = entry_sections(self.rule, self._taught.example if self._taught and not self._why else "")
        titled = first._replace(heading=msg("{title} · {status}", title=self.rule.title, status=first.heading))
        return sections_text([*filter(None, [self._why]), titled, *rest], self.voice)

    def links(self) -> list[Tile]:
        rules = rulebook(self.rule.game)
        related = [Tile(rules[rule].title, action=partial(self._open, rule)) for rule in self._related]
        practice = (
            [Tile(msg("Try it"), action=partial(self.tutor.open_unit, self._taught.unit))] if self._taught else []
        )
        return [Tile(msg("Back"), action=self.action_back), *practice, *related]

    def _open(self, rule_id: str) -> None:
        self.app.push_screen(RuleScreen(self.rule.game, rule_id))

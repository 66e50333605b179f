"""Card tables, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.engine.game import AnyGame
from tutor.engine.records import Phrase
from tutor.games import load_teaching
from tutor.i18n import Words
from tutor.wording.narrator import Narrator
from tutor.wording.pictures import picture
from tutor.wording.rulebook import rulebook


class Reference(NamedTuple):
    headings: Sequence[Words]
    rows: Sequence[Sequence[Words]]
    #: The name of each row's picture, "" for a row that has none. Empty if no row has one.
    pictures: Sequence[str] = ()


def reference(game: AnyGame, name: str) -> Reference:
    """One of the game's charts, or the list of one type of card."""
    narrator = Narrator(game.id)
    if chart := load_teaching(game.id).charts.get(name):
        rows = [
            [("✓" if cell else "✗") if isinstance(cell, bool) else narrator.fact(cell) for cell in row]
            for row in chart.rows
        ]
        headings = [narrator.glossary.heading(key) for key in chart.headings]
        return Reference(headings, rows, _pictures(game, [row[0] for row in chart.rows]))
    rules = [rule for rule in rulebook(game.id).values() if rule.card_type == name]
    return Reference(
        [narrator.glossary.heading(name), ""],
        [[rule.title, rule.text] for rule in rules],
        _pictures(game, [rule.id for rule in rules]),
    )


def _pictures(game: AnyGame, subjects: Sequence[object]) -> Sequence[str]:
    wanted = (f"{game.id}/{subject.key if isinstance(subject, Phrase) else subject}" for subject in subjects)
    names = [name if picture(name) else "" for name in wanted]
    return names if any(names) else ()

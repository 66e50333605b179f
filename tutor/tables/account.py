"""What happened in a table file, as one seat or an onlooker may know it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tutor.engine.moves import Seat
from tutor.engine.records import Record, seen_by
from tutor.engine.viewers import ALL_SECRETS, Viewer
from tutor.files.problems import InvalidFile, Problem
from tutor.files.reading import unknown
from tutor.files.typed_text import fold
from tutor.i18n import Sentences, Translator, msg
from tutor.tables.playing import play_table
from tutor.tables.table_file import TableFile, load_table
from tutor.wording.narrator import Narrator
from tutor.wording.position import position_words
from tutor.wording.values import value_words

DECK_SHOWN = 5


class Account:
    def __init__(self, table: TableFile, viewer: Viewer = ALL_SECRETS) -> None:
        match, self.refusal = play_table(table, viewer)
        self.game, self.names, self.viewer, self.title = table.game, table.position.names, viewer, table.title
        self.narrator = Narrator(self.game.id, self.names)
        self.events = seen_by(match.log, viewer)
        self.table = self.game.table(self.game.view(match.state, viewer))
        self.waiting, self.winners = match.waiting(viewer), match.state.winners

    @classmethod
    def of_file(cls, path: Path, seat_name: str | None) -> "Account":
        table = load_table(path)
        if seat_name is None:
            return cls(table)
        names = [fold(name) for name in table.position.names]
        if fold(seat_name) not in names:
            raise InvalidFile(str(path), [Problem(unknown(seat_name, table.position.names), path=("--seat",))])
        return cls(table, Seat(names.index(fold(seat_name))))

    def _cited(self, entry: Record) -> dict[str, Any]:
        return {"rule": f"{self.game.id}.{entry.rule}", "see": [f"{self.game.id}.{rule}" for rule in entry.see]}

    def as_data(self, say: Translator) -> dict[str, Any]:
        narrator, refused = self.narrator, None
        if self.refusal:
            reason = self.refusal.seen_by(self.viewer)
            refused = {"move": self.refusal.number, **self._cited(reason), "text": say(narrator.in_full(reason))}
        return {
            "game": self.game.id,
            "events": [
                {**self._cited(entry), "text": say(narrator.text(entry)), "because": say(narrator.because(entry))}
                for entry in self.events
            ],
            "table": self.table,
            "waiting": [self.names[seat] for seat in self.waiting],
            "winners": [self.names[seat] for seat in self.winners],
            "refused": refused,
        }

    def as_lines(self, say: Translator) -> Iterator[str]:
        narrator = self.narrator
        # An author's title often gives the position away.
        if self.title and self.viewer is ALL_SECRETS:
            yield say(self.title)
        yield ""
        for entry in self.events:
            yield f"* {say(narrator.text(entry))}"
            yield f"    {say(narrator.because(entry))}"
        if self.refusal:
            heading = msg(
                "Move {number}, by {who}, is refused.",
                number=self.refusal.number,
                who=self.names[self.refusal.move.seat],
            )
            yield f"! {say(Sentences([heading, narrator.in_full(self.refusal.seen_by(self.viewer))]))}"
        yield ""
        position = position_words(self.game, narrator, self._with_short_deck())
        yield from map(say, position.shared)
        for name, *facts in position.seats:
            yield say(name)
            yield from (f"    {say(fact)}" for fact in facts)
        if self.waiting:
            yield say(msg("Waiting for {who}.", who=narrator.fact(self.waiting)))
        if self.winners:
            yield say(msg("Won by {who}.", who=narrator.fact(self.winners)))

    def _with_short_deck(self) -> dict[str, Any]:
        deck = self.table.get("deck", ())
        if len(deck) <= DECK_SHOWN or not any(deck):
            return self.table
        top = value_words(self.narrator, deck[:DECK_SHOWN])
        return self.table | {"deck": msg("{count} in all, starting with {cards}", count=len(deck), cards=top)}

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
from tutor.i18n import Sentences, Translator, Words, msg
from tutor.tables.playing import play_table
from tutor.tables.table_file import TableFile, load_table
from tutor.wording.narrator import Narrator
from tutor.wording.values import UNKNOWN, value_words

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
        yield from (say(self._labelled(key, value)) for key, value in self.table.items() if key != "seat")
        for seat in self.table["seat"]:
            yield seat["name"]
            yield from (f"    {say(self._labelled(key, value))}" for key, value in seat.items() if key != "name")
        if self.waiting:
            yield say(msg("Waiting for {who}.", who=narrator.fact(self.waiting)))
        if self.winners:
            yield say(msg("Won by {who}.", who=narrator.fact(self.winners)))

    def _labelled(self, key: str, value: Any) -> Words:
        words: Words
        if key == "turn":
            words = value
        elif key == "phase":
            words = self.narrator.glossary.name(f"{value}-phase")
        elif key == "deck" and len(value) > DECK_SHOWN and any(value):
            words = msg(
                "{count} in all, starting with {cards}",
                count=len(value),
                cards=value_words(self.narrator, value[:DECK_SHOWN]),
            )
        elif value is None and not self.game.seat_fields[key].blank:
            words = UNKNOWN
        else:
            words = value_words(self.narrator, value)
        return msg("{title}: {text}", title=self.narrator.glossary.heading(key), text=words)

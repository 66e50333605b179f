"""Which of the things that happen get a line, which are only seen on the table, and which are left to the log."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tutor.engine.moves import Seat
from tutor.engine.records import Phrase, Record
from tutor.engine.viewers import Viewer
from tutor.games.seeds import read_seed


class Telling(NamedTuple):
    """It reads only records as its viewer has seen them, so what it picks depends on no secret."""

    game_id: str
    #: Those who are playing at this screen.
    players: Collection[Viewer]
    #: If a scenario's step names the events that get a line, these are they.
    only: Collection[str] | None = None
    #: The rules that the step teaches. Whatever they do is worth a line.
    taught: Collection[str] = ()

    def _listed(self, name: str) -> Sequence[str]:
        keys: Sequence[str] = read_seed(self.game_id, "explanations").get("telling", {}).get(name, ())
        return keys

    def is_shown(self, record: Record) -> bool:
        """Whether play pauses at it, with a line or without."""
        is_watched = record.key in self._listed("shown") or record.key in self._listed("personal")
        return is_watched or self.is_told(record) or self._is_usually_told(record)

    def is_told(self, record: Record) -> bool:
        if self.only is not None:
            return record.key in self.only
        return self._is_usually_told(record) or (not record.quiet and any(rule in self.taught for rule in record.rules))

    def _is_usually_told(self, record: Record) -> bool:
        key = record.key
        if key in self._listed("personal"):
            return self._concerns_viewer(record)
        if key in self._listed("shown") or key in self._listed("logged"):
            return False
        return not record.quiet or key in self._listed("told")

    def is_own(self, record: Record) -> bool:
        """Whether it is one of the things that happen to each player, and this one is the viewer's."""
        return record.key in self._listed("personal") and self._concerns_viewer(record)

    def _concerns_viewer(self, record: Record) -> bool:
        named = (record.facts.get("who"), record.facts.get("other"))
        return any(isinstance(each, Seat) and each in self.players for each in named)

    def goes_without_saying(self, prompt: Phrase) -> bool:
        """Whether a task's own words can stand in for it."""
        return prompt.key in self._listed("plain-prompts")

    def in_short(self, records: Sequence[Record]) -> list[Record]:
        """Of records that are shown together, those that have a line, or else the last."""
        return [*filter(self.is_told, records)] or [*records[-1:]]

    def line_at(self, records: Sequence[Record], index: int, since: int = 0) -> int | None:
        """The record whose line stands while this one is shown."""
        return next((at for at in range(index, since - 1, -1) if self.is_told(records[at])), None)

    def in_one_line(self, records: Sequence[Record], index: int) -> int | None:
        """As `line_at`, but once another player's turn is announced, only its greatest event has a line."""
        opening, ranked = self._listed("turn"), self._listed("headlines")
        start = next((at for at in range(index, -1, -1) if records[at].key in opening), None)
        if start is None or records[start].facts["who"] in self.players:
            return self.line_at(records, index)
        end = next((at for at in range(start + 1, len(records)) if records[at].key in opening), len(records))
        news = [at for at in range(start, end) if records[at].key in ranked]
        # What is done to the viewer is never left out, and then it is the turn's line.
        own = [at for at in range(start + 1, end) if self.is_told(records[at]) and self._concerns_viewer(records[at])]
        greatest = sorted(news, key=lambda at: ranked.index(records[at].key))[:1]
        grave = [at for at in news if records[at].key in self._listed("grave")]
        return max(at for at in (start, *grave, *(own or greatest)) if at <= index)

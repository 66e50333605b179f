"""How well each learner knows each rule. FSRS says when a rule is due to come back."""

import json
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from enum import IntEnum

from fsrs import Card, Rating, Scheduler, State

from tutor.i18n import Words, shipped_languages, translator
from tutor.learning.progress.learner import Progress
from tutor.wording.rulebook import rulebook

_SCHEDULER = Scheduler(enable_fuzzing=False)


class Level(IntEnum):
    """In the order in which a review brings them back."""

    WEAK = 0
    STALE = 1
    LEARNING = 2
    MET = 3
    NEW = 4
    MASTERED = 5


class Mastery:
    def __init__(self, progress: Progress, game_id: str) -> None:
        self._store, self._key = progress.store, (progress.learner, game_id)
        self._rules = rulebook(game_id)

    def _rows(self) -> dict[str, tuple[Card | None, bool]]:
        rows = self._store.read("SELECT rule, card, last_right FROM mastery WHERE learner = ? AND game = ?", *self._key)
        return {rule: (Card.from_json(card) if card else None, bool(right)) for rule, card, right in rows}

    def levels(self, now: datetime | None = None) -> dict[str, Level]:
        levels, now = dict.fromkeys(self._rules, Level.NEW), now or datetime.now(UTC)
        for rule, (card, right) in self._rows().items():
            if card is None or not right:
                levels[rule] = Level.WEAK if card else Level.MET
            elif card.state is State.Review:
                levels[rule] = Level.STALE if card.due <= now else Level.MASTERED
            else:
                levels[rule] = Level.LEARNING
        return {rule: levels[rule] for rule in self._rules}

    def meet(self, rule: str) -> None:
        self._store.write(("INSERT OR IGNORE INTO mastery VALUES (?, ?, ?, '', 0, 0, 0)", (*self._key, rule)))

    def note(self, rules: Iterable[str], *, right: bool, now: datetime | None = None) -> None:
        query = (
            "INSERT INTO mastery VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (learner, game, rule) DO UPDATE SET "
            "card = excluded.card, last_right = excluded.last_right, "
            "rights = rights + excluded.rights, wrongs = wrongs + excluded.wrongs"
        )
        rows, statements = self._rows(), []
        for rule in dict.fromkeys(rules):
            card = rows.get(rule, (None, False))[0] or Card(card_id=0)
            card, _ = _SCHEDULER.review_card(card, Rating.Good if right else Rating.Again, now)
            statements.append((query, (*self._key, rule, card.to_json(), right, right, not right)))
        self._store.write(*statements)

    def note_slip(self, rules: Sequence[str], what: Words) -> None:
        """A mistake, with what was done, for a teacher's report."""
        self.note(rules, right=False)
        texts = json.dumps({language: translator(language)(what) for language in shipped_languages()})
        query = (
            "INSERT INTO slip VALUES (?, ?, ?, ?, 1) "
            "ON CONFLICT (learner, game, rule, what) DO UPDATE SET times = times + 1"
        )
        self._store.write(*((query, (*self._key, rule, texts)) for rule in rules))

    def to_review(self, count: int, now: datetime | None = None) -> list[str]:
        """The weak rules first, then the stale; within a level, whichever has been due longest."""
        levels, far = self.levels(now), datetime.max.replace(tzinfo=UTC)
        due = {rule: card.due for rule, (card, _) in self._rows().items() if card}
        return sorted(levels, key=lambda rule: (levels[rule], due.get(rule, far)))[:count]

"""A run of drills."""

import time
from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType

from tutor.engine.chance import Chance
from tutor.engine.viewers import ALL_SECRETS
from tutor.games import load_game
from tutor.i18n import Lines, Sentences, Words, msg
from tutor.learning.play.drills import Drill, make_drill
from tutor.learning.play.hints import Hint, rule_hint
from tutor.learning.play.playback import Playback
from tutor.learning.progress.mastery import Mastery
from tutor.ui.screens.rule import RuleScreen
from tutor.ui.screens.table import TableScreen
from tutor.ui.widgets.tray import Tile

LETTERS = "ABC"


class DrillScreen(TableScreen):
    HOST_SHARE, SHOWS_LOG = 0.5, False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(f"{letter},{letter.lower()},{index + 1}", f"letter({index})") for index, letter in enumerate(LETTERS)
    ]

    def __init__(self, game_id: str, rules: Sequence[str], seed: int | None = None) -> None:
        self._game, self._rules = load_game(game_id), rules
        self._chance = Chance(time.time_ns() if seed is None else seed)
        self._results: dict[int, bool] = {}
        self._index = 0
        self._picked: int | None = None
        self.drill = self._fresh()
        super().__init__(self.drill.narrator, Playback(self.drill.match, ALL_SECRETS))

    def _fresh(self) -> Drill:
        while (drill := make_drill(self._game, self._rules[self._index], self._chance)) is None:
            pass
        return drill

    def trail(self) -> Sequence[Words]:
        return [self.narrator.glossary.game(), msg("Drills")]

    def corner(self) -> Words:
        return msg("question {number} of {count}", number=self._index + 1, count=len(self._rules))

    def host_says(self) -> tuple[Words, str]:
        drill = self.drill
        if self._picked is None:
            options = (
                msg("{letter}. {option}", letter=letter, option=option.words)
                for letter, option in zip(LETTERS, drill.options, strict=False)
            )
            return Lines([drill.question, *options]), ""
        picked = drill.options[self._picked]
        answer = next(option.words for option in drill.options if option.right)
        verdict = (
            [msg("Right!")]
            if picked.right
            else [Sentences([msg("Not quite."), picked.why_not]), msg("The answer: {answer}", answer=answer)]
        )
        score = msg(
            "That is all: {right} right out of {count}.", right=sum(self._results.values()), count=len(self._rules)
        )
        return Lines(
            [*verdict, drill.explanation, *([score] if self._is_last else [])]
        ), "right" if picked.right else "wrong"

    @property
    def _is_last(self) -> bool:
        return self._index + 1 == len(self._rules)

    def buttons(self) -> list[Tile]:
        if self._picked is None:
            return [
                Tile(letter, info=option.words, action=partial(self._answer, index))
                for index, (letter, option) in enumerate(zip(LETTERS, self.drill.options, strict=False))
            ]
        return [
            Tile(msg("Back"), action=self.action_back) if self._is_last else Tile(msg("Continue"), action=self._next)
        ]

    def hints(self) -> list[Hint]:
        return [rule_hint(self._game.id, self.drill.rule)]

    def action_why(self) -> None:
        self.app.push_screen(RuleScreen(self._game.id, self.drill.rule))

    def action_letter(self, index: int) -> None:
        if self._picked is None and index < len(self.drill.options):
            self._answer(index)

    def _answer(self, index: int) -> None:
        self._picked, right = index, self.drill.options[index].right
        # Only the first answer counts: after an undo, the learner has seen the right one.
        if self._index not in self._results:
            self._results[self._index] = right
            Mastery(self.tutor.progress, self._game.id).note([self.drill.rule], right=right)
        self.changed()

    def _next(self) -> None:
        self._index, self._picked = self._index + 1, None
        self.drill = self._fresh()
        self.window = Playback(self.drill.match, ALL_SECRETS)
        self.changed()

    def take_back(self) -> None:
        self._picked = None
        self.changed()

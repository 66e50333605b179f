"""A game with real cards. It is the answers that the table gave, played through the game's hosting script."""

from collections.abc import Mapping
from typing import NamedTuple

from tutor.engine.game import AnyGame
from tutor.engine.hosting import Choice, Prompt
from tutor.engine.position import Position


class Answered(NamedTuple):
    prompt: Prompt
    choice: Choice


class Frontier(NamedTuple):
    """Where the game had got to when an earlier answer was taken back."""

    key: str
    round: int


class HostedGame:
    def __init__(
        self,
        game: AnyGame,
        position: Position,
        answers: Mapping[str, str] | None = None,
        frontier: Frontier | None = None,
    ) -> None:
        """An answer is kept under its prompt's key, and counts for as long as it is one that the prompt allows."""
        self.game, self.position, self.answers, self.frontier = game, position, dict(answers or {}), frontier
        self._replay()

    @property
    def is_over(self) -> bool:
        return not self.prompt.choices

    def _replay(self) -> None:
        self._script = self.game.host(self.position)
        self.prompt = next(self._script)
        self.path: list[Answered] = []
        self._go_on()

    def _go_on(self) -> None:
        while choice := self._allowed(self.answers.get(self.prompt.key)):
            self.path.append(Answered(self.prompt, choice))
            self.prompt = self._script.send(choice.value)
        mark = self.frontier
        if mark is None or self.prompt.key == mark.key or self.prompt.round > mark.round:
            self.frontier, self.answers = None, {prompt.key: choice.value for prompt, choice in self.path}

    def _allowed(self, value: str | None) -> Choice | None:
        return next((each for each in self.prompt.choices if each.value == value and not each.refusal), None)

    def answer(self, value: str) -> None:
        self.answers[self.prompt.key] = value
        self._go_on()

    def undo(self) -> None:
        """Back to the last prompt that waited for the table."""
        while self.path:
            prompt = self.path.pop().prompt
            del self.answers[prompt.key]
            if not prompt.is_automatic:
                break
        self._replay()

    def ask_again(self, key: str) -> None:
        """The answers that came after it are kept, and used again wherever they still fit."""
        self._mark()
        self.answers.pop(key, None)
        self._replay()

    def reseat(self, position: Position) -> None:
        """The same seats, under other names or house rules."""
        self._mark()
        self.position = position
        self._replay()

    def _mark(self) -> None:
        self.frontier = self.frontier or Frontier(self.prompt.key, self.prompt.round)

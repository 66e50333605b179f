"""Turns a line that a teacher has played into a scenario file."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tutor.engine.advancing import advance, pass_if_forced
from tutor.engine.chance import Chance
from tutor.engine.moves import PASS, Move, Seat
from tutor.engine.steps import Interval
from tutor.engine.viewers import ALL_SECRETS
from tutor.files.source import Source
from tutor.i18n import Words, msg
from tutor.learning.content.scenario import read_scenario
from tutor.learning.play.attempt import Attempt
from tutor.learning.play.solver import needs_no_luck
from tutor.tables.notation import Notation
from tutor.tables.table_file import TableFile
from tutor.tables.writing import table_text
from tutor.wording.cast import shown_names
from tutor.wording.narrator import Narrator
from tutor.wording.values import value_words

MOST_SHOWN, MOST_TAUGHT = 12, 3


class Goal(NamedTuple):
    words: Words
    #: As it stands in a file.
    keys: Mapping[str, Any]


class Recording:
    """One turn or round, in which the teacher moves for every seat."""

    def __init__(self, table: TableFile, moves: tuple[Move, ...] = ()) -> None:
        self.table, self.match = table, table.start(filmed=True)
        self.narrator = Narrator(table.game.id, shown_names(table.position.names))
        self.finished = False
        self._chosen: list[Move] = []
        self._rules: dict[Seat, list[str]] = {}
        self._advance()
        for move in moves:
            self.make(move)

    def _advance(self) -> None:
        self.finished = self.finished or advance(
            self.match,
            lambda match: pass_if_forced(match) if match.moves else None,
            ends_with=lambda step: isinstance(step, Interval),
        )

    def make(self, move: Move) -> None:
        told = len(self.match.log)
        if self.match.make(move) is None:
            self._chosen.append(move)
            self._rules.setdefault(move.seat, []).extend(entry.rule for entry in self.match.log[told:])
            self._advance()

    def undone(self) -> "Recording":
        return Recording(self.table, tuple(self._chosen[:-1]))

    @property
    def movers(self) -> list[Seat]:
        return sorted({move.seat for move in self._chosen if move.verb != PASS})

    def goals(self, you: Seat) -> list[Goal]:
        """What came about, less whatever would also have come about had this seat done nothing."""
        game, names, narrator = self.table.game, self.table.position.names, self.narrator
        goals = []
        if winners := self.match.state.winners:
            goals.append(
                Goal(msg("Won by {who}.", who=narrator.fact(winners)), {"winners": [names[seat] for seat in winners]})
            )
        seats = game.table(game.view(self.match.state, ALL_SECRETS))["seat"]
        for seat in self.match.state.clockwise_from(you):
            for key in game.seat_fields:
                value = seats[seat][key]
                label = msg("{title} · {status}", title=narrator.fact(seat), status=narrator.glossary.heading(key))
                goals.append(
                    Goal(
                        msg("{title}: {text}", title=label, text=value_words(narrator, value)),
                        {names[seat]: {key: "" if value is None else value}},
                    )
                )
        return [goal for goal in goals if self._needs_doing(you, goal)]

    def _attempt(self, text: str) -> Attempt:
        scenario = read_scenario(Source("", text))
        attempt = Attempt(scenario, scenario.steps[0], scenario.start())
        attempt.advance()
        return attempt

    def _needs_doing(self, you: Seat, goal: Goal) -> bool:
        idle = self._attempt(self._text(you, goal, {"title": "-", "say": "-"}, {}))
        idle.follow([])
        return bool(idle.misses()) or (any(move.verb != PASS for move in idle.moves) and self._can_be_missed(you, goal))

    def _can_be_missed(self, you: Seat, goal: Goal) -> bool:
        """Where the seat must move, a goal is worth setting if some random line misses it."""
        start, chance = self._attempt(self._text(you, goal, {"title": "-", "say": "-"}, {})), Chance(0)
        for trial in (start.fork() for _ in range(12)):
            while not trial.finished:
                trial.make(chance.pick(trial.match.legal_moves(you)))
            if trial.misses():
                return True
        return False

    def scenario_text(self, you: Seat, goal: Goal, texts: Mapping[str, Any]) -> str:
        """It shows the learner as little as will make the line sure."""
        others = [name for seat, name in enumerate(self.table.position.names) if seat != you]
        shows: list[dict[str, Any]] = [{"deck": count} if count else {} for count in range(MOST_SHOWN)]
        text = ""
        for show in [*shows, *(show | {"seats": others} for show in shows)]:
            attempt = self._attempt(text := self._text(you, goal, texts, show))
            if needs_no_luck(attempt, attempt.step.solution):
                break
        return text

    def _text(self, you: Seat, goal: Goal, texts: Mapping[str, Any], show: Mapping[str, Any]) -> str:
        write = Notation(self.table.game, self.table.position.names).write
        step = {
            "say": texts["say"],
            "hint": texts.get("hint"),
            "show": show,
            "goal": goal.keys,
            "teaches": list(dict.fromkeys(self._rules.get(you, ())))[:MOST_TAUGHT],
            "solution": [write(move) for move in self._chosen if move.seat == you],
            "others": [write(move) for move in self._chosen if move.seat != you],
        }
        steps = [{key: value for key, value in step.items() if value or key == "solution"}]
        return table_text(self.table, title=texts["title"], you=self.table.position.names[you], step=steps)

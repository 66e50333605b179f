"""The goals and the questions that a recorded step could have, from what the engine saw in it."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from tutor.engine.advancing import advance
from tutor.engine.chance import Chance
from tutor.engine.match import Match
from tutor.engine.moves import PASS, Seat
from tutor.engine.state import State
from tutor.engine.viewers import ALL_SECRETS, Viewer
from tutor.files.source import Source
from tutor.games import load_teaching
from tutor.games.seeds import read_seed
from tutor.i18n import Listing, Message, Words, msg
from tutor.learning.authoring.toml_editing import new_block
from tutor.learning.content.question import Question, Topic
from tutor.learning.content.scenario import Scenario, ScenarioStep, read_scenario
from tutor.learning.play.scenarios.attempt import Attempt
from tutor.learning.play.scenarios.verdicts import check_words
from tutor.tables.notation import Notation
from tutor.tables.writing import table_text

RANDOM_LINES, MOST_MOVES_ASKED = 12, 12
#: So many changes are asked about before any other kind of question.
LEADING = 3


class Aim(NamedTuple):
    words: Words
    #: As they stand in a step.
    keys: Mapping[str, Any]
    #: A question's answer.
    answer: Words = ""


def field_questions(game_id: str) -> dict[str, Message]:
    """How a step asks about each of a seat's fields. The most telling comes first."""
    return {key: Message(text, f"{game_id}-drills") for key, text in read_seed(game_id, "drills")["field"].items()}


def goal_words(scenario: Scenario, step: ScenarioStep) -> Words:
    return Listing([check_words(check, scenario.narrator) for check in step.goal.checks] if step.goal else [])


def question_words(scenario: Scenario, ask: Question) -> Words:
    narrator, game = scenario.narrator, scenario.table.game
    if ask.move:
        move = narrator.phrase(game.describe(ask.move))
        return msg("Is this allowed for {who}? {move}", who=narrator.fact(ask.move.seat), move=move)
    if ask.role:
        return msg("Who is the {role}?", role=narrator.fact(ask.role))
    if ask.about is Topic.WINNERS:
        return msg("Who wins?")
    if ask.seat is not None and (plain := field_questions(game.id).get(ask.about + "-count" * ask.count)):
        return narrator.fill(plain, {"who": ask.seat})
    about: Words = narrator.glossary.heading(ask.about)
    about = about if ask.seat is None else msg("{title} · {status}", title=narrator.fact(ask.seat), status=about)
    return msg("{thing}: how many cards?", thing=about) if ask.count else msg("{thing}: what will it be?", thing=about)


class Aims:
    def __init__(self, scenario: Scenario, start: State, played: Mapping[str, Any]) -> None:
        """`played` has the step's keys but for its goal or question."""
        self._scenario, self._start, self._played = scenario, start, played
        self._game, self._names, self._you = scenario.table.game, scenario.table.position.names, scenario.you
        self._end = self._followed(played)

    def _step(self, keys: Mapping[str, Any]) -> ScenarioStep:
        text = table_text(self._scenario.table, you=self._names[self._you]) + new_block("step", {"say": "-", **keys})
        return read_scenario(Source("", text)).steps[0]

    def _attempt(self, keys: Mapping[str, Any]) -> Attempt:
        return Attempt(self._scenario, self._step(keys), Match(self._game, self._start.copy()))

    def _followed(self, keys: Mapping[str, Any]) -> Attempt:
        attempt = self._attempt(keys)
        attempt.follow(attempt.step.solution)
        return attempt

    def _seats(self, state: State, viewer: Viewer = ALL_SECRETS) -> list[dict[str, Any]]:
        return list(self._game.table(self._game.view(state, viewer))["seat"])

    def _secret_roles(self) -> dict[Seat, str]:
        """Those that the learner does not know at the start."""
        key = self._game.role_key
        known, real = self._seats(self._start, self._you), self._seats(self._end.match.state)
        return {seat: real[seat][key] for seat in self._start.seats if real[seat][key] and not known[seat][key]}

    def goals(self) -> list[Aim]:
        """What came about, less whatever the learner could not have missed."""
        others, aims = self._other_lines(), []
        for goal in self._outcomes():
            step = self._step({**self._played, "goal": goal})
            assert step.goal is not None
            missed = [bool(step.goal.misses(line.match, line.records)) for line in others]
            must_move = any(move.verb != PASS for move in others[0].moves)
            if missed[0] or (must_move and any(missed)):
                aims.append(Aim(goal_words(self._scenario, step), {**self._played, "goal": goal}))
        return aims

    def _other_lines(self) -> list[Attempt]:
        """Doing nothing, and then some at random."""
        start, chance = self._attempt(self._played), Chance(0)
        start.advance()
        idle, *trials = (start.fork() for _ in range(1 + RANDOM_LINES))
        idle.follow([])
        for trial in trials:
            while not trial.finished:
                trial.make(chance.pick(trial.match.legal_moves(self._you)))
        return [idle, *trials]

    def _outcomes(self) -> Iterator[dict[str, Any]]:
        state, roles = self._end.match.state, self._secret_roles()
        if state.winners:
            yield {"winners": [self._names[seat] for seat in state.winners]}
        seats = self._seats(state)
        for seat in state.clockwise_from(self._you):
            is_only_one = list(roles.values()).count(roles.get(seat, "")) == 1
            for holder in (*[roles.get(seat)] * is_only_one, self._names[seat]):
                for key, field in self._game.seat_fields.items():
                    if field.kind == "number":
                        # A bound, so that a pupil who does better than the teacher is not told that it is wrong.
                        yield from ({str(holder): {key: f"{sign} {seats[seat][key]}"}} for sign in (">=", "<="))
                    elif key != self._game.role_key:
                        yield {str(holder): {key: "" if seats[seat][key] is None else seats[seat][key]}}
        for rule in dict.fromkeys(entry.rule for entry in self._end.records if not entry.quiet):
            yield {"fired": [rule]}

    def questions(self) -> list[Aim]:
        """The likeliest first: what the step changed, the table as it stands at the start, and what stayed the same."""
        aims, start = [], Match(self._game, self._start.copy())
        changed, same = (
            [({**self._played, "ask": ask}, self._end.match) for ask in asks] for asks in self._about_the_end()
        )
        at_start = [({"ask": ask}, start) for ask in self._about_the_start()]
        # Having the pupil's own life or score stay as it was is often the very point.
        for keys, match in (*changed[:LEADING], *same[:1], *at_start[:1], *changed[LEADING:], *at_start[1:], *same[1:]):
            question = self._step(keys).ask
            assert question is not None
            answer = question.words(self._scenario.narrator, question.value(match))
            aims.append(Aim(question_words(self._scenario, question), keys, answer))
        return aims

    def _about_the_end(self) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
        """What has changed, and the numbers that have not."""
        state = self._end.match.state
        changed: list[dict[str, Any]] = [{"about": "winners"}] if state.winners else []
        before, after, same = self._seats(self._start), self._seats(state), []
        for asked in field_questions(self._game.id):
            key = asked.removesuffix("-count")
            for seat in state.clockwise_from(self._you):
                ask = {"seat": self._names[seat], "about": key, **({"count": True} if key != asked else {})}
                if before[seat][key] != after[seat][key]:
                    changed.append(ask)
                elif self._game.seat_fields[key].kind == "number":
                    same.append(ask)
        return changed, same

    def _about_the_start(self) -> Iterator[dict[str, Any]]:
        yield from ({"about": "who", "role": role} for role in sorted(set(self._secret_roles().values())))
        write, match = Notation(self._game, self._names).write, Match(self._game, self._start.copy())
        is_over = self._game.round_is_over
        if is_over(match.state) or advance(match, lambda _: None, ends_with=lambda _: is_over(match.state)):
            return  # The next choice is on a table that the pupil has not seen.
        moves = [*load_teaching(self._game.id).misplays(match.state, self._you), *match.legal_moves(self._you)]
        for move in list(dict.fromkeys(move for move in moves if move.verb != PASS))[:MOST_MOVES_ASKED]:
            yield {"about": "allowed", "move": write(move)}

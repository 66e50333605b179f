"""Proves a scenario by playing it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from tutor.engine.chance import Chance
from tutor.engine.game import AnyGame
from tutor.engine.moves import PASS
from tutor.engine.viewers import ALL_SECRETS
from tutor.files.problems import Problem
from tutor.files.source import Source
from tutor.games import load_teaching
from tutor.i18n import Sentences, Words, msg
from tutor.learning.content.scenario import Scenario
from tutor.learning.play.scenarios import blame, verdicts
from tutor.learning.play.scenarios.attempt import Attempt, moves_on
from tutor.learning.play.scenarios.solver import DEALS, needs_no_luck
from tutor.tables.expect import Miss
from tutor.tables.notation import Notation
from tutor.tables.playing import Refusal, play_moves
from tutor.wording.narrator import Narrator


class Flaw(NamedTuple):
    #: For someone who writes the file.
    words: Words
    #: For someone who uses the editor.
    in_editor: Words


_AGAIN = msg("What was recorded no longer works from this position. Record the step again.")


def refused(refusal: Refusal, narrator: Narrator) -> Words:
    return Sentences([msg("Move {number} is refused.", number=refusal.number), narrator.in_full(refusal.record)])


def unexpected(miss: Miss, narrator: Narrator) -> Words:
    key = (
        miss.check.key
        if miss.check.seat is None
        else msg("{title} · {status}", title=narrator.fact(miss.check.seat), status=miss.check.key)
    )
    wanted = "".join(map(str, miss.check.wanted)) if isinstance(miss.check.wanted, tuple) else str(miss.check.wanted)
    return msg(
        "The result is missed: {key} should be {wanted}, but is {found}.", key=key, wanted=wanted, found=str(miss.found)
    )


def roster_problems(game: AnyGame, view: Any, narrator: Narrator) -> Iterator[Words]:
    for role in load_teaching(game.id).unusual_roles(view):
        yield msg(
            'A table of this size would not have this card: {role}. Change it, or say so under "rulings".',
            role=narrator.fact(role),
        )


def scenario_problems(scenario: Scenario, *, strict: bool) -> Iterator[Problem]:
    """`strict` also wants every move written for the other seats to be made, a rule behind each graded step, and
    a table that a new game could deal.

    Without it, a step in which the engine shows no rule is put down to its phase.
    """
    source, narrator, match = Source.read(scenario.path), scenario.narrator, scenario.table.start()
    if refusal := play_moves(match, scenario.table.moves):
        yield Problem(refused(refusal, narrator), source.line_of(("moves",)), ("moves",))
    if strict:
        yield from map(Problem, roster_problems(match.game, match.game.view(match.state, ALL_SECRETS), narrator))
    for index, step in enumerate(scenario.steps):
        for what in _step_problems(Attempt(scenario, step, match), scenario, strict=strict):
            yield Problem(
                what.words if isinstance(what, Flaw) else what, source.line_of(("step", index)), ("step", index)
            )
    for miss in scenario.expect.misses(match, match.log) if scenario.expect else ():
        yield Problem(unexpected(miss, narrator), source.line_of(("expect",)), ("expect",))


def findings_for_teachers(scenario: Scenario) -> dict[int | None, list[Words]]:
    """By step. Those under None are about the whole."""
    match = scenario.table.start()
    refusal = play_moves(match, scenario.table.moves)
    found: dict[int | None, list[Words]] = {None: [refused(refusal, scenario.narrator)] if refusal else []}
    for index, step in enumerate(scenario.steps):
        problems = _step_problems(Attempt(scenario, step, match), scenario, strict=False)
        said = [what.in_editor if isinstance(what, Flaw) else what for what in problems]
        found[index] = [what for at, what in enumerate(said) if what not in said[:at]]
    return {index: each for index, each in found.items() if each}


def broken_steps(scenario: Scenario) -> list[int]:
    """The numbers of those whose recorded moves no longer work. It is quick enough for a list of scenarios."""
    match, broken = scenario.start(), []
    for number, step in enumerate(scenario.steps, 1):
        attempt = Attempt(scenario, step, match)
        if moves_on(step) and (attempt.follow(step.solution) or attempt.misses() or attempt.untaught):
            broken.append(number)
    return broken


def _step_problems(attempt: Attempt, scenario: Scenario, *, strict: bool) -> Iterator[Words | Flaw]:
    step, narrator = attempt.step, scenario.narrator
    if step.goal:
        attempt.advance()
    start = attempt.fork()
    if step.is_graded and not start.fits_habits:
        yield msg("The seats have already gone against their habits.")
    refusal = attempt.follow(step.solution) if moves_on(step) else None
    if refusal:
        yield Flaw(refused(refusal, narrator), Sentences([narrator.text(refusal.record), _AGAIN]))
        return
    if step.goal:
        yield from _task_problems(start, attempt, narrator)
    if step.ask:
        yield from _question_problems(start, attempt)
    if strict and step.is_graded and not blame.rule_of_step(attempt):
        yield msg('A mistake in this step would have no rule to its name. Give the step a "teaches".')
    if untaught := attempt.untaught:
        claim = msg(
            "The step claims to teach what does not happen in it: {rules} ({ids}).",
            rules=verdicts.rule_titles(narrator, untaught),
            ids=", ".join(untaught),
        )
        yield Flaw(claim, _AGAIN)
    notation = Notation(attempt.match.game, scenario.table.position.names)
    for move in attempt.unplayed_others if strict else ():
        yield msg('"{move}" is never made: it is illegal, or its moment does not come.', move=notation.write(move))


def _task_problems(start: Attempt, solved: Attempt, narrator: Narrator) -> Iterator[Words | Flaw]:
    idle = start.fork()
    idle.follow([])
    if not idle.misses() and all(move.verb == PASS for move in idle.moves):
        yield msg("The task is solved by doing nothing.")
    elif start.step.by_odds and solved.moves and solved.misses():
        yield Sentences([msg("The solution is not the best choice."), verdicts.on_the_odds(solved)])
    elif misses := solved.misses():
        yield from (Flaw(unexpected(miss, narrator), _AGAIN) for miss in misses)
    elif start.step.by_odds and solved.moves and len(set(start.odds.wins.values())) == 1:
        yield msg("Every choice has the same odds, so there is nothing to judge.")
    elif not needs_no_luck(start, start.step.solution):
        yield Flaw(
            msg('The solution rests on something that the learner cannot see. Let them see it with "show".'),
            msg(
                "The pupil would need luck, since this depends on a hidden card. "
                "Show them the card, or choose another goal."
            ),
        )


def _question_problems(start: Attempt, played: Attempt) -> Iterator[Words | Flaw]:
    ask, chance = start.step.ask, Chance(0)
    assert ask is not None
    answer = ask.value(played.match)
    if len(ask.options(start.match, answer, chance)) < 2:
        yield msg("The question has only one possible answer.")
    for trial in start.reguessed(DEALS, chance):
        if (moves_on(start.step) and trial.follow(start.step.solution)) or ask.value(trial.match) != answer:
            yield Flaw(
                msg('The answer rests on something that the learner cannot see. Let them see it with "show".'),
                msg(
                    "The pupil could only guess, since this depends on a hidden card. "
                    "Show them the card, or ask something else."
                ),
            )
            return

"""Hints that climb: a nudge, the rule, the move. Each fits the position that the learner is in."""

from typing import NamedTuple

from tutor.engine.moves import PASS, Move
from tutor.engine.records import seen_by
from tutor.i18n import Words, msg
from tutor.learning.play.scenarios.attempt import Attempt
from tutor.learning.play.scenarios.solver import find_line
from tutor.wording.narrator import Narrator
from tutor.wording.rulebook import rulebook


class Hint(NamedTuple):
    words: Words
    #: The last hint names the move, so that a screen can point at it.
    move: Move | None = None


def rule_hint(game_id: str, rule_id: str, reading: str | None = None) -> Hint:
    rule = rulebook(game_id)[rule_id]
    return Hint(msg("{title}: {text}", title=rule.title, text=rule.readings[reading] if reading else rule.text))


def task_hints(attempt: Attempt, narrator: Narrator) -> list[Hint]:
    line = find_line(attempt)
    if not line:
        return [Hint(msg("There is no sure way to the goal from here. Undo your move and try something else."))]
    move, game = line[0], attempt.match.game
    nudge = attempt.step.hint if attempt.step.hint and not attempt.moves else _nudge(move, narrator)
    return [
        Hint(nudge),
        rule_hint(game.id, _rule_behind(attempt, move)),
        Hint(narrator.phrase(game.describe(move)), move),
    ]


def _nudge(move: Move, narrator: Narrator) -> Words:
    if move.verb == PASS:
        return msg("Is there anything more that you need to do right now?")
    if not move.pieces:
        return msg("Think about what your role can do.")
    return msg("You can still get there. Think about this: {thing}.", thing=narrator.fact(move.pieces[0]))


def _rule_behind(attempt: Attempt, move: Move) -> str:
    """A rule that the move fires, if possible one that the step teaches."""
    match = attempt.match.fork()
    refusal = match.make(move)
    rules = [rule for entry in ([refusal] if refusal else seen_by(match.log, attempt.you)) for rule in entry.rules]
    taught = [rule for rule in attempt.step.teaches if rule in rules]
    return (taught or rules or [f"{attempt.match.state.phase}-phase"])[0]

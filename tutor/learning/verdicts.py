"""What the learner is told after a line or an answer."""

from typing import Any

from tutor.engine.match import Match
from tutor.engine.moves import Seat
from tutor.engine.records import Record, seen_by
from tutor.i18n import Listing, Sentences, Words, msg
from tutor.learning.attempt import Attempt
from tutor.tables.expect import Comparison, Miss, look_up
from tutor.tables.narrator import Narrator
from tutor.tables.playing import play_moves
from tutor.tables.rulebook import rulebook
from tutor.tables.values import value_words


def rule_titles(narrator: Narrator, rules: list[str]) -> Words:
    return Listing([rulebook(narrator.game_id)[rule].title for rule in rules])


def missed(attempt: Attempt, narrator: Narrator) -> Words:
    miss = attempt.misses()[0]
    cause = _cause(attempt, miss.check.key, miss.check.seat)
    reason = attempt.step.wrong or (narrator.in_full(cause) if cause else "")
    return Sentences([msg("Not quite."), _shortfall(attempt, miss, narrator), reason])


def _shortfall(attempt: Attempt, miss: Miss, narrator: Narrator) -> Words:
    check, game = miss.check, attempt.match.game
    if check.key == "fired":
        rules = rule_titles(narrator, [rule for rule in check.wanted if rule not in miss.found])
        return msg("This step is about something that did not happen: {rules}.", rules=rules)
    if check.key == "winners" and check.wanted:
        return msg("The goal was a win for {winners}.", winners=value_words(narrator, check.wanted))
    if check.seat is None:
        return ""
    found = look_up(game, game.table(game.view(attempt.match.state, attempt.you)), check.key, check.seat)
    return msg(
        "{heading} for {who} came to {found}; the goal was {wanted}.",
        who=narrator.fact(check.seat),
        heading=narrator.glossary.heading(check.key),
        found=value_words(narrator, found),
        wanted=_wanted(check.wanted, narrator),
    )


def _wanted(wanted: Any, narrator: Narrator) -> Words:
    if not isinstance(wanted, Comparison):
        return value_words(narrator, wanted)
    number = wanted.number + {">": 1, "<": -1}.get(wanted.sign, 0)
    if wanted.sign.startswith(">"):
        return msg("at least {number}", number=number)
    if wanted.sign.startswith("<"):
        return msg("at most {number}", number=number)
    return msg("anything but {number}", number=number) if wanted.sign == "!=" else number


def answered(attempt: Attempt, narrator: Narrator, answer: Any, *, right: bool) -> Words:
    ask = attempt.step.ask
    assert ask is not None
    words = value_words(narrator, answer)
    verdict = msg("Right!") if right else msg("Not quite. The answer: {answer}.", answer=words)
    if ask.move and (refusal := play_moves(attempt.match.fork(), [ask.move])):
        return Sentences([verdict, narrator.because(refusal.seen_by(attempt.you)), attempt.step.then or ""])
    if ask.role:
        game = attempt.match.game
        found = [
            each
            for each in game.insights(game.view(attempt.match.state, attempt.you))
            if each.facts.get("role") == ask.role
        ]
        return Sentences([verdict, attempt.step.then or Sentences([narrator.in_full(each) for each in found[-1:]])])
    cause = _cause(attempt, ask.about, ask.seat)
    return Sentences([verdict, attempt.step.then or (narrator.because(cause) if cause else "")])


def _cause(attempt: Attempt, key: str, seat: Seat | None) -> Record | None:
    """The last thing that the learner saw change a value, or failing that, the last telling thing of all."""
    match = attempt.match
    changes = [index for index in range(attempt.first_record, len(match.log)) if _changed(match, index, key, seat)]
    visible = seen_by(attempt.records, attempt.you)
    taught = [entry for entry in visible if set(entry.rules) & set(attempt.step.teaches)]
    candidates = (
        seen_by([match.log[index] for index in changes], attempt.you)
        or taught
        or [entry for entry in visible if not entry.quiet]
    )
    return candidates[-1] if candidates else None


def _changed(match: Match, index: int, key: str, seat: Seat | None) -> bool:
    if seat is None or not match.frames or index == 0:
        return False
    game = match.game
    before, after = (
        look_up(game, game.table(game.view(match.frames[at], None)), key, seat) for at in (index - 1, index)
    )
    return bool(before != after)

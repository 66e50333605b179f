"""What the learner is told after a line or an answer."""

from fractions import Fraction
from typing import Any

from tutor.engine.match import Match
from tutor.engine.moves import Seat
from tutor.engine.records import Record, seen_by
from tutor.engine.viewers import ALL_SECRETS
from tutor.i18n import Clause, Listing, Sentences, Words, msg
from tutor.learning.play.scenarios.attempt import Attempt
from tutor.tables.expect import Bound, Check, Miss, look_up
from tutor.tables.playing import play_moves
from tutor.wording.narrator import Narrator
from tutor.wording.rulebook import rulebook
from tutor.wording.values import value_words


def rule_titles(narrator: Narrator, rules: list[str]) -> Words:
    return Listing([rulebook(narrator.game_id)[rule].title for rule in rules])


def missed(attempt: Attempt, narrator: Narrator) -> Words:
    opening = msg("Not quite.")
    if attempt.step.by_odds and attempt.moves:
        return Sentences([opening, on_the_odds(attempt), attempt.step.wrong or attempt.step.hint or ""])
    if attempt.step.wrong:
        return Sentences([opening, attempt.step.wrong])
    miss = attempt.misses()[0]
    is_traceable = not (isinstance(miss.check.wanted, list) or miss.check.role)
    cause = cause_of(attempt, miss.check.key, miss.check.seat) if is_traceable else None
    reason = narrator.in_full(cause) if cause else attempt.step.hint or ""
    return Sentences([opening, _shortfall(attempt, miss, narrator), reason])


def on_the_odds(attempt: Attempt) -> Words:
    """What a choice was worth, apart from how it turned out. Nothing, for a step that is judged by its result."""
    if not (attempt.step.by_odds and attempt.moves):
        return ""
    own, best, worked = attempt.odds.of(attempt.moves[0]), attempt.odds.best, not attempt.shortfalls()
    if own == 1:
        return msg("From what you could know, that works every time.")
    if own == best:
        luck = "" if worked else msg("You were unlucky this time.")
        worth = msg("From what you could know, that works {often}, and nothing does better.", often=_how_often(own))
    elif own:
        luck = msg("You were lucky this time.") if worked else ""
        worth = msg(
            "From what you could know, that works {often}. Another choice works {better}.",
            often=_how_often(own),
            better=_how_often(best),
        )
    else:
        luck, worth = (
            "",
            msg("From what you could know, that never works. Another choice works {better}.", better=_how_often(best)),
        )
    return Sentences([luck, worth])


def _how_often(share: Fraction) -> Words:
    if share == 1:
        return msg("every time")
    return msg("in {wins} of every {deals} deals", wins=share.numerator, deals=share.denominator)


def _shortfall(attempt: Attempt, miss: Miss, narrator: Narrator) -> Words:
    check, game = miss.check, attempt.match.game
    if check.key == "fired":
        rules = rule_titles(narrator, [rule for rule in check.wanted if rule not in miss.found])
        return msg("This step is about something that did not happen: {rules}.", rules=rules)
    if check.key == "winners" and check.wanted:
        return msg("The goal was a win for {winners}.", winners=value_words(narrator, check.wanted))
    if check.role:
        # The engine's reason would name the seat.
        return msg("The goal was this: {goal}.", goal=check_words(check, narrator))
    if check.seat is None:
        return ""
    found = look_up(game, game.table(game.view(attempt.match.state, attempt.you)), check.key, check.seat)
    values = {
        "who": narrator.fact(check.seat),
        "found": value_words(narrator, found),
        "wanted": _wanted(check.wanted, narrator),
    }
    return narrator.sentence(f"missed-{check.key}{'' if check.wanted or check.wanted == 0 else '-none'}", values)


def check_words(check: Check, narrator: Narrator) -> Words:
    if check.key in ("fired", "refused_by"):
        rules = rule_titles(narrator, check.wanted if check.key == "fired" else [check.wanted])
        return (
            msg("This happens: {rules}", rules=rules)
            if check.key == "fired"
            else msg("This is refused: {rules}", rules=rules)
        )
    if check.key == "winners":
        return msg("Won by {who}.", who=value_words(narrator, check.wanted))
    about: Words = narrator.glossary.heading(check.key) if check.key not in ("refused", "waiting") else check.key
    if check.role or check.seat is not None:
        about = msg(
            "{title} · {status}",
            title=narrator.fact(check.role if check.seat is None or check.role else check.seat),
            status=about,
        )
    return msg("{title}: {text}", title=about, text=_wanted(check.wanted, narrator))


def _wanted(wanted: Any, narrator: Narrator) -> Words:
    if not isinstance(wanted, Bound):
        return value_words(narrator, wanted)
    number = wanted.number + {">": 1, "<": -1}.get(wanted.sign, 0)
    if wanted.sign.startswith(">"):
        return msg("at least {number}", number=number)
    if wanted.sign.startswith("<"):
        return msg("at most {number}", number=number)
    return msg("anything but {number}", number=number) if wanted.sign == "!=" else number


def wrong_answer(question: Words, answer: Words) -> Words:
    return msg('{question} The wrong answer was "{answer}".', answer=Clause(answer), question=question)


def answered(attempt: Attempt, narrator: Narrator, answer: Any, *, right: bool) -> Words:
    assert attempt.step.ask is not None
    words = attempt.step.ask.words(narrator, answer)
    verdict = msg("Right!") if right else msg("Not quite. The answer: {answer}.", answer=Clause(words))
    return Sentences([verdict, reason_for_answer(attempt, narrator)])


def reason_for_answer(attempt: Attempt, narrator: Narrator) -> Words:
    ask, then = attempt.step.ask, attempt.step.then
    assert ask is not None
    if ask.move and (refusal := play_moves(attempt.match.fork(), [ask.move])):
        return Sentences([narrator.because(refusal.seen_by(attempt.you)), then or ""])
    if ask.role:
        found = [each for each in ask.records(attempt.match) if each.facts.get("role") == ask.role]
        return then or Sentences([narrator.in_full(each) for each in found[-1:]])
    cause = cause_of(attempt, ask.about, ask.seat) or _taught(attempt)
    return then or (narrator.because(cause) if cause else "")


def cause_of(attempt: Attempt, key: str, seat: Seat | None) -> Record | None:
    """The last thing that the learner saw change a value."""
    match = attempt.match
    changes = [match.log[at] for at in range(attempt.first_record, len(match.log)) if _changed(match, at, key, seat)]
    return next(reversed(seen_by(changes, attempt.you)), None)


def _taught(attempt: Attempt) -> Record | None:
    taught = [entry for entry in seen_by(attempt.records, attempt.you) if set(entry.rules) & set(attempt.step.teaches)]
    return next(reversed(taught), None)


def _changed(match: Match, index: int, key: str, seat: Seat | None) -> bool:
    if seat is None or not match.frames:
        return False
    game, frames = match.game, [match.first_frame, *match.frames][index : index + 2]
    before, after = (look_up(game, game.table(game.view(frame, ALL_SECRETS)), key, seat) for frame in frames)
    return bool(before != after)

"""The cards that a learner has collected. They are read from the attempts, so a later mistake takes none away."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Sequence

from tutor.learning.progress.attempts import StoredAttempt
from tutor.learning.progress.grading import evidence
from tutor.learning.progress.mastery import CARRIED, is_right, is_weak

#: A guess is often right, so stickers are given only while the latest answers, on any rule, cannot be guesses.
#: Among them there must be so many right, and so many more for each wrong one.
LATEST, FEWEST_RIGHT, TO_MAKE_UP = 20, 4, 1.5


def _is_no_guessing(latest: Collection[bool]) -> bool:
    right = sum(latest)
    return right >= FEWEST_RIGHT + TO_MAKE_UP * (len(latest) - right)


def stickers_after(attempts: Sequence[StoredAttempt], cards: Iterable[str]) -> list[str]:
    """In the order won. A card is won once its rule is at least being learned, by someone who is not guessing."""
    missing, won = list(cards), []
    latest: deque[bool] = deque(maxlen=LATEST)
    answers: dict[str, list[bool]] = defaultdict(list)
    for attempt in (*(each for each in attempts if each.outcome in CARRIED), *evidence(attempts)):
        latest.append(is_right(attempt))
        for rule in attempt.rules:
            answers[rule].append(is_right(attempt))
        if is_right(attempt) and _is_no_guessing(latest):
            won += [card for card in missing if card in answers and not is_weak(answers[card])]
            missing = [card for card in missing if card not in won]
    return won

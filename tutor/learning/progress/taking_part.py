"""The whole games that a learner has played, and the class's questions that they have answered.

Each is an attempt whose id says what it is, so recording it again, after a restart or from two windows, adds nothing.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.i18n import Words
from tutor.learning.progress.attempts import Outcome, StoredAttempt, Subject
from tutor.learning.progress.grading import as_quote
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.places import Kind


class Played(NamedTuple):
    #: Finished or not.
    games: int = 0
    rounds: int = 0


def record_game(progress: Progress, game_id: str, deal: str, rounds: int) -> None:
    """`deal` names the game, and `rounds` counts the one under way. Neither winning nor any move is graded."""
    attempts, query = progress.attempts(game_id), "SELECT count(*) FROM attempt WHERE (learner, game, kind, material)"
    ((known,),) = progress.store.read(f"{query} = (?, ?, ?, ?)", progress.learner, game_id, Kind.GAME.value, deal)
    if known < rounds:
        with progress.store.together():
            for number in range(1, rounds + 1):
                subject = Subject(Kind.GAME.value, deal, str(number))
                attempts.add(subject, Outcome.MET, id=f"played/{game_id}/{deal}/{number}")


def record_answer(
    progress: Progress, game_id: str, asking: str, question: Words = "",
    *, is_right: bool, rules: Sequence[str] = (), mistake: Words = "", scenario: str = "", replay: str = "",
) -> None:  # fmt: skip
    """`asking` names one putting of a question to the class, and only its first answer is kept.

    It counts for or against `rules`: a wrong one against the first alone. With none, it is only counted.
    `replay` is as for a mistake in that `scenario`, or with none, in a drill.
    """
    attempts, subject = progress.attempts(game_id), Subject(Kind.QUESTION.value, scenario, asking)
    with progress.store.together():
        attempts.add(subject, Outcome.MET, what=as_quote(question), id=f"posed/{game_id}/{asking}")
        attempts.add(
            subject,
            Outcome.RIGHT if is_right else Outcome.WRONG,
            rules if is_right else rules[:1],
            as_quote(mistake) if mistake and not is_right else "",
            replay,
            id=f"asked/{game_id}/{asking}",
        )


def played_in(attempts: Iterable[StoredAttempt]) -> Played:
    rounds = Counter(each.subject.material for each in attempts if each.subject.kind == Kind.GAME)
    return Played(len(rounds), rounds.total())

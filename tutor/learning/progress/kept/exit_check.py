"""A sitting of the exit check. Its questions are fixed when it begins, and no other begins until it ends."""

import secrets
from collections.abc import Mapping

from tutor.engine.chance import Chance
from tutor.learning.content.course import course
from tutor.learning.progress.attempts import Subject
from tutor.learning.progress.grading import Grader
from tutor.learning.progress.kept.drills import KeptDrills, SavedDrills
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.places import Kind, Place
from tutor.learning.progress.sittings import Sitting, sittings_in
from tutor.learning.progress.store import unique_id


def _place(progress: Progress, game_id: str) -> Place:
    return progress.place(game_id, Kind.EXIT_CHECK, "latest")


class KeptExitCheck(KeptDrills):
    IS_BASIC = True

    @classmethod
    def begin(
        cls, progress: Progress, game_id: str, occasion: str = "", rulings: Mapping[str, str] | None = None,
        seed: int | None = None,
    ) -> "KeptExitCheck":  # fmt: skip
        # A clock would not do: on Windows, tablets that are sent here together would get the same questions.
        chance = Chance(secrets.randbits(62) if seed is None else seed)
        rules = [chance.pick(row) for row in course(game_id).exit_check]
        run = SavedDrills(rules, chance.value, 0, [], None, dict(rulings or {}), (), unique_id(), occasion)
        kept = cls(progress, game_id, run, _place(progress, game_id))
        kept._save(replacing=True)
        return kept

    @classmethod
    def open(cls, progress: Progress, game_id: str, occasion: str, rulings: Mapping[str, str]) -> "KeptExitCheck":
        """The latest sitting, unless that is over and the teacher has sent the class here again."""
        run = SavedDrills.read((place := _place(progress, game_id)).saved.text, game_id)
        is_sent_anew = run is not None and occasion not in ("", run.occasion)
        if run is None or (is_sent_anew and run.is_finished):
            return cls.begin(progress, game_id, occasion, rulings)
        kept = cls(progress, game_id, run._replace(occasion=occasion or run.occasion), place)
        if is_sent_anew:
            kept._save()
        return kept

    @property
    def occasion(self) -> str:
        return self._run.occasion

    @property
    def is_over(self) -> bool:
        """The last answer has been given, and its verdict put away."""
        return self._run.is_finished and self.picked is None

    def sitting(self) -> Sitting | None:
        found = (each for each in sittings_in(self._attempts.all(), self.game_id) if each.name == self._run.sitting)
        return next(found, None)

    def go_on(self) -> None:
        (self.take_back if self.is_last else super().go_on)()

    def _grader(self) -> Grader:
        return Grader(self._attempts, Subject(Kind.EXIT_CHECK.value, self._run.sitting, str(self.index + 1)))

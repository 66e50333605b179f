"""A run of drills that is graded and saved as it is answered."""

import json
import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from zlib import crc32

from tutor.engine.chance import Chance
from tutor.games import game_ids, load_game
from tutor.i18n import SOURCE_LANGUAGE, Words, translator
from tutor.learning.play.drills import Drill, make_drill
from tutor.learning.progress.attempts import Subject
from tutor.learning.progress.grading import Grader
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.places import Kind, Place, fields_of, list_of
from tutor.wording.rulebook import rulebook

#: A bookmark's material, for each of the two runs that a learner may have under way in a game.
REVIEW, ONE_RULE = "review", "rule"
MOST_SEARCHES = 20
#: How many questions on a rule are made in the hope of one that has not been asked. Some rules have only one.
FRESH_TRIES = 4


class SavedDrills(NamedTuple):
    rules: list[str]
    #: What the present question is made from.
    seed: int
    position: int
    #: Whether the first answer was right, for each question that has had one.
    firsts: list[bool]
    picked: int | None
    #: The house rules when the run began, so that its questions stay the same.
    rulings: Mapping[str, str] = {}
    #: The gist of each question before the present one.
    asked: Sequence[str] = ()
    #: For an exit check: its name among the attempts, and the teacher's sending that it answers.
    sitting: str = ""
    occasion: str = ""

    @classmethod
    def read(cls, text: str, game_id: str) -> "SavedDrills | None":
        """None if it is damaged, or names a rule that there is not."""
        fields = fields_of(text)
        rules, firsts = list_of(str, fields.get("rules")), list_of(bool, fields.get("firsts"))
        numbers, picked = list_of(int, [fields.get("seed"), fields.get("position")]), fields.get("picked")
        if not rules or firsts is None or not numbers or game_id not in game_ids("teaching"):
            return None
        seed, position = numbers
        if not (0 <= position < len(rules) and len(firsts) - position in (0, 1) and {*rules} <= {*rulebook(game_id)}):
            return None
        picked = picked if type(picked) is int and len(firsts) > position else None
        rulings, asked = fields.get("rulings"), list_of(str, fields.get("asked")) or []
        names = list_of(str, [fields.get("sitting"), fields.get("occasion")]) or []
        return cls(rules, seed, position, firsts, picked, rulings if isinstance(rulings, dict) else {}, asked, *names)

    @property
    def is_finished(self) -> bool:
        return len(self.firsts) == len(self.rules)


def _place(progress: Progress, game_id: str, is_review: bool) -> Place:
    return progress.place(game_id, Kind.DRILLS, REVIEW if is_review else ONE_RULE)


def has_unfinished_review(progress: Progress, game_id: str) -> bool:
    run = SavedDrills.read(_place(progress, game_id, True).saved.text, game_id)
    return run is not None and not run.is_finished


def drill_from(game_id: str, rule: str, chance: Chance, rulings: object, *, is_basic: bool = False) -> Drill:
    house = rulings if isinstance(rulings, dict) else {}
    for _ in range(MOST_SEARCHES):
        if drill := make_drill(load_game(game_id), rule, chance, house, is_basic=is_basic):
            return drill
    raise LookupError(f"No game of {game_id} brought up the rule {rule}.")


def _checksum(*texts: Words) -> str:
    return f"{crc32(json.dumps([*map(translator(SOURCE_LANGUAGE), texts)]).encode()):08x}"


def _fingerprint(drill: Drill) -> str:
    """It changes if the seed comes to make another question, as it may after an update."""
    return _checksum(drill.question, *(option.words for option in drill.options))


def _gist(drill: Drill) -> str:
    """The same for two questions that a learner would call the same."""
    return _checksum(drill.question, *(option.words for option in drill.options if option.right))


def drill_replay(drill: Drill, seed: int, rulings: Mapping[str, str], picked: int, *, is_basic: bool = False) -> str:
    """What is stored with a mistake."""
    asked = {"seed": seed, "rulings": rulings, "basic": is_basic, "fingerprint": _fingerprint(drill)}
    return json.dumps({**asked, "picked": picked})


def wrong_drill(game_id: str, rule: str, detail: str) -> tuple[Drill, int] | None:
    """The question and the option picked, from what is stored with a mistake. None if it cannot be made again."""
    fields = fields_of(detail)
    numbers = list_of(int, [fields.get("seed"), fields.get("picked")])
    if not numbers or game_id not in game_ids("teaching") or rule not in rulebook(game_id):
        return None
    seed, picked = numbers
    drill = drill_from(game_id, rule, Chance(seed), fields.get("rulings"), is_basic=fields.get("basic") is True)
    is_same = fields.get("fingerprint") == _fingerprint(drill) and picked in range(len(drill.options))
    return (drill, picked) if is_same else None


class KeptDrills:
    IS_BASIC = False

    def __init__(
        self, progress: Progress, game_id: str, run: SavedDrills, place: Place, *, is_review: bool = False
    ) -> None:
        self.game_id, self.is_review, self._place = game_id, is_review, place
        self._store, self._attempts = progress.store, progress.attempts(game_id)
        self._take_up(run)

    @classmethod
    def start(
        cls,
        progress: Progress,
        game_id: str,
        rules: Sequence[str],
        seed: int | None = None,
        *,
        is_review: bool = False,
        rulings: Mapping[str, str] | None = None,
    ) -> "KeptDrills":
        """One question for each rule given. It replaces the saved run of its sort. Raises LookupError."""
        if unknown := {*rules} - {*rulebook(game_id)}:
            raise LookupError(f"{game_id} has no rule {min(unknown)}.")
        run = SavedDrills(list(rules), time.time_ns() if seed is None else seed, 0, [], None, dict(rulings or {}))
        kept = cls(progress, game_id, run, _place(progress, game_id, is_review), is_review=is_review)
        kept._save(replacing=True)
        return kept

    @classmethod
    def resume(cls, progress: Progress, game_id: str, *, is_review: bool) -> "KeptDrills | None":
        run = SavedDrills.read((place := _place(progress, game_id, is_review)).saved.text, game_id)
        return cls(progress, game_id, run, place, is_review=is_review) if run else None

    def _take_up(self, run: SavedDrills) -> None:
        self._run, self._chance = run, Chance(run.seed)
        self._drill: Drill | None = None
        if run.picked is not None and run.picked not in range(len(self.drill.options)):
            self._run = run._replace(picked=None)

    @property
    def drill(self) -> Drill:
        """It is dear to make, and a run is often started only to be saved and opened by its route."""
        if self._drill is None:
            run, rule = self._run, self._run.rules[self.index]
            self._drill = drill_from(self.game_id, rule, self._chance, run.rulings, is_basic=self.IS_BASIC)
        return self._drill

    def _take_up_fresh(self, run: SavedDrills) -> None:
        """Its seed is where the last drill left the dice. A review leaves a rule that has nothing new to ask."""
        rules, at = run.rules, run.position
        spares = [rule for rule in rulebook(self.game_id) if rule not in rules] if self.is_review else []
        for rule in (*[rules[at]] * FRESH_TRIES, *spares):
            self._take_up(run._replace(rules=[*rules[:at], rule, *rules[at + 1 :]], seed=self._chance.value))
            if _gist(self.drill) not in run.asked:
                return

    @property
    def index(self) -> int:
        return self._run.position

    @property
    def count(self) -> int:
        return len(self._run.rules)

    @property
    def picked(self) -> int | None:
        return self._run.picked

    @property
    def rights(self) -> int:
        """How many first answers were right."""
        return sum(self._run.firsts)

    @property
    def is_last(self) -> bool:
        return self.index + 1 == self.count

    @property
    def _is_answered(self) -> bool:
        return len(self._run.firsts) > self.index

    def _grader(self) -> Grader:
        return Grader(self._attempts, Subject(Kind.DRILLS.value, self.drill.rule, str(self._run.seed)))

    def arrive(self) -> None:
        self._place.arrive(is_done=self._run.is_finished)

    def note_help(self) -> None:
        if not self._is_answered:
            self._grader().helped()

    def answer(self, index: int) -> None:
        drill, run = self.drill, self._run
        is_right = drill.options[index].right
        with self._store.together():
            if not self._is_answered:
                run = run._replace(firsts=[*run.firsts, is_right])
                if is_right:
                    self._grader().right([drill.rule])
                else:
                    replay = drill_replay(drill, run.seed, run.rulings, index, is_basic=self.IS_BASIC)
                    self._grader().wrong(drill.rule, drill.mistake(index), replay)
            self._run = run._replace(picked=index)
            self._save()

    def take_back(self) -> None:
        if self.picked is not None:
            self._run = self._run._replace(picked=None)
            self._save()

    def go_on(self) -> None:
        """To the next question, if there is one and this one has been answered."""
        if self._is_answered and not self.is_last:
            asked = [*self._run.asked, _gist(self.drill)]
            self._take_up_fresh(self._run._replace(position=self.index + 1, picked=None, asked=asked))
            self._save()

    def catch_up(self) -> bool:
        """Whether another window has moved this run on, or started another in its place."""
        if not self._place.catch_up() or not (run := SavedDrills.read(self._place.saved.text, self.game_id)):
            return False
        self._take_up(run)
        return True

    def _save(self, *, replacing: bool = False) -> None:
        with self._store.together():
            self._place.save(json.dumps(self._run._asdict()), replacing=replacing)
            self.arrive()

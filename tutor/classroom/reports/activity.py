"""Each pupil's whole games, answers to the class's questions, and exit checks."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import reduce
from typing import NamedTuple

from tutor.classroom.reports.needs import PupilStanding, PupilState
from tutor.classroom.roster import Pupil
from tutor.i18n import SOURCE_LANGUAGE, Words, msg, msg_in, plural, translator
from tutor.learning.progress.attempts import StoredAttempt
from tutor.learning.progress.places import Kind
from tutor.learning.progress.results import ClassAnswer, Results, WrongAttempt, quoted
from tutor.learning.progress.sittings import Sitting, sittings_in
from tutor.learning.progress.taking_part import Played, played_in
from tutor.wording.glossary import glossary

EXIT_CHECK, GAMES, QUESTIONS = msg("Exit check"), msg("Games played"), msg("Questions for the class")
_HEADINGS = (
    GAMES, msg("Rounds played"), msg("Class questions answered"), msg("Class questions right"),
    msg("First exit check"), msg("Right in the first exit check"), msg("Exit checks taken"), msg("Latest exit check"),
)  # fmt: skip
_VERDICTS: Mapping[bool | None, Words] = {
    True: msg_in("an answer", "right"),
    False: msg_in("an answer", "wrong"),
    None: "",
}


class Activity(NamedTuple):
    """One pupil's, in one game."""

    played: Played = Played()
    answers: Sequence[ClassAnswer] = ()
    sittings: Sequence[Sitting] = ()
    exit_wrongs: Sequence[WrongAttempt] = ()

    @property
    def answered(self) -> tuple[int, int]:
        """How many, and how many rightly."""
        return len(self.answers), sum(answer.is_right for answer in self.answers)

    @property
    def exit_check(self) -> PupilStanding:
        """It stands as the latest finished sitting does, and tells of them all."""
        if not self.sittings:
            return PupilStanding()
        last = next((each for each in reversed(self.sittings) if each.is_finished), None)
        state = PupilState.BEGUN if last is None else PupilState.READY if last.is_ready else PupilState.NEEDS_HELP
        told = reduce(
            lambda earlier, later: msg("{earlier}; next time: {later}", earlier=earlier, later=later),
            (each.words for each in self.sittings),
        )
        return PupilStanding(state, self.exit_wrongs, account=told)

    @property
    def games(self) -> PupilStanding:
        games, rounds = self.played
        told = msg(
            "{games}, {rounds} in all",
            games=plural("{count} game", "{count} games", games),
            rounds=plural("{count} round", "{count} rounds", rounds),
        )
        return PupilStanding(PupilState.PLAYED, account=told) if games else PupilStanding()

    @property
    def cells(self) -> list[Words]:
        if not (sittings := self.sittings):
            return [*self.played, *self.answered, "", "", 0, ""]
        return [*self.played, *self.answered, sittings[0].words, sittings[0].right, len(sittings), sittings[-1].words]


def activity_in(
    game: str, attempts: Iterable[StoredAttempt], wrongs: Iterable[WrongAttempt], results: Results
) -> Activity:
    own = [each for each in attempts if each.subject.kind in (Kind.GAME, Kind.QUESTION, Kind.EXIT_CHECK)]
    missed = tuple(wrong for wrong in wrongs if wrong.kind == Kind.EXIT_CHECK and wrong.game == game)
    answers = results.class_answers(game) if any(each.subject.kind == Kind.QUESTION for each in own) else ()
    return Activity(played_in(own), tuple(answers), tuple(sittings_in(own, game)), missed)


class ClassActivity(NamedTuple):
    game: str
    #: For every pupil, in the roster's order.
    pupils: Mapping[Pupil, Activity]

    @property
    def has_any(self) -> bool:
        return any(each != Activity() for each in self.pupils.values())

    @property
    def exit_checks(self) -> dict[Pupil, PupilStanding]:
        return {pupil: each.exit_check for pupil, each in self.pupils.items()}

    @property
    def played(self) -> dict[Pupil, PupilStanding]:
        return {pupil: each.games for pupil, each in self.pupils.items()}

    def questions(self) -> list[tuple[Words, dict[Pupil, bool]]]:
        """In the order asked, each with whether those who answered were right."""
        given = [(answer, pupil) for pupil, each in self.pupils.items() for answer in each.answers]
        quotes = {answer.asking: answer.quote for answer, _ in sorted(given)}
        verdicts: dict[str, dict[Pupil, bool]] = {asking: {} for asking in quotes}
        for answer, pupil in given:
            verdicts[answer.asking][pupil] = bool(answer.is_right)
        return [
            (msg("Question {number}: {text}", number=number, text=quoted(quote)), verdicts[asking])
            for number, (asking, quote) in enumerate(quotes.items(), 1)
        ]

    def titled(self, what: Words) -> Words:
        return msg("{title} ({game})", title=what, game=glossary(self.game).game())

    def sections(self, roll: Callable[[Iterable[Pupil]], Words]) -> Iterator[tuple[Words, list[Words]]]:
        """Pupils with the same result share a line. `roll` names them."""
        for title, nothing, result_of in (
            (EXIT_CHECK, msg("Not started"), _exit_result),
            (GAMES, msg("Not played yet"), _games_result),
            (QUESTIONS, msg("No answers"), _questions_result),
        ):
            results = {pupil: result_of(each) for pupil, each in self.pupils.items()}
            groups: dict[str, list[Pupil]] = defaultdict(list)
            for pupil in sorted(results, key=lambda pupil: (not results[pupil][1], results[pupil][0])):
                groups[translator(SOURCE_LANGUAGE)(results[pupil][1])].append(pupil)
            if any(groups):
                lines: list[Words] = [
                    msg("{pupils}: {result}", pupils=roll(who), result=results[who[0]][1])
                    if said
                    else msg("{title}: {text}", title=nothing, text=roll(who))
                    for said, who in groups.items()
                ]
                yield self.titled(title), lines
        for question, verdicts in self.questions():
            wrong = [pupil for pupil, is_right in verdicts.items() if not is_right]
            tally = msg("Right: {right} of {count}", right=len(verdicts) - len(wrong), count=len(verdicts))
            yield question, [tally, *[msg("Not right: {pupils}", pupils=roll(wrong))] * bool(wrong)]


def _exit_result(each: Activity) -> tuple[int, Words]:
    """This and the next two give a place in the list, the neediest first, and the words, if there are any."""
    return each.sittings[-1].right if each.sittings else 0, each.exit_check.account


def _games_result(each: Activity) -> tuple[int, Words]:
    return each.played.rounds, each.games.account


def _questions_result(each: Activity) -> tuple[int, Words]:
    count, right = each.answered
    return right, msg("{right} of {count} right", right=right, count=count) if count else ""


def question_table(pupils: Sequence[Pupil], games: Sequence[ClassActivity]) -> list[list[Words]]:
    """Empty if no question has been put to the class."""
    asked = [each for game in games for each in game.questions()]
    rows: list[list[Words]] = [
        [pupil.name, *(_VERDICTS[verdicts.get(pupil)] for _, verdicts in asked)] for pupil in pupils
    ]
    return [[msg("Pupil"), *(question for question, _ in asked)], *rows] if asked else []


def activity_table(
    pupils: Sequence[Pupil], games: Sequence[ClassActivity], names: Mapping[str, str]
) -> list[list[Words]]:
    """A row for each pupil, with their real name if any have been kept."""
    rows: list[list[Words]] = [
        [pupil.name, *[names.get(pupil.id, "")] * bool(names), *(c for game in games for c in game.pupils[pupil].cells)]
        for pupil in pupils
    ]
    headings = (game.titled(heading) for game in games for heading in _HEADINGS)
    return [[msg("Pupil"), *[msg("Real name")] * bool(names), *headings], *rows]

"""A scenario as slides for a projector: one thing to each key press, with a pause before every outcome."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.engine.state import State
from tutor.i18n import Listing, Words, msg
from tutor.learning.content.scenario import Scenario
from tutor.learning.play.playthrough import Playthrough, Stage
from tutor.learning.play.verdicts import reason_for_answer


class Slide(NamedTuple):
    state: State
    headline: Words
    detail: Words = ""
    #: The class is to think before the next key is pressed.
    is_pause: bool = False


def slides(scenario: Scenario) -> list[Slide]:
    return list(_slides(Playthrough(scenario)))


def _slides(play: Playthrough) -> Iterator[Slide]:
    narrator, you = play.narrator, play.scenario.you
    state, shown = play.match.first_frame, len(play.match.log[: play.attempt.first_record])

    def beats() -> Iterator[Slide]:
        nonlocal shown
        for entry, frame in list(zip(play.match.log, play.match.frames or (), strict=True))[shown:]:
            if (seen := entry.seen_by(you)) and not seen.quiet:
                yield Slide(frame, narrator.text(seen), narrator.because(seen))
        shown = len(play.match.log)

    while play.stage is not Stage.FINISHED:
        if play.stage is Stage.TOLD:
            yield Slide(state if play.step.plays else play.match.state.copy(), play.step.say)
        yield from beats()
        if play.stage is Stage.ASKED:
            options = Listing([play.answer_words(option) for option in play.options], "or")
            yield Slide(play.match.state.copy(), play.step.say, msg("Choose: {options}", options=options), True)
        elif play.stage is Stage.CHOOSING:
            yield Slide(play.match.state.copy(), play.step.say, msg("What would you do?"), True)
        play.solve_step()
        yield from beats()
        state = play.match.state.copy()
        if play.step.ask:
            answer = msg("The answer: {answer}", answer=play.answer_words(play.right_answer))
            yield Slide(state, answer, reason_for_answer(play.attempt, narrator))
        elif play.step.then:
            yield Slide(state, play.step.then)
        play.proceed()
    yield Slide(state, msg("That is the end."))

"""A scenario as slides for a projector: one thing to each key press, with a pause before every outcome."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.engine.state import State
from tutor.i18n import Listing, Sentences, Words, msg
from tutor.learning.playthrough import Playthrough, Stage
from tutor.learning.scenario import Scenario
from tutor.tables.values import value_words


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
            options = Listing([value_words(narrator, option) for option in play.options], "or")
            yield Slide(
                play.match.state.copy(), play.step.say, msg("What will happen? {options}?", options=options), True
            )
        elif play.stage is Stage.CHOOSING:
            yield Slide(play.match.state.copy(), play.step.say, msg("What would you do?"), True)
        play.solve_step()
        yield from beats()
        state = play.match.state.copy()
        answer = msg("The answer: {answer}", answer=value_words(narrator, play.right_answer)) if play.step.ask else ""
        if answer or play.step.then:
            yield Slide(state, answer or play.step.then or "", Sentences([play.step.then or ""]) if answer else "")
        play.proceed()

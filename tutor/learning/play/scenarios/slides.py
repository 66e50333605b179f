"""A scenario as slides for a projector: one thing to each key press, with a pause before every outcome."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.engine.state import State
from tutor.i18n import Listing, Sentences, Words, msg
from tutor.learning.content.scenario import Scenario
from tutor.learning.play.scenarios.playthrough import Playthrough, Stage
from tutor.learning.play.scenarios.verdicts import reason_for_answer


class Slide(NamedTuple):
    state: State
    headline: Words
    detail: Words = ""
    #: The class is to think before the next key is pressed.
    is_pause: bool = False
    #: The id of the step that it poses or solves, or the rule of the drill that it poses.
    about: str = ""


def slides(scenario: Scenario) -> list[Slide]:
    return list(_slides(Playthrough(scenario)))


def beats(play: Playthrough, first: int) -> Iterator[Slide]:
    """What the learner has seen happen, from this record on."""
    for entry, frame in list(zip(play.match.log, play.match.frames or (), strict=True))[first:]:
        if (seen := entry.seen_by(play.scenario.you)) and not seen.quiet:
            yield Slide(frame, play.narrator.text(seen), play.narrator.because(seen))


def posed(play: Playthrough) -> Slide:
    """The question or task at which it stands."""
    options = Listing([play.answer_words(option) for option in play.options], "or")
    detail = msg("Choose: {options}", options=options) if play.step.ask else msg("What would you do?")
    return Slide(play.match.state.copy(), play.step.say, detail, True, play.step.id)


def solved(play: Playthrough) -> Iterator[Slide]:
    """Plays the rest of this step rightly."""
    told = len(play.match.log)
    play.solve_step()
    yield from beats(play, told)
    if play.step.ask:
        answer = msg("The answer: {answer}", answer=play.answer_words(play.right_answer))
        reason = Sentences([reason_for_answer(play.attempt, play.narrator), play.step.why or ""])
        yield Slide(play.match.state.copy(), answer, reason)
    elif play.step.then:
        yield Slide(play.match.state.copy(), play.step.then, play.step.why or "")
    elif play.step.why:
        yield Slide(play.match.state.copy(), play.step.say, play.step.why)


def _slides(play: Playthrough) -> Iterator[Slide]:
    state, shown = play.match.first_frame, len(play.match.log[: play.attempt.first_record])
    while play.stage is not Stage.FINISHED:
        if play.stage is Stage.TOLD:
            yield Slide(state if play.step.plays else play.match.state.copy(), play.step.say)
        yield from beats(play, shown)
        if play.stage in (Stage.ASKED, Stage.CHOOSING):
            yield posed(play)
        yield from (slide._replace(about=play.step.id) for slide in solved(play))
        state, shown = play.match.state.copy(), len(play.match.log)
        play.proceed()
    yield Slide(state, msg("That is the end."))

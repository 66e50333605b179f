"""A wrong attempt as slides: the task, what was done, what came of it, and then a line that works."""

from collections.abc import Iterator, Sequence

from tutor.i18n import Lines, Words, msg
from tutor.learning.play.drills import Drill
from tutor.learning.play.scenarios.playthrough import Playthrough, Stage
from tutor.learning.play.scenarios.slides import Slide, beats, posed, solved


def _answered(answer: Words) -> Words:
    return msg("Someone answered: {answer}", answer=answer)


_AGREE = msg("Do you agree? Why?")


def step_slides(wrong: Playthrough) -> list[Slide]:
    """`wrong` stands at the verdict on a miss or a wrong answer."""
    play = Playthrough(wrong.scenario, wrong.actions)
    play.retry()
    task = posed(play)
    if wrong.stage is Stage.WRONG_ANSWER:
        return [task, Slide(task.state, _answered(wrong.given_answer), _AGREE, True), *solved(play)]
    shown = [task, *_missed(play, wrong)]
    play.retry()
    return [*shown, Slide(task.state, play.step.say, msg("What would work better?"), True), *solved(play)]


def _missed(play: Playthrough, wrong: Playthrough) -> Iterator[Slide]:
    for move in wrong.picked_moves:
        chosen = play.narrator.phrase(play.match.game.describe(move))
        yield Slide(play.match.state.copy(), msg("Someone chose: {move}", move=chosen), msg("What happens?"), True)
        told = len(play.match.log)
        play.pick(move)
        yield from beats(play, told)
    yield Slide(play.match.state.copy(), play.verdict or "")


def posed_drill(drill: Drill) -> Slide:
    return Slide(drill.match.state, drill.question, Lines([each.words for each in drill.options]), True, drill.rule)


def drill_slides(drill: Drill, picked: int) -> Sequence[Slide]:
    state = drill.match.state
    return [
        posed_drill(drill),
        Slide(state, _answered(drill.options[picked].words), _AGREE, True),
        Slide(state, drill.question, drill.verdict(picked)),
    ]

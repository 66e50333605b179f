"""The coach's words. It speaks as a friend would, and keeps its figures until it is asked for them."""

from tutor.engine.jobs.coach import Advice
from tutor.games import load_game
from tutor.i18n import Sentences, Words, msg
from tutor.learning.play.scenarios.hints import Hint
from tutor.wording.narrator import Narrator


def coach_says(narrator: Narrator, advice: Advice, *, with_figures: bool = False) -> Words:
    reason = advice.reason
    if with_figures and _has_figures(narrator, advice):
        reason = reason._replace(key=f"{reason.key}-figures")
    said = map(narrator.phrase, (load_game(narrator.game_id).describe(advice.move), reason))
    return msg("Coach: {advice}", advice=Sentences(list(said)))


def coach_hints(narrator: Narrator, advice: Advice) -> list[Hint]:
    steps = (False, True) if _has_figures(narrator, advice) else (False,)
    return [Hint(coach_says(narrator, advice, with_figures=each), advice.move) for each in steps]


def _has_figures(narrator: Narrator, advice: Advice) -> bool:
    return bool(narrator.sentence(f"{advice.reason.key}-figures", {}))

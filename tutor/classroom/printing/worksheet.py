"""A worksheet's exercises, from scenarios and drills."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tutor.engine.chance import Chance
from tutor.engine.game import AnyGame
from tutor.engine.match import Match
from tutor.engine.viewers import ALL_SECRETS, Viewer
from tutor.files.typed_text import split_list
from tutor.i18n import Sentences, Translator, Words, msg, msg_in, shipped_languages, translator
from tutor.learning.content.course import course
from tutor.learning.content.scenario import Scenario, ScenarioStep
from tutor.learning.play.drills import make_drill
from tutor.learning.play.scenarios.attempt import moves_on
from tutor.learning.play.scenarios.playthrough import Playthrough, Stage
from tutor.wording.narrator import Narrator
from tutor.wording.position import position_words

DECK_SHOWN = 6
_SCREEN_TALK = msg_in(
    "phrases that mark a sentence as being about the screen, so that a worksheet leaves it out",
    "ask for a hint, no hints, ask why, along the top, you can replay, next chapter, "
    "it: pick, ♥, press, click, tap, button, the screen, arrow keys, undo",
)
_SENTENCE = re.compile(r".+?(?:[。！？]+[」』）]*|[.!?]+[\"”)]*(?:\s+|$)|$)", re.S)


class Exercise(NamedTuple):
    setting: list[list[Words]]
    question: Words
    options: list[Words]
    answer: Words
    why: Words
    #: What the scenario has told since its last question.
    story: Words = ""


@dataclass(frozen=True)
class _OnPaper:
    """A step's words, less the sentences about working the app."""

    words: Words
    #: A question is better printed with them than not at all.
    is_needed: bool = False

    def put(self, say: Translator) -> str:
        phrases = [each for code in shipped_languages() for each in split_list(translator(code)(_SCREEN_TALK))]
        talk = re.compile(
            "|".join(rf"\b{re.escape(each)}\b" if each.isascii() else re.escape(each) for each in phrases), re.I | re.A
        )
        text = say(self.words)
        kept = "".join(sentence for sentence in _SENTENCE.findall(text) if not talk.search(sentence)).strip()
        return kept or (text if self.is_needed else "")


def _setting(match: Match, narrator: Narrator, viewer: Viewer) -> list[list[Words]]:
    """Only what the viewer can see and a worksheet has room for."""
    game = match.game
    table = game.table(game.view(match.state, viewer))
    told = {"phase": table["phase"]}
    told |= {key: table[key] for key, field in game.table_fields.items() if field.kind == "tables"}
    if viewer is not ALL_SECRETS and (top := [card for card in table.get("deck", ()) if card][:DECK_SHOWN]):
        told["deck"] = top
    keys = [key for key, field in game.seat_fields.items() if field.kind != "flag"]
    told["seat"] = [{key: seat[key] for key in keys if seat[key] not in (None, [])} for seat in table["seat"]]
    position = position_words(game, narrator, told)
    return [position.shared, *position.seats]


def from_drills(game: AnyGame, rulings: Mapping[str, str]) -> Iterator[Exercise]:
    for seed, rule in enumerate(course(game.id).worksheet):
        if drill := make_drill(game, rule, Chance(seed), rulings):
            answer = next(option.words for option in drill.options if option.right)
            options = [option.words for option in drill.options]
            yield Exercise(
                _setting(drill.match, drill.narrator, ALL_SECRETS), drill.question, options, answer, drill.explanation
            )


def from_scenario(scenario: Scenario) -> Iterator[Exercise]:
    """One for each step that asks or sets a goal, on the table that the author's own solutions lead to."""
    play, told = Playthrough(scenario), list[Words]()
    while play.stage is not Stage.FINISHED:
        if play.stage in (Stage.ASKED, Stage.CHOOSING):
            yield _exercise(play, told)
            told = []
            if moves_on(play.step):
                play.attempt.follow(play.step.solution)
        else:
            told += [_OnPaper(play.step.say), _reason(play.step)]
        play.proceed()


def _reason(step: ScenarioStep) -> Words:
    """Paper has no "Why?" to open, so the full reason takes the short line's place."""
    return _OnPaper(step.why or step.then or "")


def _exercise(play: Playthrough, told: Sequence[Words]) -> Exercise:
    narrator, step, you = play.narrator, play.step, play.scenario.you
    moves = Sentences([narrator.phrase(play.match.game.describe(move)) for move in step.solution])
    task = [_OnPaper(step.say, is_needed=True), "" if step.ask else msg("What would you do?")]
    return Exercise(
        _setting(play.match, narrator, you),
        Sentences([msg("You are {name}.", name=narrator.fact(you)), *task]),
        [play.answer_words(option) for option in play.options],
        play.answer_words(play.right_answer) if step.ask else moves,
        _reason(step),
        Sentences(told),
    )

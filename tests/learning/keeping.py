"""Short ways to play a kept scenario, and to read what it stored."""

from tests.support import EN
from tutor.engine.moves import PASS, Move
from tutor.folders import store_path
from tutor.learning.play.scenarios.playthrough import Stage
from tutor.learning.play.scenarios.solver import find_line
from tutor.learning.progress import results
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.mastery import Mastery
from tutor.learning.progress.store import Store


def window():
    return Progress(Store(store_path()))


def open_place():
    return next(iter(window().store.read("SELECT game, kind, material, visit FROM place WHERE open")), None)


def level(rule, game="zombie-town"):
    return Mastery(window(), game).levels()[rule]


def mistakes():
    return [
        (each.rule, EN(results.quoted(each.quote)), each.times)
        for each in results.Results(store_path()).rule_mistakes()
    ]


def answer(kept, *, go_on=False):
    play = kept.play
    if play.stage is Stage.ASKED:
        play.answer(play.options.index(play.right_answer))
        kept.played()
    for move in find_line(play.attempt) if play.stage is Stage.CHOOSING else ():
        play.pick(move)
        kept.played()
    if go_on:
        play.proceed()
        kept.played()


def miss(kept):
    play = kept.play
    if play.stage is Stage.ASKED:
        play.answer(next(index for index, option in enumerate(play.options) if option != play.right_answer))
        kept.played()
    while play.stage is Stage.CHOOSING:
        legal, passing = play.match.legal_moves(play.scenario.you), Move(play.scenario.you, PASS)
        play.pick(passing if passing in legal else legal[0])
        kept.played()
    assert play.stage in (Stage.MISSED, Stage.WRONG_ANSWER)


def undo(kept):
    kept.play.undo()
    kept.rewound()

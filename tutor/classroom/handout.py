"""A page to print: a player aid, role cards, the host's script, and a worksheet with its answers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.classroom.rendering import render
from tutor.engine.chance import Chance
from tutor.engine.game import AnyGame
from tutor.engine.match import Match
from tutor.engine.viewers import ALL_SECRETS, Viewer
from tutor.i18n import Sentences, Words, msg
from tutor.learning.content.course import Unit, course
from tutor.learning.content.pack import Pack
from tutor.learning.content.reference import reference
from tutor.learning.play.drills import make_drill
from tutor.learning.play.playthrough import Playthrough, Stage
from tutor.wording.glossary import glossary
from tutor.wording.narrator import Narrator
from tutor.wording.pictures import picture
from tutor.wording.position import position_words
from tutor.wording.rulebook import rulebook

DECK_SHOWN = 6


class Exercise(NamedTuple):
    setting: list[list[Words]]
    question: Words
    options: list[Words]
    answer: Words
    why: Words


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


def _drills(game: AnyGame) -> Iterator[Exercise]:
    for seed, rule in enumerate(course(game.id).worksheet):
        if drill := make_drill(game, rule, Chance(seed)):
            answer = next(option.words for option in drill.options if option.right)
            options = [option.words for option in drill.options]
            yield Exercise(
                _setting(drill.match, drill.narrator, ALL_SECRETS), drill.question, options, answer, drill.explanation
            )


def _from_scenario(unit: Unit) -> Iterator[Exercise]:
    play = Playthrough(unit.scenario)
    while play.stage is Stage.TOLD:
        play.proceed()
    narrator, step = play.narrator, play.step
    if play.stage in (Stage.ASKED, Stage.CHOOSING):
        moves = Sentences([narrator.phrase(play.match.game.describe(move)) for move in step.solution])
        answer = play.answer_words(play.right_answer) if step.ask else moves
        you = msg("You are {name}.", name=narrator.fact(unit.scenario.you))
        question = Sentences([you, step.say, "" if step.ask else msg("What would you do?")])
        options = [play.answer_words(option) for option in play.options]
        yield Exercise(_setting(play.match, narrator, unit.scenario.you), question, options, answer, step.then or "")


def handout(game: AnyGame, languages: Sequence[str], pack: Pack | None = None) -> str:
    """With a pack, its house rules and lessons are printed, and its scenarios open the worksheet."""
    rules, names, lessons = rulebook(game.id), glossary(game.id), course(game.id)
    own = [unit for unit in pack.course.units if unit.game == game.id] if pack else []
    house = pack.rulings if pack else {}
    types = [
        kind for kind in dict.fromkeys(game.card_types.values()) if kind not in map(game.card_types.get, game.roles)
    ]
    words = {
        "title": names.game(),
        "credit": names.game("credit"),
        "aid": msg("Player aid"),
        "rulings": msg("Where the rules are unclear, we play"),
        "roles": msg("Role cards"),
        "script": msg("The host's script"),
        "worksheet": msg("Worksheet"),
        "name": msg("Seat number: ________    Name: ________________"),
        "answers": msg("Answers, for the teacher"),
    }
    return render(
        "handout.html",
        languages,
        words=words,
        picture=picture,
        aid=[rules[rule] for rule in ("winning", "setup", *(f"{phase}-phase" for phase in game.phases), *lessons.aid)],
        readings=[
            (rules[switch].title, rules[switch].readings[house.get(switch, values[0])])
            for switch, values in game.switches.items()
        ],
        references=[reference(game, name) for name in (*game.charts, *types[-2:])],
        roles=[rules[role] for role in game.roles],
        script=[unit.lesson for unit in lessons.units if unit.key == ("lesson", lessons.script)],
        lessons=[unit.lesson for unit in own if unit.kind == "lesson"],
        exercises=[each for unit in own if unit.kind == "scenario" for each in _from_scenario(unit)]
        + list(_drills(game)),
    )

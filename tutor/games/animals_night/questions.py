"""Answers a question by setting up the position that it names, and playing it."""

from collections.abc import Mapping
from typing import cast

from tutor.engine.game import AnyGame
from tutor.engine.match import Match
from tutor.engine.moves import SEATS
from tutor.engine.position import Position
from tutor.engine.questions import Answer, Query
from tutor.engine.records import Record, phrase
from tutor.games.animals_night.animals import CENTER, REQUIRED, is_farm_animal
from tutor.games.animals_night.state import Night

_CROWD = "(<with>? <number> <players> <play>? | <play> <with>? <number> <players>)"
_TARGET = (
    "(<many> <score>? <win> | <what>? <score>? <target> <score>? <win>? (<what>|<many><score>?)?"
    " | <win> <many> <score> | <what>? <score> <win>)"
)
_CARDS = "<many> <cards>+ | <cards>+ <many> <cards>?"
_ASKS = "(<many>|<what>)?"
# The Wolf comes second, or it would be the Wolf's score that is wanted.
_WHERE = "(<with> <wolf> (<together>|<apart>)? | <together> <with>? <wolf> | <apart> <with>? <wolf> <together>?)"
_SCORES = (
    f"{_ASKS} <score>? <role> <score>? {_WHERE}",
    f"<role> {_WHERE} <score>? {_ASKS} <score>?",
    f"{_WHERE} {_ASKS} <score>? <role> <score>? {_ASKS} <score>?",
)


def answer(game: AnyGame, question: Query) -> Answer | None:
    if question.named("score") and question.fits(*_SCORES, ignoring=["can"]):
        return _score(game, question)
    for rule, asks in (("winning", _TARGET), ("setup", _CARDS)):
        if question.fits(f"{_CROWD}? ({asks}) <play>?", f"({asks}) {_CROWD}", ignoring=["can"]):
            players = question.count_of("players") if question.named("number") else question.players
            # With no number, "how many cards" may as well be about a hand or the box.
            if players in game.players and (rule == "winning" or question.named("number", "play")):
                return _new_game(game, question.rulings, players or 0, rule)
    return None


def _new_game(game: AnyGame, rulings: Mapping[str, str], players: int, rule: str) -> Answer:
    match = Match(game, game.start(Position.new_game([str(seat) for seat in range(players)], 0, rulings)))
    match.run()
    facts = next(told.facts for told in match.log if told.rule == rule)
    return Answer(rule, [phrase(rule, center=len(CENTER), **facts)])


def _scored(game: AnyGame, rulings: Mapping[str, str], animal: str, place: str, others: str) -> Record:
    """How an animal's round ends at a place, with the Wolf in the forest and the farm animals at `others`."""
    seated = list(dict.fromkeys([animal, "wolf", "rooster", "pig", "cow", "donkey"]))[:4]
    spare = [name for name in (*REQUIRED, "cub", "leopard") if name not in seated][: len(CENTER)]
    places = {animal: place, "wolf": "forest"}
    seats = [{"animal": name, "place": places.get(name, others)} for name in seated]
    center = [{"animal": name, "place": "forest" if place == "farm" else "farm"} for name in spare]
    match = Match(game, game.start(Position(tuple(seated), seats, {"center": center}, rulings, phase="dawn")))
    while SEATS[0] not in cast(Night, match.state).gains:
        match.pass_decision() if match.decision else match.step()
    return match.log[-1]


def _score(game: AnyGame, question: Query) -> Answer | None:
    animal, where = question.named("role")[0], "apart" if question.named("apart") else "with"
    if animal == "leopard":
        return None  # Its guesses decide, and the question gives none.
    place = "farm" if where == "apart" else "forest"
    company = place if is_farm_animal(animal) else "forest"
    scored = _scored(game, question.rulings, animal, place, company)
    if scored.facts["count"]:
        return Answer(animal, [phrase(f"scores-{where}", role=animal), phrase("example", **scored.facts), scored])
    nothing = phrase(f"nothing-{where}", role=animal)
    if question.named("can") and not question.named("many", "what"):
        return Answer(animal, [phrase("no"), nothing, phrase("supposing"), scored], False)
    return Answer(animal, [nothing, phrase("supposing"), scored])

"""Answers a question by setting up the position that it names, and playing it."""

from collections.abc import Mapping
from typing import cast

from tutor.engine.game import AnyGame
from tutor.engine.match import Match
from tutor.engine.moves import SEATS
from tutor.engine.position import Position
from tutor.engine.questions import Answer, Query
from tutor.engine.records import Phrase, Record, phrase
from tutor.games.animals_night.rules.animals import CENTER, REQUIRED, is_farm_animal
from tutor.games.animals_night.rules.state import Night

_CROWD = "(<with>? <number> <players> <play>? | <play> <with>? <number> <players>)"
_TARGET = (
    "(<many> <score>? <win> | <what>? <score>? <target> <score>? <win>? (<what>|<many><score>?)?"
    " | <win> <many> <score> | <what>? <score> <win>)"
)
_CARDS = "<many> <cards>+ | <cards>+ <many> <cards>?"
_ASKS = "(<many>|<what>)"
# The Wolf comes second, or it would be the Wolf's score that is wanted. "And" alone does not put them in one place.
_WHERE = (
    "(<with> <wolf> (<together>|<apart>)? | <and> <wolf> (<together>|<apart>) | <together> <with>? <wolf>"
    " | <apart> <with>? <wolf> <together>?)"
)
_WHO = "(<as>? <role>)?"
_SCORES = (
    f"({_ASKS} <score>?)? {_WHO} <score>? {_WHERE}",
    f"{_WHO} {_WHERE} <score>? {_ASKS}? <score>?",
    f"{_WHERE} ({_ASKS} <score>?)? {_WHO} <score>? {_ASKS}? <score>?",
)
_NEEDS = f"{_WHO} (<must> {_WHERE} | <must>? {_WHERE} <only_then> <can>?) <score>"
#: They can still change places at dawn.
_RUNNERS = ("mouse", "sheep")


def answer(game: AnyGame, question: Query) -> Answer | None:
    spare = ["does", "me", "my", "hide", "when"]
    if question.fits("<when> (<can>|<does>) .*"):
        return None
    is_need = question.fits(_NEEDS, ignoring=spare)
    if is_need or (question.named("score") and question.fits(*_SCORES, ignoring=[*spare, "can", "have", "still"])):
        return _score(game, question, is_need=is_need)
    spare += ["can", "must", "only_then", "should", "have", "we", "use"]
    for rule, asks in (("winning", _TARGET), ("setup", _CARDS)):
        if question.fits(f"{_CROWD}? ({asks}) <play>?", f"({asks}) {_CROWD}", ignoring=spare):
            players = question.count_of("players") if question.named("number") else question.players
            # With no number, "how many cards" may as well be about a hand or the box.
            if players in game.players and (rule == "winning" or question.named("number", "play")):
                return _new_game(game, question.rulings, players or 0, rule)
    return None


def _new_game(game: AnyGame, rulings: Mapping[str, str], players: int, rule: str) -> Answer:
    match = Match(game, game.start(Position.new_game([str(seat) for seat in range(players)], 0, rulings)))
    match.run()
    facts = next(told.facts for told in match.log if told.rule == rule)
    return Answer(rule, phrase(rule, count=players), [phrase(rule, center=len(CENTER), **facts)])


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


def _ending(game: AnyGame, question: Query, animal: str, where: str) -> Record:
    place = "farm" if where == "apart" else "forest"
    return _scored(game, question.rulings, animal, place, place if is_farm_animal(animal) else "forest")


def _score(game: AnyGame, question: Query, *, is_need: bool) -> Answer | None:
    animal = next(iter(question.named("role")), question.asker if question.named("me", "my") else "")
    # The Leopard's guesses decide, and the question gives none.
    if animal in ("", "wolf", "leopard") or question.is_about_two_people:
        return None
    where, elsewhere = ("apart", "with") if question.named("apart") else ("with", "apart")
    scored, may_move = _ending(game, question, animal, where), bool(question.named("hide")) or animal in _RUNNERS
    parts: list[Phrase | Record] = [phrase("may-move")] if may_move else []
    if scored.facts["count"]:
        parts = [phrase(f"scores-{where}", role=animal), *parts, phrase("example", **scored.facts), scored]
    else:
        parts = [phrase(f"nothing-{where}", role=animal), phrase("keeps"), *parts, phrase("supposing"), scored]
    if is_need and not may_move:
        is_needed = not _ending(game, question, animal, elsewhere).facts["count"]
        other = phrase(f"{'nothing' if is_needed else 'scores'}-{elsewhere}", role=animal)
        return Answer(animal, phrase(f"need-{where}", role=animal), [other, parts[0]], "yes" if is_needed else "no")
    # What an animal has, or still has, takes in its earlier rounds.
    is_plain = question.named("can", "does") and not question.named("many", "what", "have", "still")
    is_about_both = question.fits("(<can>|<does>) <role> <and> .*")
    if is_plain and not is_about_both and not may_move and not scored.facts["count"]:
        return Answer(animal, phrase(f"whether-{where}", role=animal), parts, "no")
    return Answer(animal, phrase(f"score-{where}", role=animal), parts)

"""Choosing the animals, and laying the table."""

from itertools import count, groupby

from tutor.engine.chance import Chance
from tutor.engine.jobs.hosting import Choice, Point, Prompt, Script, button, several
from tutor.engine.records import names, phrase
from tutor.games.animals_night.hosting.table import RealFarm, Stage
from tutor.games.animals_night.rules import GAME
from tutor.games.animals_night.rules.animals import ANIMALS, BOX, CENTER, REQUIRED, in_box_order, target_score
from tutor.games.animals_night.rules.phases.setup import draw_roster, roster_pool


def begin_round(table: RealFarm) -> Script[None]:
    table.round += 1
    table.face_up = {}
    table.take_totals(Stage.DEAL)
    while table.changes.reseat(table.round):
        if len(table.seats) < (fewest := GAME.players[0]):
            way_on = [Point(phrase("host-too-few-way-on"), "setup")]
            yield table.prompt("", "too-few", phrase("host-too-few", count=fewest), way_on, ())
        if len(table.cards) != len(table.roster):
            yield from set_up(table)
    table.take_rules(Stage.DEAL)


def set_up(table: RealFarm) -> Script[None]:
    """At the start, and whenever the number of players has changed."""
    table.take_rules(Stage.ROSTER)
    table.roster = roster = yield from _roster(table)
    players = len(table.seats)
    cards = [Point(phrase("host-these-animals", roles=names(roster)), more=phrase("host-rest-in-box"))]
    yield table.prompt("", "cards", phrase("host-take-cards", count=len(roster)), cards, pictures=roster)
    tokens = [
        *[Point(phrase("host-board"), "phase-marker")] * (not table.round),
        Point(phrase("host-tokens"), "token", phrase("host-tokens-why")),
    ]
    yield table.prompt(
        "", "tokens", phrase("host-take-tokens", count=len(roster)), tokens, pictures=roster, drawing="layout"
    )
    outline = [Point(phrase("host-outline"), "night-phase"), Point(phrase("host-aim"), "wolf", "eaten")]
    goal = [*outline * (not table.round), Point(phrase("host-score-tokens"), "score-token")]
    yield table.prompt("", "target", phrase("host-target", target=target_score(players)), goal)
    animals = [
        Point(
            phrase("host-animal", role=each), each, phrase(f"host-lone-{each}") if table.lacks_partner(each) else each
        )
        for each in dict.fromkeys(roster)
    ]
    yield table.prompt("", "animals", phrase("host-meet"), animals)


def _roster(table: RealFarm) -> Script[tuple[str, ...]]:
    players, chance = len(table.seats), Chance(table.position.seed + table.round)
    ruling, wanted = table.rulings["roster"], players + len(CENTER) - len(REQUIRED)
    again = [button("draw", "host-draw-again")] * (len(roster_pool(players, ruling)) > wanted)
    # A draw that came out the same would look like a button that does nothing.
    for draw, (roster, _) in enumerate(groupby(draw_roster(players, ruling, chance) for _ in count())):
        # The answer names the animals, so that it is asked for again if a change of house rules draws others.
        keep = button(" ".join(roster), "host-keep-roster")
        choices = [keep, *again, button("own", "host-own-roster")]
        points = [
            *[Point(phrase("host-other-size", count=players), "setup")] * bool(table.round),
            Point(
                phrase("host-these-animals", roles=names(roster)),
                more=phrase("host-roster-size", count=players, cards=len(roster)),
            ),
        ]
        answer = yield table.prompt(
            "", f"roster/{draw}", phrase("host-roster"), points, choices, pictures=roster, is_entry=True
        )
        if answer == keep.value:
            return roster
        if answer == "own":
            break
    return in_box_order([*REQUIRED, *(yield from several(lambda picked: _pick(table, picked, wanted), wanted))])


def _pick(table: RealFarm, picked: list[str], wanted: int) -> Prompt:
    held = [*REQUIRED, *picked]
    choices = [Choice(animal, animal, animal) for animal in ANIMALS if held.count(animal) < BOX.count(animal)]
    points = [Point(phrase("host-so-far", roles=names(held)))]
    return table.prompt(
        "", "animal", phrase("host-pick-animals", count=wanted - len(picked)), points, choices, is_entry=True
    )

"""Characters, hands, and who goes first."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.engine.jobs.changes import Changes
from tutor.engine.jobs.hosting import Choice, Point, Prompt, Script
from tutor.engine.moves import SEATS, Seat
from tutor.engine.position import Position
from tutor.engine.records import phrase
from tutor.games.zombie_town.hosting.table import RealTown
from tutor.games.zombie_town.rules import GAME
from tutor.games.zombie_town.rules.cards import BOX, CHARACTERS, SEED


def set_up(position: Position, changes: Changes) -> Script[RealTown]:
    seats = SEATS[: len(position.names)]
    offer = [Point(phrase("host-keep-one"), more=phrase("host-keep-one-why")), Point(phrase("host-aim"), "winning")]
    yield Prompt(
        "offer", phrase("host-deal-characters", count=SEED["characters-offered"]), offer, pictures=list(CHARACTERS)[:3]
    )
    roles: dict[Seat, str] = {}
    for seat in seats:
        roles[seat] = yield which_character(f"character/{changes.seating[seat]}", seat, roles)
    for rulings in changes.rules.due(0):
        position = replace(position, rulings=rulings)
    town = GAME.start(replace(position, seats=[{"character": roles[seat]} for seat in seats]))

    def each(key: str) -> list[Point]:
        return [Point(phrase(key, who=seat, count=town.players[seat].life), roles[seat]) for seat in seats]

    tubes = Point(phrase("host-slide"), "test-tube", phrase("host-slide-why"))
    yield Prompt("life", phrase("host-show-life"), [tubes, *each("host-has-life")], drawing="life-slider")
    deck = Point(phrase("host-rest-is-deck"), "deck", phrase("host-hands-secret"))
    yield Prompt("hands", phrase("host-shuffle", count=len(BOX)), [*each("host-gets-cards"), deck], drawing="layout")
    first = [Point(phrase("host-anyone-first"), "clockwise")]
    people = [Choice(str(person), seat, roles[seat]) for seat, person in zip(seats, changes.seating, strict=True)]
    person = yield Prompt("first", phrase("host-who-is-first"), first, people, is_entry=True)
    town.turn = SEATS[changes.seating.index(int(person))]
    return RealTown(town, changes)


def which_character(key: str, seat: Seat, roles: Mapping[Seat, str]) -> Prompt:
    taken = {role: phrase("host-role-taken", who=holder, role=role) for holder, role in roles.items()}
    choices = [Choice(role, role, role, taken.get(role)) for role in CHARACTERS]
    return Prompt(key, phrase("host-which-character", who=seat), (), choices, is_entry=True)

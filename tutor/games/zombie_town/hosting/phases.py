"""One player's six phases, with their skill and their location worked in."""

from tutor.engine.jobs.hosting import Point, in_a_row
from tutor.engine.records import Phrase, names, phrase
from tutor.games.zombie_town.hosting.table import RealTown
from tutor.games.zombie_town.rules.cards import CARDS, CHARACTERS, SEED
from tutor.games.zombie_town.rules.phases.draw import DRAW_SKILLS
from tutor.games.zombie_town.rules.phases.skills import SKILLED


def _point(phase: str, *parts: Phrase | None) -> Point:
    said = phrase("host-phase", phase=f"{phase}-phase", text=in_a_row(parts))
    return Point(said, f"{phase}-phase", phrase(f"host-{phase}-more"))


def draw_point(table: RealTown) -> Point:
    character = table.town.active.character
    key = f"host-draw-{character}" if character in DRAW_SKILLS else "host-draw"
    return _point("draw", phrase(key, count=CHARACTERS[character].draws, most=SEED["grocer-keeps"]))


def fighting_points(table: RealTown, *, had_location: bool, has_drawn: bool) -> list[Point]:
    """Up to the move phase."""
    player = table.town.active
    role, facts, location = player.character, CHARACTERS[player.character], player.location
    carriers = names(name for name, card in CARDS.items() if card.infects)
    no_location = phrase("host-found" if had_location else "host-no-hiding")
    hiding = _point("hiding", phrase("host-hidden", card=location) if location else no_location)
    return [
        _point("draw", phrase("host-drawn")) if has_drawn else draw_point(table),
        hiding._replace(picture=location, more=location) if location else hiding,
        _point(
            "survival",
            phrase("host-survival"),
            phrase("host-bonus", kind=facts.bonus) if facts.bonus else None,
            phrase("host-ignores", zombies=names(facts.ignores)) if facts.ignores else None,
            phrase(f"host-skill-{role}") if role in SKILLED else None,
        ),
        _point(
            "explosion",
            phrase(
                f"host-tests-but-{facts.skips}"
                if facts.skips in ("explosion-test", "infection-test")
                else "host-tests",
                zombies=carriers,
            ),
        ),
    ]


def closing_points(table: RealTown) -> list[Point]:
    town = table.town
    return [
        _point(
            "move",
            phrase(f"host-deal-{town.rulings['dealing']}"),
            table.deal_orders(town.turn),
            phrase("host-may-place"),
        ),
        _point("discard", phrase("host-limit", count=table.hand_limit(town.turn))),
    ]

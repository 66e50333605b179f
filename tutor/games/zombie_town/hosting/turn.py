"""One turn at a real table."""

from tutor.engine.jobs.hosting import Choice, Point, Script, button, seat_choices
from tutor.engine.match import Match
from tutor.engine.moves import SEATS, Move
from tutor.engine.records import phrase
from tutor.games.zombie_town.hosting.changing import take_totals
from tutor.games.zombie_town.hosting.fight import what_happens
from tutor.games.zombie_town.hosting.phases import closing_points, draw_point, fighting_points
from tutor.games.zombie_town.hosting.table import A_ZOMBIE, RealTown
from tutor.games.zombie_town.hosting.telling import finish_steps, set_life, with_flip
from tutor.games.zombie_town.rules import GAME
from tutor.games.zombie_town.rules.cards import LOCATIONS
from tutor.games.zombie_town.rules.phases.draw import Draw, NurseHeals
from tutor.games.zombie_town.rules.phases.hiding import HidingTest
from tutor.games.zombie_town.rules.phases.move import Relocate
from tutor.games.zombie_town.rules.phases.turn import DeadTurn

CLINIC = "clinic"
FIGHT, NO_FIGHT = button("fight", "host-what-happens"), button("no-fight", "host-no-fight")


def living_turn(table: RealTown) -> Script[None]:
    town, has_fought = table.town, False
    had_location = town.active.location is not None
    town.stack = [step for step in Draw().run(town.copy()) if isinstance(step, NurseHeals)]
    yield from finish_steps(table)
    yield from take_totals(table)
    if table.town.winners or not table.town.active.life:
        return
    table.town.phase, table.town.stack = "hiding", [HidingTest()]
    told = len(table.news)
    has_drawn = yield from with_flip(table, Match.step, [draw_point(table), *table.news])
    # The line for the hiding phase says how the test went. A draw or a heal that is told twice would be made twice.
    del table.news[0 if has_drawn else told :]
    while (yield from _goes_on(table)):
        town = table.town
        # The first round comes in two halves, since all its explanations would not fit on one page.
        is_first_half = table.round == 1 and not has_fought
        fighting = [] if has_fought else fighting_points(table, had_location=had_location, has_drawn=has_drawn)
        points = [*table.news, *fighting, *([] if is_first_half else closing_points(table))]
        title = phrase("host-turn", who=town.turn, role=town.active.character)
        phase = "move" if has_fought else "survival"
        choices = [NO_FIGHT, FIGHT] if is_first_half else _turn_choices(table, has_fought=has_fought)
        answer = yield table.prompt(
            phase,
            table.key("turn"),
            title,
            points,
            choices,
            is_entry=True,
            drawing="deal-zombies" if has_fought else "",
        )
        if answer == NO_FIGHT.value:
            has_fought, table.news = True, []
        elif answer == FIGHT.value:
            has_fought = yield from what_happens(table)
        elif answer == "life":
            yield from _change_life(table)
        elif answer == CLINIC:
            _relocate(table, Move(town.turn, "use", (CLINIC,)))
        else:
            yield from _place_location(table) if answer == "place" else ()
            return


def _goes_on(table: RealTown) -> Script[bool]:
    yield from take_totals(table)
    table.take_rules()
    return bool(table.town.active.life) and not table.town.winners


def _turn_choices(table: RealTown, *, has_fought: bool) -> list[Choice]:
    town = table.town
    can_heal = town.active.location == CLINIC and town.location_status == "ready"
    return [
        button("end", "host-end-turn" if has_fought else "host-end-quiet-turn"),
        *[FIGHT] * (not has_fought),
        *[Choice(CLINIC, phrase("host-use-clinic"), CLINIC)] * can_heal,
        Choice("place", phrase("host-placed")),
        Choice("life", phrase("host-change-life")),
    ]


def _relocate(table: RealTown, move: Move) -> None:
    town = table.town
    town.phase, town.stack, town.active.hand = "move", [Relocate()], [str(move.pieces[0])]
    match = Match(GAME, town)
    match.make(move)
    town.stack, town.active.hand = [], []
    table.hear(match.log)


def _place_location(table: RealTown) -> Script[None]:
    town = table.town
    taken = {
        each.location: phrase("host-location-taken", who=seat)
        for seat, each in zip(town.seats, town.players, strict=True)
    }
    choices = [Choice(card, card, card, taken.get(card)) for card in LOCATIONS]
    points = [Point(phrase("host-placed-ends"), more="place-location")]
    card = yield table.prompt(
        "move", "location", phrase("host-which-location", who=town.turn), points, choices, is_entry=True
    )
    _relocate(table, Move(town.turn, "place", (card,)))


def _change_life(table: RealTown) -> Script[None]:
    """For what the table has settled by itself."""
    town, key = table.town, table.key("life")
    choices = seat_choices(town.living(town.turn), {seat: town.players[seat].character for seat in town.seats})
    seat = SEATS[
        int((yield table.prompt(town.phase, f"{key}/who", phrase("host-whose-life"), (), choices, is_entry=True)))
    ]
    numbers = [Choice(str(life), life) for life in range(town.printed_life(seat) + 1)]
    title = phrase("host-life-now", who=seat)
    life = yield table.prompt(town.phase, f"{key}/now", title, (), numbers, is_entry=True)
    yield from set_life(table, seat, int(life))


def dead_turn(table: RealTown) -> Script[None]:
    town = table.town
    if town.rulings["dead-turns"] == "off":
        return
    trial = town.copy()
    DeadTurn().run(trial)
    flips = phrase("host-dead-flips", who=town.turn, count=trial.told[-1].facts["count"])
    points = [
        Point(flips, "deck", "dead-turns"),
        Point(phrase("host-dead-deals"), A_ZOMBIE),
        Point(table.deal_orders(town.turn), "clockwise"),
    ]
    yield table.prompt("", "dead", phrase("host-dead-turn", who=town.turn), points, [button("end", "host-end-turn")])

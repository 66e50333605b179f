"""One turn at a real table."""

from tutor.engine.jobs.hosting import Choice, Point, Prompt, Script, button, unless
from tutor.engine.match import Match
from tutor.engine.moves import Move
from tutor.engine.records import phrase
from tutor.games.zombie_town.hosting.changing import take_totals
from tutor.games.zombie_town.hosting.fight import aimed, what_happens
from tutor.games.zombie_town.hosting.phases import closing_points, draw_point, fighting_points
from tutor.games.zombie_town.hosting.settled import CHANGES, GAS_STATION, SPENT, ask_life, enter_fight
from tutor.games.zombie_town.hosting.table import A_ZOMBIE, RealTown
from tutor.games.zombie_town.hosting.telling import DEALING, finish_steps, with_flip
from tutor.games.zombie_town.rules import GAME
from tutor.games.zombie_town.rules.cards import LOCATIONS
from tutor.games.zombie_town.rules.phases.draw import Draw, NurseHeals
from tutor.games.zombie_town.rules.phases.hiding import HidingTest
from tutor.games.zombie_town.rules.phases.move import Relocate
from tutor.games.zombie_town.rules.phases.turn import DeadTurn

CLINIC, SUPERMARKET = "clinic", "supermarket"
FIGHT, NO_FIGHT = button("fight", "host-what-happens"), button("no-fight", "host-no-fight")
END, SETTLED = button("end", "host-end-turn"), Choice("settled", phrase("host-settled-ourselves"))


def living_turn(table: RealTown) -> Script[None]:
    town, has_fought = table.town, False
    had_location = town.active.location is not None
    town.stack = [step for step in Draw().run(town.copy()) if isinstance(step, NurseHeals)]
    yield from finish_steps(table)
    yield from take_totals(table)
    if table.town.winners or not table.town.active.life:
        return
    if (has_flipped := (yield from _hide(table))) is None:
        table.town.active.location, table.town.stack, had_location = None, [], False
    has_drawn = has_flipped is not False
    while (yield from _goes_on(table)):
        town = table.town
        answer = yield _turn_page(table, has_fought=has_fought, had_location=had_location, has_drawn=has_drawn)
        if has_fought:
            # It told of the life and the zombies that the fight left, which may be about to change.
            table.news = []
        elif answer in (NO_FIGHT.value, "end"):
            town.active.zombies = []
        if answer == NO_FIGHT.value:
            has_fought, table.news = True, []
        elif answer == FIGHT.value:
            has_fought = yield from what_happens(table)
        elif answer == SETTLED.value:
            has_fought, table.news = True, []
            yield from enter_fight(table)
        elif answer == SPENT.value:
            town.active.location, had_location = None, False
        elif answer in CHANGES:
            yield from CHANGES[answer](table)
        elif answer in (CLINIC, SUPERMARKET):
            town.phase, town.stack = "move", [Relocate()]
            _relocate(table, (yield from aimed(table, Move(town.turn, "use", (answer,)))))
        else:
            yield from _place_location(table) if answer == "place" else ()
            return


def _hide(table: RealTown) -> Script[bool | None]:
    """Whether a card was flipped, after the draw. None if the location turns out to have been spent."""
    table.town.phase, table.town.stack = "hiding", [HidingTest()]
    told, test = len(table.news), with_flip(table, Match.step, [draw_point(table), *table.news])
    has_flipped = yield from unless(SPENT, test) if table.town.active.location == GAS_STATION else test
    # The line for the hiding phase says how the test went. A draw or a heal that is told twice would be made twice.
    del table.news[told if has_flipped is False else 0 :]
    return has_flipped


def _turn_page(table: RealTown, *, has_fought: bool, had_location: bool, has_drawn: bool) -> Prompt:
    town = table.town
    # The first round comes in two halves, since all its explanations would not fit on one page.
    is_first_half = table.round == 1 and not has_fought
    faced = () if has_fought else tuple(town.active.zombies)
    points = [
        *table.news,
        *(Point(phrase("host-still-faced", cards=faced), zombie) for zombie in faced[:1]),
        *([] if has_fought else fighting_points(table, had_location=had_location, has_drawn=has_drawn)),
        *([] if is_first_half else closing_points(table)),
    ]
    quiet = NO_FIGHT if is_first_half else button("end", "host-end-quiet-turn")
    fighting = [FIGHT, quiet, SETTLED] if faced else [quiet, FIGHT, SETTLED]
    choices = [
        *([END] if has_fought else fighting),
        *([] if is_first_half else _other_choices(table, has_fought=has_fought)),
    ]
    title = phrase("host-turn", who=town.turn, role=town.active.character)
    phase, drawing = ("move", DEALING) if has_fought else ("survival", "")
    return table.prompt(phase, table.key("turn"), title, points, choices, is_entry=True, drawing=drawing)


def _goes_on(table: RealTown) -> Script[bool]:
    yield from take_totals(table)
    table.take_rules()
    return bool(table.town.active.life) and not table.town.winners


def _other_choices(table: RealTown, *, has_fought: bool) -> list[Choice]:
    town = table.town
    ready = town.active.location if town.location_status == "ready" else None
    usable = [CLINIC, *[SUPERMARKET] * (has_fought and bool(town.active.zombies))]
    return [
        Choice("place", phrase("host-placed")),
        *(Choice(what, phrase(f"host-change-{what}")) for what in CHANGES),
        *(Choice(card, phrase(f"host-use-{card}"), card) for card in usable if card == ready),
        *[SPENT] * (town.active.location == GAS_STATION),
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
    title, back = phrase("host-dead-turn", who=town.turn), Choice("back", phrase("host-not-out", who=town.turn))
    if (yield table.prompt("", "dead", title, points, [END, back], is_entry=True, drawing=DEALING)) == back.value:
        yield from ask_life(table, "back", town.turn, least=1)

"""Runs the engine's steps, and asks the table whenever one turns on a hidden card."""

from collections.abc import Callable, Sequence

from tutor.engine.jobs.hosting import Choice, Point, Script, button
from tutor.engine.match import Match
from tutor.engine.moves import Seat
from tutor.engine.records import Phrase, Record, phrase
from tutor.games.zombie_town.hosting.table import A_ZOMBIE, NOT_A_ZOMBIE, RealTown, town_of
from tutor.games.zombie_town.rules import GAME
from tutor.games.zombie_town.rules.cards import ZOMBIES
from tutor.games.zombie_town.rules.dealing import Deal
from tutor.games.zombie_town.rules.life import KIT, CheckLife, ClearSeat

ZOMBIE_CHOICES = [Choice(zombie, zombie, zombie) for zombie in ZOMBIES]
NO_ZOMBIE = button("none", "host-no-zombie")
#: The drawing of zombies going round the table.
DEALING = "deal-zombies"
_FLIPS = {A_ZOMBIE: "host-a-zombie", NOT_A_ZOMBIE: "host-not-a-zombie"}


def with_flip(table: RealTown, act: Callable[[Match], object], lead: Sequence[Point] = ()) -> Script[bool]:
    """Do one thing. If it turns a card up, show what each flip would mean, be told which it was, and return True."""
    outcomes = {}
    for card in _FLIPS:
        outcomes[card] = match = Match(GAME, table.town.copy())
        town_of(match).deck[-1] = card
        act(match)
    tests = {card: entry for card, match in outcomes.items() for entry in match.log if "flip" in entry.facts}
    flipped = NOT_A_ZOMBIE
    if test := tests.get(flipped):
        meanings = [
            Point(
                phrase(f"host-if-{card}", outcome=_outcome(table, entry)),
                "card-back" if card == flipped else card,
            )
            for card, entry in tests.items()
        ]
        choices = [
            Choice(card, phrase(key), point.picture)
            for (card, key), point in zip(_FLIPS.items(), meanings, strict=True)
        ]
        title = phrase(f"host-flip-{test.rule}", **test.facts)
        points = [*lead, *meanings[:-1], meanings[-1]._replace(more=phrase("host-flip-how"))]
        flipped = yield table.prompt(
            table.town.phase, table.key(f"flip/{test.rule}"), title, points, choices, is_entry=True
        )
    table.town = town_of(outcomes[flipped])
    table.hear(outcomes[flipped].log)
    return bool(tests)


def _outcome(table: RealTown, test: Record) -> Phrase:
    blasts = test.key == "explosion-passed" and table.town.rulings["explosion-timing"] != "kill-first"
    return phrase("host-explosion-works" if blasts else f"host-{test.key}", **test.facts)


def finish_steps(table: RealTown) -> Script[None]:
    while table.town.stack:
        yield from next_step(table)
    yield from lead_deaths(table)


def set_life(table: RealTown, seat: Seat, life: int) -> Script[None]:
    """It brings back a player who is out, even if that had ended the game."""
    town, player = table.town, table.town.players[seat]
    if life and not player.life:
        player.life, town.winners = life, ()
        town.spent = town.armed = town.exploding = ()
        table.news = [Point(phrase("host-back-in", who=seat), player.character)]
        yield from _give_back(table, seat)
    elif life:
        player.life = life
    elif player.life and not town.winners:
        player.life, town.stack = 0, [CheckLife(seat)]
        yield from finish_steps(table)


def _give_back(table: RealTown, seat: Seat) -> Script[None]:
    """The table may have seen its mistake before any card was dealt away."""
    town, player = table.town, table.town.players[seat]
    placed = [each.location for each in town.players]
    cards = tuple(card for card in table.cleared.pop(player.character, ()) if card not in placed)
    if not cards or not table.remembers:
        return
    title, name = phrase("host-still-has", who=seat, cards=cards), table.key(f"still/{seat}")
    choices = [button("kept", "host-cards-kept"), button("gone", "host-cards-gone")]
    if (yield table.prompt(town.phase, name, title, (), choices, pictures=cards, is_entry=True)) == "kept":
        player.zombies = [card for card in cards if card in ZOMBIES]
        player.location = next((card for card in cards if card not in ZOMBIES), None)


def next_step(table: RealTown) -> Script[None]:
    town = table.town
    step = town.stack[-1]
    if isinstance(step, Deal):
        # Which zombies there are to deal is in a hand. The deal is led when the seat is cleared.
        town.stack.pop()
        return
    if isinstance(step, CheckLife) and not town.players[step.seat].life:
        yield from _ask_for_kit(table, step.seat)
    if isinstance(step, ClearSeat):
        player = town.players[step.seat]
        table.cleared[player.character] = (*table.entered(step.seat), *filter(None, [player.location]))
        yield from _lead_death(table, step.seat)
    # A life total may have just dropped, and the page says why.
    yield from with_flip(table, Match.step, table.news[-1:])


def _ask_for_kit(table: RealTown, seat: Seat) -> Script[None]:
    choices = [Choice("kit", phrase("host-has-kit"), KIT), Choice("none", phrase("host-has-no-kit"), "card-back")]
    title, points = phrase("host-at-zero", who=seat), [*table.news[-1:], Point(phrase("host-kit-saves"), KIT)]
    answer = yield table.prompt(table.town.phase, table.key(f"kit/{seat}"), title, points, choices, is_entry=True)
    table.town.players[seat].hand = [KIT] if answer == "kit" else []


def lead_deaths(table: RealTown) -> Script[None]:
    while table.deaths:
        yield table.deaths.pop(0)


def _lead_death(table: RealTown, seat: Seat) -> Script[None]:
    town = table.town
    points = [
        Point(phrase("host-dying-deal", who=seat), A_ZOMBIE, "death"),
        Point(table.deal_orders(seat), "clockwise"),
        Point(phrase("host-dying-discard"), "discard-phase"),
    ]
    title = phrase("host-is-out", who=seat)
    if seat == town.turn or not town.active.life or not any(not isinstance(step, ClearSeat) for step in town.stack):
        table.deaths.append(table.prompt(town.phase, table.key(f"death/{seat}"), title, points, drawing=DEALING))
        return
    # What the player whose turn it is gets may yet bite or infect them.
    warning, real = [Point(phrase("host-deal-for-real", who=seat), A_ZOMBIE)], [button("next", "host-it-is-real")]
    yield table.prompt(town.phase, table.key(f"real/{seat}"), phrase("host-would-be-out", who=seat), warning, real)
    points.append(Point(phrase("host-which-zombie-got", who=town.turn)))
    got = yield table.prompt(
        town.phase, table.key(f"dealt/{seat}"), title, points, [*ZOMBIE_CHOICES, NO_ZOMBIE], is_entry=True
    )
    town.active.zombies += [got] if got in ZOMBIES else []

"""Dawn: the last powers, entering the cards, and the scores."""

from collections.abc import Mapping, Sequence

from tutor.engine.advancing import advance, pass_if_optional
from tutor.engine.jobs.hosting import NO_MORE, Choice, Point, Prompt, Script, button, in_a_row, seat_choices, several
from tutor.engine.match import Match
from tutor.engine.moves import SEATS, Move, Piece, Seat
from tutor.engine.records import Phrase, names, phrase
from tutor.engine.steps import Interval
from tutor.games.animals_night.hosting.table import PLACE_CHOICES, RealFarm, Stage, night_of
from tutor.games.animals_night.rules.animals import ALWAYS_PLAYERS, CENTER, LEOPARD_POINTS
from tutor.games.animals_night.rules.phases.dawn import Dawn, LeopardMayGuess


def dawn(table: RealFarm) -> Script[None]:
    powers = table.powers_among(Dawn().run(night_of(table.match("dawn", {}))))
    owl = [Point(phrase("host-owl-goes-home"), "farm")] if "owl" in table.roster else []
    points = [
        *powers,
        *owl,
        Point(phrase("host-turn-cards", who=table.rooster), "dawn-phase", phrase("host-turn-cards-how")),
    ]
    yield table.prompt("dawn", "dawn", phrase("host-dawn"), points, [button("next", "host-enter-cards")])
    animals, places = yield from _cards(table)
    named = yield from _named_by_leopard(table, animals)
    table.take_rules(Stage.SCORING)
    before = table.totals.copy()
    match = _score(table, places, animals, named)
    gained = table.totals - before
    if table.take_totals(Stage.SCORED):
        # A total that is set on the page of scores has this round's points in it, and may decide the game.
        table.totals.subtract(gained)
        match = _score(table, places, animals, named)
    table.take_rules(Stage.SCORED)
    scores = [
        Point(entry, str(entry.facts["role"])) for entry in match.log if entry.key in ("scores", "scores-nothing")
    ]
    # The reasons run to more than a phone shows, so the points to take come first.
    gains = [phrase("host-takes", **entry.facts) for entry in match.log if entry.key == "scores"]
    scores[:0] = [Point(in_a_row([phrase("host-take-points"), *gains]), "score-token")] * bool(gains)
    verdict = match.log[-1]
    if table.winners:
        yield table.prompt("dawn", "won", verdict, scores, (), pictures=["winning"])
    yield table.prompt("dawn", "scores", verdict, scores, [button("next", "host-next-round")])


def _score(table: RealFarm, places: Mapping[Piece, str], animals: Mapping[Piece, str], named: Sequence[Seat]) -> Match:
    match, guesses = table.match("dawn", places, animals), list(named)

    def answer(_: object) -> Move | None:
        if guesses and isinstance(match.decision, LeopardMayGuess):
            seat = guesses.pop(0)
            return Move(match.waiting()[0], "guess", (seat, animals[seat]))
        return pass_if_optional(match)

    advance(match, answer, ends_with=lambda step: isinstance(step, Interval))
    for person, score in zip(table.changes.seating, night_of(match).scores, strict=True):
        table.totals[person] = score
    table.winners = match.state.winners
    return match


def _cards(table: RealFarm) -> Script[tuple[dict[Piece, str], dict[Piece, str]]]:
    animals = table.known
    places: dict[Piece, str] = {}
    for seat in table.from_rooster:
        if seat not in animals:
            left = table.left_over(animals.values())
            choices = [Choice(each, each, each, _obstacle(table, left, each)) for each in dict.fromkeys(left)]
            why_not = phrase("host-not-left", roles=names(dict.fromkeys(left)))
            stray = Choice("other", phrase("host-other-animal"), "card-back", why_not)
            title = phrase("host-which-animal", who=seat)
            animals[seat] = yield table.prompt("dawn", f"animal/{seat}", title, (), [*choices, stray], is_entry=True)
        title = phrase("host-which-place", who=seat, role=animals[seat])
        places[seat] = yield table.prompt(
            "dawn", f"place/{seat}", title, (), PLACE_CHOICES, pictures=[animals[seat]], is_entry=True
        )
    left = table.left_over(animals.values())
    for at, (card, animal) in enumerate(zip(CENTER, left, strict=True)):
        animals[card], title = animal, phrase("host-center-place", role=animal)
        check = [Point(phrase("host-center-left", roles=names(left)))]
        key = f"center-place/{animal}/{left[:at].count(animal)}"
        places[card] = yield table.prompt("dawn", key, title, check, PLACE_CHOICES, pictures=[animal], is_entry=True)
    return animals, places


def _obstacle(table: RealFarm, left: Sequence[str], animal: str) -> Phrase | None:
    """Why the next player cannot be this one of the animals that are left."""
    seats = len(left) - len(CENTER)
    players = [each for each in (*ALWAYS_PLAYERS, *table.face_up) if each in left][:seats]
    is_needed = len(players) == seats and animal not in players
    return phrase("host-must-be-a-player", roles=names(players), count=seats) if is_needed else None


def _named_by_leopard(table: RealFarm, animals: Mapping[Piece, str]) -> Script[list[Seat]]:
    leopard = next((seat for seat in table.seats if animals[seat] == "leopard"), None)
    others = [seat for seat in table.from_rooster[1:] if seat != leopard and animals[seat] not in table.face_up]

    def ask(picked: list[str]) -> Prompt:
        choices = seat_choices(
            [seat for seat in others if str(seat) not in picked], {seat: animals[seat] for seat in others}
        )
        so_far = (
            [Point(phrase("host-here-so-far", others=tuple(SEATS[int(each)] for each in picked)))] if picked else []
        )
        title = phrase("host-leopard-named", who=leopard or SEATS[0])
        return table.prompt("dawn", "named", title, so_far, [*choices, NO_MORE], pictures=["leopard"], is_entry=True)

    picked = [] if leopard is None else (yield from several(ask, min(len(others), len(LEOPARD_POINTS) - 1)))
    return [SEATS[int(each)] for each in picked]

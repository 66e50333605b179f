"""The vote: which place has it, the minute of talk, the count, and settling a dispute."""

from collections.abc import Mapping, Sequence

from tutor.engine.advancing import advance, pass_if_optional
from tutor.engine.jobs.hosting import NO_MORE, Choice, Cue, Point, Prompt, Script, button, seat_choices, several
from tutor.engine.match import Match
from tutor.engine.moves import SEATS, Move, Piece, Seat
from tutor.engine.records import Record, names, phrase
from tutor.games.animals_night.hosting.table import PLACE_CHOICES, RealFarm, Stage, night_of
from tutor.games.animals_night.rules.animals import CENTER, PLACES, SKY, other_place
from tutor.games.animals_night.rules.phases.powers import OwlMayPeek
from tutor.games.animals_night.rules.phases.vote import Ballot, CowMayDouble, DonkeyMaySwap, Vote, VotePhase

TALK_SECONDS, LAST_CALL = 60, 10
_COUNT = [*(Cue(phrase(f"host-count-{number}"), 1) for number in (3, 2, 1)), Cue(phrase("host-count-point"), 2)]
_TALK = [
    Cue(phrase("host-talk-begins"), TALK_SECONDS - LAST_CALL),
    Cue(phrase("host-talk-ends", count=LAST_CALL), LAST_CALL),
]
_NOBODY = button("nobody", "host-nobody")


def vote(table: RealFarm) -> Script[None]:
    decided = yield from _voting_place(table)
    place, sample = str(decided.facts["place"]), night_of(table.match("vote", {}))
    ballot_steps, later_steps = Vote().run(sample), VotePhase().run(sample)
    after_ballots = table.powers_among([step for step in ballot_steps if not isinstance(step, OwlMayPeek)])
    pig = table.powers_among(later_steps)
    if (
        yield from _one_vote(
            table,
            "vote",
            place,
            [Point(decided, place, phrase("host-talk-why"))],
            [*after_ballots, *pig],
            may_revote=bool(pig),
        )
    ):
        again = [Point(phrase("host-pig-votes", place=other_place(place)), "pig")]
        yield from _one_vote(table, "revote", other_place(place), again, after_ballots, may_revote=False)


def _voting_place(table: RealFarm) -> Script[Record]:
    total = len(table.cards)
    counts = [Choice(str(farm), phrase("host-counts", farm=farm, forest=total - farm)) for farm in range(total + 1)]
    how = [Point(phrase("host-count-cards"), "vote-phase", phrase("host-count-why"))]
    farm = int((yield table.prompt("vote", "counts", phrase("host-how-many"), how, counts, is_entry=True)))
    with_rooster = PLACES[2 * farm < total]
    if 2 * farm == total:
        title = phrase("host-where-is-rooster", who=table.rooster)
        with_rooster = yield table.prompt("vote", "tie", title, (), PLACE_CHOICES, is_entry=True)
    cards = sorted(table.cards, key=lambda card: (card == table.rooster) != (with_rooster == PLACES[0]))
    match = table.match("vote", {card: PLACES[at >= farm] for at, card in enumerate(cards)})
    match.run()
    return next(entry for entry in match.log if entry.rule == "voting-place")


def _one_vote(
    table: RealFarm, key: str, place: str, why: list[Point], powers: list[Point], *, may_revote: bool
) -> Script[bool]:
    """Whether the Pig then calls another."""
    table.take_rules(Stage.VOTE if key == "vote" else Stage.REVOTE)
    voters = phrase(f"host-voters-{table.rulings['voters']}", place=place)
    talk = [
        *why,
        Point(voters, "vote-phase", phrase("host-point-how", place=place)),
        *table.powers_among([OwlMayPeek()]),
    ]
    yield table.prompt("vote", f"{key}/talk", phrase("host-talk"), talk, [button("next", "host-vote-now")], cues=_TALK)
    yield table.prompt("vote", f"{key}/count", phrase("host-count"), cues=_COUNT, is_automatic=True)
    points = [Point(phrase("host-most-votes", place=other_place(place)), other_place(place), "eviction"), *powers]
    onward = [button("dawn", "host-on-to-dawn"), *[button("revote", "host-pig-called")] * may_revote]
    answer = yield table.prompt(
        "vote", f"{key}/after", phrase("host-who-leaves"), points, [*onward, button("dispute", "host-dispute")]
    )
    if answer == "dispute":
        table.take_rules(Stage.VOTE_DISPUTE if key == "vote" else Stage.REVOTE_DISPUTE)
        told = yield from _settle(table, f"{key}/dispute", place)
        answer = yield table.prompt("vote", f"{key}/settled", phrase("host-settled"), list(map(Point, told)), onward)
    return answer == "revote"


def _piece(value: str) -> Piece:
    return SEATS[int(value)] if value.isdecimal() else value


def _settle(table: RealFarm, key: str, place: str) -> Script[list[Record]]:
    def who_is_here(picked: list[str]) -> Prompt:
        left = [Choice(str(card), card) for card in table.cards if str(card) not in picked]
        so_far = phrase("host-here-so-far", others=names(map(_piece, picked)))
        points = [Point(so_far if picked else phrase("host-one-at-a-time"), place)]
        has_player = any(value not in CENTER for value in picked)
        choices = [*left, *[NO_MORE] * has_player]
        return table.prompt(
            "vote", f"{key}/here", phrase("host-who-is-here", place=place), points, choices, is_entry=True
        )

    here = list(map(_piece, (yield from several(who_is_here, len(table.cards)))))
    places = {card: place if card in here else other_place(place) for card in table.cards}
    ballots = []
    for voter in _ballot_box(table, places, place, {}).waiting():
        targets = [*(Choice(str(card), card) for card in table.cards if card in here), Choice(SKY, SKY, SKY)]
        title = phrase("host-pointed-at", who=voter)
        target = yield table.prompt("vote", f"{key}/ballot/{voter}", title, (), targets, is_entry=True)
        ballots.append(Move(voter, "vote", (_piece(target),)))
    match = _ballot_box(table, places, place, {}, ballots)
    while not match.over:
        yield from _offer_power(table, key, match)
    return [entry for entry in match.log if not entry.quiet and entry.key not in ("discussion", "ballots-shown")]


def _ballot_box(
    table: RealFarm,
    places: Mapping[Piece, str],
    place: str,
    animals: Mapping[Piece, str],
    ballots: Sequence[Move] = (),
) -> Match:
    """One vote at this place, whether or not it is the fuller, with these ballots cast."""
    match = table.match("vote", places, animals)
    night_of(match).voting_place, match.state.stack = place, [Vote()]
    advance(match, lambda match: None if isinstance(match.decision, Ballot) else pass_if_optional(match))
    for ballot in ballots:
        match.make(ballot)
    return match


def _offer_power(table: RealFarm, key: str, match: Match) -> Script[None]:
    """Run the next step. If it is a power, ask who used it, and deal them that animal."""
    night, step = night_of(match), match.state.stack[-1]
    seats = step.candidates(night) if isinstance(step, CowMayDouble | DonkeyMaySwap) else ()
    if seats and isinstance(step, CowMayDouble | DonkeyMaySwap):
        title = phrase(f"host-who-used-{step.animal}")
        answer = yield table.prompt(
            "vote", f"{key}/{step.animal}", title, (), [*seat_choices(seats), _NOBODY], is_entry=True
        )
        if answer != _NOBODY.value:
            user = SEATS[int(answer)]
            holder = next(card for card, animal in night.animals.items() if animal == step.animal)
            night.animals[holder], night.animals[user] = night.animals[user], step.animal
            moves = {move.pieces: move for move in step.legal_moves(night, user)}
            stand_ins = [piece for pieces in moves for piece in pieces if isinstance(piece, Seat)]
            pieces: tuple[Piece, ...] = ()
            if stand_ins:
                title = phrase("host-stand-in", who=user)
                pieces = (
                    _piece(
                        (
                            yield table.prompt(
                                "vote", f"{key}/stand-in", title, (), seat_choices(stand_ins), is_entry=True
                            )
                        )
                    ),
                )
            match.make(moves[pieces])
            return
    match.step()

"""Settling a vote from who pointed where."""

from collections.abc import Mapping, Sequence

from tutor.engine.advancing import advance, pass_if_optional
from tutor.engine.jobs.hosting import NO_MORE, Choice, Point, Prompt, Script, button, seat_choices, several
from tutor.engine.match import Match
from tutor.engine.moves import SEATS, Move, Piece, Seat
from tutor.engine.records import names, phrase
from tutor.games.animals_night.hosting.table import RealFarm, night_of
from tutor.games.animals_night.rules.animals import CENTER, SKY, other_place
from tutor.games.animals_night.rules.phases.vote import Ballot, CowMayDouble, DonkeyMaySwap, Vote

_NOBODY = button("nobody", "host-nobody")


def _piece(value: str) -> Piece:
    return SEATS[int(value)] if value.isdecimal() else value


def pick_cards(table: RealFarm, key: str, place: str) -> Script[list[Piece]]:
    def who_is_here(picked: list[str]) -> Prompt:
        left = [Choice(str(card), card) for card in table.cards if str(card) not in picked]
        so_far = phrase("host-here-so-far", others=names(map(_piece, picked)))
        points = [Point(so_far if picked else phrase("host-one-at-a-time"), place)]
        has_player = any(value not in CENTER for value in picked)
        choices = [*left, *[NO_MORE] * has_player]
        return table.prompt(
            "vote", f"{key}/here", phrase("host-who-is-here", place=place), points, choices, is_entry=True
        )

    return list(map(_piece, (yield from several(who_is_here, len(table.cards)))))


def settle(table: RealFarm, key: str, place: str, here: Sequence[Piece]) -> Script[Match]:
    places = {card: place if card in here else other_place(place) for card in table.cards}
    ballots = []
    for voter in _ballot_box(table, places, place).waiting():
        targets = [*(Choice(str(card), card) for card in table.cards if card in here), Choice(SKY, SKY, SKY)]
        title = phrase("host-pointed-at", who=voter)
        target = yield table.prompt("vote", f"{key}/ballot/{voter}", title, (), targets, is_entry=True)
        ballots.append(Move(voter, "vote", (_piece(target),)))
    match = _ballot_box(table, places, place, ballots)
    while not match.over:
        yield from _offer_power(table, key, match)
    return match


def _ballot_box(table: RealFarm, places: Mapping[Piece, str], place: str, ballots: Sequence[Move] = ()) -> Match:
    """One vote at this place, whether or not it is the fuller, with these ballots cast."""
    match = table.match("vote", places)
    night_of(match).revealed = frozenset(table.known)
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
            table.turn_up(step.animal, user)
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

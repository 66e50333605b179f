"""Builds a move a piece at a time, with the reason for each piece that leads nowhere."""

from typing import NamedTuple

from tutor.engine.match import Match
from tutor.engine.moves import PASS, Move, Seat
from tutor.engine.records import Phrase, Record
from tutor.engine.steps import Floor


class Pick(NamedTuple):
    #: The move as it stands once this option is picked.
    move: Move
    refusal: Record | None
    #: Whether picking it makes the move, with nothing more to ask.
    final: bool


class Picks(NamedTuple):
    prompt: Phrase
    options: list[Pick]
    begun: Move | None = None


def menu(match: Match, seat: Seat, begun: Move | None = None) -> Picks:
    """What a seat that is being asked can pick next."""
    decision, state = match.decision, match.state
    assert decision is not None
    if isinstance(decision, Floor):
        prompt, offers = decision.offers(state, begun)
        whole = set(decision.openings(state, seat))
        return Picks(prompt, [Pick(move, None, move in whole) for move in offers], begun)
    if begun is None:
        openings = [*decision.openings(state, seat), *match.game.temptations(state, seat)]
        if decision.optional(state):
            openings.append(Move(seat, PASS))
        return Picks(decision.prompt(state, seat), [_option(match, move) for move in dict.fromkeys(openings)])
    slot = decision.slot(state, begun)
    assert slot is not None
    options = [_option(match, begun.plus(piece)) for piece in slot.pieces]
    return Picks(slot.prompt, [*options, Pick(begun, None, True)] if slot.optional else options, begun)


def playable_openings(match: Match, seat: Seat) -> list[Move]:
    decision = match.decision
    assert decision is not None
    openings = [move for move in decision.openings(match.state, seat) if _refusal_of_all(match, move) is None]
    return [*openings, Move(seat, PASS)] if decision.optional(match.state) else openings


def _refusal_of_all(match: Match, begun: Move) -> Record | None:
    """None if some way of finishing the move is legal, or else what is wrong with the first."""
    first = None
    for whole in match.completions(begun):
        if (refusal := match.check(whole)) is None:
            return None
        first = first or refusal
    return first


def _option(match: Match, move: Move) -> Pick:
    decision = match.decision
    assert decision is not None
    slot = decision.slot(match.state, move) if move.verb != PASS and decision.takes(match.state, move) else None
    if slot is None:
        return Pick(move, match.check(move), True)
    if slot.optional:
        return Pick(move, match.check(move), all(match.check(move.plus(piece)) for piece in slot.pieces))
    return Pick(move, _refusal_of_all(match, move), False)

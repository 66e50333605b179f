"""Which rule made a line lose."""

from tutor.engine.jobs.teaching import Line, Slip
from tutor.engine.moves import PASS, Seat
from tutor.games.animals_night.rules.phases.vote import place_that_votes
from tutor.games.animals_night.rules.state import Night
from tutor.games.animals_night.rules.talk import Speak
from tutor.games.animals_night.rules.view import view


def at_fault(slip: Slip[Night]) -> list[str]:
    move = slip.move
    if move.verb in ("put", "hide"):
        return _placed(slip)
    if move.verb == "vote":
        return _voted(slip)
    return ["ballot", "claim"] if move.verb in Speak.verbs else [slip.before.animals[move.seat]]


def _placed(slip: Slip[Night]) -> list[str]:
    night, move, better = slip.before, slip.move, slip.won.moves[0]
    if move.verb == "hide" and move.pieces[0] == better.pieces[0]:
        return ["claim"]
    if night.claims:
        # Where the others are can be told only from what they have said.
        return ["claim", "hide-phase", "animal-kinds"]
    lost, won = slip.lost.end, slip.won.end
    is_for_the_vote = lost.phase == won.phase == "vote" and place_that_votes(lost) != place_that_votes(won)
    return [*["voting-place"] * is_for_the_vote, "animal-kinds", "safe-score", *["claim"] * (move.verb == "hide")]


def _voted(slip: Slip[Night]) -> list[str]:
    night, seat, target = slip.before, slip.move.seat, slip.won.moves[0].pieces[0]
    if any(move.verb not in ("vote", PASS) for move in slip.won.moves[1:]):
        return ["eviction", night.animals[seat]]
    from_afar = ["voters"] * (night.places[seat] != night.voting_place)
    unusual = ["ballot"] * (target == seat or not isinstance(target, Seat))
    fibbed = ["claim"] * (target in night.bluffers and view(night, seat).cards[target].animal is None)
    lost, won = (_scoring(line, seat) for line in (slip.lost, slip.won))
    # A choice that is judged by the odds may have got away with it this time.
    risked = ["eaten"] * bool(lost and slip.lost.end.scores[seat] >= slip.won.end.scores[seat])
    return from_afar or [*fibbed, *risked, *lost, *won, *unusual, "eviction"]


def _scoring(line: Line[Night], seat: Seat) -> list[str]:
    own = (entry for entry in line.records if entry.key in ("scores", "scores-nothing") and entry.facts["who"] == seat)
    # These two score as any farm animal does, but for a point.
    return sorted((rule for entry in own for rule in entry.rules), key=lambda rule: rule in ("rooster", "goose"))

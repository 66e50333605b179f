"""Table talk. It is made from public facts alone, so it can mislead but never give a secret away."""

from tutor.engine.moves import Seat
from tutor.engine.records import Phrase, phrase
from tutor.games.animals_night.rules.view import NightView

_LINES = 4


def table_talk(view: NightView) -> list[tuple[Seat, Phrase]]:
    """What the other seats are saying, the latest or liveliest first."""
    others = [seat for seat in view.seats if seat != view.seat]
    if view.phase == "hide" and not view.places_shown:
        claims = [(seat, place) for seat, place in reversed(list(view.claims.items())) if seat in others]
        return [(seat, phrase(f"talk-claim-{(seat + view.round) % _LINES}", place=place)) for seat, place in claims]
    if view.voting_place is None or view.votes:
        return []
    here = [seat for seat in view.seats if view.cards[seat].place == view.voting_place]
    liars = [seat for seat in here if seat in view.bluffers and view.claims[seat] != view.voting_place]
    speakers = sorted(others, key=lambda seat: (seat not in here, seat in liars))
    lines = [(seat, _in_discussion(view, seat, here, liars)) for seat in speakers]
    return [line for at, line in enumerate(lines) if all(line[1] != earlier for _, earlier in lines[:at])]


def _in_discussion(view: NightView, seat: Seat, here: list[Seat], liars: list[Seat]) -> Phrase:
    manner = (seat + view.round) % _LINES
    if seat not in here:
        return phrase(f"talk-outsider-{manner % 2}")
    if seat in liars:
        return phrase(f"talk-excuse-{manner % 2}")
    suspects = [other for other in liars if not view.cards[other].revealed]
    if suspects and manner != _LINES - 1:
        return phrase(
            f"talk-accuse-{manner % 2}",
            other=suspects[seat % len(suspects)],
            place=view.claims[suspects[seat % len(suspects)]],
        )
    return phrase("talk-host" if view.cards[seat].revealed else f"talk-plea-{manner}")

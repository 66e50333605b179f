"""What one viewer has seen."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tutor.engine.moves import Piece, Seat
from tutor.engine.viewers import ALL_SECRETS, PUBLIC, Viewer, seat_of
from tutor.games.animals_night.rules.animals import CENTER, WAKERS, target_score
from tutor.games.animals_night.rules.state import Clue, Night, Remark


class CardView(NamedTuple):
    animal: str | None
    place: str | None
    revealed: bool


class NightView(NamedTuple):
    viewer: Viewer
    names: tuple[str, ...]
    rulings: Mapping[str, str]
    phase: str
    round: int
    roster: tuple[str, ...]
    cards: Mapping[Piece, CardView]
    places_shown: bool
    claims: Mapping[Seat, str]
    bluffers: tuple[Seat, ...]
    #: The seats that woke in the night, if the viewer saw them.
    awake: tuple[Seat, ...]
    clues: tuple[Clue, ...]
    voting_place: str | None
    #: None for a ballot that is cast but still secret.
    ballots: Mapping[Seat, Piece | None]
    votes: Mapping[Piece, int]
    doubled: Seat | None
    leaving: tuple[Piece, ...]
    scores: tuple[int, ...]
    gains: Mapping[Seat, int]
    winners: tuple[Seat, ...]
    is_talking: bool
    said: tuple[Remark, ...]
    discussion: tuple[Remark, ...]
    credit: Mapping[Seat, int]

    @property
    def seat(self) -> Seat | None:
        """The viewer's own seat, if they have one."""
        return seat_of(self.viewer)

    @property
    def seats(self) -> list[Seat]:
        return [card for card in self.cards if isinstance(card, Seat)]

    @property
    def target(self) -> int:
        return target_score(len(self.names))


def view(night: Night, viewer: Viewer) -> NightView:
    seat, sees_all = seat_of(viewer), viewer is ALL_SECRETS
    clues = tuple(clue for clue in night.clues if sees_all or clue.seer in (PUBLIC, viewer))
    own = None if seat is None else night.animals.get(seat)
    face_up = {seat, *night.revealed, *(clue.card for clue in clues if clue.kind in ("peeked", "shown"))}
    if own == "rooster":
        face_up.update(CENTER)
    laid_open = {*CENTER, *(clue.card for clue in clues if clue.kind == "shown")}
    cards = {
        card: CardView(
            night.animals.get(card) if sees_all or card in face_up else None,
            night.places.get(card) if sees_all or card == seat or night.places_shown or card in laid_open else None,
            card in night.revealed,
        )
        for card in night.cards
    }
    saw_night = night.woke and (sees_all or own in WAKERS)
    awake = tuple(other for other in night.seats if night.animals[other] in WAKERS) if saw_night else ()
    ballots = {
        voter: target if night.ballots_shown or sees_all or voter == seat else None
        for voter, target in night.ballots.items()
    }
    return NightView(
        viewer, night.names, night.rulings, night.phase, night.round, night.roster, cards, night.places_shown,
        night.claims.copy(), night.bluffers,
        awake, clues, night.voting_place, ballots, night.tally() if night.ballots_shown else {},
        night.doubled, night.leaving, tuple(night.scores), night.gains.copy(), night.winners,
        night.is_talking, night.said, night.discussion, night.credit,
    )  # fmt: skip


def table(seen: NightView) -> dict[str, Any]:
    return {
        "phase": seen.phase,
        "center": [{"animal": seen.cards[card].animal, "place": seen.cards[card].place} for card in CENTER],
        "roster": list(seen.roster),
        "seat": [
            {
                "name": seen.names[seat],
                "animal": seen.cards[seat].animal,
                "place": seen.cards[seat].place,
                "score": seen.scores[seat],
                "revealed": seen.cards[seat].revealed,
            }
            for seat in seen.seats
        ],
    }

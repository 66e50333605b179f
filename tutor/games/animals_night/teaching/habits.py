"""Habits: ways of hiding and voting that a scenario can give its seats, and that a learner can reason from."""

from collections.abc import Iterator, Mapping

from tutor.engine.chance import Chance
from tutor.engine.jobs.teaching import Habits
from tutor.engine.moves import Move, Piece, Seat
from tutor.games.animals_night.coach.listening import Listener
from tutor.games.animals_night.rules.animals import PLACES, SKY, other_place
from tutor.games.animals_night.rules.knowledge import Deals
from tutor.games.animals_night.rules.state import Night
from tutor.games.animals_night.rules.view import view

_HIDING = ("likes-farm", "likes-forest", "follows-you", "avoids-you", "follows-rooster", "avoids-rooster")
_SPEAKING = ("honest", "lies")
_VOTING = ("listens", "blames-liars", "blames-you", "blames-rooster", "abstains")
HABITS = (*_HIDING, *_SPEAKING, *_VOTING)
#: Every deal of six unseen cards. With more, this many are drawn at random.
MOST_DEALS = 720


def _own(night: Night, seat: Seat, habits: Habits, among: tuple[str, ...]) -> list[str]:
    return [habit for habit in habits.of(seat, night.animals[seat]) if habit in among]


def _place(night: Night, seat: Seat, habits: Habits, heard: Mapping[Seat, str]) -> str | None:
    for habit in _own(night, seat, habits, _HIDING):
        manner, _, whom = habit.partition("-")
        if manner == "likes":
            return whom
        if claim := heard.get(habits.learner if whom == "you" else night.seat_of("rooster")):
            return claim if manner == "follows" else other_place(claim)
    return None


def _lies(night: Night, seat: Seat, habits: Habits) -> bool | None:
    return next((habit == "lies" for habit in _own(night, seat, habits, _SPEAKING)), None)


def _talked_into(night: Night, seat: Seat) -> list[Seat]:
    """The one player whom the talk leaves looking worst, if there is only one."""
    seen = view(night, seat)
    listener = Listener(seen, Deals(seen).odds)
    hidden = [other for other in night.players_at(night.voting_place) if other != seat and other not in night.revealed]
    looks = {other: listener.suspicion[other] * (1 + listener.backing(other)) for other in hidden}
    worst = [other for other in hidden if looks[other] == max(looks.values())]
    return worst if len(worst) == 1 and night.said else []


def _target(night: Night, seat: Seat, habits: Habits) -> Piece | None:
    blamed = {
        "blames-liars": night.bluffers,
        "blames-you": (habits.learner,),
        "blames-rooster": (night.seat_of("rooster"),),
    }
    for habit in _own(night, seat, habits, _VOTING):
        if habit == "abstains":
            return SKY
        for other in _talked_into(night, seat) if habit == "listens" else blamed[habit]:
            if other != seat and night.places[other] == night.voting_place:
                return other
    return None


def by_habit(night: Night, move: Move, habits: Habits) -> Move:
    seat = move.seat
    if move.verb == "vote" and (target := _target(night, seat, habits)) is not None:
        return Move(seat, "vote", (target,))
    if move.verb != "hide":
        return move
    place, lies = _place(night, seat, habits, night.claims) or str(move.pieces[0]), _lies(night, seat, habits)
    if lies is None:
        lies = move.pieces[0] != move.pieces[-1]
    return Move(seat, "hide", (place, other_place(place)) if lies else (place,))


def lookalikes(night: Night, habits: Habits) -> Iterator[Night]:
    chance, deals = Chance(0), Deals(view(night, habits.learner))
    for deal in deals.every() if deals.count <= MOST_DEALS else (deals.random(chance) for _ in range(MOST_DEALS)):
        guess = night.copy()
        guess.animals = deal
        if _fits_talk(guess, habits) and _fit_hiding(guess, habits, chance):
            yield guess


def _fits_talk(guess: Night, habits: Habits) -> bool:
    return all(
        _lies(guess, who, habits) in (None, about != guess.animals[who])
        for who, kind, about, _ in guess.said
        if kind == "claim" and who != habits.learner
    )


def _fit_hiding(guess: Night, habits: Habits, chance: Chance) -> bool:
    """Fill in the places that are still secret. False if these animals would not have said and done what was seen."""
    heard: dict[Seat, str] = {}
    for seat, claim in guess.claims.items():
        if seat != habits.learner:
            wanted, lies = _place(guess, seat, habits, heard), _lies(guess, seat, habits)
            places = [
                place
                for place in PLACES
                if wanted in (None, place)
                and lies in (None, place != claim)
                and (not guess.places_shown or (place != claim) == (seat in guess.bluffers))
            ]
            if not places:
                return False
            if not guess.places_shown:
                guess.places[seat] = chance.pick(places)
        heard[seat] = claim
    return True

"""Phase 4, the vote (投票): ballot, Cow, Donkey, moves, Pig."""

from collections.abc import Iterable, Mapping, Sequence

from tutor.engine.moves import Move, Piece, Seat
from tutor.engine.records import Phrase, Record, names, phrase, record
from tutor.engine.steps import Decision, Step, Steps
from tutor.games.animals_night.rules.animals import PLACES, SKY, other_place
from tutor.games.animals_night.rules.phases.powers import OwlMayPeek, Power, at_other_players, spend
from tutor.games.animals_night.rules.state import Night


def place_that_votes(night: Night) -> str:
    farm, forest = (len(night.at(place)) for place in PLACES)
    return night.places[night.seat_of("rooster")] if farm == forest else PLACES[forest > farm]


class VotePhase(Step[Night]):
    def run(self, night: Night) -> Steps:
        farm, forest = (len(night.at(place)) for place in PLACES)
        rooster = night.seat_of("rooster")
        place = night.voting_place = place_that_votes(night)
        reason = "places-tied" if farm == forest else "place-fuller"
        night.tell(
            record(
                "voting-place", "votes-here", see=["vote-phase"], also=[reason],
                place=place, who=rooster, count=max(farm, forest), fewer=min(farm, forest),
            )
        )  # fmt: skip
        return [Vote(), PigMayRevote()]


class Vote(Step[Night]):
    def run(self, night: Night) -> Steps:
        night.ballots, night.ballots_shown, night.doubled = {}, False, None
        night.is_talking, night.discussion = True, ()
        outsiders = len(night.players_at(night.voting_place)) < len(night.names)
        see, also = (["voters"], [f"voters-{night.rulings['voters']}"]) if outsiders else ([], [])
        night.tell(
            record("ballot", "discussion", see=see, also=also, others=night.voters, place=str(night.voting_place))
        )
        return [OwlMayPeek(), Ballot(), CowMayDouble(), Count(), DonkeyMaySwap(), SendAway()]


class Ballot(Decision[Night]):
    verbs = ("vote",)

    def asked(self, night: Night) -> tuple[Seat, ...]:
        return tuple([seat for seat in night.voters if seat not in night.ballots])

    def prompt(self, night: Night, seat: Seat) -> Phrase:
        return phrase("ask-vote", place=other_place(night.voting_place))

    def openings(self, night: Night, seat: Seat) -> Iterable[Move]:
        return [
            Move(seat, "vote", (target,))
            for target in (*night.at(night.voting_place), SKY, *night.at(other_place(night.voting_place)))
        ]

    def check(self, night: Night, move: Move) -> Record | None:
        place, target = str(night.voting_place), move.pieces[0] if len(move.pieces) == 1 else None
        if target == SKY or (target is not None and night.places.get(target) == place):
            return None
        targets = night.at(place)
        if target is not None and target in night.cards:
            return record(
                "ballot", "target-elsewhere", also=["could-point"], other=target, place=place, others=names(targets)
            )
        return record("ballot", "point-at-what", also=["could-point"], others=names(targets))

    def make(self, night: Night, move: Move) -> Steps:
        night.ballots[move.seat], night.is_talking = move.pieces[0], False
        night.tell(record("ballot", "has-chosen", quiet=True, who=move.seat))
        return [self if self.asked(night) else ShowBallots()]


class ShowBallots(Step[Night]):
    def run(self, night: Night) -> Steps:
        night.ballots_shown = True
        for voter in night.voters:
            target = night.ballots[voter]
            key = "abstains" if target == SKY else "points-at-self" if target == voter else "points"
            night.tell(record("ballot", key, quiet=True, who=voter, other=target))
        night.tell(record("ballot", "ballots-shown", count=sum(night.tally().values())))
        return ()


class CowMayDouble(Power):
    animal = "cow"
    verbs = ("double",)

    def obstacle(self, night: Night, seat: Seat) -> Record | None:
        if seat not in night.ballots:
            return record("cow", "cow-did-not-vote", see=["voters"], place=str(night.voting_place))
        return record("cow", "cow-abstained") if night.ballots[seat] == SKY else None

    def make(self, night: Night, move: Move) -> Steps:
        spend(night, move.seat)
        night.doubled, target = move.seat, night.ballots[move.seat]
        night.tell(record("cow", "doubles", see=["power"], who=move.seat, other=target, count=night.tally()[target]))
        return ()


def evicted(votes: Mapping[Piece, int], players: Sequence[Seat]) -> frozenset[Piece]:
    """Who must leave a place where these players are."""
    most = max(votes.values(), default=0)
    top = frozenset(card for card, count in votes.items() if count == most)
    return frozenset() if len(players) > 1 and top.issuperset(players) else top


class Count(Step[Night]):
    def run(self, night: Night) -> Steps:
        votes, place = night.tally(), str(night.voting_place)
        most, players = max(votes.values(), default=0), night.players_at(place)
        night.leaving = top = tuple(filter(evicted(votes, players).__contains__, night.cards))
        if top:
            also = ["top-tie"] * (len(top) > 1)
            night.tell(record("eviction", "most-votes", also=also, others=names(top), count=most, place=place))
        elif votes:
            night.tell(record("eviction", "nobody-moves", also=["all-equal"], others=players, place=place, count=most))
        else:
            night.tell(record("eviction", "nobody-moves", also=["no-votes"]))
        return ()


class DonkeyMaySwap(Power):
    animal = "donkey"
    verbs = ("swap",)

    def _stand_ins(self, night: Night) -> tuple[Seat, ...]:
        return tuple(seat for seat in night.players_at(night.voting_place) if seat not in night.leaving)

    def obstacle(self, night: Night, seat: Seat) -> Record | None:
        if seat not in night.leaving:
            return record("donkey", "donkey-not-leaving")
        return None if self._stand_ins(night) else record("donkey", "no-stand-in", place=str(night.voting_place))

    def openings(self, night: Night, seat: Seat) -> Iterable[Move]:
        return at_other_players(night, seat, "swap")

    def check(self, night: Night, move: Move) -> Record | None:
        if len(move.pieces) == 1 and move.pieces[0] in self._stand_ins(night):
            return None
        return record("donkey", "swap-with-whom", others=self._stand_ins(night), place=str(night.voting_place))

    def make(self, night: Night, move: Move) -> Steps:
        spend(night, move.seat)
        night.leaving = tuple(move.pieces[0] if card == move.seat else card for card in night.leaving)
        night.tell(record("donkey", "swaps", see=["power", "eviction"], who=move.seat, other=move.pieces[0]))
        return ()


class SendAway(Step[Night]):
    def run(self, night: Night) -> Steps:
        leaving, night.leaving = night.leaving, ()
        place = other_place(night.voting_place)
        if leaving:
            night.ousters += tuple([ballot for ballot in night.ballots.items() if ballot[1] in leaving])
            night.places.update(dict.fromkeys(leaving, place))
            night.tell(record("eviction", "sent-away", others=names(leaving), place=place, old=str(night.voting_place)))
        return ()


class PigMayRevote(Power):
    animal = "pig"
    verbs = ("revote",)

    def obstacle(self, night: Night, seat: Seat) -> Record | None:
        place = night.places[seat]
        return record("pig", "pig-at-vote", place=place) if place == night.voting_place else None

    def make(self, night: Night, move: Move) -> Steps:
        spend(night, move.seat)
        night.voting_place = night.places[move.seat]
        night.ballots, night.ballots_shown, night.discussion = {}, False, ()
        night.tell(record("pig", "revotes", see=["power"], who=move.seat, place=night.voting_place))
        return [Vote()]

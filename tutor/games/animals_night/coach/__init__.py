"""The coach: it picks whatever should leave its seat furthest ahead this round. It sees only that seat's view."""

from collections.abc import Mapping, Sequence

from tutor.engine.chance import Chance
from tutor.engine.jobs.coach import Advice
from tutor.engine.jobs.talking import USUAL, Manner, TalkingCoach
from tutor.engine.moves import PASS, Move, Piece, Seat
from tutor.engine.records import Fact, phrase
from tutor.games.animals_night.coach.forecast import Forecast, Outlook
from tutor.games.animals_night.coach.speaking import Speaker, next_speaker
from tutor.games.animals_night.rules.animals import CENTER, PLACES, SKY, other_place
from tutor.games.animals_night.rules.insights import insights
from tutor.games.animals_night.rules.phases.vote import evicted
from tutor.games.animals_night.rules.talk import Speak
from tutor.games.animals_night.rules.view import NightView

#: Out of ten, how often each animal lies about where it hides. Some honest animals must, or every liar is the Wolf.
_BLUFFS, _USUAL_BLUFF = {"wolf": 6, "fox": 4}, 2
#: How much of its own lead a bot gives up to go along with an ordinary speaker's proposal.
_GOODWILL = 0.15


class NightCoach(TalkingCoach[NightView]):
    insights = staticmethod(insights)
    next_speaker = staticmethod(next_speaker)

    def advise(self, view: NightView, openings: Sequence[Move], chance: Chance, manner: Manner = USUAL) -> Advice:
        coach = _Coach(view, openings, chance, manner)
        advice: Advice = getattr(coach, "talk" if openings[0].verb in Speak.verbs else openings[0].verb)()
        return advice

    def remark(self, view: NightView, chance: Chance, manner: Manner = USUAL) -> Move:
        return Speaker(view, manner).remark(chance)

    def standings(self, seen: NightView) -> list[float]:
        return [score + seen.target / 2 for score in seen.scores]


COACH = NightCoach()


class _Coach:
    """There is a method for each verb."""

    def __init__(self, view: NightView, openings: Sequence[Move], chance: Chance, manner: Manner) -> None:
        self.view, self.openings, self.chance = view, openings, chance
        self.me = openings[0].seat
        self.animal, self.place = str(view.cards[self.me].animal), str(view.cards[self.me].place)
        self.forecast = Forecast(view, self.me, chance, manner)

    def say(self, move: Move, key: str, outlook: Outlook | None = None, **facts: Fact) -> Advice:
        return Advice(move, phrase(f"coach-{key}", points=round(outlook.points) if outlook else 0, **facts))

    def best(self, outlooks: Mapping[Move, Outlook]) -> tuple[Move, Outlook]:
        return max(outlooks.items(), key=lambda found: round(found[1].lead, 9))

    def power_or_pass(self, now: Outlook, outlooks: Mapping[Move, Outlook], key: str = "power") -> Advice:
        move, outlook = self.best({Move(self.me, PASS): now, **outlooks})
        return self.say(
            move, "stay" if move.verb == PASS else key, outlook, percent=self.forecast.wolf_chance_at(self.place)
        )

    def put(self) -> Advice:
        unit = self.chance.pick(PLACES)
        outlooks = {
            Move(self.me, "put", (first, second)): self.forecast.at(
                {CENTER[0]: first, CENTER[1]: second, self.me: unit}
            )
            for first in PLACES
            for second in PLACES
        }
        move, outlook = self.best(outlooks)
        return self.say(move, "put", outlook)

    def hide(self) -> Advice:
        move, outlook = self.best(
            {move: self.forecast.at({self.me: str(move.pieces[0])}) for move in self.chance.shuffled(self.openings)}
        )
        place = str(move.pieces[0])
        claim = other_place(place) if self.chance.below(10) < _BLUFFS.get(self.animal, _USUAL_BLUFF) else place
        key = "hunt" if self.animal == "wolf" else "hide"
        return self.say(move.plus(claim), key, outlook, place=place, percent=self.forecast.wolf_chance_at(place))

    def talk(self) -> Advice:
        """After the truth that helps, it asks for whichever move would suit this seat best."""
        speaker = Speaker(self.view, USUAL)
        advice = speaker.advice()
        proposals = {move: self.forecast.moving(move.pieces) for move in self.openings if move.verb == "propose"}
        if advice.move.pieces or not proposals or speaker.has_proposed:
            return advice
        move, outlook = self.best(proposals)
        return self.say(move, "propose") if outlook.lead > self.forecast.moving(()).lead else advice

    def vote(self) -> Advice:
        outlooks = self.forecast.voting(str(self.view.voting_place))
        if listener := self.forecast.listener:
            outlooks = {
                target: outlook._replace(lead=outlook.lead + _GOODWILL * listener.backing(target) * (target != self.me))
                for target, outlook in outlooks.items()
            }
        move, outlook = self.best({Move(self.me, "vote", (target,)): outlook for target, outlook in outlooks.items()})
        target = move.pieces[0]
        if target in (SKY, self.me):
            key = "stay" if target == SKY else "leave"
            return self.say(move, key, outlook, percent=self.forecast.wolf_chance_at(self.place))
        percent = self.forecast.wolf_chance([target])
        return self.say(move, "vote" if percent else "vote-prey", outlook, other=target, percent=percent)

    def double(self) -> Advice:
        votes, players = dict(self.view.votes), self.forecast.players_at(self.view.voting_place)
        now = self.forecast.moving(evicted(votes, players))
        votes[self.view.ballots[self.me] or Seat(0)] += 1
        return self.power_or_pass(now, {self.openings[0]: self.forecast.moving(evicted(votes, players))})

    def swap(self) -> Advice:
        rest = [card for card in self.view.leaving if card != self.me]
        swaps = {move: self.forecast.moving([*rest, *move.pieces]) for move in self.openings if move.pieces}
        return self.power_or_pass(self.forecast.moving(self.view.leaving), swaps)

    def revote(self) -> Advice:
        return self.power_or_pass(
            self.forecast.moving(()), {self.openings[0]: max(self.forecast.voting(self.place).values())}
        )

    def flee(self) -> Advice:
        return self.power_or_pass(
            self.forecast.moving(()), {self.openings[0]: self.forecast.moving([self.me])}, "leave"
        )

    def call(self) -> Advice:
        return self.say(self.openings[0], "call")

    def join(self) -> Advice:
        dog: Piece = next(seat for seat in self.view.seats if self.view.cards[seat].animal == "sheepdog")
        outlooks = {move: self.forecast.moving([self.me if move.verb == "join" else dog]) for move in self.openings[:2]}
        return self.power_or_pass(self.forecast.moving(()), outlooks)

    def peek(self) -> Advice:
        percent, move = max((self.forecast.wolf_chance(move.pieces), move) for move in self.openings if move.pieces)
        if self.place == self.view.voting_place == "farm" and percent < 100:
            return self.say(move, "peek", other=move.pieces[0], percent=percent)
        return self.say(Move(self.me, PASS), "no-peek")

    def guess(self) -> Advice:
        odds = self.forecast.deals.odds
        chance, move = max(
            (chance, move.plus(animal))
            for move in self.openings
            if move.pieces
            for animal, chance in odds[move.pieces[0]].items()
        )
        return self.say(move, "guess", percent=round(100 * chance))

    def done(self) -> Advice:
        return self.power_or_pass(self.forecast.moving(()), {})

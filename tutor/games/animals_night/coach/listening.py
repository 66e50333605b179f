"""What one seat makes of the talk, from its own view."""

from collections import defaultdict
from collections.abc import Mapping

from tutor.engine.jobs.talking import USUAL, Manner
from tutor.engine.moves import Piece, Seat
from tutor.games.animals_night.rules.state import KNOWN_LIAR
from tutor.games.animals_night.rules.talk import found_out
from tutor.games.animals_night.rules.view import NightView

#: How many times likelier each makes it that a seat is the Wolf, if an ordinary speaker says it.
ACCUSED, VOUCHED_FOR, CLAIMED = 4.0, 0.4, 0.6
#: The same for a speaker whose claim cannot be true, and for two who claim the one card.
FOUND_OUT, CONTESTED = 6.0, 2.0
#: What each point of credit adds to the weight of a speaker's words.
PER_CREDIT = 0.4


class Listener:
    def __init__(self, view: NightView, odds: Mapping[Piece, Mapping[str, float]], manner: Manner = USUAL) -> None:
        self._view, self._odds, self._manner = view, odds, manner
        self._heard = list(dict.fromkeys(each[:3] for each in view.said if each.who != view.seat))
        self.found_out = found_out(view, odds)
        #: For each card, how many times likelier the talk makes it to be the Wolf.
        self.suspicion: dict[Piece, float] = defaultdict(lambda: 1.0)
        for who, kind, about in self._heard:
            if kind == "claim":
                self.suspicion[who] *= self._after_claim(who, about)
            elif kind in ("accuse", "vouch"):
                self.suspicion[about] *= (ACCUSED if kind == "accuse" else VOUCHED_FOR) ** self.weight(who)

    def _after_claim(self, who: Seat, animal: Piece) -> float:
        if who in self.found_out:
            return float(FOUND_OUT**self._manner.trust)
        rivals = [other for other, *said in self._heard if said == ["claim", animal] and other not in self.found_out]
        if len(rivals) > self._view.roster.count(str(animal)):
            return float(CONTESTED**self._manner.trust)
        return float((ACCUSED if animal == "wolf" else CLAIMED) ** self.weight(who))

    def is_liar(self, speaker: Seat) -> bool:
        return speaker in self.found_out or self._credit(speaker) <= KNOWN_LIAR

    def _credit(self, speaker: Seat) -> int:
        return self._view.credit.get(speaker, 0) if self._manner.remembers else 0

    def weight(self, speaker: Seat) -> float:
        """A known liar's words have none. A doubt from someone who is believed halves it."""
        if self.is_liar(speaker):
            return 0
        is_doubted = any(said == ["doubt", speaker] and not self.is_liar(who) for who, *said in self._heard)
        return self._manner.trust * (1 + PER_CREDIT * self._credit(speaker)) / (1 + is_doubted)

    def backing(self, card: Piece) -> float:
        """How strongly the others have asked, in this discussion, for a card to be sent away."""
        asking = {who for who, kind, about, _ in self._view.discussion if about == card and kind == "propose"}
        return sum(self.weight(who) for who in sorted(asking) if who != self._view.seat)

    def wolf_odds(self) -> dict[Piece, float]:
        weighed = {card: odds.get("wolf", 0) * self.suspicion[card] for card, odds in self._odds.items()}
        return {card: weight / sum(weighed.values()) for card, weight in weighed.items()}

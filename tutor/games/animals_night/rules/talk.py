"""The talk before a vote. Nothing that is said moves a card or a point, and no record tells if it is true till dawn."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from tutor.engine.moves import MORE, READY, Move, Piece, Seat
from tutor.engine.records import Phrase, Record, phrase, record
from tutor.engine.steps import Floor, Steps
from tutor.games.animals_night.rules.animals import is_farm_animal
from tutor.games.animals_night.rules.knowledge import Deals
from tutor.games.animals_night.rules.state import Night, Remark
from tutor.games.animals_night.rules.view import NightView, view

KINDS = ("claim", "accuse", "vouch", "propose", "doubt")
#: For each player, in each discussion.
MOST_LINES = 3


def remark_words(remark: Remark) -> Phrase:
    who, kind, about, _ = remark
    return phrase("talk-leave" if about == who else f"talk-{kind}", about=about)


def own_lines(seen: NightView, seat: Seat) -> list[Move]:
    return [Move(seat, each.kind, (each.about,)) for each in seen.discussion if each.who == seat]


def lines_for(seen: NightView, seat: Seat) -> list[Move]:
    """All that a seat may still say. It rests on public facts alone."""
    said, others = own_lines(seen, seat), [other for other in seen.seats if other != seat]
    hidden = [other for other in others if not seen.cards[other].revealed]
    shown = [card.animal for card in seen.cards.values() if card.revealed]
    animals = [name for name in dict.fromkeys(seen.roster) if seen.roster.count(name) > shown.count(name)]
    subjects: dict[str, Sequence[Piece]] = {
        "claim": [] if seen.cards[seat].revealed else animals,
        "accuse": hidden,
        "vouch": hidden,
        "propose": [card for card, known in seen.cards.items() if known.place == seen.voting_place],
        "doubt": others,
    }
    lines = [Move(seat, kind, (about,)) for kind in KINDS for about in subjects[kind]]
    return [line for line in lines if line not in said] if len(said) < MOST_LINES else []


def found_out(seen: NightView, odds: Mapping[Piece, Mapping[str, float]]) -> list[Seat]:
    """Those who have claimed an animal that this viewer knows they are not."""
    return [who for who, kind, about, _ in seen.said if kind == "claim" and about not in odds[who]]


def likeliest(seen: NightView, seat: Seat, lines: Sequence[Move]) -> list[Move]:
    """Whom this seat would accuse and what it would claim, or the next best things. A forest animal needs a cover."""
    own, odds = str(seen.cards[seat].animal), Deals(seen).odds
    used, liars = {line.verb for line in own_lines(seen, seat)}, found_out(seen, odds)

    def aptness(line: Move) -> tuple[object, ...]:
        about = line.pieces[0]
        if line.verb == "claim":
            return is_farm_animal(str(about)), about == own
        chance = round(odds[about].get("wolf", 0), 6)
        if line.verb == "vouch":
            return -chance, about not in seen.bluffers
        is_here = seen.cards[about].place == seen.voting_place
        return about != seat, chance > 0 and about in liars, chance, is_here, about in seen.bluffers

    kinds = [kind for kind in ("accuse", "claim", "propose", "vouch") if kind not in used]
    choices = ([line for line in lines if line.verb == kind] for kind in kinds)
    return [max(each, key=aptness) for each in choices if each][:2]


def _asking(lines: Sequence[Move]) -> Phrase:
    return phrase("ask-talk" if lines else "ask-ready")


@dataclass(frozen=True)
class Speak(Floor[Night]):
    verbs = (*KINDS, READY)

    def prompt(self, night: Night, seat: Seat) -> Phrase:
        return _asking(lines_for(view(night, seat), seat))

    def openings(self, night: Night, seat: Seat) -> Iterable[Move]:
        return [*lines_for(view(night, seat), seat), Move(seat, READY)]

    def offers(self, night: Night, begun: Move | None) -> tuple[Phrase, Sequence[Move]]:
        seat, seen = self.seat, view(night, self.seat)
        lines = lines_for(seen, seat)
        if begun is None:
            more = [Move(seat, MORE)] if lines else []
            return _asking(lines), [*likeliest(seen, seat, lines), Move(seat, READY), *more]
        if begun.verb == MORE:
            return phrase("ask-talk"), list(dict.fromkeys(Move(seat, line.verb) for line in lines))
        return phrase(f"talk-begin-{begun.verb}"), [line for line in lines if line.verb == begun.verb]

    def check(self, night: Night, move: Move) -> Record | None:
        if move in self.openings(night, move.seat):
            return None
        if len(own_lines(view(night, move.seat), move.seat)) == MOST_LINES:
            return record("ballot", "said-enough", count=MOST_LINES)
        return record("ballot", "say-what")

    def make(self, night: Night, move: Move) -> Steps:
        if move.verb == READY:
            night.is_talking = False
            return ()
        remark = Remark(move.seat, move.verb, move.pieces[0], night.places[move.seat] == night.voting_place)
        night.said += (remark,)
        night.discussion += (remark,)
        night.tell(record("ballot", "says", who=move.seat, line=remark_words(remark)))
        return ()

"""Which bot speaks, by public facts alone, and what it says, by its own view."""

from collections.abc import Iterator, Sequence

from tutor.engine.chance import Chance
from tutor.engine.jobs.coach import Advice
from tutor.engine.jobs.talking import Manner
from tutor.engine.moves import READY, Move, Piece, Seat
from tutor.engine.records import phrase
from tutor.games.animals_night.coach.listening import Listener
from tutor.games.animals_night.rules.animals import is_farm_animal
from tutor.games.animals_night.rules.knowledge import Deals
from tutor.games.animals_night.rules.talk import MOST_LINES, lines_for, own_lines
from tutor.games.animals_night.rules.view import NightView

#: Bots open the talk with so many lines, and then give one answer to each of a person's.
OPENING_LINES = 2
#: Nobody is called the Wolf in earnest on less than this chance.
SURE_ENOUGH = 0.5


def next_speaker(public: NightView, bots: Sequence[Seat]) -> Seat | None:
    said = public.discussion
    free = [seat for seat in bots if len(own_lines(public, seat)) < MOST_LINES]
    if not public.is_talking or not free or (len(said) >= OPENING_LINES and said[-1].who in bots):
        return None
    if said and said[-1].about in free and said[-1].about != said[-1].who:
        return Seat(said[-1].about)

    def reluctance(seat: Seat) -> tuple[object, ...]:
        is_away, turn = public.cards[seat].place != public.voting_place, (seat + public.round) % len(public.seats)
        return len(own_lines(public, seat)), is_away, seat not in public.bluffers, turn

    return min(free, key=reluctance)


class Speaker:
    def __init__(self, view: NightView, manner: Manner) -> None:
        assert view.seat is not None
        self.view, self.manner, self.me, self.animal = view, manner, view.seat, str(view.cards[view.seat].animal)
        self.listener = Listener(view, Deals(view).odds, manner)
        self.odds, self.lines = self.listener.wolf_odds(), lines_for(view, self.me)
        self.has_said = {each.kind for each in view.said if each.who == self.me}
        #: The other players, the likeliest Wolf first. Equals go clockwise, or the first seat gets all the blame.
        self.suspects = sorted(
            view.seats[self.me + 1 :] + view.seats[: self.me],
            key=lambda seat: (-round(self.odds[seat], 6), not self._is_here(seat), seat not in view.bluffers),
        )

    def _is_here(self, card: Piece) -> bool:
        return self.view.cards[card].place == self.view.voting_place

    def _first(self, ideas: Iterator[tuple[str, Piece]]) -> Move | None:
        lines = (Move(self.me, kind, (about,)) for kind, about in ideas)
        return next((line for line in lines if line in self.lines), None)

    def remark(self, chance: Chance) -> Move:
        lies = not is_farm_animal(self.animal) and chance.below(100) >= 100 * self.manner.honesty
        return self._first(self._ideas(chance, lies=lies)) or self.lines[-1]

    def _ideas(self, chance: Chance, *, lies: bool) -> Iterator[tuple[str, Piece]]:
        """The best first. Some may have been said already, or be about a card that is face up."""
        last = self.view.discussion[-1] if self.view.discussion else None
        suspect, story = self.suspects[0], list(self._story(chance, lies=lies))
        if last and last.who != self.me and self.listener.is_liar(last.who):
            yield "doubt", last.who
        if last and last.about == self.me and last.who != self.me:
            if last.kind != "vouch":
                yield from story
                yield "doubt", last.who
            elif not self.odds[last.who] and self.animal != "wolf":
                yield "vouch", last.who
        if self.animal == "wolf":
            yield from story if chance.below(2) else ()
            yield from (("accuse", seat) for seat in self.suspects if lies and "accuse" not in self.has_said)
        elif self.odds[suspect] >= SURE_ENOUGH:
            yield ("vouch" if self.animal == "cub" and lies else "accuse"), suspect
        if last and last.kind == "accuse" and last.about != self.me and not self.odds[last.about]:
            yield ("vouch", last.about) if self.animal != "wolf" else ("propose", last.about)
        yield from story
        yield from (("propose", seat) for seat in self.suspects)

    def _story(self, chance: Chance, *, lies: bool) -> Iterator[tuple[str, Piece]]:
        """A bot keeps to one. A Wolf that will not lie says nothing of itself."""
        if "claim" in self.has_said:
            return
        if lies:
            taken = {each.about for each in self.view.said if each.kind == "claim"}
            covers = chance.shuffled([animal for animal in self.view.roster if is_farm_animal(animal)])
            yield from (("claim", animal) for animal in sorted(covers, key=taken.__contains__))
        elif self.animal != "wolf":
            yield "claim", self.animal

    def advice(self) -> Advice:
        """For a person: it keeps their good name, so it never lies."""
        line = self._first(self._honest_ideas())
        if line is None:
            return Advice(Move(self.me, READY), phrase("coach-ready"))
        return Advice(line, phrase(f"coach-{line.verb}", about=line.pieces[0]))

    def _honest_ideas(self) -> Iterator[tuple[str, Piece]]:
        if self.animal != "wolf" and self.odds[self.suspects[0]] >= SURE_ENOUGH and "accuse" not in self.has_said:
            yield "accuse", self.suspects[0]
        if is_farm_animal(self.animal) and "claim" not in self.has_said:
            yield "claim", self.animal

    @property
    def has_proposed(self) -> bool:
        return any(line.verb == "propose" for line in own_lines(self.view, self.me))

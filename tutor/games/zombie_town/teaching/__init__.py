"""Teaching Zombie Town."""

from collections.abc import Iterable, Sequence

from tutor.engine.chance import Chance
from tutor.engine.jobs.teaching import Habits, Teaching
from tutor.engine.moves import SEATS, Piece, Seat
from tutor.engine.position import Position
from tutor.games.zombie_town.rules.cards import CHARACTERS
from tutor.games.zombie_town.rules.state import Town
from tutor.games.zombie_town.rules.view import TownView, reguess
from tutor.games.zombie_town.teaching import misreadings, riddles, slips
from tutor.games.zombie_town.teaching.aid import AID
from tutor.games.zombie_town.teaching.charts import CHARTS

#: How many are drawn, since they cannot all be listed.
LOOKALIKES = 100


class TownTeaching(Teaching[Town, TownView]):
    charts = CHARTS
    aid = AID
    miscounts = staticmethod(misreadings.miscounts)
    misplays = staticmethod(misreadings.misplays)
    riddle = staticmethod(riddles.riddle)
    at_fault = staticmethod(slips.at_fault)

    def starter(self, seats: Sequence[str]) -> Position:
        return Position(
            tuple(seats), [{"character": role} for role in list(CHARACTERS)[: len(seats)]], phase="survival"
        )

    def show(self, town: Town, seat: Seat, others: Sequence[Seat], deck: int) -> None:
        town.face_up = min(max(town.face_up, deck), len(town.deck))
        for other in others:
            town.players[other].open_to += (seat,)

    def holders(self, seen: TownView, role: str) -> list[Piece]:
        return [seat for seat, player in zip(SEATS, seen.players, strict=False) if player.character == role]

    def lookalikes(self, town: Town, habits: Habits) -> Iterable[Town]:
        chance = Chance(0)
        return (reguess(town, habits.learner, chance) for _ in range(LOOKALIKES))


TEACHING = TownTeaching()

"""The numbers and moves that common misreadings would give, as wrong answers for drills."""

from collections.abc import Iterator

from tutor.engine.jobs.teaching import Miscount
from tutor.engine.moves import PASS, SEATS, Move, Seat
from tutor.engine.records import Record
from tutor.games.zombie_town.rules.cards import CARDS, LOCATIONS, SEED, WEAPONS, ZOMBIES, kills
from tutor.games.zombie_town.rules.state import Town
from tutor.games.zombie_town.rules.view import TownView


def misplays(town: Town, seat: Seat) -> Iterator[Move]:
    player = town.players[seat]
    if not player.character:
        return
    faced, held = tuple(player.zombies), player.zombies_in_hand
    yield Move(seat, PASS)
    for card in dict.fromkeys(player.hand):
        if card in WEAPONS and card not in LOCATIONS and faced:
            yield Move(seat, "play", (card, *faced[: kills(player.character, card) + 1]))
        elif card in LOCATIONS:
            yield Move(seat, "use", (card, *faced[: card in WEAPONS]))
            yield Move(seat, "place", (card,))
    if held[1:]:
        yield Move(seat, "deal", ("clockwise", held[0]))
    if faced:
        yield Move(seat, "deal", ("clockwise", faced[0]))
    if player.location and (faced or player.location not in WEAPONS) and player.location != "supermarket":
        yield Move(seat, "use", (player.location, *faced[: player.location in WEAPONS]))


def miscounts(view: TownView, record: Record) -> Iterator[Miscount]:
    who = record.facts.get("who")
    if not isinstance(who, Seat):
        return
    player = view.players[who]
    if record.key == "draws-unseen":
        yield Miscount({"count": SEED["cards-drawn"]}, "misreading-usual-draw")
        yield from (Miscount({"count": count}, "misreading-other-draw") for count in (1, 3, 4))
    elif record.key == "bitten" and "bites-go-on" not in record.also:
        faced = len(player.zombies)
        wrong = {
            "misreading-no-dodge": faced,
            "misreading-hand-bites": faced - view.dodges + sum(card in ZOMBIES for card in player.hand),
            "misreading-carriers-twice": faced - view.dodges + sum(CARDS[zombie].infects for zombie in player.zombies),
            "misreading-one-bite": 1,
        }
        yield from (
            Miscount({"count": lost, "after": player.life - lost}, misreading)
            for misreading, lost in wrong.items()
            if lost <= player.life
        )
    elif record.key == "over-limit":
        for limit, misreading in (
            (player.printed_life, "misreading-life-limit"),
            (2, "misreading-fixed-limit"),
            (3, "misreading-fixed-limit"),
        ):
            if len(player.hand) > limit:
                yield Miscount({"count": len(player.hand) - limit}, misreading)
    elif record.key == "turn-begins":
        count = len(view.players)
        yield Miscount({"who": SEATS[(who - 2) % count]}, "misreading-wrong-way")
        yield Miscount({"who": SEATS[(who + 1) % count]}, "misreading-skip-dead")
    elif record.key == "scientist-life":
        yield from (Miscount({"life": life}, "misreading-other-life") for life in (3, 4, 5))

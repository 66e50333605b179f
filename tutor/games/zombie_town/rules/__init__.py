"""The rules of Zombie Town."""

from collections.abc import Iterable, Mapping

from tutor.engine.game import Game
from tutor.engine.moves import Move, Seat
from tutor.engine.position import Fault, Position
from tutor.engine.questions import Answer, Query, Worked
from tutor.engine.records import Fact, Phrase, names, phrase
from tutor.games.zombie_town.rules import objections, position, questions, view
from tutor.games.zombie_town.rules.cards import (
    CARDS,
    CHARACTERS,
    DIRECTIONS,
    GAME_ID,
    PHASES,
    SEED,
    WEAPON_KINDS,
    WEAPONS,
)
from tutor.games.zombie_town.rules.phases.effects import PUSHERS
from tutor.games.zombie_town.rules.state import Town
from tutor.games.zombie_town.rules.view import TownView


class ZombieTown(Game[Town, TownView]):
    id = GAME_ID
    players = range(SEED["players"][0], SEED["players"][1] + 1)
    best_players = SEED["best-players"]
    phases = PHASES
    switches = SEED["switches"]
    roles = tuple(CHARACTERS)
    card_types = dict.fromkeys(CHARACTERS, "characters") | {name: f"{card.type}s" for name, card in CARDS.items()}
    role_key = "character"
    verbs = ("choose", "steal", "discard", "play", "use", "skill", "send", "deal", "place", "done")
    pieces = (*CARDS, *CHARACTERS, *DIRECTIONS)
    table_fields = position.TABLE_FIELDS
    seat_fields = position.SEAT_FIELDS

    objection = staticmethod(objections.objection)
    table = staticmethod(view.table)
    reguess = staticmethod(view.reguess)
    view = staticmethod(view.view)

    def faults(self, given: Position) -> Iterable[Fault]:
        return position.faults(given, self.rulings_of(given))

    def start(self, given: Position) -> Town:
        return position.start(given, self.rulings_of(given))

    def wants_seat(self, move: Move) -> bool:
        pushes = len(move.pieces) == 2 and (move.verb == "skill" or move.pieces[0] in PUSHERS)
        return pushes or move.verb == "steal"

    def describe(self, move: Move) -> Phrase:
        pieces = move.pieces
        if not pieces:
            return phrase(f"do-{move.verb}")
        card, rest = pieces[0], pieces[1:]
        if move.verb == "deal":
            return phrase("do-deal", direction=card, order=names(rest))
        if move.verb == "skill":
            return (
                phrase("do-priest", card=card, zombie=rest[0], other=rest[1]) if rest else phrase("do-skate", card=card)
            )
        if move.verb in ("play", "use") and rest:
            if card in WEAPONS:
                return phrase("do-attack", card=card, cards=rest)
            if card in PUSHERS:
                return phrase("do-push", card=card, zombie=rest[0], other=rest[1])
            return phrase("do-speaker", direction=rest[0])
        return phrase(f"do-{move.verb}", card=card, other=card)

    def answer(self, question: Query) -> Answer | None:
        return questions.answer(self, question)

    def work_out(self, family: str, slots: Mapping[str, str], rulings: Mapping[str, str]) -> Worked:
        from tutor.games.zombie_town.rules.families import FAMILIES

        return FAMILIES[family](slots, rulings)

    def rule_facts(self, rule: str) -> Mapping[str, Fact]:
        if character := CHARACTERS.get(rule):
            return {"life": character.life, "bonus": character.bonus or (), "ignores": names(character.ignores)}
        if card := CARDS.get(rule):
            return {
                "copies": card.copies, "kills": card.kills, "kind": card.kind or (), "resists": tuple(card.resists),
                "fears": tuple(kind for kind in WEAPON_KINDS if kind not in card.resists),
            }  # fmt: skip
        return {}

    def temptations(self, town: Town, seat: Seat) -> Iterable[Move]:
        verbs = {"weapon": "play", "item": "play", "location": "place", "zombie": "play"}
        return [Move(seat, verbs[CARDS[card].type], (card,)) for card in town.players[seat].hand]

    def is_out(self, town: Town, seat: Seat) -> bool:
        return bool(town.players[seat].character) and not town.players[seat].life

    def begins_round(self, before: Town, after: Town) -> bool:
        return after.turn < before.turn

    def points(self, seen: TownView) -> list[int]:
        return [player.life for player in seen.players]

    def secret_came_out(self, before: Town, after: Town, mover: Seat) -> bool:
        def hidden(town: Town) -> tuple[object, ...]:
            # Chance picks the Reporter's card, and dying shows that a hand had no Survival Kit.
            hands = [(town.players[seat].hand, self.is_out(town, seat)) for seat in town.seats if seat != mover]
            return town.deck, town.chance, hands

        return hidden(before) != hidden(after)

    def roles_held(self, town: Town) -> list[str]:
        return [player.character for player in town.players]

    def inventory(self, town: Town) -> list[str]:
        cards = [*town.deck, *town.discard, *town.in_play]
        for player in town.players:
            cards += [*player.hand, *player.zombies, *filter(None, [player.location])]
        return cards


GAME = ZombieTown()

"""The table in Zombie Town."""

from collections import Counter
from collections.abc import Iterator

from tutor.engine.moves import PASS, SEATS, Move, Seat
from tutor.engine.picking import Pick, Picks
from tutor.games.zombie_town.rules.cards import CARDS, CHARACTERS, DIRECTIONS, WEAPON_KINDS, WEAPONS, ZOMBIES, resists
from tutor.games.zombie_town.rules.view import TownView
from tutor.i18n import Listing, Sentences, Words, msg, msg_in, plural
from tutor.presenters.boards.board import Board, Offered, face_at, piece_id
from tutor.presenters.pages.scene import Ring, SeatedPlayer, SeatNote
from tutor.presenters.pages.tiles import Tile, Tone
from tutor.wording.rulebook import rulebook

_TONES = {"zombie": Tone.GOOD, "weapon": Tone.BAD, "item": Tone.WARM, "location": Tone.COOL}
_RESISTS = {"melee": msg("resists melee"), "blade": msg("resists blades"), "gun": msg("resists guns")}
_EFFECTS = {
    "molotov": msg_in("what a card does: it explodes", "blast"),
    "gas-station": msg_in("what a card does: it explodes", "blast"),
    "bombardment": msg("all blast"),
    "survival-kit": msg("heal 1"),
    "clinic": msg("heal 1"),
    "skateboard": msg("may dodge"),
    "shopping-cart": msg("send 1 away"),
    "supermarket": msg("send 1 away"),
    "town-speaker": msg("all pass 1"),
    "airdrop": msg("all draw 1"),
    "warehouse": msg("draw 1"),
}


class TownBoard(Board[TownView]):
    def phase_of(self, view: TownView) -> str:
        """None is under way during set-up, or on a dead player's turn."""
        dealt = all(player.character for player in view.players)
        return view.phase if dealt and view.players[view.turn].life else ""

    def tally(self, view: TownView) -> list[Words]:
        return [msg("deck {count}", count=len(view.deck)), msg("discard {count}", count=len(view.discard))]

    def layout(self, view: TownView) -> Ring:
        seats = (SEATS[((view.seat or 0) + step) % len(view.players)] for step in range(len(view.players)))
        return Ring([self._player(view, seat) for seat in seats], list(self._middle(view)), any(view.deck))

    def _player(self, view: TownView, seat: Seat) -> SeatedPlayer:
        player = view.players[seat]
        # Only a player's own zombies are ever picked.
        zombies = [
            self._card_for(player.character, zombie)._replace(copies=copies, piece=zombie if seat == view.seat else "")
            for zombie, copies in Counter(player.zombies).items()
        ]
        return SeatedPlayer(
            piece=piece_id(seat),
            name=self.narrator.fact(seat),
            is_you=seat == view.seat,
            has_turn=seat == view.turn and not view.winners,
            is_winner=seat in view.winners,
            role=self._card_for(None, player.character) if player.character else None,
            life=player.life,
            full_life=player.printed_life,
            cards=zombies,
            without_cards=msg("no zombies") if player.life else "",
            notes=list(self._notes(view, seat)),
            face=face_at(seat),
        )

    def _notes(self, view: TownView, seat: Seat) -> Iterator[SeatNote]:
        player = view.players[seat]
        if not player.character:
            yield SeatNote(msg("picking a character"), Tone.QUIET)
            return
        if not player.life and not player.zombies:
            yield SeatNote(msg_in("a player who has died", "out"), Tone.QUIET)
            return
        if seat != view.seat and player.hand and None not in player.hand:
            shown = Listing([self.glossary.short(name) for name in player.hand if name])
            yield SeatNote(msg("hand: {cards}", cards=shown), is_minor=True)
        elif seat != view.seat:
            held = plural("{count} card", "{count} cards", len(player.hand))
            yield SeatNote(
                held, Tone.QUIET, is_minor=True, pile=(f"{self.narrator.game_id}/card-back", len(player.hand))
            )
        if player.location:
            location = self._card_for(player.character, player.location)
            location = location._replace(piece=player.location if seat == view.seat else "")
            yield SeatNote(location.label, location.tone, before="⌂ ", card=location)
        if seat == view.turn and view.dodges:
            yield SeatNote(plural("{count} dodge", "{count} dodges", view.dodges), is_minor=True)

    def _middle(self, view: TownView) -> Iterator[Words]:
        if top := [self.glossary.name(name) for name in view.deck if name][: 6 if None in view.deck else 3]:
            yield msg("Deck, from the top: {cards}", cards=Listing(top))
        if waiting := dict.fromkeys((*view.armed, *view.in_play)):
            yield msg("In play: {cards}", cards=Listing([self.glossary.name(name) for name in waiting]))
        if view.discard:
            yield msg("Top discard: {card}", card=self.glossary.name(view.discard[0]))

    def _detail(self, character: str | None, name: str) -> Words:
        if name in CHARACTERS:
            return msg("life {life}", life=CHARACTERS[name].life)
        facts = CARDS[name]
        if facts.type == "zombie":
            kinds = resists(character, name) if character else facts.resists
            if len(kinds) < 2:
                return _RESISTS[kinds[0]] if kinds else msg("any weapon")
            needed = next(kind for kind in WEAPON_KINDS if kind not in kinds)
            return msg("needs {kind}", kind=self.glossary.short(needed))
        if not facts.kills:
            return _EFFECTS[name]
        kind = self.glossary.short(facts.kind)
        if character and CHARACTERS[character].bonus == facts.kind:
            return msg("{kind} {kills} (+1)", kind=kind, kills=facts.kills)
        return msg("{kind} {kills}", kind=kind, kills=facts.kills)

    def _card_for(self, character: str | None, name: str) -> Tile:
        """With what holds for a card when this character has it."""
        tone = _TONES[CARDS[name].type] if name in CARDS else Tone.PLAIN
        tile = self.card(name)._replace(detail=self._detail(character, name), tone=tone)
        if character and name in CHARACTERS[character].ignores:
            return tile._replace(info=Sentences([tile.info, msg("But your character can use any weapon on it.")]))
        if character and name in WEAPONS and CHARACTERS[character].bonus == CARDS[name].kind:
            return tile._replace(info=Sentences([tile.info, msg("Your character kills 1 more with it.")]))
        return tile

    def hand(self, view: TownView) -> list[Tile]:
        if view.seat is None:
            return []
        player = view.players[view.seat]
        # A zombie in hand is bound for someone else, so it shows what is printed on it.
        return [self._card_for(None if name in ZOMBIES else player.character, name) for name in player.hand if name]

    def offered(self, view: TownView, picks: Picks) -> list[Offered]:
        if picks.begun:
            return super().offered(view, picks)
        held = [pick for pick in picks.options if pick.move.verb in ("discard", "play", "place")]
        by_card = {str(pick.move.pieces[0]): pick for pick in reversed(held)}
        rest = [Offered(self.tile(view, pick, picks), pick) for pick in picks.options if pick not in held]
        if any(pick.move.verb == "deal" and not pick.refusal for pick in picks.options):
            # These are about to be dealt, so a refusal on them would mislead.
            by_card = {name: pick for name, pick in by_card.items() if name not in ZOMBIES}
        return [Offered(tile, by_card.get(tile.rule)) for tile in self.hand(view)] + rest

    def tile(self, view: TownView, pick: Pick, picks: Picks) -> Tile:
        move = pick.move
        piece, character = (
            move.pieces[-1] if move.pieces and move != picks.begun else None,
            view.players[move.seat].character,
        )
        if move.verb == PASS and any(other.move.verb == "deal" for other in picks.options):
            return Tile(msg("Skip the deal"))
        if move.verb == PASS:
            return Tile(msg("End phase"), short=msg("End"))
        if move.verb == "skill" and not move.pieces:
            rule = rulebook(self.narrator.game_id)[str(character)]
            return self.card(rule.id)._replace(label=msg("Skill"), short="")
        if piece in DIRECTIONS:
            nearest = self.narrator.fact(view.opponents(move.seat, str(piece))[0])
            info = msg("That way, {name} is next to you.", name=nearest)
            return self.card(str(piece))._replace(detail=msg("{name} first", name=nearest), info=info)
        if not isinstance(piece, str):
            return super().tile(view, pick, picks)
        tile = self._card_for(None if move.verb == "deal" else character, piece)
        if move.verb == "use" and not picks.begun:
            return tile._replace(label=msg("Use {location}", location=tile.label), short=tile.label, piece=piece)
        return tile._replace(piece=piece) if _picks_from_table(move) else tile


def _picks_from_table(move: Move) -> bool:
    """Whether the last piece is a zombie in front of the player, as against a card in their hand."""
    return move.verb == "send" or (move.verb in ("play", "use", "skill") and len(move.pieces) > 1)


BOARD = TownBoard

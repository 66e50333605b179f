"""The table in Zombie Town."""

from collections import Counter
from collections.abc import Iterator, Sequence

from textual.content import Content

from tutor.engine.moves import PASS, SEATS, Seat
from tutor.engine.picking import Pick, Picks
from tutor.engine.viewers import PUBLIC
from tutor.games.zombie_town.cards import CARDS, CHARACTERS, DIRECTIONS, WEAPON_KINDS, WEAPONS, ZOMBIES, resists
from tutor.games.zombie_town.view import PlayerView, TownView
from tutor.i18n import Listing, Sentences, Words, msg, msg_in, plural
from tutor.ui.boards.board import Board, clickable
from tutor.ui.drawing import (
    HEAVY,
    MUTED,
    ROUND,
    Block,
    box,
    card,
    flow,
    joined,
    side_by_side,
    styled,
    wrapped,
)
from tutor.ui.voice import Voice
from tutor.ui.widgets.tray import Tile
from tutor.wording.rulebook import rulebook

TONES = {"zombie": "$text-success", "weapon": "$text-error", "item": "$text-warning", "location": "$text-primary"}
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

    def layouts(self, view: TownView, width: int) -> Iterator[Block]:
        yield self._boxes(view, width, _from_viewer(view))
        yield self._boxes(view, width, [view.turn if view.seat is None else view.seat])

    def plain_layouts(self, view: TownView, width: int) -> Iterator[Block]:
        yield self._boxes(view, width, [])
        me, *others = _from_viewer(view)
        lines = [line for seat in (*others, me) for line in self._line(view, seat, width)]
        yield lines + self._middle(view, width)
        yield lines

    def _seating(self, view: TownView, width: int) -> list[list[Seat]]:
        me, *others = seats = _from_viewer(view)
        half = width // 2 - 4
        wide = [seat for seat in seats if self._heading(view, seat, half).cell_length > half]
        if set(wide) - {me}:
            return [[seat] for seat in (*others, me)]
        return [*_ring(others), [me]] if wide or self.tall or len(seats) % 2 else _ring(seats)

    def _boxes(self, view: TownView, width: int, roomy: Sequence[Seat]) -> Block:
        """The seats in `roomy` have their zombies drawn as cards."""
        lines: Block = []
        for row in self._seating(view, width):
            each = width // len(row)
            insides = [self._inside(view, seat, each - 4, roomy=seat in roomy) for seat in row]
            height = 2 + max(map(len, insides))
            lines += side_by_side(
                [self._box(view, seat, inside, each, height) for seat, inside in zip(row, insides, strict=True)]
            )
        return lines + self._middle(view, width)

    def _box(self, view: TownView, seat: Seat, inside: Block, width: int, height: int) -> Block:
        active = seat == view.turn and not view.winners
        return box(
            self._heading(view, seat, width - 4), inside, width, height=height,
            edge=HEAVY if active else ROUND, style="$text-accent" if active else MUTED,
        )  # fmt: skip

    def _heading(self, view: TownView, seat: Seat, width: int) -> Content:
        player = view.players[seat]

        def heading(names: Voice, roles: Voice, *, short: bool) -> Content:
            role = player.character and (self.glossary.short if short else self.glossary.name)(player.character)
            life = styled("♥" * player.life + "♡" * (player.printed_life - player.life), "$text-error")
            name = styled(("★ " if seat in view.winners else "") + self.seat_name(seat, view.seat, names), "bold")
            return joined([joined([name, Content(roles.label(role or ""))], " · "), life], " ")

        both, one = self.voice, self.voice.alone
        versions = ((both, both, False), (both, both, True), (one, both, True), (one, one, True))
        for names, roles, short in versions:
            if (line := heading(names, roles, short=short)).cell_length <= width:
                break
        return clickable(line, seat)

    def _belongings(self, view: TownView, seat: Seat, voice: Voice) -> list[Content]:
        player = view.players[seat]
        if not player.character:
            return [styled(voice.label(msg("picking a character")), MUTED)]
        if not player.life and not player.zombies:
            return [styled(voice.label(msg_in("a player who has died", "out")), MUTED)]
        parts = []
        if seat != view.seat and player.hand and None not in player.hand:
            shown = Listing([self.glossary.short(name) for name in player.hand if name])
            parts.append(Content(voice.alone.label(msg("hand: {cards}", cards=shown))))
        elif seat != view.seat:
            parts.append(styled(voice.alone.label(plural("{count} card", "{count} cards", len(player.hand))), MUTED))
        if player.location:
            parts.append(styled(f"⌂ {voice.label(self.glossary.name(player.location))}", TONES["location"]))
        if seat == view.turn and view.dodges:
            parts.append(Content(voice.alone.label(plural("{count} dodge", "{count} dodges", view.dodges))))
        return parts

    def _zombie_chips(self, player: PlayerView, voice: Voice) -> list[Content]:
        if player.life and not player.zombies:
            return [styled(voice.alone.label(msg("no zombies")), MUTED)]
        return [
            clickable(styled(f"[{voice.label(self.glossary.short(zombie))}{_times(count)}]", TONES["zombie"]), zombie)
            for zombie, count in Counter(player.zombies).items()
        ]

    def _inside(self, view: TownView, seat: Seat, width: int, *, roomy: bool) -> Block:
        player = view.players[seat]
        notes = [[line] for note in self._belongings(view, seat, self.voice) for line in wrapped(note, width)]
        if not roomy or not player.zombies:
            return flow([*([chip] for chip in self._zombie_chips(player, self.voice)), *notes], width, 2)
        cards = [
            card(
                styled(self.voice.label(self.glossary.name(zombie)) + _times(count), f"bold {TONES['zombie']}"),
                [styled(self.voice.label(self.detail(player.character, zombie)), MUTED)],
                style=TONES["zombie"],
            )
            for zombie, count in Counter(player.zombies).items()
        ]
        cards = [
            [clickable(line, zombie) for line in lines]
            for lines, zombie in zip(cards, Counter(player.zombies), strict=True)
        ]
        return flow([*cards, *([[line for (line,) in notes]] if notes else [])], width)

    def _line(self, view: TownView, seat: Seat, width: int) -> Block:
        """One line if it can be done, with the rest below it if not."""
        marker = styled("▶ " if seat == view.turn else "  ", "$text-accent")
        heading = self._heading(view, seat, 33)
        start = marker + heading.pad_right(max(1, 34 - heading.cell_length))
        both, one = self.voice, self.voice.alone
        for notes, zombies in ((both, both), (one, both), (one, one)):
            parts = [*self._zombie_chips(view.players[seat], zombies), *self._belongings(view, seat, notes)[::-1]]
            if (line := start + joined(parts)).cell_length <= width:
                return [line]
        first, *rest = joined(parts).wrap(width - start.cell_length)
        return [start + first, *(Content(" " * start.cell_length) + more for more in rest)]

    def _middle(self, view: TownView, width: int) -> Block:
        """Cards that lie face up away from the seats."""
        notes = []
        if top := [self.glossary.name(name) for name in view.deck if name][: 6 if None in view.deck else 3]:
            notes.append(msg("Deck, from the top: {cards}", cards=Listing(top)))
        if waiting := dict.fromkeys((*view.armed, *view.in_play)):
            notes.append(msg("In play: {cards}", cards=Listing([self.glossary.name(name) for name in waiting])))
        if view.discard:
            notes.append(msg("Top discard: {card}", card=self.glossary.name(view.discard[0])))
        versions = (
            joined((Content(voice.label(note)) for note in notes), " · ") for voice in (self.voice, self.voice.alone)
        )
        both, alone = versions
        lines = [both] if both.cell_length < width else alone.wrap(width - 1)
        return [Content(" ") + line.stylize("" if top else MUTED) for line in lines] if notes else []

    def detail(self, character: str | None, name: str) -> Words:
        """What holds for a card when this character has it."""
        if name in CHARACTERS:
            return msg("life {life}", life=CHARACTERS[name].life)
        facts = CARDS[name]
        if facts.type == "zombie":
            kinds = resists(character, name) if character else facts.resists
            if len(kinds) < 2:
                return _RESISTS[kinds[0]] if kinds else msg("any weapon")
            return msg(
                "needs {kind}", kind=self.glossary.short(next(kind for kind in WEAPON_KINDS if kind not in kinds))
            )
        if not facts.kills:
            return _EFFECTS[name]
        kind = self.glossary.short(facts.kind)
        if character and CHARACTERS[character].bonus == facts.kind:
            return msg("{kind} {kills} (+1)", kind=kind, kills=facts.kills)
        return msg("{kind} {kills}", kind=kind, kills=facts.kills)

    def _card_tile(self, view: TownView, name: str) -> Tile:
        character = None if view.seat is None else view.players[view.seat].character
        tone = TONES[CARDS[name].type] if name in CARDS else ""
        tile = self.term_tile(name)._replace(detail=self.detail(character, name), tone=tone)
        if character and name in CHARACTERS[character].ignores:
            exception = msg("But your character can use any weapon on it.")
            return tile._replace(info=Sentences([tile.info, exception]))
        if character and name in WEAPONS and CHARACTERS[character].bonus == CARDS[name].kind:
            return tile._replace(info=Sentences([tile.info, msg("Your character kills 1 more with it.")]))
        return tile

    def holdings(self, view: TownView) -> list[Tile]:
        hand = () if view.seat is None else view.players[view.seat].hand
        # A zombie in hand is bound for someone else, so it shows what is printed on it.
        return [
            self._card_tile(view._replace(viewer=PUBLIC) if name in ZOMBIES else view, name) for name in hand if name
        ]

    def tiles(self, view: TownView, menu: Picks) -> list[Tile]:
        if menu.begun:
            return super().tiles(view, menu)
        hand = self.holdings(view)
        held = [option for option in menu.options if option.move.verb in ("discard", "play", "place")]
        by_card = {str(option.move.pieces[0]): option for option in reversed(held)}
        rest = [self.tile(view, option, menu) for option in menu.options if option not in held]
        if any(option.move.verb == "deal" and not option.refusal for option in menu.options):
            # These are about to be dealt, so a × on them would mislead.
            by_card = {name: option for name, option in by_card.items() if name not in ZOMBIES}
        return [tile._replace(option=by_card.get(tile.rule)) for tile in hand] + rest

    def tile(self, view: TownView, option: Pick, menu: Picks) -> Tile:
        move = option.move
        piece = move.pieces[-1] if move.pieces and move != menu.begun else None
        if move.verb == PASS and any(other.move.verb == "deal" for other in menu.options):
            return Tile(msg("Skip the deal"), option=option)
        if move.verb == PASS:
            return Tile(msg("End phase"), msg("End"), option=option)
        if move.verb == "skill" and not move.pieces:
            rule = rulebook(self.narrator.game_id)[str(view.players[move.seat].character)]
            return Tile(msg("Skill"), info=rule.text, rule=rule.id, option=option)
        if piece in DIRECTIONS:
            nearest = self.narrator.fact(view.opponents(move.seat, str(piece))[0])
            info = msg("That way, {name} is next to you.", name=nearest)
            return self.term_tile(str(piece))._replace(
                detail=msg("{name} first", name=nearest), info=info, option=option
            )
        if not isinstance(piece, str):
            return super().tile(view, option, menu)
        tile = self._card_tile(view._replace(viewer=PUBLIC) if move.verb == "deal" else view, piece)._replace(
            option=option
        )
        if move.verb == "use" and not menu.begun:
            return tile._replace(label=msg("Use {location}", location=tile.label), short=tile.label)
        return tile


def _from_viewer(view: TownView) -> list[Seat]:
    return [SEATS[((view.seat or 0) + step) % len(view.players)] for step in range(len(view.players))]


def _ring(seats: list[Seat]) -> list[list[Seat]]:
    """Rows of seats, so that they go clockwise from the bottom left."""
    half = len(seats) // 2
    pairs = [[seats[n], seats[-1 - n]] for n in reversed(range(half))]
    return [[seats[half]], *pairs] if len(seats) % 2 else pairs


def _times(count: int) -> str:
    return f" ×{count}" if count > 1 else ""


BOARD = TownBoard

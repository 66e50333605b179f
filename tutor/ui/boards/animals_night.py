"""The table in Animals Frightening Night: the farm and the forest, and who is in each."""

from collections.abc import Iterator, Sequence

from textual.content import Content

from tutor.engine.moves import PASS, Piece, Seat
from tutor.engine.picking import Pick, Picks
from tutor.games.animals_night.animals import ANIMALS, CENTER, PLACES, SKY, is_farm_animal
from tutor.games.animals_night.insights import insights
from tutor.games.animals_night.talk import table_talk
from tutor.games.animals_night.view import NightView
from tutor.i18n import Listing, Sentences, Words, msg, msg_in, plural
from tutor.ui.boards.board import Board, clickable
from tutor.ui.drawing import (
    EMPTY,
    HEAVY,
    MUTED,
    ROUND,
    Block,
    box,
    first_that_fits,
    fit,
    flow,
    joined,
    side_by_side,
    styled,
    width_of,
)
from tutor.ui.voice import Voice
from tutor.ui.widgets.tray import Tile

TONES = {"farm": "$text-warning", "forest": "$text-success", None: MUTED}
_AREAS = {"farm": msg("The farm"), "forest": msg("The forest"), None: msg("At the table, place unknown")}
_GLYPHS = {"farm": "⌂ ", "forest": "♣ ", None: ""}
_ACTIONS = {
    "double": msg("Double my vote"),
    "revote": msg("Call another vote"),
    "flee": msg_in("the Mouse flees", "Run"),
    "call": msg("Call the Sheepdog"),
    "join": msg("Go to the Sheepdog"),
    "bring": msg("Bring the Sheepdog"),
}
SCORE_BAR = 5


class NightBoard(Board[NightView]):
    def phase_of(self, view: NightView) -> str:
        return view.phase

    def tally(self, view: NightView) -> list[Words]:
        return [msg("{points} points to win", points=view.target)]

    def layouts(self, view: NightView, width: int) -> Iterator[Block]:
        places, roster, talk = self._places(view, width), self._roster(view, width), self._talk(view, width)
        known = self._known(view, width)
        for lines in range(len(talk), 2, -1):
            yield [*places, *talk[:lines], *known, *roster]
        yield [*places, *talk[:2], *known, *roster]
        yield [*places, *talk[:2], *roster]
        yield [*places, *talk[:1], *roster]
        yield [*places, *talk[:1]]

    def plain_layouts(self, view: NightView, width: int) -> Iterator[Block]:
        talk = self._talk(view, width)[:1]
        for voice, terse in (
            (self.voice, False),
            (self.voice, True),
            (self.voice.alone, False),
            (self.voice.alone, True),
        ):
            yield [*self._rows(view, width, voice, terse=terse), *talk]
        yield self._rows(view, width, self.voice.alone, terse=True)

    def _areas(self, view: NightView) -> dict[str | None, list[Piece]]:
        """Until everyone has hidden, the seats stay together in their order, whatever the viewer knows."""
        areas: dict[str | None, list[Piece]] = {**{place: [] for place in PLACES}, None: []}
        for card, shown in view.cards.items():
            areas[shown.place if view.places_shown or card in CENTER else None].append(card)
        return areas

    def _title(self, view: NightView, place: str | None, count: int, voice: Voice, width: int = 76) -> Content:
        name = styled(_GLYPHS[place] + voice.label(_AREAS[place]), f"bold {TONES[place]}")
        cards = plural("{count} card here", "{count} cards here", count) if place and view.places_shown else ""
        voting = msg("voting") if place and place == view.voting_place else ""
        tally, state = Content(voice.alone.label(cards)), styled(voice.alone.label(voting), "bold $text-accent")
        return first_that_fits((joined(parts, " · ") for parts in ((name, tally, state), (name, state))), width)

    def _places(self, view: NightView, width: int) -> Block:
        areas, half = self._areas(view), width // 2
        insides = [self._seat_lines(view, areas[place], half - 4) for place in PLACES]
        height = 2 + max(1, *map(len, insides))
        lines = side_by_side(
            [
                box(
                    self._title(view, place, len(areas[place]), self.voice, half - 4),
                    inside,
                    half,
                    height=height,
                    edge=HEAVY if place == view.voting_place else ROUND,
                    style=TONES[place],
                )
                for place, inside in zip(PLACES, insides, strict=True)
            ]
        )
        if not areas[None]:
            return lines
        waiting = self._seat_lines(view, areas[None], half - 3)
        middle = (len(waiting) + 1) // 2
        columns = side_by_side([[fit(line, half - 2) for line in waiting[:middle]], waiting[middle:]], 2)
        return lines + box(self._title(view, None, 0, self.voice), columns, 2 * half)

    def _seat_lines(self, view: NightView, cards: Sequence[Piece], width: int) -> Block:
        """A line for each card, in columns, as fully as the width allows."""
        lines: Block = []
        for voice, bar, terse in (
            (self.voice, True, False),
            (self.voice.alone, True, False),
            (self.voice.alone, False, False),
            (self.voice.alone, False, True),
        ):
            rows = [self._parts(view, card, voice, bar=bar, terse=terse) for card in cards]
            columns = [list(column) for column in zip(*rows, strict=True) if any(part.plain for part in column)]
            lines = [line.rstrip() for line in side_by_side(columns, 1)]
            if width_of(lines) <= width:
                return lines
        return [joined(self._parts(view, card, self.voice.alone, terse=True), " ") for card in cards]

    def _rows(self, view: NightView, width: int, voice: Voice, *, terse: bool) -> Block:
        lines: Block = []
        for place, cards in self._areas(view).items():
            if place or cards:
                chips = [[joined(self._parts(view, card, voice, terse=terse), " ")] for card in cards]
                edge = styled("┃ " if place and place == view.voting_place else "│ ", TONES[place])
                # Each takes one or more quarters of the width, so that the seats line up.
                cell = (width - 2) // 4
                title = self._title(view, place, len(cards), voice)
                cells = [[fit(line, (line.cell_length // cell + 1) * cell)] for (line,) in ([title], *chips)]
                lines += [edge + line for line in flow(cells, width - 2, 0)]
        return lines

    def _parts(
        self, view: NightView, card: Piece, voice: Voice, *, bar: bool = False, terse: bool = False
    ) -> list[Content]:
        """Name, animal, score, and what it has said or done."""
        shown = view.cards[card]
        animal = styled("?", MUTED)
        if shown.animal:
            name = voice.label(self.glossary.short(shown.animal))
            animal = styled(
                name if shown.revealed else f"({name})", "" if is_farm_animal(shown.animal) else "bold $text-error"
            )
        if not isinstance(card, Seat):
            return [
                clickable(styled(voice.alone.label(self.glossary.short(card)), MUTED), card),
                animal,
                EMPTY,
                joined(self._votes(view, card), " "),
            ]
        name = self.seat_name(card, view.seat, voice)
        score = view.scores[card]
        filled = min(SCORE_BAR, SCORE_BAR * score // view.target)
        meter = (
            Content.assemble(("■" * filled, "$text-primary"), ("·" * (SCORE_BAR - filled), MUTED), " ")
            if bar
            else EMPTY
        )
        points = meter + styled(str(score) if terse else f"{score}/{view.target}", "$text-primary")
        notes = joined([*self._notes(view, card, voice.alone, terse=terse), *self._votes(view, card)], " ")
        return [
            clickable(
                styled("★" * (card in view.winners) + name, "bold $text-accent" if card == view.seat else "bold"), card
            ),
            animal,
            points,
            notes,
        ]

    def _notes(self, view: NightView, seat: Seat, voice: Voice, *, terse: bool) -> Iterator[Content]:
        place, claim, target = view.cards[seat].place, view.claims.get(seat), view.ballots.get(seat)
        if seat in view.gains:
            yield styled(f"+{view.gains[seat]}", "bold $text-success" if view.gains[seat] else MUTED)
        elif target is not None:
            name = self.narrator.fact(target) if isinstance(target, Seat) else self.glossary.short(target)
            yield Content(
                f"→{voice.label(msg_in('a ballot', 'sky') if target == SKY else name)}" + " ×2" * (seat == view.doubled)
            )
        elif claim and not (terse and view.places_shown and seat not in view.bluffers):
            if place and not view.places_shown and place != claim:
                yield styled(_GLYPHS[place].strip(), TONES[place])
            said = voice.label(msg('"{place}"', place=self.glossary.name(claim)))
            yield styled(said + "!", "$text-error") if seat in view.bluffers else styled(said, TONES[claim])

    def _votes(self, view: NightView, card: Piece) -> Iterator[Content]:
        if votes := view.votes.get(card):
            yield styled("●" * votes if votes < 4 else f"●{votes}", "bold $text-error")

    def _roster(self, view: NightView, width: int) -> Block:
        animals = Listing([self.glossary.short(animal) for animal in view.roster])
        text = styled(self.voice.alone.label(msg("In play: {animals}", animals=animals)), MUTED)
        return [Content(" ") + line for line in text.wrap(width - 1)]

    def _talk(self, view: NightView, width: int) -> Block:
        lines = [
            msg('{name}: "{line}"', name=self.narrator.fact(seat), line=self.narrator.phrase(line))
            for seat, line in table_talk(view)
        ]
        return [
            first_that_fits(
                (styled(f" {voice.label(line)}", "italic") for voice in (self.voice, self.voice.alone)), width
            )
            for line in lines
        ]

    def _known(self, view: NightView, width: int) -> Block:
        facts = [fact for fact in insights(view) if fact.key not in ("know-roster", "know-revealed")]
        if not facts or view.gains:
            return []
        lines = [line for fact in facts for line in Content(self.voice.label(self.narrator.text(fact))).wrap(width - 4)]
        return box(styled(self.voice.label(msg("What you know")), "bold"), lines, width // 2 * 2)

    def holdings(self, view: NightView) -> list[Tile]:
        animal = None if view.seat is None else view.cards[view.seat].animal
        if animal is None:
            return []
        tile = self.term_tile(animal)
        info = Sentences([msg("You are the {role}.", role=tile.label), tile.info])
        return [tile._replace(detail=self.glossary.name(ANIMALS[animal].kind), info=info, tone="$text-primary")]

    def tiles(self, view: NightView, menu: Picks) -> list[Tile]:
        def worth_showing(option: Pick) -> bool:
            # Claiming nothing is claiming the truth, and guessing an animal that is not in play helps nobody.
            last = option.move.pieces[-1] if option.move.pieces else None
            return option.move != menu.begun and (last not in ANIMALS or last in view.roster)

        # The cursor must not start on oneself, where one Enter too many would be a vote to leave.
        options = sorted(menu.options, key=lambda option: (bool(option.refusal), view.seat in option.move.pieces))
        return [self.tile(view, option, menu) for option in options if worth_showing(option)]

    def tile(self, view: NightView, option: Pick, menu: Picks) -> Tile:
        move, own = option.move, self.holdings(view)[0]
        if move.verb == PASS:
            return Tile(msg("Not now"), info=own.info, rule=own.rule, option=option)
        if move.verb in _ACTIONS:
            return Tile(_ACTIONS[move.verb], info=own.info, rule=own.rule, option=option)
        tile, piece = super().tile(view, option, menu), move.pieces[-1]
        if move.verb == "hide" and menu.begun:
            detail = msg("the truth") if piece == move.pieces[0] else msg("a bluff")
            return tile._replace(label=msg('"{place}"', place=tile.label), short="", detail=detail, rule="claim")
        if piece in PLACES:
            return tile._replace(label=_AREAS[str(piece)], tone=TONES[str(piece)], info=own.info, rule=own.rule)
        if piece == SKY:
            return tile._replace(
                label=msg("Sky (abstain)"), short="", info=msg("Point at the sky to vote for nobody."), rule="ballot"
            )
        return tile._replace(label=tile.short) if piece in CENTER else tile


BOARD = NightBoard

"""The table in Animals Frightening Night: the farm and the forest, and who is in each."""

from collections.abc import Collection, Iterator, Mapping

from tutor.engine.moves import MORE, PASS, READY, Piece, Seat
from tutor.engine.picking import Pick, Picks
from tutor.engine.records import Phrase, Record, phrase
from tutor.games.animals_night.rules.animals import ANIMALS, CENTER, PLACES, SKY, is_farm_animal
from tutor.games.animals_night.rules.insights import grounds_of, insights
from tutor.games.animals_night.rules.phases.night import night_script
from tutor.games.animals_night.rules.state import KNOWN_LIAR, Remark
from tutor.games.animals_night.rules.talk import Speak, remark_words
from tutor.games.animals_night.rules.view import NightView
from tutor.i18n import Listing, Sentences, Words, msg, msg_in, plural
from tutor.presenters.boards.board import Board, Offered, face_at, piece_id
from tutor.presenters.pages.host import Call
from tutor.presenters.pages.scene import Area, Areas, Fate, Member, Scene, SeatNote
from tutor.presenters.pages.tiles import Tile, Tone

_TONES = {"farm": Tone.WARM, "forest": Tone.GOOD}
_TITLES = {"farm": msg("The farm"), "forest": msg("The forest")}
_SIGNS = {"farm": "⌂", "forest": "♣"}
_BUBBLES = 2
_ACTIONS = {
    "double": msg("Double my vote"),
    "revote": msg("Call another vote"),
    "flee": msg_in("the Mouse flees", "Run"),
    "call": msg("Call the Sheepdog"),
    "join": msg("Go to the Sheepdog"),
    "bring": msg("Bring the Sheepdog"),
}


class NightBoard(Board[NightView]):
    #: Most moves tell a seat nothing new about the cards.
    _last_known: tuple[object, list[Words]] = None, []

    def phase_of(self, view: NightView) -> str:
        return view.phase

    def is_dark(self, view: NightView) -> bool:
        return view.phase == "night"

    def have_chosen(self, view: NightView) -> Collection[Seat]:
        return () if view.votes else tuple(view.ballots)

    def call(self, view: NightView, record: Record) -> Call | None:
        if record.key == "dawn-breaks":
            return Call(self.narrator.text(record), 0, (), False)
        sleep, wake, shut, wolf, morning = night_script(view.roster)
        lines = {"night-falls": (sleep, wake), "stomping": (shut, wolf), "hiding-begins": (morning,)}.get(record.key)
        if lines is None:
            return None
        return Call(Sentences([self.narrator.phrase(line.words) for line in lines]), 0, (), record.key == "night-falls")

    def tally(self, view: NightView) -> list[Words]:
        return [msg("{points} points to win", points=view.target)]

    def layout(self, view: NightView) -> Areas:
        """Until everyone has hidden, the seats stay together in their order, whatever the viewer knows."""
        members: dict[str | None, list[Member]] = {place: [] for place in (*PLACES, None)}
        bubbles = {seat: self.narrator.phrase(line) for seat, line in _bubbles(view).items()}
        for card, shown in view.cards.items():
            place = shown.place if view.places_shown or card in CENTER else None
            members[place].append(self._member(view, card, bubbles))
        talk = [msg('{name}: "{line}"', name=self.narrator.fact(seat), line=line) for seat, line in bubbles.items()]
        return Areas(
            places=[self._area(view, place, members[place]) for place in PLACES],
            elsewhere=Area(msg("At the table, place unknown"), members[None]),
            target=view.target,
            roster=msg("In play: {animals}", animals=Listing([self.glossary.short(animal) for animal in view.roster])),
            roles=[self.card(animal) for animal in view.roster],
            card_back=f"{self.narrator.game_id}/card-back",
            talk=talk,
            known=self._known(view),
            sky="dawn" if view.phase == "dawn" or view.gains else "night" if self.is_dark(view) else "dusk",
        )

    def without_answers(self, scene: Scene, rule: str) -> Scene:
        assert isinstance(scene.layout, Areas)
        layout = scene.layout._replace(known=[])
        return (
            scene._replace(layout=layout._replace(target=None), tally=[])
            if rule == "winning"
            else scene._replace(layout=layout)
        )

    def _known(self, view: NightView) -> list[Words]:
        if view.gains or view.seat is None:
            return []
        if self._last_known[0] != (grounds := grounds_of(view)):
            facts = (fact for fact in insights(view) if fact.key not in ("know-roster", "know-revealed"))
            self._last_known = grounds, [*map(self.narrator.text, facts)]
        return self._last_known[1]

    def _area(self, view: NightView, place: str, members: list[Member]) -> Area:
        tally = plural("{count} card here", "{count} cards here", len(members)) if view.places_shown else ""
        activity = msg("voting") if place == view.voting_place and view.phase == "vote" else ""
        return Area(_TITLES[place], members, _TONES[place], _SIGNS[place], self.card(place).picture, tally, activity)

    def _member(self, view: NightView, card: Piece, bubbles: Mapping[Seat, Words]) -> Member:
        animal, _, is_revealed = view.cards[card]
        role = self.card(animal)._replace(tone=Tone.PLAIN if is_farm_animal(animal) else Tone.BAD) if animal else None
        member = Member(piece_id(card), self._name(card), role, is_revealed, view.votes.get(card, 0))
        if not isinstance(card, Seat):
            return member
        return member._replace(
            score=view.scores[card],
            is_you=card == view.seat,
            is_winner=card in view.winners,
            notes=[*self._notes(view, card), *self._talk_notes(view, card, card in bubbles)],
            face=face_at(card),
            is_awake=self.is_dark(view) and card in view.awake,
            fate=_fate(view, card),
            says=bubbles.get(card, ""),
        )

    def _name(self, card: Piece) -> Words:
        return self.narrator.fact(card) if isinstance(card, Seat) else self.glossary.short(card)

    def _notes(self, view: NightView, seat: Seat) -> Iterator[SeatNote]:
        place, claim, target = view.cards[seat].place, view.claims.get(seat), view.ballots.get(seat)
        if seat in view.gains:
            gain = view.gains[seat]
            meaning = plural("Scores {count} point this round.", "Scores {count} points this round.", gain)
            tone = Tone.GOOD if gain else Tone.QUIET
            yield SeatNote(gain, tone, before="+", is_strong=bool(gain), meaning=meaning, is_gain=True)
        elif target is not None:
            name = msg_in("a ballot", "sky") if target == SKY else self._name(target)
            meaning = msg("Points at the sky.") if target == SKY else msg("Points at {name}.", name=name)
            yield SeatNote(name, before="→", after=" ×2" * (seat == view.doubled), meaning=meaning)
        elif claim:
            if place and not view.places_shown and place != claim:
                meaning = msg("The real hiding place: {place}.", place=self.glossary.name(place))
                yield SeatNote("", _TONES[place], before=_SIGNS[place], card=self.card(place), meaning=meaning)
            claimed = self.glossary.name(claim)
            said = msg('"{place}"', place=claimed)
            if seat in view.bluffers:
                yield SeatNote(
                    said, Tone.BAD, after="!", meaning=msg('Said "{place}", which was a bluff.', place=claimed)
                )
            else:
                yield SeatNote(
                    said, _TONES[claim], is_minor=view.places_shown, meaning=msg('Said "{place}".', place=claimed)
                )

    def _talk_notes(self, view: NightView, seat: Seat, is_speaking: bool) -> Iterator[SeatNote]:
        if view.phase != "vote" or view.votes:
            return
        if view.credit.get(seat, 0) <= KNOWN_LIAR:
            yield SeatNote(
                msg("lied before"), Tone.BAD, meaning=msg("Lied in an earlier round, and has not won back trust.")
            )
        claims = [str(each.about) for each in view.said if (each.who, each.kind) == (seat, "claim")]
        if claims and not is_speaking:
            meaning = msg("Claims to be the {role}.", role=self.glossary.name(claims[-1]))
            yield SeatNote(self.glossary.short(claims[-1]), after="?", is_minor=True, meaning=meaning)

    def _talk_tile(self, pick: Pick, picks: Picks) -> Tile:
        seat, verb, pieces = pick.move
        if not pieces:
            label, is_button = self.narrator.phrase(phrase(f"talk-begin-{verb}")), verb in (MORE, READY)
            tone = Tone.GOOD if verb == READY else Tone.PLAIN
            return Tile(label, kind="button" if is_button else "answer", tone=tone, rule="ballot")
        about = pieces[0]
        term = str(about) if verb == "claim" else "wolf" if verb == "accuse" and not picks.begun else ""
        words = self.narrator.phrase(remark_words(Remark(seat, verb, about, False)))
        if picks.begun:
            words = self.glossary.short(term) if term else self._name(about)
        piece = piece_id(about) if picks.begun and not term else ""
        return Tile(words, kind="answer", picture=self.card(term).picture if term else "", piece=piece, rule="ballot")

    def hand(self, view: NightView) -> list[Tile]:
        animal = None if view.seat is None else view.cards[view.seat].animal
        if animal is None:
            return []
        tile = self.card(animal)
        info = Sentences([msg("You are the {role}.", role=tile.label), tile.info])
        return [tile._replace(detail=self.glossary.name(ANIMALS[animal].kind), info=info, tone=Tone.COOL)]

    def offered(self, view: NightView, picks: Picks) -> list[Offered]:
        def is_worth_showing(pick: Pick) -> bool:
            # Claiming nothing is claiming the truth, and guessing an animal that is not in play helps nobody.
            last = pick.move.pieces[-1] if pick.move.pieces else None
            return pick.move != picks.begun and (last not in ANIMALS or last in view.roster)

        # Oneself must not come first, where one press too many would be a vote to leave.
        in_order = sorted(picks.options, key=lambda pick: (bool(pick.refusal), view.seat in pick.move.pieces))
        return [Offered(self.tile(view, pick, picks), pick) for pick in in_order if is_worth_showing(pick)]

    def tile(self, view: NightView, pick: Pick, picks: Picks) -> Tile:
        move, own = pick.move, self.hand(view)[0]
        if move.verb == PASS:
            return Tile(msg("Not now"), info=own.info, rule=own.rule)
        if move.verb in (MORE, *Speak.verbs):
            return self._talk_tile(pick, picks)
        if move.verb in _ACTIONS:
            return Tile(_ACTIONS[move.verb], kind="answer", info=own.info, rule=own.rule)
        tile, piece = super().tile(view, pick, picks), move.pieces[-1]
        if move.verb == "hide" and picks.begun:
            detail = msg("the truth") if piece == move.pieces[0] else msg("a bluff")
            return tile._replace(label=msg('"{place}"', place=tile.label), short="", detail=detail, rule="claim")
        if piece in PLACES:
            return tile._replace(label=_TITLES[str(piece)], tone=_TONES[str(piece)], info=own.info, rule=own.rule)
        if piece == SKY:
            info = msg("Point at the sky to vote for nobody.")
            return tile._replace(label=msg("Sky (abstain)"), short="", info=info, rule="ballot")
        return tile._replace(label=tile.short, piece=piece_id(piece)) if piece in CENTER else tile


def _bubbles(view: NightView) -> dict[Seat, Phrase]:
    """What the last speakers have really said, the latest first. It stays until the ballots are shown."""
    if view.phase == "hide" and not view.places_shown:
        return {seat: phrase("talk-hide", place=place) for seat, place in list(view.claims.items())[-1:]}
    latest = view.discussion[-_BUBBLES:] if view.phase == "vote" and not view.votes else ()
    return dict(reversed({each.who: remark_words(each) for each in latest}.items()))


def _fate(view: NightView, seat: Seat) -> Fate:
    """It shows once the seat has been scored, when every card is face up."""
    animal, place, _ = view.cards[seat]
    if seat not in view.gains or animal is None:
        return ""
    if animal == "wolf":
        return "fed" if view.gains[seat] else ""
    is_with_wolf = any((card.animal, card.place) == ("wolf", place) for card in view.cards.values())
    return "eaten" if is_with_wolf and is_farm_animal(animal) else ""


BOARD = NightBoard

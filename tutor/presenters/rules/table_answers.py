"""Answers questions about the table in hand. It reads only that table's page, so it can tell no secret."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.games import load_game
from tutor.i18n import SOURCE_LANGUAGE, Lines, Listing, Sentences, Words, msg
from tutor.learning.content.rule_entry import house_sections
from tutor.learning.search.answers import TableContext, Verdict, verdict
from tutor.learning.search.at_table import TableQuestion, Topic
from tutor.presenters.pages.host import HostPage
from tutor.presenters.pages.lists import ListPage
from tutor.presenters.pages.page import Body
from tutor.presenters.pages.scene import Phase, Ring
from tutor.presenters.pages.table import TablePage
from tutor.presenters.pages.tiles import Tile
from tutor.wording.rulebook import rulebook

QUESTIONS: dict[Topic, Words] = {
    "now": msg("What do I do now?"),
    "skill": msg("What is my skill?"),
    "refusal": msg("Why can't I play this?"),
    "winning": msg("How do I win?"),
}
_NOT_NOW = msg("You cannot play a card at this moment.")
_TARGET = "how many points to win"


class _Player(NamedTuple):
    name: Words
    #: The rule of their role, or "" if the page does not show it.
    role: str
    figure: int
    is_you: bool
    has_turn: bool


def shows_a_game(page: Body) -> bool:
    return isinstance(page, TablePage | HostPage) or (isinstance(page, ListPage) and page.style == "cover")


def _players(page: Body) -> list[_Player]:
    if isinstance(page, HostPage):
        return [_Player(e.name, e.picture.partition("/")[2], e.figure, False, e.has_turn) for e in page.totals]
    if not isinstance(page, TablePage):
        return []
    if isinstance(layout := page.scene.layout, Ring):
        return [_Player(e.name, e.role.rule if e.role else "", e.life, e.is_you, e.has_turn) for e in layout.players]
    seated = [each for each in layout.members if each.score is not None]
    return [_Player(e.name, e.role.rule if e.role else "", e.score or 0, e.is_you, False) for e in seated]


class TableAnswers:
    def __init__(self, game_id: str, page: Body, table: TableContext) -> None:
        self._game, self._page, self._table, self._rules = game_id, page, table, rulebook(game_id)
        self._players = _players(page)
        self._you = next((each for each in self._players if each.is_you), None)
        self._tiles: Sequence[Tile] = page.tiles if isinstance(page, TablePage | HostPage) else ()
        phases: Sequence[Phase] = (
            page.scene.phases if isinstance(page, TablePage) else page.phases if isinstance(page, HostPage) else ()
        )
        named = (
            f"{phase}-phase" for phase, each in zip(load_game(game_id).phases, phases, strict=False) if each.is_now
        )
        self._phase = next((rule for rule in named if rule in self._rules), "")

    def to(self, question: TableQuestion) -> list[Verdict]:
        """The likeliest first. There are none for a card that is not in sight."""
        match question.topic:
            case "skill":
                return self._skills()
            case "refusal":
                return self._refusals(question.card)
            case "now":
                return [self._answer("now", self._phase, self._now())]
            case "winning":
                return [self._winning()]

    def _answer(self, topic: Topic, rule: str, text: Words, question: Words = "") -> Verdict:
        return Verdict(self._game, rule, question or QUESTIONS[topic], text, None, is_specific=True)

    def _as_played(self, rule: str) -> Words:
        house = [
            each for section in house_sections(self._rules[rule], self._table.rulings) for each in section.paragraphs
        ]
        return Sentences(
            [self._rules[rule].text, *[msg("This table has a house rule for that.")] * bool(house), *house]
        )

    def _skill_of(self, player: _Player) -> Verdict:
        role, name = self._rules[player.role].title, player.name
        if player.is_you:
            question, whose = QUESTIONS["skill"], msg("You are the {role}.", role=role)
        else:
            question = msg("What is {name}'s skill?", name=name)
            whose = msg("At this table, {name} is the {role}.", name=name, role=role)
        return self._answer("skill", player.role, Sentences([whose, self._as_played(player.role)]), question)

    def _skills(self) -> list[Verdict]:
        """With no seat of its own, a screen answers for whoever has the turn, if their role is on show."""
        known = [each for each in self._players if each.role in self._rules]
        known.sort(key=lambda each: (not each.is_you, not each.has_turn))
        if known and (known[0].is_you or (not self._you and len(known) == len(self._players))):
            return [*map(self._skill_of, known)]
        text = (
            msg("You do not have a card yet.")
            if self._you
            else msg("This screen does not show your card. Look at it yourself, then find it among the rules.")
        )
        return [self._answer("skill", "", text), *map(self._skill_of, known)]

    def _now(self) -> Words:
        page = self._page
        if isinstance(page, HostPage):
            return Lines([page.title.text, *(note.text for note in page.notes)])
        if not isinstance(page, TablePage):
            return page.advice if isinstance(page, ListPage) else ""
        phase = msg("It is the {phase}.", phase=self._rules[self._phase].title) if self._phase else ""
        said = [page.banner or phase, page.prompt]
        cards = [tile.label for tile in _distinct(page.tiles) if tile.is_pickable and tile.kind == "card"]
        if page.is_beat:
            said.append(msg("There is nothing to decide just now."))
        elif cards:
            said.append(msg("You can pick from these cards: {cards}.", cards=Listing(cards)))
        return Lines([*said, "" if page.mood == "aside" else page.host])

    def _refusals(self, card: str) -> list[Verdict]:
        tiles = [tile for tile in self._tiles if (tile.rule == card if card else tile.refusal)]
        if found := [*map(self._refusal, _distinct(tiles))]:
            return found
        if card:
            return []
        if isinstance(self._page, HostPage):
            lead = msg("The app cannot see your cards, so ask about the card by its name.")
            return [
                self._answer("refusal", self._phase, Sentences([lead, self._phase and self._as_played(self._phase)]))
            ]
        is_choosing = any(tile.is_pickable and tile.kind != "button" for tile in self._tiles)
        lead = msg("Nothing that is on offer is against the rules.") if is_choosing else _NOT_NOW
        return [self._answer("refusal", self._phase, Lines([lead, self._now()]))]

    def _refusal(self, tile: Tile) -> Verdict:
        text = tile.refusal or (msg("You can pick it now.") if tile.action else Lines([_NOT_NOW, self._now()]))
        return self._answer("refusal", tile.rule, text, msg("Why can't I pick “{name}”?", name=tile.label))

    def _winning(self) -> Verdict:
        """A game whose engine names a target is played for points."""
        if not (target := verdict(_TARGET, self._game, [SOURCE_LANGUAGE], self._table)):
            return self._answer("winning", "winning", self._as_played("winning"))
        ranked = sorted(self._players, key=lambda each: -each.figure)
        scores = Listing([msg("{name} has {score}", name=each.name, score=each.figure) for each in ranked])
        own = msg("Your score is {score}.", score=self._you.figure) if self._you else ""
        standing = msg("So far, {scores}.", scores=scores) if any(each.figure for each in ranked) else ""
        return target._replace(text=Sentences([target.text, own, standing]))


def _distinct(tiles: Sequence[Tile]) -> list[Tile]:
    return [tile for at, tile in enumerate(tiles) if all(each.label != tile.label for each in tiles[:at])]

"""A game's player aid, described once for a screen, the terminal and paper. Its form is in `seeds/<game>/aid.toml`."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from tutor.engine.records import Fact
from tutor.games import load_game, load_teaching
from tutor.games.seeds import read_seed
from tutor.i18n import Lines, Message, Words, msg, msg_in
from tutor.wording.narrator import Narrator
from tutor.wording.rulebook import rulebook

Seed: TypeAlias = Mapping[str, Any]
#: What stands before a line that is not the write-up's.
OURS, HOUSE = "◆", "▲"
_MEANINGS = {OURS: msg("marks our ruling, where the rules are unclear"), HOUSE: msg("marks your house rule")}


class Line(NamedTuple):
    text: Words
    #: The ids of those that it tells.
    rules: Sequence[str]
    mark: str


class Entry(NamedTuple):
    #: The id of a rule, card or term.
    about: str
    title: Words
    picture: str
    badge: str = ""
    lines: Sequence[Line] = ()
    #: Cards that are pictured with it: those of a kind of weapon, say, or those at a place.
    chips: Sequence["Entry"] = ()
    #: In a grid, one for each column.
    ticks: Sequence[bool] = ()


class Panel(NamedTuple):
    style: Literal["notes", "steps", "cards", "grid", "scores"]
    is_wide: bool
    heading: Words
    lines: Sequence[Line]
    entries: Sequence[Entry]
    #: A grid's headings, or the places in a diagram of scores.
    columns: Sequence[Entry]


class Aid(NamedTuple):
    title: Words
    credit: Words
    panels: Sequence[Panel]

    @property
    def lines(self) -> list[Line]:
        parts: list[Panel | Entry] = []
        for panel in self.panels:
            parts += [panel, *panel.entries]
        return [line for part in parts for line in part.lines]

    @property
    def legend(self) -> list[Line]:
        used = {line.mark for line in self.lines}
        return [Line(meaning, (), mark) for mark, meaning in _MEANINGS.items() if mark in used]


def player_aid(game_id: str, house: Mapping[str, str]) -> Aid:
    writer = _Writer(game_id, house)
    names = writer.narrator.glossary
    return Aid(names.game(), names.game("credit"), [*map(writer.panel, read_seed(game_id, "aid")["panel"])])


def _message(game_id: str, text: str) -> Message:
    return Message(text, f"{game_id}-aid")


def aid_messages(game_id: str) -> Iterator[tuple[str, Message]]:
    for panel in read_seed(game_id, "aid")["panel"]:
        for part in (panel, *panel.get("entry", ())):
            texts = [part.get("heading"), *(line.get("text") or line.get("ours") for line in part.get("lines", ()))]
            yield from ((part.get("about", panel["style"]), _message(game_id, text)) for text in texts if text)


class _Writer:
    def __init__(self, game_id: str, house: Mapping[str, str]) -> None:
        self.game, self.teaching, self.rules = load_game(game_id), load_teaching(game_id), rulebook(game_id)
        self.narrator = Narrator(game_id)
        self.rulings = self.game.with_defaults(house)

    def panel(self, seed: Seed) -> Panel:
        entries, columns = [self._entry(entry, seed) for entry in seed.get("entry", ())], []
        if seed["style"] == "grid":
            grid = self.teaching.aid.grid
            entries = [self._named(row)._replace(ticks=[*cells.values()]) for row, cells in grid.items()]
            columns = [*map(self._named, next(iter(grid.values())))]
        elif seed["style"] == "scores":
            for place, cards in self.teaching.aid.scores(self.rulings).items():
                columns.append(self._named(place)._replace(chips=[self._scored(*card) for card in cards]))
        heading = _message(self.game.id, seed["heading"]) if "heading" in seed else ""
        return Panel(seed["style"], seed.get("wide", False), heading, self._lines(seed, ""), entries, columns)

    def _named(self, about: str, badge: object = "") -> Entry:
        names = self.narrator.glossary
        title = names.short(about) if about in names.terms else self.rules[about].title
        return Entry(about, title, f"{self.game.id}/{about}", str(badge))

    def _scored(self, role: str, points: int | None) -> Entry:
        if points is None:
            card = self._named(role)
            return card._replace(title=Lines([card.title, msg_in("under a center card", "(center)")]))
        return self._named(role, f"+{points}" if points else 0)

    def _figures(self, about: str) -> Mapping[str, Any]:
        return {**self.game.rule_facts(about), **self.teaching.aid.figures(about, self.rulings)}

    def _entry(self, seed: Seed, panel: Seed) -> Entry:
        about, names = seed["about"], self.narrator.glossary
        figures, entry = self._figures(about), self._named(about)
        return entry._replace(
            title=names.name(about) if about in names.terms and about in self.rules else entry.title,
            picture=f"{self.game.id}/{seed.get('picture', about)}",
            badge=panel.get("badge", "").format_map(figures),
            lines=self._lines(seed, about),
            chips=[self._named(*chip) for chip in figures.get(panel.get("chips", ""), ())],
        )

    def _holds(self, condition: str) -> bool:
        switch, value = condition.split("=")
        return self.rulings[switch] == value

    def _lines(self, seed: Seed, about: str) -> list[Line]:
        return [
            self._line(line, line.get("on", about).split(), self._figures(about))
            for line in seed.get("lines", ())
            if ("when" not in line or self._holds(line["when"]))
            and not ("unless" in line and self._holds(line["unless"]))
        ]

    def _line(self, seed: Seed, on: Sequence[str], figures: Mapping[str, Fact]) -> Line:
        rule = self.rules[on[0]]
        mark = OURS if "ours" in seed or rule.status == "ruling" else ""
        switch = seed.get("when", rule.id).partition("=")[0]
        if switch in self.rulings and self.rulings[switch] != self.game.switches[switch][0]:
            mark = HOUSE
        if text := seed.get("text") or seed.get("ours"):
            return Line(self.narrator.fill(_message(self.game.id, text), figures), on, mark)
        return Line(rule.readings[self.rulings[rule.id]] if rule.readings else rule.text, on, mark)

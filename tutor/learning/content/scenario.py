"""A scenario: a table file with a learner's seat and steps."""

import json
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass, field
from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

from tutor.engine.game import AnyGame
from tutor.engine.jobs.teaching import EVERYONE
from tutor.engine.match import Match
from tutor.engine.moves import SEATS, Move, Piece, Seat
from tutor.engine.position import KeyPath
from tutor.files.reading import Reader
from tutor.files.source import Source
from tutor.files.typed_text import fold
from tutor.folders import SEEDS
from tutor.games import load_teaching
from tutor.games.seeds import read_seed
from tutor.i18n import Message, Words, msg
from tutor.i18n.catalogue import PACK
from tutor.learning.content.question import Question, read_question
from tutor.tables.expect import Expectation, read_expectation, read_rules
from tutor.tables.notation import Notation
from tutor.tables.playing import play_moves
from tutor.tables.table_file import TOP_KEYS, TableFile, read_table, read_until
from tutor.wording.cast import shown_names
from tutor.wording.narrator import Narrator

MAX_TURNS, MAX_STEPS = 50, 100
TEXTS = ("say", "hint", "then", "wrong", "why")
_PLAYING_KEYS = ("until", "turns", "solution", "others")
_STEP_KEYS = ("id", *TEXTS, *_PLAYING_KEYS, "goal", "ask", "teaches", "show", "odds", "revisit", "tell", "point")


@dataclass(frozen=True)
class ScenarioStep:
    """One [[step]] of a scenario. It tells, plays on by itself, sets a goal, or asks."""

    id: str
    say: Words
    plays: bool = False
    goal: Expectation | None = None
    ask: Question | None = None
    solution: tuple[Move, ...] = ()
    others: tuple[Move, ...] = ()
    until: str | None = None
    turns: int = 1
    teaches: tuple[str, ...] = ()
    hint: Words | None = None
    #: Said once the goal is reached or the question answered.
    then: Words | None = None
    #: Said after a line that misses the goal.
    wrong: Words | None = None
    #: The longer reason, which waits behind "why?".
    why: Words | None = None
    #: The keys of the events that get a line, if not those that usually do.
    told: tuple[str, ...] | None = None
    #: The seats and cards that `say` is about.
    pointed: tuple[Piece, ...] = ()
    shown_deck: int = 0
    shown_seats: tuple[Seat, ...] = ()
    #: In an unaided scenario, the lesson or scenario that a miss sends the learner back to.
    revisit: str = ""
    #: A task of one choice, which is right if no other reaches the goal in more of the deals that look alike.
    by_odds: bool = False

    @property
    def is_graded(self) -> bool:
        return self.goal is not None or self.ask is not None

    @property
    def workings(self) -> str:
        """All that decides how the step plays, and none of its wording."""
        goal = (
            [(check.key, check.role or check.seat, check.wanted) for check in self.goal.checks] if self.goal else None
        )
        ask = self.ask and (str(self.ask.about), *astuple(self.ask)[1:])
        played = (self.plays, self.solution, self.others, self.until, self.turns)
        return json.dumps([self.id, goal, ask, played, self.shown_deck, self.shown_seats, *["odds"] * self.by_odds])


@cache
def _released_seeds() -> Mapping[str, Mapping[str, int]]:
    return tomllib.loads((SEEDS / "released-options.toml").read_text("utf-8"))


@dataclass(frozen=True)
class Scenario:
    id: str
    path: Path
    table: TableFile
    title: Words
    you: Seat
    steps: tuple[ScenarioStep, ...]
    #: The seats' names as shown. Those from the cast are translated.
    names: tuple[Words, ...]
    expect: Expectation | None
    messages: tuple[Message, ...]
    #: A check of what has been learned: no hints, and one try at each step.
    is_unaided: bool = False
    habits: Mapping[Piece, Sequence[str]] = field(default_factory=dict)

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.table.game.id, self.names)

    @property
    def teaches(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(rule for step in self.steps for rule in step.teaches))

    def shuffle(self, step: ScenarioStep) -> int:
        """Seeds a question's options, whatever its wording."""
        is_shipped = isinstance(step.say, Message) and not step.say.domain.startswith(PACK)
        released = _released_seeds().get(self.table.game.id, {}) if is_shipped else {}
        return released.get(f"{self.id}/{step.id}", crc32(step.workings.encode()))

    def fingerprint(self, step: ScenarioStep, options: Sequence[Any]) -> str:
        """It changes if an action made on this step could come to mean something else."""
        table = [self.table.game.id, astuple(self.table.position), self.table.moves, self.you]
        table += self.habits.items()
        return f"{crc32(json.dumps([table, step.workings, options], sort_keys=True, default=str).encode()):08x}"

    def start(self, *, filmed: bool = False) -> Match:
        match = self.table.start(filmed=filmed)
        play_moves(match, self.table.moves)
        return match


def load_scenario(path: Path, domain: str | None = None, house_rules: Iterable[tuple[str, str]] = ()) -> Scenario:
    """Raises InvalidFile. `domain` names the catalogue that translates the file, if one does."""
    return read_scenario(Source.read(path), domain, house_rules)


def read_scenario(source: Source, domain: str | None = None, house_rules: Iterable[tuple[str, str]] = ()) -> Scenario:
    reader, path = Reader(source, domain), Path(source.name)
    table, top = read_table(reader, house_rules, "teaching")
    if "you" not in top:
        reader.complain(
            ("you",),
            msg('A scenario names the learner\'s seat at the top, as in you = "{name}".', name=reader.names[0]),
        )
    you = reader.seat(("you",), top["you"]) if "you" in top else None
    written = list(reader.items(("step",), top.get("step", [])))
    if not written:
        reader.complain(("step",), msg("A scenario needs at least one [[step]]."))
    elif len(written) > MAX_STEPS:
        what = msg("A scenario may have {most} steps at most. Split it up.", most=MAX_STEPS)
        reader.complain(("step", MAX_STEPS), what)
    steps = tuple(_read_step(reader, table, you, place, step) for place, step in written[:MAX_STEPS])
    first_with: dict[str, int] = {}
    for index, step in enumerate(steps):
        if first_with.setdefault(step.id, index) != index:
            reader.complain(("step", index, "id"), msg("An earlier step has this id. Give each its own."))
    expect = read_expectation(reader, table.game, ("expect",), top["expect"]) if "expect" in top else None
    is_unaided = bool(reader.flag(("unaided",), top.get("unaided", False)))
    habits = _read_habits(reader, table.game, top["habits"]) if "habits" in top else {}
    reader.finish()
    names = shown_names(table.position.names)
    return Scenario(
        path.stem,
        path,
        table,
        table.title or path.stem,
        you or SEATS[0],
        steps,
        names,
        expect,
        tuple(reader.messages),
        is_unaided,
        habits,
    )


def _read_habits(reader: Reader, game: AnyGame, value: object) -> dict[Piece, Sequence[str]]:
    if not load_teaching(game.id).habits:
        reader.complain(("habits",), msg('Seats have no habits in this game. List their moves under "others".'))
        return {}
    seats = {fold(name): seat for seat, name in zip(SEATS, reader.names, strict=False)}
    written = reader.table(("habits",), value, (EVERYONE, *game.roles, *reader.names))
    return {
        seats.get(fold(holder), holder): reader.words(("habits", holder), habits, load_teaching(game.id).habits)
        for holder, habits in written.items()
    }


def _read_step(reader: Reader, table: TableFile, you: Seat | None, path: KeyPath, value: object) -> ScenarioStep:
    game, notation = table.game, Notation(table.game, table.position.names)
    step = reader.table(path, value, _STEP_KEYS, (*TOP_KEYS, *game.table_fields))
    _check_kind(reader, path, step)
    texts = {key: reader.text((*path, key), step[key]) for key in TEXTS if key in step}
    solution, others = (notation.read_list(reader, (*path, key), step.get(key, [])) for key in ("solution", "others"))
    if you is not None and any(move.seat != you for move in solution):
        reader.complain(
            (*path, "solution"),
            msg("A solution holds only the learner's moves. List the other seats' under \"others\"."),
        )
    if any(move.seat == you for move in others):
        reader.complain((*path, "others"), msg('The learner\'s own moves belong under "solution".'))
    if step.get("odds") is True and ("goal" not in step or len(solution) != 1):
        reader.complain((*path, "odds"), msg('A step judged by the odds needs a "goal", and a "solution" of one move.'))
    show = reader.table((*path, "show"), step.get("show", {}), ("deck", "seats"))
    shown = [reader.seat(place, name) for place, name in reader.items((*path, "show", "seats"), show.get("seats", []))]
    events = read_seed(game.id, "explanations")["event"]
    return ScenarioStep(
        id=reader.string((*path, "id"), step.get("id", str(int(path[-1]) + 1))) or "",
        say=texts.pop("say", None) or "",
        plays=any(key in step for key in _PLAYING_KEYS),
        goal=read_expectation(reader, game, (*path, "goal"), step["goal"]) if "goal" in step else None,
        ask=read_question(reader, notation, you, (*path, "ask"), step["ask"]) if "ask" in step else None,
        solution=solution,
        others=others,
        until=read_until(reader, game, path, step),
        turns=reader.number((*path, "turns"), step.get("turns", 1), MAX_TURNS) or 1,
        teaches=tuple(read_rules(reader, game, (*path, "teaches"), step.get("teaches", []))),
        shown_deck=reader.number((*path, "show", "deck"), show.get("deck", 0)) or 0,
        shown_seats=tuple(seat for seat in shown if seat is not None),
        revisit=reader.string((*path, "revisit"), step.get("revisit", "")) or "",
        by_odds=bool(reader.flag((*path, "odds"), step.get("odds", False))),
        hint=texts.get("hint"),
        then=texts.get("then"),
        wrong=texts.get("wrong"),
        why=texts.get("why"),
        told=tuple(reader.words((*path, "tell"), step["tell"], events)) if "tell" in step else None,
        pointed=_read_pointed(reader, game, (*path, "point"), step.get("point", [])),
    )


def _read_pointed(reader: Reader, game: AnyGame, path: KeyPath, value: object) -> tuple[Piece, ...]:
    seats: dict[str, Piece] = {fold(name): seat for seat, name in zip(SEATS, reader.names, strict=False)}
    written = reader.words(path, value, (*seats, *game.pieces, *game.roles))
    return tuple(seats.get(fold(each), each) for each in written)


def _check_kind(reader: Reader, path: KeyPath, step: Mapping[str, Any]) -> None:
    if not step.get("say"):
        reader.complain(path, msg('Every step needs something to "say".'))
    if "goal" in step and "ask" in step:
        reader.complain(path, msg('A step has a "goal" or an "ask", not both. Split it in two.'))
    if "goal" in step and "solution" not in step:
        reader.complain(path, msg('A step with a "goal" needs a "solution" that reaches it.'))

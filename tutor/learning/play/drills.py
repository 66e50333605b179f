"""Fresh questions on one rule. Random games are played until the rule has something to say."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

from tutor.engine.chance import Chance
from tutor.engine.game import AnyGame
from tutor.engine.match import Match
from tutor.engine.moves import PASS, Move, Seat
from tutor.engine.records import Fact, Record, fired
from tutor.engine.state import State
from tutor.engine.viewers import ALL_SECRETS
from tutor.games import load_teaching
from tutor.games.seeds import read_seed
from tutor.i18n import SOURCE_LANGUAGE, Lines, Message, Sentences, Words, msg, translator
from tutor.learning.play.new_table import new_table
from tutor.learning.play.scenarios.hints import rule_hint
from tutor.learning.play.scenarios.verdicts import wrong_answer
from tutor.tables.playing import play_moves
from tutor.wording.cast import shown_names
from tutor.wording.narrator import Narrator
from tutor.wording.rulebook import rulebook

OPTIONS = 3
MOST_GAMES, MOST_COMPLETIONS = 400, 40
#: One in so many of the questions found is used, so that they are not all from the first turn.
SPREAD = 3


class DrillOption(NamedTuple):
    words: Words
    right: bool
    #: Why it is wrong, where the engine or the misreading has something to add.
    why_not: Words = ""


class Drill(NamedTuple):
    rule: str
    #: The table to show, with every card face up.
    match: Match
    narrator: Narrator
    question: Words
    options: list[DrillOption]
    #: The engine's own account of the right answer.
    explanation: Words
    #: The table once that has happened.
    outcome: State

    def verdict(self, picked: int) -> Words:
        option = self.options[picked]
        if option.right:
            return Lines([msg("Right!"), self.explanation])
        answer = next(each.words for each in self.options if each.right)
        in_english = translator(SOURCE_LANGUAGE)
        is_repeat = option.why_not and in_english(option.why_not) in in_english(self.explanation)
        return Lines(
            [
                Sentences([msg("Not quite."), option.why_not]),
                msg("The answer: {answer}", answer=answer),
                "" if is_repeat else self.explanation,
            ]
        )

    def mistake(self, picked: int) -> Words:
        return wrong_answer(self.question, self.options[picked].words)


def _quizzes(game_id: str) -> dict[str, dict[str, Any]]:
    quizzes: dict[str, dict[str, Any]] = read_seed(game_id, "drills")["quiz"]
    return quizzes


def _basic(game_id: str) -> dict[str, Any]:
    basic: dict[str, Any] = read_seed(game_id, "drills").get("basic", {"cards": (), "quiz": {}})
    return basic


def puzzle_message(game_id: str, key: str) -> Message:
    return Message(read_seed(game_id, "drills")["puzzle"][key], f"{game_id}-drills")


def drill_messages(game_id: str) -> Iterator[tuple[str, Message]]:
    yield from ((key, puzzle_message(game_id, key)) for key in read_seed(game_id, "drills")["puzzle"])
    for key, quiz in (*_quizzes(game_id).items(), *_basic(game_id)["quiz"].items()):
        yield from (
            (key, Message(text, f"{game_id}-drills"))
            for text in (*(quiz[name] for name in quiz if name.startswith("ask")), *quiz.get("wrong", ()))
        )


def make_drill(
    game: AnyGame, rule: str, chance: Chance, rulings: Mapping[str, str] | None = None, *, is_basic: bool = False
) -> Drill | None:
    """The question names any house rule that bears on it. None only if the rule never comes up in many games."""
    house = {switch: value for switch, value in (rulings or {}).items() if value in game.switches.get(switch, ())[1:]}
    maker = (_BasicMaker if is_basic else _Maker)(game, rule, chance)
    if not house:
        return _search(maker, {})
    rules = rulebook(game.id)
    is_silenced = rule in house and house[rule] == rules[rule].silenced_by
    if not (drill := None if is_silenced else _search(maker, house)):
        # The house rules have done away with this rule, so it can be asked about only as it is usually played.
        house = {switch: game.switches[switch][0] for switch in house}
        drill = _search(maker, {})
    readings = [
        msg("At this table: {reading}", reading=rules[switch].readings[value])
        for switch, value in house.items()
        if rule in (switch, *rules[switch].related)
        or switch in rules[rule].related
        or value == game.switches[switch][0]
    ]
    return drill and drill._replace(question=Sentences([*readings, drill.question]))


def _search(maker: "_Maker", rulings: Mapping[str, str]) -> Drill | None:
    game, rule, chance = maker.game, maker.rule, maker.chance
    for tried in range(MOST_GAMES):
        # A small table is easier to take in, but some rules need a big one.
        sizes = [size for size in game.players if rule not in game.roles or rule in game.playable_roles(size, rulings)]
        players = chance.pick(sizes[: 2 + tried // 3])
        table = new_table(game, players, chance.below(1 << 62), rulings, rule if rule in game.roles else None)
        match = table.start()
        play_moves(match, table.moves)
        if found := list(islice(maker.drills_in(match), SPREAD)):
            return chance.pick(found)
    return None


class _Maker:
    def __init__(self, game: AnyGame, rule: str, chance: Chance) -> None:
        self.game, self.rule, self.chance = game, rule, chance
        self.narrator = Narrator(game.id, shown_names())
        self.quizzes = _quizzes(game.id)

    def _suits(self, entry: Record) -> bool:
        quiz = self.quizzes.get(entry.key)
        return quiz is not None and self.rule in entry.rules and self.rule in quiz.get("for", [self.rule])

    def drills_in(self, match: Match) -> Iterator[Drill]:
        while not match.over:
            before, told = match.fork(), len(match.log)
            if match.decision:
                seat = match.waiting()[0]
                legal = match.legal_moves(seat)
                yield from filter(None, [self._which_move(before, seat, legal)])
                match.make(self.chance.pick(legal))
            else:
                match.step()
            for entry in match.log[told:]:
                if self._suits(public := entry.cover or entry):
                    yield from filter(None, [self._what_happens(before, match, public, self.quizzes[public.key])])

    def _fill(self, text: str, facts: Mapping[str, Fact]) -> Words:
        return self.narrator.fill(Message(text, f"{self.game.id}-drills"), facts)

    def _what_happens(self, before: Match, after: Match, entry: Record, quiz: Mapping[str, Any]) -> Drill | None:
        narrator, view = self.narrator, self.game.view(before.state, ALL_SECRETS)
        seen, wrong = [entry.facts], []
        for changes, misreading in load_teaching(self.game.id).miscounts(view, entry):
            if (facts := {**entry.facts, **changes}) not in seen:
                seen.append(facts)
                wrong.append((entry._replace(facts=facts), misreading))
        right, *others = (
            narrator.text(each._replace(key=quiz.get("told-as", each.key)))
            for each in (entry, *(each for each, _ in wrong))
        )
        options = [
            DrillOption(words, False, narrator.sentence(misreading, {}))
            for words, (_, misreading) in zip(others, wrong, strict=True)
        ]
        options += [DrillOption(self._fill(text, entry.facts), False) for text in quiz.get("wrong", ())]
        if not options or any(entry.facts.get(name) in ((), 0) for name in quiz.get("needs", ("flip", "cards"))):
            return None
        options = self.chance.shuffled([DrillOption(right, True), *options[: OPTIONS - 1]])
        return Drill(
            self.rule,
            before,
            narrator,
            self._fill(
                next((quiz[f"ask-{key}"] for key in entry.also if f"ask-{key}" in quiz), quiz["ask"]), entry.facts
            ),
            options,
            narrator.because(entry),
            after.state.copy(),
        )

    def _which_move(self, match: Match, seat: Seat, legal: list[Move]) -> Drill | None:
        """One legal move among refused ones, where the rule decides one of them."""
        if self.rule in self.game.roles and seat not in load_teaching(self.game.id).holders(
            self.game.view(match.state, ALL_SECRETS), self.rule
        ):
            return None
        tried = (*self._tempting(match, seat), *load_teaching(self.game.id).misplays(match.state, seat))
        refused = {move: refusal for move in tried if (refusal := match.check(move))}
        telling = [move for move, refusal in refused.items() if self.rule in refusal.rules]
        results = {move: self._after(match, move).log for move in self.chance.shuffled(legal)[:8] if move.verb != PASS}
        firing = [move for move, log in results.items() if self.rule in fired(log[:2])]
        right = next(iter(firing or ([move for move, log in results.items() if log] if telling else [])), None)
        if right is None or not refused:
            return None
        alike = sorted(
            self.chance.shuffled(list(refused)),
            key=lambda move: (move not in telling, move.pieces[:1] != right.pieces[:1], move.verb != right.verb),
        )
        return self._choice_of(match, right, {move: refused[move] for move in alike})

    def _choice_of(self, match: Match, right: Move, refused: Mapping[Move, Record]) -> Drill:
        """The wrong options are the first of those refused that differ in their reasons."""
        narrator, after = self.narrator, self._after(match, right)
        by_reason: dict[str, Move] = {}
        for move, refusal in refused.items():
            by_reason.setdefault(refusal.key + str(refusal.facts), move)
        options = [
            DrillOption(narrator.phrase(self.game.describe(move)), False, narrator.because(refused[move]))
            for move in islice(by_reason.values(), OPTIONS - 1)
        ]
        options = self.chance.shuffled([DrillOption(narrator.phrase(self.game.describe(right)), True), *options])
        question = msg("Which of these may {name} do now?", name=narrator.fact(right.seat))
        told = next((entry for entry in after.log if self.rule in entry.rules), None)
        # Where the rule only barred another option, the right one's account would not mention it.
        explanation = narrator.in_full(told) if told else rule_hint(self.game.id, self.rule).words
        return Drill(self.rule, match, narrator, question, options, explanation, after.state)

    def _tempting(self, match: Match, seat: Seat) -> list[Move]:
        decision = match.decision
        assert decision is not None
        moves = (
            move
            for opening in decision.openings(match.state, seat)
            for move in islice(match.completions(opening), MOST_COMPLETIONS)
        )
        return [move for move in moves if (slot := decision.slot(match.state, move)) is None or slot.optional]

    def _after(self, match: Match, move: Move) -> Match:
        trial = match.fork()
        trial.make(move)
        return trial


class _BasicMaker(_Maker):
    """Asks only what someone could answer who has been taught a first game, and has read no special card."""

    def __init__(self, game: AnyGame, rule: str, chance: Chance) -> None:
        super().__init__(game, rule, chance)
        basic = _basic(game.id)
        self.quizzes = {key: self.quizzes.get(key, {}) | quiz for key, quiz in basic["quiz"].items()}
        self._special = {card for card, kind in game.card_types.items() if {card, kind}.isdisjoint(basic["cards"])}
        self._asks_moves = rule in basic.get("moves", ())

    def _suits(self, entry: Record) -> bool:
        if not super()._suits(entry) or self._special.intersection(entry.rules):
            return False
        return set(entry.also).isdisjoint(self.quizzes[entry.key].get("unless", ()))

    def _which_move(self, match: Match, seat: Seat, legal: list[Move]) -> Drill | None:
        if not self._asks_moves:
            return None
        refused = {
            move: refusal
            for move in self.chance.shuffled(self._tempting(match, seat))
            if (refusal := match.check(move)) and refusal.rule == self.rule and self._special.isdisjoint(move.pieces)
        }
        for right in self.chance.shuffled(legal):
            shape = right.verb, len(right.pieces)
            alike = {move: why for move, why in refused.items() if (move.verb, len(move.pieces)) == shape}
            if alike and self._special.isdisjoint({*right.pieces, *fired(self._after(match, right).log)}):
                return self._choice_of(match, right, alike)
        return None

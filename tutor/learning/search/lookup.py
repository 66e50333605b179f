"""Looks up an id, a name, a typo or a plain question: the engine's answer if it has one, then rules and lessons."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from tutor.files.typed_text import fold
from tutor.i18n import shipped_languages
from tutor.i18n.translator import is_han
from tutor.learning.search.answers import TableContext, Verdict, house_rules, verdict, vocabulary
from tutor.learning.search.index import EXACT_NAME, index
from tutor.learning.search.mending import in_full
from tutor.learning.search.terms import key_of, pieces_of
from tutor.learning.search.written.nearest import questions
from tutor.learning.search.written.replying import find_nearest, mended, not_covered, reply
from tutor.wording.rulebook import Rule, rulebook

if TYPE_CHECKING:
    from tutor.learning.content.course import Material

MAX_QUERY_LENGTH = 200
MOST_RESULTS, MOST_LESSONS = 10, 2
EXACT_ID = 2 * EXACT_NAME
#: How many times better another game's best rule must score to come before that of the game in hand.
FAVOUR = 3.0
#: What a rule gains for a written question that is just like the query, beside a best score of 1.
BY_QUESTION = 2.0


class Results(NamedTuple):
    #: The best first. If there is an answer, the first is its rule.
    rules: list[Rule]
    answer: Verdict | None = None
    #: The nearest questions after it, or the nearest of all if none is near enough to be the answer.
    others: Sequence[Verdict] = ()


class FoundLesson(NamedTuple):
    material: "Material"
    #: Whether the query is its title.
    is_named: bool


def _indexed_languages() -> list[str]:
    """The Traditional index serves for both scripts."""
    return [language for language in shipped_languages() if language != "zh_Hans"]


def _by_language(query: str) -> dict[str, list[str]]:
    """The pieces of a query that could be in each language."""
    pieces, shares = pieces_of(query[:MAX_QUERY_LENGTH]), {}
    for language in _indexed_languages():
        own = [piece for piece in pieces if not piece.isalpha() or is_han(piece) == language.startswith("zh")]
        if any(piece.isalpha() for piece in own):
            shares[language] = own
    return shares


def indexes(games: Sequence[str]) -> Iterator[object]:
    """Builds them one by one, ahead of a query."""
    from tutor.learning.search.lessons import lesson_index

    builders = (index, vocabulary, questions, lesson_index)
    return (build(game, language) for build in builders for language in _indexed_languages() for game in games)


def look_up(
    query: str, games: Sequence[str], favoured: str | None = None, table: TableContext | None = None
) -> Results:
    """`favoured` is the game in hand, and `table` the asker's table in it. With no query, every rule is found."""
    rules = [rule for game in games for rule in rulebook(game).values()]
    if not query.strip():
        return Results(rules)
    favoured = games[0] if len(games) == 1 else favoured
    tables = {
        game: table if table and game == favoured else TableContext(table.rulings if table else {})
        for game in sorted(games, key=lambda game: game != favoured)
    }
    # What was cut off might have turned the question round.
    is_whole, query = len(query) < MAX_QUERY_LENGTH, in_full(query[:MAX_QUERY_LENGTH])
    exact = _exact_answer(query, tables, favoured) if is_whole else None
    scores = _scores(query, rules, [exact.game] if exact else games)
    game = exact.game if exact else _leading_game(scores, games, favoured)
    language = _main_language(query)
    if not exact and language and (heard := mended(query, game, language)) != query:
        query, exact = heard, _exact_answer(heard, {game: tables[game]}, favoured) if is_whole else None
        scores = _scores(query, rules, games)
    own = {rule: score for (each, rule), score in scores.items() if each == game}
    best = max(own.values(), default=1.0)
    answer, others = exact, []
    if language:
        nearest = find_nearest(query, game, language, tables[game], {rule: own[rule] / best for rule in own})
        answer, others = reply(nearest, exact, tables[game], may_answer=is_whole and best < EXACT_NAME)
        for rule, closeness in nearest.by_rule().items() if own or answer else ():
            scores[game, rule] = own.get(rule, 0) + best * BY_QUESTION * closeness * (best < EXACT_NAME)
    if answer:
        scores[game, answer.rule] = 2 * EXACT_ID
    found = _ranked(rules, scores, game if game == favoured else None)
    if not answer and table and found:
        answer = house_rules(found[:3], table)
    if not answer and language and (found or nearest.is_elsewhere) and best < EXACT_NAME:
        found = found or [next(iter(rulebook(game).values()))]
        answer = not_covered(nearest, found[0])
    return Results(found, answer, others)


def _main_language(query: str) -> str | None:
    """A Chinese question may hold an English name, but hardly the other way round."""
    shares = _by_language(query)
    return max(shares, key=lambda language: language.startswith("zh"), default=None)


def _leading_game(scores: Mapping[tuple[str, str], float], games: Sequence[str], favoured: str | None) -> str:
    best = {game: max((score for (own, _), score in scores.items() if own == game), default=0) for game in games}
    return max(games, key=lambda game: (best[game] * (FAVOUR if game == favoured else 1), game == favoured))


def _ranked(rules: Sequence[Rule], scores: Mapping[tuple[str, str], float], first: str | None) -> list[Rule]:
    found = sorted(
        (rule for rule in rules if (rule.game, rule.id) in scores),
        key=lambda rule: -round(scores[rule.game, rule.id], 6),
    )
    leading = [rule for rule in found if rule.game == first][: MOST_RESULTS // 2]
    return [*leading, *(rule for rule in found if rule not in leading)][:MOST_RESULTS]


def _scores(query: str, rules: Sequence[Rule], games: Sequence[str]) -> dict[tuple[str, str], float]:
    folded = fold(query)
    scores = {(rule.game, rule.id): float(EXACT_ID) for rule in rules if folded in (rule.id, rule.full_id)}
    for language, pieces in _by_language(query).items():
        for game in games:
            for rule_id, score in index(game, language).scores(pieces).items():
                scores[game, rule_id] = scores.get((game, rule_id), 0) + score
    return scores


def _exact_answer(query: str, tables: Mapping[str, TableContext], favoured: str | None) -> Verdict | None:
    languages = list(_by_language(query))
    for game, table in tables.items():
        found = verdict(query, game, languages, table)
        if found and (favoured in (None, game) or found.is_specific):
            return found
    return None


def names_a_rule(query: str, game_id: str) -> bool:
    return any(key_of(query) in index(game_id, language).names for language in _by_language(query))


def find_lessons(query: str, game_id: str, rule: Rule | None = None) -> list[FoundLesson]:
    """The best first. `rule` is the one that the query found, whose own lesson is a good one."""
    from tutor.learning.search.lessons import lesson_index

    scores: Counter[Material] = Counter()
    for language, pieces in _by_language(query).items():
        lessons = lesson_index(game_id, language)
        scores.update({lessons.materials[lesson]: score for lesson, score in lessons.scores(pieces).items()})
        if own := rule and lessons.lesson_for(rule):
            scores[own] += EXACT_NAME // 10
        if titled := lessons.titled(pieces):
            scores[lessons.materials[titled]] += EXACT_NAME
    return [FoundLesson(material, score >= EXACT_NAME) for material, score in scores.most_common(MOST_LESSONS)]

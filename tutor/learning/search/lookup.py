"""Looks up an id, a name, a typo or a plain question: the engine's answer if it has one, then rules and lessons."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from tutor.files.typed_text import fold
from tutor.i18n import shipped_languages
from tutor.i18n.translator import is_han
from tutor.learning.search.answers import TableContext, Verdict, house_rules, verdict, vocabulary
from tutor.learning.search.index import EXACT_NAME, index
from tutor.learning.search.mending import in_full
from tutor.learning.search.terms import key_of, pieces_of
from tutor.learning.search.written.nearest import questions
from tutor.learning.search.written.replying import Nearest, find_nearest, mended, not_covered, reply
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
#: Another game's written questions are tried too if its best rule scores this share of the best of all.
RIVAL = 0.5
#: What that share then counts for, beside the score of its nearest question.
BY_RULES = 0.3
#: An answer's own rule is far from the query if it scores less than this share of the best.
FAR = 0.6
#: By game and rule.
Scores: TypeAlias = Mapping[tuple[str, str], float]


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
    if not query.strip():
        return Results(_rules_of(games))
    favoured = games[0] if len(games) == 1 else favoured
    tables = {
        game: table if table and game == favoured else TableContext(table.rulings if table else {})
        for game in sorted(games, key=lambda game: game != favoured)
    }
    # What was cut off might have turned the question round.
    is_whole, query = len(query) < MAX_QUERY_LENGTH, in_full(query[:MAX_QUERY_LENGTH])
    exact = _exact_answer(query, tables, favoured) if is_whole else None
    games = [exact.game] if exact else games
    scores = _scores(query, games)
    # A first letter is near no question, so the first key need not wait for them to be read.
    is_begun = len(query.strip()) > 1 or max(scores.values(), default=0) >= EXACT_NAME
    language = _main_language(query) if is_begun else None
    rivals = _rivals(scores, games, favoured)
    game, answer, nearest = rivals[0], exact, None
    others: Sequence[Verdict] = ()
    if language:
        if not exact and (heard := mended(query, game, language)) != query:
            query, exact = heard, _exact_answer(heard, {game: tables[game]}, favoured) if is_whole else None
            scores = _scores(query, games)
            rivals = [game] if exact else _rivals(scores, games, favoured)
        nearest = _nearest_among(query, language, {game: tables[game] for game in rivals}, scores, favoured)
        game = nearest.game
        own = {rule: score for (each, rule), score in scores.items() if each == game}
        best = max(own.values(), default=1.0)
        if best >= EXACT_NAME:
            nearest = nearest.for_title(max(own, key=own.__getitem__), query)
        answer, others = reply(nearest, exact, tables[game], may_answer=is_whole)
        answer = _under_closest_rule(answer, own) if answer and not exact else answer
        for rule, closeness in nearest.by_rule().items() if own or answer else ():
            scores[game, rule] = own.get(rule, 0) + best * BY_QUESTION * closeness * (best < EXACT_NAME)
    if answer:
        scores[game, answer.rule] = 2 * EXACT_ID
    found = _ranked(_rules_of(games), scores, game if game == favoured else None)
    if not answer and table and found:
        answer = house_rules(found[:3], table)
    if not answer and nearest and (found or nearest.is_elsewhere):
        found = found or [next(iter(rulebook(game).values()))]
        answer = not_covered(nearest, found[0])
    return Results(found, answer, others)


def _under_closest_rule(answer: Verdict, scores: Mapping[str, float]) -> Verdict:
    """One answer can serve related rules, such as the Skateboard and the Skate Boy. The words typed tell which."""
    rules, best = rulebook(answer.game), max(scores, key=scores.__getitem__, default=answer.rule)
    is_related = best in rules[answer.rule].related or answer.rule in rules[best].related
    is_far = scores.get(answer.rule, 0) < FAR * scores.get(best, 0)
    return answer._replace(rule=best) if is_related and is_far and answer.basis in ("rules", "ruling") else answer


def _rules_of(games: Sequence[str]) -> list[Rule]:
    return [rule for game in games for rule in rulebook(game).values()]


def _main_language(query: str) -> str | None:
    """A Chinese question may hold an English name, but hardly the other way round."""
    shares = _by_language(query)
    return max(shares, key=lambda language: language.startswith("zh"), default=None)


def _best(scores: Scores, game: str) -> float:
    return max((score for (own, _), score in scores.items() if own == game), default=0)


def _rivals(scores: Scores, games: Sequence[str], favoured: str | None) -> list[str]:
    """The games that a query could be about by the words of their rules, the likeliest first."""
    best = {game: _best(scores, game) * (FAVOUR if game == favoured else 1) for game in games}
    first, *others = sorted(games, key=lambda game: (-best[game], game != favoured))
    if first == favoured or best[first] >= EXACT_NAME:
        return [first]
    return [first, *(game for game in others if game == favoured or best[game] >= RIVAL * best[first])]


def _nearest_among(
    query: str, language: str, tables: Mapping[str, TableContext], scores: Scores, favoured: str | None
) -> Nearest:
    """Of the game whose written questions and rules fit best."""
    best, found = {game: _best(scores, game) for game in tables}, []
    for game, table in tables.items():
        rules = {rule: score / best[game] for (own, rule), score in scores.items() if own == game}
        found.append(find_nearest(query, game, language, table, rules))
    most = max(best.values()) or 1
    return max(found, key=lambda each: each.score + BY_RULES * (best[each.game] / most + (each.game == favoured) / 2))


def _ranked(rules: Sequence[Rule], scores: Scores, first: str | None) -> list[Rule]:
    found = sorted(
        (rule for rule in rules if (rule.game, rule.id) in scores),
        key=lambda rule: -round(scores[rule.game, rule.id], 6),
    )
    leading = [rule for rule in found if rule.game == first][: MOST_RESULTS // 2]
    return [*leading, *(rule for rule in found if rule not in leading)][:MOST_RESULTS]


def _scores(query: str, games: Sequence[str]) -> dict[tuple[str, str], float]:
    folded = fold(query)
    scores = {(rule.game, rule.id): float(EXACT_ID) for rule in _rules_of(games) if folded in (rule.id, rule.full_id)}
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

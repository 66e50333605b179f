"""Chooses the written answer to a question, or says that there is none."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from tutor.i18n import SOURCE_LANGUAGE, Sentences, msg
from tutor.i18n.catalogue import cache_until_retranslated
from tutor.learning.search.answers import TableContext, Verdict, house_rules
from tutor.learning.search.index import index
from tutor.learning.search.mending import by_sound
from tutor.learning.search.terms import key_of, pieces_of, stem
from tutor.learning.search.written.cases import answer_to
from tutor.learning.search.written.nearest import Asked, Near, questions
from tutor.learning.search.written.reading import ELSEWHERE, LACKED, in_active_voice, lexicon
from tutor.wording.glossary import glossary
from tutor.wording.rulebook import Rule, rulebook

#: The least score of the answer, and of one of the nearest others.
NEAR_ENOUGH, WORTH_SHOWING = 0.5, 0.3
#: How much more the answer must score if every word of the question is strange to the game.
WHEN_STRANGE = 0.35
#: A question that fits this well and names a card is about this game, whatever other it mentions.
SURELY_OURS = 0.75
#: The share of a question that must be strange to the game before it is said not to be covered.
#: Or its nearest question scores less than this. One that names a card never is, since that card's rule may answer it.
STRANGE, FAR_OFF = 0.3, 0.42
MOST_OTHERS = 4
#: In words or characters, and the likeness that only the same words reach.
SHORTEST_QUESTION, SAME_WORDS = 3, 0.95


class Nearest(NamedTuple):
    game: str
    found: Sequence[Near]
    is_elsewhere: bool
    #: The share of its words that neither a rule nor a written question has.
    strangeness: float
    #: Whether it is more than a name or one word.
    has_point: bool
    has_name: bool
    names_what_is_lacked: bool

    @property
    def score(self) -> float:
        return self.found[0].score if self.found else 0

    def for_title(self, rule: str, query: str) -> "Nearest":
        """A rule that is asked for by its title gets an answer only if that title is one of its written questions."""
        is_asked = len(key_of(query)) >= SHORTEST_QUESTION and any(
            near.rule == rule and near.fit.way > SAME_WORDS for near in self.found[:1]
        )
        return self._replace(has_point=self.has_point and is_asked, strangeness=0)

    def by_rule(self) -> dict[str, float]:
        return {near.rule: near.score for near in reversed(self.found) if near.score >= WORTH_SHOWING}


def mended(query: str, game_id: str, language: str) -> str:
    """With the game's words for their homophones."""
    if query.isascii():
        return query
    written, rules = questions(game_id, language), index(game_id, language)
    return by_sound(query, _words(game_id, language), lambda pair: pair in written.text or rules.has(" ".join(pair)))


@cache_until_retranslated
def _words(game_id: str, language: str) -> list[str]:
    keys = (*lexicon(game_id, language).phrases, *index(game_id, language).names)
    return ["".join(key) for key in keys if len(key) > 1]


def find_nearest(query: str, game_id: str, language: str, table: TableContext, rules: Mapping[str, float]) -> Nearest:
    written, known = questions(game_id, language), index(game_id, language)
    words, typed = written.lexicon, [piece for piece in pieces_of(query) if piece.isalnum()]
    more = {key_of(name): role and f"@{role}" for name, role in table.roles.items()}
    if language != SOURCE_LANGUAGE and any(piece.isascii() and piece.isalpha() for piece in typed):
        more |= lexicon(game_id, SOURCE_LANGUAGE).names
    words = words.knowing(more) if more else words
    pieces = [
        piece if words.knows(stem(piece)) or written.holders[stem(piece)] else respelled
        for piece, respelled in zip(typed, known.respelled(typed), strict=True)
    ]
    stems = tuple(map(stem, pieces))
    asked = Asked(stems, in_active_voice(words.tokens(stems)), table.asker)
    found = written.nearest(asked, rules)
    if any(old != new and stem(new) not in known.named for old, new in zip(typed, pieces, strict=True)):
        found = [near._replace(polarity=None) for near in found]
    plain = [token for token in asked.tokens if token[0] not in "?!" and not token.isdigit()]
    strange = [token for token in plain if token[0] not in "@#" and not written.holders[token] and not known.has(token)]
    is_one_word = len(typed) < 2 or len("".join(typed)) < 3
    has_point = not is_one_word and (len(asked.tokens) > len(asked.names) or len(asked.names) > 1)
    lacked = any(token.startswith(LACKED) for token in asked.tokens)
    strangeness = len(strange) / max(1, len(plain))
    return Nearest(game_id, found, ELSEWHERE in asked.tokens, strangeness, has_point, bool(asked.names), lacked)


def _verdicts(nearest: Nearest, table: TableContext) -> Iterator[tuple[Near, Verdict]]:
    for near in nearest.found:
        if near.score < WORTH_SHOWING and not nearest.names_what_is_lacked:
            return
        if found := answer_to(nearest.game, near.entry.id, near.slots, table.rulings, near.polarity):
            yield near, _at_table(found, near, table)


def _at_table(found: Verdict, near: Near, table: TableContext) -> Verdict:
    if table.asker and table.asker not in (found.rule, *near.slots.values()):
        # The asker's own role may be an exception.
        found = found._replace(yes=None)
    house = house_rules([rulebook(found.game)[found.rule]], table)
    usual = house and answer_to(found.game, found.entry, near.slots, {})
    if house and usual and usual.text == found.text and not found.has_position:
        return found._replace(text=Sentences([found.text, house.text]), yes=None)
    return found


def reply(
    nearest: Nearest, exact: Verdict | None, table: TableContext, *, may_answer: bool
) -> tuple[Verdict | None, list[Verdict]]:
    """The answer and the nearest others. An exact answer stands, and borrows a family's slots and position."""
    shown = list(islice(_verdicts(nearest, table), MOST_OTHERS + 1))
    others = [found for _, found in shown]
    if exact:
        for near, found in shown:
            if near.is_whole and near.slots and set(near.slots.values()) == exact.named and found.rule == exact.rule:
                others.remove(found)
                exact = exact._replace(entry=found.entry, slots=found.slots, has_position=found.has_position)
                break
        return exact, others[:MOST_OTHERS]
    for at, (near, _) in enumerate(shown[:2] if may_answer else ()):
        if _is_answer(near, nearest):
            return others.pop(at), others
    return None, [found._replace(yes=None) for found in others[:MOST_OTHERS]]


def _is_answer(near: Near, nearest: Nearest) -> bool:
    if near.entry.basis == "absent" and nearest.names_what_is_lacked:
        return True
    fits = not nearest.is_elsewhere or near.entry.basis == "absent" or (nearest.has_name and near.score >= SURELY_OURS)
    is_near = near.score >= NEAR_ENOUGH + WHEN_STRANGE * nearest.strangeness
    return near.is_whole and is_near and nearest.has_point and fits


def not_covered(nearest: Nearest, rule: Rule) -> Verdict | None:
    game = glossary(rule.game).game()
    question = msg("Do the rules of {game} cover this?", game=game)
    if nearest.is_elsewhere:
        text = msg("That seems to be about another game.")
    elif not nearest.has_name and (nearest.strangeness >= STRANGE or (nearest.has_point and nearest.score < FAR_OFF)):
        text = msg("They do not seem to say. The nearest rules may not answer it.")
    else:
        return None
    return Verdict(rule.game, rule.id, question, text, None, False, "absent" if nearest.is_elsewhere else "unsaid")

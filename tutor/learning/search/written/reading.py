"""Reads a question into the names that it holds, and the ideas in the rest of it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from tutor.files.typed_text import split_list
from tutor.i18n import msg_in, translator
from tutor.i18n.catalogue import cache_until_retranslated
from tutor.learning.search.answers import NUMBERS
from tutor.learning.search.asking import nicknames, sorts
from tutor.learning.search.terms import FILLER, Key, key_of
from tutor.wording.glossary import glossary
from tutor.wording.rulebook import rulebook, synonyms

#: A question with one of these wants more than a yes or a no.
OPEN = {
    "?many": msg_in("synonyms", "how many, how much, how long, how often"),
    "?when": msg_in("synonyms", "when can, when do, when does, when is, when are, when should, what time"),
    "?who": msg_in("synonyms", "who, whose, whom, which player"),
    "?where": msg_in("synonyms", "where"),
    "?why": msg_in("synonyms", "why, how come"),
    "?what": msg_in("synonyms", "what, whats, which, how, what happens, explain"),
    "?or": msg_in("synonyms", "or, vs, versus"),
}
#: These can turn a yes into a no.
TURNING = {
    "!not": msg_in(
        "synonyms",
        "not, no, never, none, nobody, nothing, without, cannot, cant, can't, dont, don't, doesnt, doesn't, didnt, "
        "didn't, isnt, isn't, arent, aren't, wont, won't, hasn't, haven't",
    ),
    "!must": msg_in("synonyms", "must, have to, has to, need, forced, required, compulsory, mandatory, supposed to"),
    "!only": msg_in("synonyms", "only, just"),
    "!again": msg_in("synonyms", "again, twice, second time, two times, 2 times, more than once, one more time"),
    "!all": msg_in("synonyms", "all, every, each, everyone, everybody, everyones, both, whole"),
    "!should": msg_in("synonyms", "should, better, best, good idea"),
    "!now": msg_in("synonyms", "right away, straight away, immediately, at once, instantly"),
    "!self": msg_in("synonyms", "myself, yourself, himself, herself, itself, themselves, own"),
}
#: Who was at the table, and other words of a story that say nothing of its point.
ASIDES = msg_in(
    "words that the lookup ignores",
    "mom, mum, dad, brother, sister, son, daughter, wife, husband, cousin, uncle, aunt, says, said that, keeps saying, "
    "okay, hey, hi, lol, um, actually, even, like, right, true, able, possible, legal, let, too, re, ve, ll, d, ive, "
    "one of, going to, being, up, into, onto, now, thanks, anyway, because, want, wants",
)
OTHER_GAMES = msg_in(
    "synonyms",
    "uno, catan, monopoly, chess, poker, mahjong, scrabble, cluedo, jenga, carcassonne, splendor, avalon, dixit, "
    "codenames, rummikub, ticket to ride, exploding kittens, zombicide, munchkin, pokemon, minecraft, roblox, "
    "fortnite, among us, plants vs zombies, yahtzee, blackjack, checkers, werewolf, mafia",
)
ELSEWHERE = "!elsewhere"


class Lexicon:
    """A token is a name (@), an idea with synonyms (#), one of the kinds above, or else a stem or a character."""

    def __init__(self, game_id: str, language: str) -> None:
        say, names, others = translator(language), glossary(game_id), nicknames(game_id)
        self._meanings: dict[Key, str] = {}
        self._lengths: dict[str, list[int]] = {}
        meanings = {key_of(word): "" for words in (FILLER, ASIDES) for word in split_list(say(words))}
        for number, spellings in enumerate(split_list(say(NUMBERS)), 1):
            meanings |= {key_of(spelling): str(number) for spelling in spellings.split("/")}
        ideas = {f"#{idea}": words for idea, words in synonyms(game_id).items()}
        for token, words in (OPEN | TURNING | ideas | {ELSEWHERE: OTHER_GAMES}).items():
            meanings |= {key_of(word): token for word in split_list(say(words))}
        cards = [rule.id for rule in rulebook(game_id).values() if rule.card_type]
        self.names = {
            key_of(name): f"@{term}"
            for term in dict.fromkeys([*sorts(game_id), *cards])
            for name in (*names.spellings(term, language), *split_list(say(others.get(term, ""))))
        }
        self._learn(meanings | {key_of(say(names.game())): ""} | self.names)
        self._say = say

    def _learn(self, meanings: Mapping[Key, str]) -> None:
        self._meanings |= meanings
        for key in sorted((key for key in self._meanings if len(key) > 1), key=len, reverse=True):
            if len(key) not in (lengths := self._lengths.setdefault(key[0], [])):
                lengths.append(len(key))

    def knowing(self, names: Mapping[Key, str]) -> "Lexicon":
        """With more names, where they are not words already."""
        wider = object.__new__(Lexicon)
        wider.__dict__ = self.__dict__ | {"_meanings": dict(self._meanings), "_lengths": {}}
        wider._learn({key: token for key, token in names.items() if key and key not in self._meanings})
        return wider

    @property
    def phrases(self) -> Iterable[Key]:
        return self._meanings

    def knows(self, word: str) -> bool:
        return (word,) in self._meanings or word in self._lengths

    def tokens(self, stems: Key) -> list[str]:
        """The longest listed phrase is taken at each place, and filler is dropped."""
        found, reached, meanings, lengths = [], 0, self._meanings, self._lengths
        for at, first in enumerate(stems):
            if at < reached:
                continue
            for length in lengths.get(first, ()):
                if (token := meanings.get(stems[at : at + length])) is not None:
                    reached = at + length
                    break
            else:
                token = meanings.get((first,), first)
            if token:
                found.append(token)
        return found

    @cached_property
    def _turning(self) -> "Lexicon":
        bare = object.__new__(Lexicon)
        bare._meanings, bare._lengths = {}, {}
        filler = {key_of(word): "" for words in (FILLER, ASIDES) for word in split_list(self._say(words))}
        kinds = (OPEN | TURNING).items()
        bare._learn(filler | {key_of(word): token for token, words in kinds for word in split_list(self._say(words))})
        return bare

    def turns(self, stems: Key) -> Sequence[str]:
        """The open and turning words, even those inside a synonym, as in "no effect"."""
        return [token for token in self._turning.tokens(stems) if token[0] in "?!"]


@cache_until_retranslated
def lexicon(game_id: str, language: str) -> Lexicon:
    return Lexicon(game_id, language)

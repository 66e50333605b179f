"""Reads a question into the names that it holds, and the ideas in the rest of it."""

from collections.abc import Iterable, Mapping

from tutor.files.typed_text import split_list
from tutor.i18n import Translator, Words, msg_in, translator
from tutor.i18n.catalogue import cache_until_retranslated
from tutor.learning.search.answers import NUMBERS
from tutor.learning.search.asking import names_by_term, sorts
from tutor.learning.search.terms import FILLER, Key, key_of
from tutor.wording.glossary import glossary
from tutor.wording.rulebook import rulebook, synonyms

#: A question with one of these wants more than a yes or a no.
OPEN = {
    "?many": msg_in("synonyms", "how many, how much, how often"),
    "?long": msg_in("synonyms", "how long, how much time"),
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
    "!only": msg_in("synonyms", "only"),
    "!again": msg_in("synonyms", "again, twice, second time, two times, 2 times, more than once, one more time"),
    "!all": msg_in("synonyms", "all, every, each, everyone, everybody, everyones, both, whole"),
    "!should": msg_in("synonyms", "should, better, best, good idea"),
    "!now": msg_in("synonyms", "right away, straight away, immediately, at once, instantly, right now"),
    "!self": msg_in("synonyms", "myself, yourself, himself, herself, itself, themselves, own"),
}
#: These say little of what a question is about, but much of who does what to whom, and of whether it is a choice.
GRAMMAR = msg_in(
    "synonyms",
    "can/could/may/allowed to/able to/possible to/legal to/ok to/okay to, by/from, to/into/onto, me/us/my/our, "
    "him/her/them/his/their, and, just, before",
)
#: These can make the first name in a question the one to whom something is done.
_PASSIVE = msg_in("synonyms", "be, been, being, is, are, am, was, were, get, got")
#: The name that follows is the one who does it.
_AGENT = msg_in("synonyms", "by")
#: Everyday words that mean the same in any game.
ALIKE = msg_in(
    "synonyms",
    "go/goes/went/gone, take/took/taken/grab, make/made, come/came, find/found, lose/lost, know/knew/known, sit/sat, "
    "stay/remain, hold/held, leave/quit, anticlockwise/counterclockwise/counter clockwise/anti clockwise, "
    "direction/which way/which way round/either way, end/finish/game over, phase/step/stage, order/sequence, "
    "fewer/fewest/smaller, bigger/larger, optional/voluntary/choice, refuse/say no/decline/reject, "
    "penalty/punishment/punish, extra/additional/spare, new/fresh, empty/run out/ran out/used up, "
    "shuffle/reshuffle/mix, share/split/divide, team/teammate/ally/allies, secret/secretly/private, "
    "buy/bought/purchase, price/dollars/expensive/cheap, "
    "damaged/torn/ripped/bent/chewed/snapped/spilled/spilt/broken/broke, child/children/kids, "
    "talk/discuss/discussion/chat/speak, take back/undo/change my mind, forget/forgot/forgotten, "
    "win/won/winner/victory, random/randomly/blind, still/anymore",
)
#: Who was at the table, and other words of a story that say nothing of its point.
ASIDES = msg_in(
    "words that the lookup ignores",
    "mom, mum, dad, brother, sister, son, daughter, wife, husband, cousin, uncle, aunt, says, said that, keeps saying, "
    "okay, hey, hi, lol, um, actually, even, like, right, true, able, possible, legal, let, too, re, ve, ll, d, ive, "
    "one of, going to, being, up, into, onto, now, thanks, anyway, because, want, wants, hello, oops, bruh, omg, wait, "
    "surely, anything, something, else, though, already, ever, yet, maybe, quick question, question, wondering, "
    "insists, thinks, claims, reckons, grandson, granddaughter, nephew, niece, kid, haha, sorry, oh, yeah, well, very",
)
OTHER_GAMES = msg_in(
    "synonyms",
    "uno, catan, monopoly, chess, poker, mahjong, scrabble, cluedo, jenga, carcassonne, splendor, avalon, dixit, "
    "codenames, rummikub, ticket to ride, exploding kittens, zombicide, munchkin, pokemon, minecraft, roblox, "
    "fortnite, among us, plants vs zombies, yahtzee, blackjack, checkers, werewolf, mafia, pandemic, "
    "halli galli",
)
ELSEWHERE, PASSIVE, AGENT = "!elsewhere", "!passive", "!agent"
#: How the name of a group of synonyms begins if they are things that the game does not have.
LACKED = "#no-"


def _meanings(say: Translator, *tables: Mapping[str, Words]) -> dict[Key, str]:
    """Each listed word's token. A later table wins."""
    return {
        key_of(word): token for table in tables for token, words in table.items() for word in split_list(say(words))
    }


def _groups(listed: str, mark: str) -> dict[str, str]:
    """Of words with slashes between them. A group's token is its place in the list."""
    return {f"{mark}{place}": words.replace("/", ",") for place, words in enumerate(split_list(listed), 1)}


class Phrasebook:
    """A token is a name (@), an idea with synonyms (#), one of the kinds above, or else a stem or a character."""

    def __init__(self, meanings: Mapping[Key, str]) -> None:
        self._meanings = meanings
        self._lengths: dict[str, list[int]] = {}
        for key in sorted((key for key in meanings if len(key) > 1), key=len, reverse=True):
            if len(key) not in (lengths := self._lengths.setdefault(key[0], [])):
                lengths.append(len(key))

    @property
    def names(self) -> dict[Key, str]:
        return {key: token for key, token in self._meanings.items() if token.startswith("@")}

    def knowing(self, names: Mapping[Key, str]) -> "Phrasebook":
        """With more names, where they are not words already."""
        return Phrasebook({**{key: token for key, token in names.items() if key}, **self._meanings})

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


def _is_name(token: str) -> bool:
    """Or a slot, which is spelled between two zeros."""
    return token[0] == "@" or (token[0] == token[-1] == "0" and len(token) > 2)


def in_active_voice(tokens: list[str]) -> list[str]:
    """“The Goose is eaten by the Wolf”, or in Chinese “Goose by Wolf eaten”, becomes “the Wolf eats the Goose”."""
    if AGENT not in tokens:
        return tokens
    at = tokens.index(AGENT)
    before, after = tokens[:at], in_active_voice(tokens[at + 1 :])
    named = [place for place in range(max(0, at - 3), at) if _is_name(before[place])]
    if not (named and after and _is_name(after[0])):
        return before + after
    (done_to, *deed), (doer, *rest) = before[named[-1] :], after
    deed, rest = (deed, rest) if deed else (rest[:1], rest[1:])
    return [*before[: named[-1]], doer, *deed, done_to, *rest]


@cache_until_retranslated
def _small_words(language: str) -> Phrasebook:
    say = translator(language)
    return Phrasebook(
        _meanings(say, {"": FILLER}, {"": ASIDES}, _groups(say(GRAMMAR), "!"), {PASSIVE: _PASSIVE}, OPEN, TURNING)
    )


def turns_of(stems: Key, language: str) -> list[str]:
    """The small words that could turn a reply, even those inside a synonym, as in "no effect"."""
    return [token for token in _small_words(language).tokens(stems) if token[0] in "?!"]


@cache_until_retranslated
def lexicon(game_id: str, language: str) -> Phrasebook:
    say, names = translator(language), glossary(game_id)
    everyday = _groups(say(NUMBERS), "") | _groups(say(ALIKE), "#")
    ideas = {f"#{idea}": words for idea, words in synonyms(game_id).items()}
    marks = {ELSEWHERE: OTHER_GAMES, AGENT: _AGENT}
    words = _meanings(say, {"": FILLER}, {"": ASIDES}, everyday, OPEN, TURNING, ideas, marks)
    cards = [rule.id for rule in rulebook(game_id).values() if rule.card_type]
    called = names_by_term(game_id, [*sorts(game_id), *cards], language)
    named = {key_of(name): f"@{term}" for term in called for name in called[term]}
    return Phrasebook(words | {key_of(say(names.game())): ""} | named)

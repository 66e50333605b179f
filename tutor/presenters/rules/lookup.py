"""The rule lookup, which answers as the learner types."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import islice
from typing import NamedTuple

from tutor.games import game_ids
from tutor.i18n import Lines, Words, msg, translator
from tutor.learning.content.course import Material
from tutor.learning.content.rule_entry import Section, entry_sections, house_sections
from tutor.learning.search.answers import Verdict
from tutor.learning.search.at_table import TableQuestion, table_question
from tutor.learning.search.lessons import opening_of
from tutor.learning.search.lookup import MAX_QUERY_LENGTH, find_lessons, look_up, names_a_rule
from tutor.learning.search.written.cases import choices_for
from tutor.presenters import routes
from tutor.presenters.dialogs import ask, choose_from
from tutor.presenters.pages.lists import Found, InputField, Item, Option, SearchPage
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.rules.asked import first_answers, table_key, table_question_in, written_answer, written_key
from tutor.presenters.rules.table_answers import QUESTIONS, TableAnswers, shows_a_game
from tutor.presenters.rules.table_in_hand import table_beneath, table_in_hand
from tutor.presenters.session import Presenter, Session, opens
from tutor.wording.glossary import glossary
from tutor.wording.rulebook import Rule, rule_groups, rulebook

RULES_BEFORE_LESSONS = 3
MOST_OFFERED = 4
_LABELS = {"advice": msg("Our advice"), **dict.fromkeys(("unsaid", "absent"), msg("Not in the rules"))}
_SET_UP = msg("Set up a position")


class _Reply(NamedTuple):
    answer: Verdict
    #: What a route knows it by. The engine's reading of the typed words has none.
    key: str = ""


def _written(answers: Sequence[Verdict]) -> list[_Reply]:
    return [_Reply(each, written_key(each) if each.entry else "") for each in answers]


@opens(routes.Lookup)
class LookupPresenter(Presenter):
    def __init__(self, session: Session, game_id: str = "", query: str = "", asked: str = "") -> None:
        super().__init__(session)
        self.game_id, self._table, self._beneath = game_id or None, table_in_hand(session), table_beneath(session)
        self._query, self._asked = query[:MAX_QUERY_LENGTH], asked
        self._games = sorted(game_ids(), key=lambda game: game != game_id)
        self._is_in_a_game = bool(self._beneath and self._beneath.game_id and shows_a_game(self._beneath.body()))

    def trail(self) -> Sequence[Words]:
        return [msg("Look up a rule")]

    def look_up(self) -> None:
        self._type("")

    def back(self) -> None:
        if self._asked:
            self._pick("")
        else:
            super().back()

    def _type(self, query: str) -> None:
        self._query = query[:MAX_QUERY_LENGTH]
        self._pick("")

    def _pick(self, key: str) -> None:
        self._asked = key
        self.route = routes.Lookup(self.game_id or "", self._query, key)
        self.offer += 1

    def _from_the_table(self, question: TableQuestion | None) -> list[_Reply]:
        """As it is now, since a game among devices goes on beneath."""
        if not (question and self._is_in_a_game and (beneath := self._beneath) and beneath.game_id):
            return []
        answers = TableAnswers(beneath.game_id, beneath.body(), beneath.table_context or self._table).to(question)
        return [_Reply(each, table_key(question, at)) for at, each in enumerate(answers)]

    def _picked(self) -> list[_Reply]:
        """The question that was picked, if one was, and then any that go with it."""
        if about_the_table := table_question_in(self._asked):
            question, at = about_the_table
            replies = self._from_the_table(question)
            return [*replies[at:], *replies[:at]]
        return _written([*filter(None, [written_answer(self._asked, self._table.rulings)])])

    def body(self) -> SearchPage:
        field = InputField(msg("Type a card, a word or a question"), MAX_QUERY_LENGTH, self._type, self._query)
        query, picked = self._query.strip(), self._picked()
        if not (query or picked):
            return SearchPage(field, [*self._offered(), self._set_up(), *self._index(self._games)])
        asked = table_question(query, self.game_id) if self._is_in_a_game and self.game_id and not picked else None
        sure = picked or self._from_the_table(asked)
        words = self._query if query else translator(self.session.voice.languages[0])(sure[0].answer.question)
        rules, answer, others = look_up(words, self._games, sure[0].answer.game if sure else self.game_id, self._table)
        # Guesses at the words of one of the table's own questions would only be in the way.
        is_about_the_table = bool(sure and table_question_in(sure[0].key))
        replies = [*sure, *_written([*filter(None, [answer]), *(() if is_about_the_table else others)])]
        is_sure = bool(sure or answer)
        is_named = not is_sure and bool(rules) and names_a_rule(query, rules[0].game)
        shown = replies.pop(0) if replies and not is_named else None
        rules = _led_by(shown.answer, rules) if shown and is_sure else rules
        results = list(self._results(words, rules, self._games))
        questions = [self._question(each) for each in replies if each.key and not (shown and each.key == shown.key)]
        questions += self._table_questions(sure[0].key) if is_about_the_table else []
        # A rule that is asked for by name comes before the questions about it.
        at = 2 * is_named
        results[at:at] = [Found(msg("Other questions"), "group"), *questions] if questions else []
        if is_named and questions and results[at + len(questions) + 1 :]:
            results.insert(at + len(questions) + 1, Found(msg("Rules"), "group"))
        found = [*results, self._set_up()] if results else [self._set_up(), *self._index(self._games)]
        if not shown:
            return SearchPage(
                field, found, "" if results else msg("No rule seems to be about that. Here is the index.")
            )
        told = shown.answer
        label: Words = _LABELS.get(told.basis, "") if is_sure else msg("The nearest question that we have")
        if told.game != self.game_id and told.basis != "absent":
            # "How many can play?" has an answer in each game.
            label = Lines([glossary(told.game).game(), *filter(None, [label])])
        return SearchPage(
            field, found, "", told.text, told.question, told.basis, label, [*self._tiles(told)], bool(picked)
        )

    def _tiles(self, answer: Verdict) -> Iterator[Tile]:
        if answer.has_position:
            yield Tile(msg("Watch it played"), partial(self.session.nav.open, routes.Proof(written_key(answer))))
        for slot in answer.slots:
            name, change = glossary(answer.game).name(slot.value), partial(self._change, answer, slot.name)
            yield Tile(msg("Change “{name}”", name=name), change, "answer", name, picture=f"{answer.game}/{slot.value}")

    def _change(self, answer: Verdict, slot: str) -> None:
        names = glossary(answer.game)
        options = [
            Option(
                Item(names.name(name), partial(self._pick, written_key(each)), picture=f"{answer.game}/{name}"),
                name == answer.names[slot],
            )
            for name, each in choices_for(answer, slot, self._table.rulings).items()
        ]
        title = msg("Change “{name}”", name=names.name(answer.names[slot]))
        choose_from(self.session, title, answer.question, options)

    def _question(self, reply: _Reply) -> Found:
        answer = reply.answer
        picture = f"{answer.game}/{answer.slots[0].value if answer.slots else answer.rule}"
        preview = [Section(answer.question, [answer.text])]
        return Found(answer.question, "question", partial(self._pick, reply.key), picture, lambda: preview)

    def _table_questions(self, but: str = "") -> list[Found]:
        """They have no preview, so that a card is told only to someone who asks for it."""
        return [
            Found(words, "question", partial(self._pick, table_key(TableQuestion(topic))))
            for topic, words in QUESTIONS.items()
            if not but.startswith(topic)
        ]

    @cached_property
    def _worth_asking(self) -> list[Found]:
        games = [self.game_id] if self.game_id else self._games
        each = MOST_OFFERED // (len(games) + self._is_in_a_game)
        answers = [answer for game in games for answer in islice(first_answers(game, self._table.rulings), each)]
        return [*map(self._question, _written(answers))]

    def _offered(self) -> list[Found]:
        questions = [*(self._table_questions() if self._is_in_a_game else ()), *self._worth_asking]
        return [Found(msg("Try asking"), "group"), *questions] if questions else []

    def _set_up(self) -> Found:
        games = [game for game in game_ids("teaching") if self.game_id in (None, game)] or game_ids("teaching")
        ways = [(glossary(game).game(), partial(self.session.nav.open, routes.SetUp(game))) for game in games]
        action = ways[0][1] if len(ways) == 1 else partial(ask, self.session, _SET_UP, msg("Which game?"), ways)
        about = msg("Lay out the table as it is in your game, and see what happens and why.")
        return Found(_SET_UP, "tool", action, preview=lambda: [Section(_SET_UP, [about])])

    def _lesson(self, material: Material) -> Found:
        label = msg("Lesson: {title}", title=material.title)
        open_it = partial(self.session.nav.open, routes.Lesson(material.game, material.id))
        return Found(
            label, "lesson", open_it, material.picture, lambda: [Section(material.title, [opening_of(material)])]
        )

    def _found(self, rule: Rule) -> Found:
        open_it = partial(self.session.nav.open, routes.Rule(rule.game, rule.id))
        return Found(
            rule.title,
            "rule",
            open_it,
            f"{rule.game}/{rule.id}",
            lambda: [*house_sections(rule, self._table.rulings), *entry_sections(rule)],
        )

    def _results(self, query: str, rules: Sequence[Rule], games: Sequence[str]) -> Iterator[Found]:
        for game_id in dict.fromkeys([*(rule.game for rule in rules), *games]):
            own = [rule for rule in rules if rule.game == game_id]
            lessons = find_lessons(query, game_id, own[0] if own and own[0] is rules[0] else None)
            found = [*map(self._found, own)]
            # A lesson leads only when it is asked for by a title that is not also a rule's.
            leads = lessons and lessons[0].is_named and not (own and names_a_rule(query, game_id))
            at = 0 if leads else RULES_BEFORE_LESSONS
            found[at:at] = [self._lesson(lesson.material) for lesson in lessons]
            if found:
                yield Found(glossary(game_id).game(), "game")
                yield from found

    def _index(self, games: Sequence[str]) -> Iterator[Found]:
        for game_id in games:
            yield Found(glossary(game_id).game(), "game")
            for heading, members in rule_groups(game_id):
                yield Found(heading, "group")
                yield from map(self._found, members)


def _led_by(answer: Verdict, rules: Sequence[Rule]) -> list[Rule]:
    own = rulebook(answer.game).get(answer.rule)
    return [*filter(None, [own]), *(rule for rule in rules if rule is not own)]

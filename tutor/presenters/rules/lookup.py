"""The rule lookup, which answers as the learner types."""

from collections.abc import Iterator, Sequence
from functools import partial

from tutor.games import game_ids
from tutor.i18n import Words, msg
from tutor.learning.content.course import Material
from tutor.learning.content.rule_entry import Section, entry_sections, house_sections
from tutor.learning.search.lessons import opening_of
from tutor.learning.search.lookup import MAX_QUERY_LENGTH, Results, find_lessons, look_up, names_a_rule
from tutor.presenters import routes
from tutor.presenters.pages.lists import Found, InputField, SearchPage
from tutor.presenters.rules.table_in_hand import table_in_hand
from tutor.presenters.session import Presenter, Session, opens
from tutor.wording.glossary import glossary
from tutor.wording.rulebook import Rule, rule_groups

RULES_BEFORE_LESSONS = 3


@opens(routes.Lookup)
class LookupPresenter(Presenter):
    def __init__(self, session: Session, game_id: str = "", query: str = "") -> None:
        super().__init__(session)
        self.game_id, self._table, self._query = game_id or None, table_in_hand(session), query[:MAX_QUERY_LENGTH]

    def trail(self) -> Sequence[Words]:
        return [msg("Look up a rule")]

    def look_up(self) -> None:
        self._type("")

    def _type(self, query: str) -> None:
        self._query = query[:MAX_QUERY_LENGTH]
        self.route = routes.Lookup(self.game_id or "", self._query)
        self.offer += 1

    def body(self) -> SearchPage:
        games, query = sorted(game_ids(), key=lambda game: game != self.game_id), self._query.strip()
        rules, answer, _ = look_up(self._query, games, self.game_id, self._table) if query else Results([])
        found = list(self._results(query, rules, games)) if query else []
        return SearchPage(
            InputField(msg("Type a card, a word or a question"), MAX_QUERY_LENGTH, self._type, self._query),
            found or list(self._index(games)),
            msg("No rule seems to be about that. Here is the index.") if query and not found else "",
            *((answer.text, answer.question) if answer else ()),
        )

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

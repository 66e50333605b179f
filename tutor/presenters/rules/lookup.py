"""The rule lookup, which answers as the learner types."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from tutor.games import game_ids
from tutor.i18n import Words, msg
from tutor.learning.content.rule_entry import entry_sections
from tutor.learning.search.lookup import MAX_QUERY_LENGTH, find_rules
from tutor.presenters.pages import Field, Found, SearchPage
from tutor.presenters.routes import Route
from tutor.presenters.session import Presenter, Session
from tutor.wording.glossary import glossary
from tutor.wording.rulebook import Rule, rule_groups


class LookupPresenter(Presenter):
    def __init__(self, session: Session, game_id: str | None) -> None:
        super().__init__(session)
        self.game_id, self._query = game_id, ""

    @property
    def route(self) -> Route:
        return "lookup", *filter(None, [self.game_id])

    def trail(self) -> Sequence[Words]:
        return [msg("Look up a rule")]

    def look_up(self) -> None:
        self._type("")

    def _type(self, query: str) -> None:
        self._query = query[:MAX_QUERY_LENGTH]
        self.offer += 1

    def body(self) -> SearchPage:
        games, query = sorted(game_ids(), key=lambda game: game != self.game_id), self._query.strip()
        rules = find_rules(query, games, self.game_id) if query else []
        return SearchPage(
            Field(msg("Type a card, a word or a question"), MAX_QUERY_LENGTH, self._type, self._query),
            list(self._results(rules) if rules else self._index(games)),
            msg("No rule seems to be about that. Here is the index.") if query and not rules else "",
        )

    def _found(self, rule: Rule) -> Found:
        open_it = partial(self.session.visit, "rule", rule.game, rule.id)
        return Found(rule.title, "rule", open_it, f"{rule.game}/{rule.id}", lambda: list(entry_sections(rule)))

    def _results(self, found: Sequence[Rule]) -> Iterator[Found]:
        for game_id, rules in groupby(found, key=lambda rule: rule.game):
            yield Found(glossary(game_id).game(), "game")
            yield from map(self._found, rules)

    def _index(self, games: Sequence[str]) -> Iterator[Found]:
        for game_id in games:
            yield Found(glossary(game_id).game(), "game")
            for heading, members in rule_groups(game_id):
                yield Found(heading, "group")
                yield from map(self._found, members)


def open_lookup(session: Session, game_id: str | None = None) -> LookupPresenter:
    return LookupPresenter(session, game_id if game_id in game_ids() else None)

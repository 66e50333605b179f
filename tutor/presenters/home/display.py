"""Choosing help with reading, the colours and the symbols."""

from collections.abc import Sequence
from functools import partial

from tutor.i18n import Words, msg
from tutor.presenters import routes
from tutor.presenters.home.switches import help_switches
from tutor.presenters.pages.lists import Group, Item, ListPage, Option
from tutor.presenters.session import Looks, Presenter, opens

HELP_WITH_READING = msg("Help with reading")


@opens(routes.Display)
class DisplayPresenter(Presenter):
    def trail(self) -> Sequence[Words]:
        return [msg("Display")]

    def body(self) -> ListPage:
        themes = [self._choice(msg("Dark"), Looks(theme="dark")), self._choice(msg("Light"), Looks(theme="light"))]
        colours = Group(themes, msg("Colours"))
        switches = list(help_switches(self.session).values())
        helps = [Group(switches, HELP_WITH_READING)] if switches else []
        if not self.session.surroundings.draws_symbols:
            like_device = self._choice(msg("Like this device"), Looks(theme="device"))
            return ListPage([*helps, colours._replace(rows=[like_device, *themes])])
        symbols = [
            self._choice(msg("Hearts and smooth boxes"), Looks(plain=False)),
            self._choice(msg("Plain symbols"), Looks(plain=True)),
        ]
        advice = msg("If the box below looks crooked, choose plain symbols.")
        return ListPage([*helps, colours, Group(symbols, msg("Symbols"))], advice, style="looks")

    def _choice(self, words: Words, looks: Looks) -> Option:
        now = self.session.looks.over(Looks("device"))
        return Option(Item(words, partial(self._choose, looks)), looks.over(now) == now)

    def _choose(self, looks: Looks) -> None:
        self.session.looks = looks = looks.over(self.session.looks)
        self.session.progress.remember("theme", looks.theme or "")
        self.session.progress.remember("symbols", "plain" if looks.plain else "usual")

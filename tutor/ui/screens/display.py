"""Choosing the colours and the symbols."""

from collections.abc import Sequence
from functools import partial

from textual.content import Content

from tutor.i18n import Words, msg
from tutor.ui.drawing import card, stacked, styled
from tutor.ui.looks import Looks
from tutor.ui.screens.listing import ListScreen
from tutor.ui.widgets.menu import Entry


class DisplayScreen(ListScreen):
    def trail(self) -> Sequence[Words]:
        return [msg("Display")]

    def advice(self) -> Words:
        return msg("If the box below looks crooked, choose plain symbols.")

    def entries(self) -> list[Entry]:
        sample = card(styled("♥♥♡", "$text-error"), [Content("▶ ● ○ ■ ★")])
        return [
            Entry(stacked(sample)),
            self.heading(msg("Colours")),
            self._choice(msg("Dark"), Looks(theme="dark")),
            self._choice(msg("Light"), Looks(theme="light")),
            self.heading(msg("Symbols")),
            self._choice(msg("Hearts and smooth boxes"), Looks(plain=False)),
            self._choice(msg("Plain symbols"), Looks(plain=True)),
        ]

    def _choice(self, words: Words, looks: Looks) -> Entry:
        now = self.tutor.looks
        chosen = looks.theme == now.theme or looks.plain == now.plain
        return Entry(Content(f"{'●' if chosen else '○'} {self.voice.label(words)}"), partial(self._choose, looks))

    def _choose(self, looks: Looks) -> None:
        self.tutor.choose_looks(looks)
        self.redraw()

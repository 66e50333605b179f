"""One question, and a list of answers."""

from collections.abc import Callable, Sequence

from tutor.i18n import Words
from tutor.ui.screens.listing import ListScreen
from tutor.ui.widgets.menu import Entry


class ChoiceScreen(ListScreen):
    def __init__(
        self,
        title: Words,
        question: Words,
        answers: Sequence[tuple[Words, Callable[[], object] | None]],
        *,
        stays: bool = False,
    ) -> None:
        """An answer with no action is a heading. Unless it `stays`, the screen closes before an action runs."""
        super().__init__()
        self._stays = stays
        self._heading, self._question, self._answers = title, question, answers

    def trail(self) -> Sequence[Words]:
        return [self._heading]

    def advice(self) -> Words:
        return self._question

    def entries(self) -> list[Entry]:
        return [
            self.entry(words, action if self._stays else self._after_closing(action)) if action else self.heading(words)
            for words, action in self._answers
        ]

    def _after_closing(self, action: Callable[[], object]) -> Callable[[], None]:
        def run() -> None:
            if self.is_active:
                self.app.pop_screen()
                action()

        return run

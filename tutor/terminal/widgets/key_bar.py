"""The keys along the bottom of every screen. Each can be clicked too."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.style import Style

from tutor.i18n import Words
from tutor.i18n.voice import Voice
from tutor.terminal.drawing import flow
from tutor.terminal.widgets.text_view import TextView


class Key(NamedTuple):
    name: str
    label: Words
    action: str


def keys_text(keys: Sequence[Key], voice: Voice, gap: str) -> Content:
    return Content(gap).join(_key_text(key.name, voice.label(key.label), key.action) for key in keys)


@lru_cache
def _key_text(name: str, label: str, action: str) -> Content:
    return Content.assemble((name, "bold $text-accent"), " ", label).stylize(Style.from_meta({"key_action": action}))


class KeyBar(TextView):
    def __init__(self, *, id: str) -> None:
        super().__init__(id=id, wraps=False)
        self.rows = 1

    def show_keys(self, keys: Sequence[Key], voice: Voice, width: int) -> None:
        bars = (keys_text(keys, speaker, " " * gap) for speaker in (voice, voice.alone) for gap in (3, 2, 1))
        one_line = next(([bar] for bar in bars if bar.cell_length < width), None)
        lines = one_line or flow([[keys_text([key], voice.alone, "")] for key in keys], width - 1, 2)
        self.rows = len(lines)
        self.show(lines)

    def on_click(self, event: events.Click) -> None:
        if action := event.style.meta.get("key_action"):
            self.screen.call_next(self.screen.run_action, action)

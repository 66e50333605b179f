"""The keys along the bottom of every screen. Each can be clicked too."""

from collections.abc import Sequence
from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.style import Style
from textual.widgets import Static

from tutor.i18n import Words
from tutor.ui.drawing import flow, stacked
from tutor.ui.voice import Voice


class Key(NamedTuple):
    name: str
    label: Words
    action: str


def keys_text(keys: Sequence[Key], voice: Voice, gap: str) -> Content:
    return Content(gap).join(
        Content.assemble((key.name, "bold $text-accent"), " ", voice.label(key.label)).stylize(
            Style.from_meta({"key_action": key.action})
        )
        for key in keys
    )


class KeyBar(Static):
    rows = 1

    def show(self, keys: Sequence[Key], voice: Voice, width: int) -> None:
        versions = (
            (voice, "   "),
            (voice, "  "),
            (voice, " "),
            (voice.alone, "   "),
            (voice.alone, "  "),
            (voice.alone, " "),
        )
        bars = [keys_text(keys, *version) for version in versions]
        one_line = next(([bar] for bar in bars if bar.cell_length < width), None)
        lines = one_line or flow([[keys_text([key], voice.alone, "")] for key in keys], width - 1, 2)
        self.rows = len(lines)
        self.update(stacked(lines))

    async def on_click(self, event: events.Click) -> None:
        if action := event.style.meta.get("key_action"):
            await self.screen.run_action(action)

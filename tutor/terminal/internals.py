"""Every private name of Rich and Textual that we use. Check each when either is upgraded."""

import re

import rich._wrap
from textual import events
from textual._styles_cache import StylesCache
from textual.message import Message
from textual.messages import CloseMessages
from textual.screen import Screen
from textual.widget import Widget

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_OPENING = "（「『《〈【"
_CLOSING = "，。、；：？！）」』》〉】…"
_ZHUYIN = r"\(˙?[ㄅ-ㄩ]+[ˊˇˋ]?\)"
_WORD = re.compile(rf"\s*(?:[{_OPENING}]*(?:[^\s{_WIDE}]+|[\S\u3000](?:{_ZHUYIN})?))[{_CLOSING}]*\s*")


def wrap_chinese_properly() -> None:
    """Rich, and so Textual, breaks lines only at spaces.

    Here one ideograph is one word. Opening brackets stick to what follows, and zhuyin and punctuation to what precedes.
    """
    rich._wrap.re_word = _WORD


class TidyScreen(Screen[None]):
    """Once it is leaving, it takes no more messages from its widgets and holds no memory."""

    _is_new = True

    def _extend_compose(self, widgets: list[Widget]) -> None:
        """We show no toasts or tooltips, so no screen needs Textual's widgets for them."""

    def _on_screen_resume(self, event: events.ScreenResume) -> None:
        # Widgets that have only just been styled need not be styled again.
        event.refresh_styles &= not self._is_new
        self._is_new = False

    @property
    def is_leaving(self) -> bool:
        """Textual stops mounting widgets once their screen is being removed or the app quits. Some may be missing."""
        return self._pruning

    async def _on_message(self, message: Message) -> None:
        is_from_a_widget = message.bubble and not isinstance(message, events.Event | CloseMessages)
        if not (is_from_a_widget and self.is_leaving):
            await super()._on_message(message)

    def on_unmount(self) -> None:
        # Textual caches this method by widget, which keeps the painted lines of a thousand closed ones: some 20 MB.
        StylesCache.get_inner_outer.cache_clear()

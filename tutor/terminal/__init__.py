"""The Textual renderer: layout, focus, keys and timers for the presenters' pages."""

import os
import sys
from importlib import import_module
from types import ModuleType

# Textual reads these settings when it is first imported.
# Under the kitty keyboard protocol, a long commit from an input method arrives as escape codes.
os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
# Nothing is animated, so this only shortens the wait from a key to its paint.
os.environ.setdefault("TEXTUAL_FPS", "500")

# Textual loads its command palette, and a dozen widgets for it, even where it is switched off, as it is here.
# So a blank stands in for it while the app's module is imported. Check these names when Textual is upgraded.
if "textual.command" not in sys.modules:
    _palette = sys.modules["textual.command"] = ModuleType("textual.command")
    for _name in ("CommandListItem", "CommandPalette", "DiscoveryHit", "Hit", "Hits", "Provider", "SimpleProvider"):
        setattr(_palette, _name, object)
    import_module("textual.app")
    del sys.modules["textual.command"]

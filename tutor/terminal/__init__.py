"""The Textual renderer: layout, focus, keys and timers for the presenters' pages."""

import os

# Textual reads these settings when it is first imported.
# Under the kitty keyboard protocol, a long commit from an input method arrives as escape codes.
os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
# Nothing is animated, so this only shortens the wait from a key to its paint.
os.environ.setdefault("TEXTUAL_FPS", "500")

"""The Textual app."""

import os

# Under the kitty keyboard protocol, a long commit from an input method arrives as escape codes.
# Textual reads this setting when it is first imported.
os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")

"""Where the shipped data is: inside the package once installed, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
IS_CHECKOUT = not (_PACKAGE / "_data").is_dir()
_DATA = _PACKAGE.parent if IS_CHECKOUT else _PACKAGE / "_data"

SEEDS = _DATA / "seeds"
LESSONS = _DATA / "lessons"
LOCALE = _DATA / "locale"

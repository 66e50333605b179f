"""Where the shipped data is: inside the package once installed, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

SEEDS = _DATA / "seeds"
LESSONS = _DATA / "lessons"
LOCALE = _DATA / "locale"

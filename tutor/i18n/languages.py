"""Which languages there are, and which one a code or the system asks for."""

import locale
import os
import re
import sys
import unicodedata
from functools import cache
from pathlib import Path

from tutor.folders import LOCALE

SOURCE_LANGUAGE = "en"


#: Held in the environment, so that the processes of a class inherit it.
LOCALE_DIR = "TABLETOP_TUTOR_LOCALE_DIR"


def locale_folders() -> list[Path]:
    """A translator's own folder, if there is one, comes before the shipped one."""
    return [*map(Path, filter(None, [os.environ.get(LOCALE_DIR)])), LOCALE]


def languages_in(folder: Path) -> list[str]:
    return sorted(path.parent.name for path in folder.glob("*/LC_MESSAGES"))


@cache
def shipped_languages() -> tuple[str, ...]:
    """Every language that there is, the source first."""
    codes = {code for folder in locale_folders() for code in languages_in(folder)}
    return (SOURCE_LANGUAGE, *sorted(codes - {SOURCE_LANGUAGE}))


def match_language(code: str) -> str | None:
    """The shipped language nearest to a code such as `zh-tw` or `en_GB.UTF-8`, if there is one."""
    wanted = re.split(r"[.@]", unicodedata.normalize("NFKC", code).strip())[0].replace("-", "_").lower()
    # Both games are Taiwanese, so plain "zh" is Traditional, although CLDR's default is Simplified.
    wanted = "zh_hant" if wanted == "zh" else wanted
    family = [name for name in shipped_languages() if name.split("_")[0] == wanted.split("_")[0]]
    exact = [name for name in family if name.lower() == wanted]
    if exact or len(family) < 2:
        return next(iter(exact or family), None)
    from babel import Locale, UnknownLocaleError

    try:
        script = Locale.parse(wanted).script
    except (ValueError, UnknownLocaleError):
        script = None
    return next((name for name in family if name.endswith(f"_{script}")), family[0])


def system_language() -> str:
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    codes = next(filter(None, settings), "").split(":")
    if sys.platform == "win32":
        import ctypes

        codes.append(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""))
    return next(filter(None, map(match_language, codes)), SOURCE_LANGUAGE)

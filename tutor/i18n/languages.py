"""Which languages there are, and which one a code or the system asks for."""

import locale
import os
import re
import sys
import unicodedata
from functools import cache

from tutor.folders import LOCALE

SOURCE_LANGUAGE = "en"


@cache
def shipped_languages() -> tuple[str, ...]:
    return (SOURCE_LANGUAGE, *sorted(path.parent.name for path in LOCALE.glob("*/LC_MESSAGES")))


def match_language(code: str) -> str | None:
    """The shipped language nearest to a code such as `zh-tw` or `en_GB.UTF-8`, if there is one."""
    wanted = re.split(r"[.@]", unicodedata.normalize("NFKC", code).strip())[0].replace("-", "_").lower()
    # Both games are Taiwanese, so plain "zh" is Traditional, although CLDR's default is Simplified.
    wanted = "zh_hant" if wanted == "zh" else wanted
    family = [name for name in shipped_languages() if name.split("_")[0] == wanted.split("_")[0]]
    if len(family) < 2:
        return next(iter(family), None)
    from babel import Locale, UnknownLocaleError

    try:
        script = Locale.parse(wanted).script
    except (ValueError, UnknownLocaleError):
        script = None
    return next((name for name in family if name.lower() == wanted or name.endswith(f"_{script}")), family[0])


def system_language() -> str:
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    codes = next(filter(None, settings), "").split(":")
    if sys.platform == "win32":
        import ctypes

        codes.append(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""))
    return next(filter(None, map(match_language, codes)), SOURCE_LANGUAGE)

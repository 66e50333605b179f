"""Which languages there are, and which one a code or the system asks for."""

import locale
import os
import sys
import tomllib
from functools import cache
from pathlib import Path

from tutor.folders import LOCALE
from tutor.i18n.codes import parse_code

SOURCE_LANGUAGE = "en"
#: In a language's folder.
SETTINGS = "language.toml"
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
    if code in shipped_languages():
        return code
    wanted = parse_code(code)
    if wanted is None:
        return None
    codes = {name: parse_code(name) for name in shipped_languages()}
    family = {name: each for name, each in codes.items() if each and each.language == wanted.language}

    def nearness(name: str) -> list[int]:
        """The script counts most. A part that is not given is nearer than one that differs."""
        return [2 if has == asked else not has for has, asked in zip(family[name], wanted, strict=True)]

    return max(family, key=nearness, default=None)


def fallback_in(settings: bytes) -> str | None:
    try:
        fallback = tomllib.loads(settings.decode("utf-8-sig")).get("fallback")
    except ValueError:
        return None
    return match_language(fallback) if isinstance(fallback, str) else None


@cache
def fallback_of(language: str) -> str | None:
    """The language that shows where this one has no translation, unless that is the source."""
    paths = (folder / language / SETTINGS for folder in locale_folders())
    fallback = next((fallback_in(path.read_bytes()) for path in paths if path.is_file()), None)
    return None if fallback in (language, SOURCE_LANGUAGE) else fallback


def system_language() -> str:
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    codes = next(filter(None, settings), "").split(":")
    if sys.platform == "win32":
        import ctypes

        codes.append(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""))
    return next(filter(None, map(match_language, codes)), SOURCE_LANGUAGE)

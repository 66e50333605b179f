"""Starting a language: the name of its folder, and where that is kept."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.localedata import locale_identifiers

from tutor.files.typed_text import fold
from tutor.folders import usual_translations
from tutor.i18n import Words, msg, shipped_languages
from tutor.i18n.catalogue import forget_catalogues
from tutor.i18n.codes import parse_code
from tutor.i18n.languages import LOCALE_DIR
from tutor.translating import taiwan

IS_THE_SOURCE = msg("English is the source, and needs no catalogue.")


def not_a_code(typed: str) -> Words:
    return msg('"{typed}" is not a language code. Examples: ja, ru, pt_BR.', typed=typed)


def folder_for(typed: str, known: Sequence[str]) -> str | None:
    """The name of the language's folder, or None if that is no code."""
    if typed in known:
        return typed
    code = parse_code(typed)
    if code is None:
        return None
    if code.folder in known:
        return code.folder
    # A folder may spell out the script that is usual there: sr_Cyrl_RS is sr_RS.
    with suppress(ValueError, UnknownLocaleError):
        if (in_full := str(Locale.parse(code.folder))) in known and in_full.endswith(f"_{code.region}"):
            return in_full
    usual = get_global("language_aliases").get(code.language, "")
    return (code._replace(language=usual) if usual.isalpha() and usual != "zh" else code).folder


def usual_fallback(code: str) -> str | None:
    return "zh_Hant" if code not in shipped_languages() and code[:4].rstrip("_@") in taiwan.NAMES else None


def use_own_folder() -> None:
    """The app's own catalogues are written to only if --locale-dir names them."""
    if not os.environ.get(LOCALE_DIR):
        os.environ[LOCALE_DIR] = str(usual_translations())
        forget_catalogues()


def code_named(typed: str) -> str | None:
    """The code for a language's name in English, in Chinese or in that language."""
    wanted = fold(typed.replace("臺", "台").replace("族語", "語"))
    # Some names, such as Ga, are also the codes of other languages.
    if not wanted or (wanted.isascii() and parse_code(typed)):
        return None
    local = ((code, name) for code, names in taiwan.NAMES.items() for name in names)
    names = (each for reader in ("en", "zh_Hant", "zh_Hans") for each in Locale.parse(reader).languages.items())
    own = ((code, Locale(code).language_name or "") for code in locale_identifiers() if "_" not in code)
    # Babel has 越南文 where people also say 越南語.
    spellings = (wanted, re.sub("[語话話语]$", "文", wanted))
    return next((code for code, name in chain(local, names, own) if fold(name) in spellings), None)


def usual_name(code: str) -> str:
    """What a language calls itself, or "" if that is not known."""
    if code in taiwan.NAMES:
        return taiwan.NAMES[code][0]
    with suppress(ValueError, UnknownLocaleError):
        locale = Locale.parse(code)
        # Babel answers for an unknown language with a neighbour's, and adds a country that was not asked for.
        if code.partition("_")[0] == locale.language:
            return (locale.display_name if "_" in code else locale.language_name) or ""
    return ""

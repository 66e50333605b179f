"""Starting a language: the name of its folder, and where that is kept."""

import os
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain

from tutor.files.typed_text import fold
from tutor.folders import usual_translations
from tutor.i18n import Words, msg, shipped_languages
from tutor.i18n.catalogue import forget_catalogues
from tutor.i18n.codes import parse_code
from tutor.i18n.languages import LOCALE_DIR

IS_THE_SOURCE = msg("English is the source, and needs no catalogue.")
#: Taiwan's own languages, whose speakers read Chinese more easily than English.
_OF_TAIWAN = "nan hak ami bnn ckv dru fos pwn pyu ssf sxr szy tao tay trv tsu xnb xsy"


def not_a_code(typed: str) -> Words:
    return msg('"{typed}" is not a language code. Examples: ja, ru, pt_BR.', typed=typed)


def folder_for(typed: str, known: Sequence[str]) -> str | None:
    """The name of the language's folder, or None if that is no code."""
    from babel import Locale, UnknownLocaleError
    from babel.core import get_global

    if typed in known:
        return typed
    code = parse_code(typed)
    if code is None:
        return None
    if code.folder in known:
        return code.folder
    # Version 0.1 named a folder as Babel does, such as sr_Cyrl_RS for sr_RS.
    with suppress(ValueError, UnknownLocaleError):
        if (earlier := str(Locale.parse(code.folder))) in known and earlier.endswith(f"_{code.region}"):
            return earlier
    usual = get_global("language_aliases").get(code.language, "")
    return (code._replace(language=usual) if usual.isalpha() and usual != "zh" else code).folder


def usual_fallback(code: str) -> str | None:
    return "zh_Hant" if code not in shipped_languages() and code[:4].rstrip("_@") in _OF_TAIWAN.split() else None


def use_own_folder() -> None:
    """The app's own catalogues are written to only if --locale-dir names them."""
    if not os.environ.get(LOCALE_DIR):
        os.environ[LOCALE_DIR] = str(usual_translations())
        forget_catalogues()


def code_named(typed: str) -> str | None:
    """The code for a language's name in English, in Chinese or in that language."""
    from babel import Locale
    from babel.localedata import locale_identifiers

    wanted = fold(typed)
    # Some names, such as Ga, are also the codes of other languages.
    if not wanted or (wanted.isascii() and parse_code(typed)):
        return None
    names = (each for reader in ("en", "zh_Hant", "zh_Hans") for each in Locale.parse(reader).languages.items())
    own = ((code, Locale(code).language_name or "") for code in locale_identifiers() if "_" not in code)
    return next((code for code, name in chain(names, own) if fold(name) == wanted), None)

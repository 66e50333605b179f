"""Taking a language out of the app. Its folder is only moved, so that it can be brought back whole."""

from contextlib import suppress
from pathlib import Path

from tutor.i18n.catalogue import forget_catalogues
from tutor.i18n.languages import languages_in, locale_folders
from tutor.i18n.voice import OWN_NAME
from tutor.learning.content.pack import DELETED
from tutor.translating.po_catalog import is_translated, read_catalog


def own_folder(code: str) -> Path | None:
    """None for a language that comes with the app, or is not there."""
    own, shipped = locale_folders()[0], locale_folders()[-1]
    return own / code if code in languages_in(own) and code not in languages_in(shipped) else None


def translations_in(folder: Path) -> int:
    """Drafts too, but not the language's name, which the app fills in."""
    catalogs = (read_catalog(path)[0] for path in folder.glob("LC_MESSAGES/*.po"))
    entries = (entry for catalog in catalogs for entry in (*catalog, *catalog.obsolete.values()))
    return sum(is_translated(entry) and entry.context != OWN_NAME.context for entry in entries)


def _number(removed: Path) -> int:
    return int(removed.parent.name)


def removed_languages() -> list[Path]:
    """Each is `.deleted/NUMBER/CODE`. The latest first."""
    folders = (path.parent for path in (locale_folders()[0] / DELETED).glob("*/*/LC_MESSAGES"))
    return sorted((each for each in folders if each.parent.name.isdecimal()), key=_number, reverse=True)


def remove(code: str) -> None:
    """Raises OSError."""
    if folder := own_folder(code):
        place = folder.parent / DELETED / str(max(map(_number, removed_languages()), default=0) + 1)
        place.mkdir(parents=True, exist_ok=True)
        folder.rename(place / code)
    forget_catalogues()


def bring_back(removed: Path) -> None:
    """Raises OSError, also if the language has files again."""
    removed.rename(locale_folders()[0] / removed.name)
    with suppress(OSError):
        removed.parent.rmdir()
    forget_catalogues()

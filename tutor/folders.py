"""Where things are. The shipped data is inside the package once installed, and beside it in a checkout."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).parent
IS_CHECKOUT = not (_PACKAGE / "_data").is_dir()
_DATA = _PACKAGE.parent if IS_CHECKOUT else _PACKAGE / "_data"

SEEDS = _DATA / "seeds"
LESSONS = _DATA / "lessons"
LOCALE = _DATA / "locale"


def store_path() -> Path:
    if home := os.environ.get("TABLETOP_TUTOR_HOME"):
        return Path(home).expanduser() / "progress.sqlite3"
    from platformdirs import user_data_path

    return user_data_path("tabletop-tutor", appauthor=False) / "progress.sqlite3"


def documents_folder() -> Path:
    """Where files that people will want to find are saved."""
    if os.environ.get("TABLETOP_TUTOR_HOME"):
        return store_path().parent / "documents"
    from platformdirs import user_documents_path

    return user_documents_path() / "Tabletop Tutor"


def usual_pack() -> Path:
    """Where a teacher's recordings go, unless another pack is named."""
    return documents_folder() / "pack"


def usual_translations() -> Path:
    """Where a translator's catalogues go, unless another folder is named."""
    return documents_folder() / "translations"


def download_folders() -> list[Path]:
    """Where a file that someone has sent is likely to be."""
    if os.environ.get("TABLETOP_TUTOR_HOME"):
        return [store_path().parent / "downloads", documents_folder(), Path.cwd()]
    from platformdirs import user_desktop_path, user_documents_path, user_downloads_path

    return [user_downloads_path(), user_desktop_path(), user_documents_path(), documents_folder(), Path.cwd()]

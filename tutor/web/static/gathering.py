"""Copies all that the worker will run or read into one folder."""

import re
import shutil
from importlib.metadata import distribution, packages_distributions
from importlib.util import find_spec
from pathlib import Path

import tutor
from tutor.classroom.exporting import files_of
from tutor.folders import LESSONS, SEEDS
from tutor.i18n.languages import locale_folders
from tutor.learning.content.pack import Pack
from tutor.readings.lists import GENERAL, TAIWAN
from tutor.readings.settling import SETTLED

#: All are pure Python, or have a pure twin.
LIBRARIES = (
    "jinja2",
    "markupsafe",
    "markdown_it",
    "mdurl",
    "mdit_py_cjk_friendly",
    "fsrs",
    "typing_extensions",
    "tomli_w",
)
_LEFT_OUT = ("__pycache__", "*.so", "*.pyd", "*.c", "*.pyi", "py.typed", "cli")
_NOT_IN_A_WORKER = ("_data", "terminal", "serving", "translating", "assets", "browser", "__main__.py", "*.mjs")
#: They are a download of their own, for those who want zhuyin.
_READINGS = (GENERAL.name, TAIWAN.name, SETTLED.name)
#: Notes for translators, which are most of a catalogue's size.
_NOTE = re.compile(rb"^#(?!,).*\n", re.M)


def gather(folder: Path, pack: Pack | None) -> None:
    ignore = shutil.ignore_patterns(*_LEFT_OUT)
    package = Path(tutor.__file__).parent
    shutil.copytree(package, folder / "tutor", ignore=shutil.ignore_patterns(*_LEFT_OUT, *_NOT_IN_A_WORKER, *_READINGS))
    for data in (SEEDS, LESSONS):
        shutil.copytree(data, folder / "tutor/_data" / data.name, ignore=ignore)
    for place, source in zip(("tutor/_data/locale", "locale"), locale_folders()[::-1], strict=False):
        for path in [*source.glob("*/LC_MESSAGES/*.po"), *source.glob("*/*.toml")]:
            content, is_shipped = path.read_bytes(), place != "locale"
            _write(folder / place / path.relative_to(source), _NOTE.sub(b"", content) if is_shipped else content)
    for name in LIBRARIES:
        spec = find_spec(name)
        origin = Path(str(spec and spec.origin))
        if origin.name == "__init__.py":
            shutil.copytree(origin.parent, folder / name, ignore=ignore)
        else:
            shutil.copy(origin, folder)
    if pack:
        # Results that are handed in must be under the id that the teacher's own copy has.
        pack.identity.write_down()
    for name, path in files_of(pack.folder).items() if pack else ():
        _write(folder / "pack" / name, path.read_bytes())


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def licences() -> str:
    """Those of the libraries, which ask to go wherever their code goes."""
    owners = packages_distributions()
    texts = [
        f"{library.name} {library.version}\n\n{file.read_text('utf-8')}"
        for library in (distribution(owner) for name in LIBRARIES for owner in owners.get(name, ()))
        for file in library.files or ()
        if file.name.upper().startswith("LICEN")
    ]
    runtime = "Pyodide: Mozilla Public License 2.0, with its source at https://github.com/pyodide/pyodide"
    python = "Python: PSF License, https://docs.python.org/3/license.html"
    return f"\n\n{'=' * 79}\n".join([runtime, python, *texts])

"""Builds the site's folder.

All that the pages load lies in one folder, named after its contents, so that no two versions can be mixed.
"""

import hashlib
import json
import tempfile
from collections.abc import Mapping
from pathlib import Path

from tutor.i18n import msg, shipped_languages, translator
from tutor.learning.content.pack import Pack
from tutor.presenters import routes
from tutor.presenters.library import Library
from tutor.presenters.surroundings import CannotStart
from tutor.readings.lists import both_lists
from tutor.web.static import runtime
from tutor.web.static.addresses import address_of
from tutor.web.static.gathering import gather, licences
from tutor.web.static.plain_pages import plain_pages
from tutor.web.static.readings_download import READINGS
from tutor.web.text import language_tag
from tutor.web.visit import ASSETS

BROWSER = Path(__file__).with_name("browser")
#: Lists what the last build wrote, which is all that the next may remove.
RECORD, FORMAT = "site.json", 1
_WORKER = "service-worker.js"


def _files_in(folder: Path, prefix: str = "") -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _program(pack: Pack | None) -> tuple[dict[str, bytes], int]:
    """The files of the version's folder, and how many bytes of them the worker fetches."""
    pyodide = runtime.fetched()
    with tempfile.TemporaryDirectory() as name:
        gather(app := Path(name, "app"), pack)
        runtime.compile_app(pyodide, app)
        fetched = {each: Path(name, each).read_bytes() for each in ("app.zst", "library.bin")}
    lock = {"info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    files = {**_files_in(BROWSER), **_files_in(ASSETS, "assets/"), **fetched}
    # Not every host knows that .mjs is a script, and a browser runs none that is called anything else.
    files |= {name.replace(".mjs", ".js"): (pyodide / name).read_bytes() for name in runtime.SERVED}
    files[READINGS] = both_lists().encode()
    files["pyodide-lock.json"] = json.dumps(lock).encode()
    return files, sum(len(content) for name, content in files.items() if name.endswith((".bin", ".zst", ".wasm")))


def _manifest(language: str, version: str) -> bytes:
    icon = {"src": f"{version}/icon.png", "sizes": "512x512", "type": "image/png"}
    names = {"name": translator(language)(msg("Tabletop Tutor")), "lang": language_tag(language)}
    look = {"display": "standalone", "background_color": "#fbf5e6", "theme_color": "#2f5d4c", "icons": [icon]}
    return json.dumps({**names, "start_url": "./", "scope": "./", **look}).encode()


def site_files(pack: Pack | None, first_language: str) -> dict[str, bytes]:
    """Raises CannotStart."""
    program, size = _program(pack)
    service_worker = program.pop(_WORKER)
    version = (
        "v-" + hashlib.sha256(b"".join([service_worker, first_language.encode(), *program.values()])).hexdigest()[:12]
    )
    languages = list(dict.fromkeys([first_language, *shipped_languages()]))
    about = {"version": version, "size": size, "homes": " ".join(map(language_tag, languages))}
    with tempfile.TemporaryDirectory() as empty:
        pages = dict(plain_pages(Library(pack.folder if pack else Path(empty)), languages, about))
    files = {f"{version}/{name}": content for name, content in program.items()}
    files |= {f"{language_tag(language)}.webmanifest": _manifest(language, version) for language in languages}
    kept = {
        "version": version,
        "files": [name for name in files if name != f"{version}/{READINGS}"],
        "pages": ["index.html", *(address_of(routes.Home(), each) for each in languages)],
    }
    files[_WORKER] = service_worker.replace(b'JSON.parse("{}")', json.dumps(kept).encode())
    return {**files, **{name: page.encode() for name, page in pages.items()}, "licences.txt": licences().encode()}


def earlier_files(folder: Path) -> list[Path]:
    """Raises CannotStart, if the folder is in other use."""
    try:
        names = json.loads((folder / RECORD).read_bytes())["files"]
        return [path for name in names if (path := folder / name).resolve().is_relative_to(folder.resolve())]
    except (OSError, ValueError, KeyError, TypeError):
        if folder.is_file() or (folder.is_dir() and any(not each.name.startswith(".") for each in folder.iterdir())):
            why = msg("{folder} already holds other things. Name a new or empty folder.", folder=str(folder))
            raise CannotStart(why) from None
        return []


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Raises CannotStart or OSError."""
    outdated = set(earlier_files(folder)) - {folder / name for name in files}
    record = json.dumps({"format": FORMAT, "files": [*files]}).encode()
    for name, content in {RECORD: record, **files}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for path in outdated:
        path.unlink(missing_ok=True)
    for parent in sorted(
        {parent for path in outdated for parent in path.parents if folder in parent.parents}, reverse=True
    ):
        if parent.is_dir() and not any(parent.iterdir()):
            parent.rmdir()

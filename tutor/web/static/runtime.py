"""Gets Pyodide, and has it compile the app. These alone need Node."""

import base64
import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from tutor.files.saving import save_whole
from tutor.folders import store_path
from tutor.i18n import Lines, msg
from tutor.presenters.surroundings import CannotStart

VERSION = "314.0.8"
_SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
#: Those that a browser loads as they are.
SERVED = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_FILES = (*SERVED, "python_stdlib.zip", "pyodide-lock.json")


def _run(program: str, *arguments: str | Path, folder: Path) -> None:
    if not (path := shutil.which(program)):
        raise CannotStart(msg("Building the site needs Node.js, with npm. Install it, and try again."))
    done = subprocess.run([path, *arguments], cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise CannotStart(
            Lines([msg("{program} has failed, and says:", program=program), *done.stderr.splitlines()[-12:]])
        )


def _download() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        _run("npm", "pack", "--ignore-scripts", f"pyodide@{VERSION}", folder=Path(folder))
        package = next(Path(folder).glob("*.tgz")).read_bytes()
    if base64.b64encode(hashlib.sha512(package).digest()).decode() != _SHA512:
        raise CannotStart(msg("The copy of Pyodide that npm gave is not the one expected, so it was not used."))
    return package


def fetched() -> Path:
    """The folder that holds the runtime, which is downloaded once. Raises CannotStart."""
    folder = store_path().parent / f"pyodide-{VERSION}"
    if not all((folder / name).is_file() for name in _FILES):
        with tarfile.open(fileobj=io.BytesIO(_download())) as package:
            folder.mkdir(parents=True, exist_ok=True)
            for name in _FILES:
                file = package.extractfile(f"package/{name}")
                assert file is not None
                save_whole(folder / name, file.read())
    return folder


def compile_app(runtime: Path, app: Path) -> None:
    """Writes app.zst and library.bin beside the app's folder. Raises CannotStart."""
    _run("node", Path(__file__).with_name("packing.mjs"), runtime, app, folder=app)

"""Runs in Pyodide, under Node, while the site is built.

Compiling is most of what a Python program's start costs there, and only Pyodide's own Python can do it beforehand.
"""

import ast
import gzip
import io
import json
import marshal
import pkgutil
import sys
import zipfile
from collections.abc import Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

import tutor
from tutor.web.drawing import templates
from tutor.web.static.in_worker import APP, COMPILED_TEMPLATES, Site

#: A learner never needs these, unless something that a learner does need imports them.
_OTHERS = (
    "tutor.classroom", "tutor.learning.authoring", "tutor.presenters.teacher", "tutor.presenters.units",
    "tutor.presenters.translator", "tutor.presenters.tour", "tutor.presenters.pupil", "tutor.web.static",
)  # fmt: skip
#: Large parts of the standard library that nothing here could come to use.
_UNUSED = (
    "unittest", "xml", "xmlrpc", "multiprocessing", "email", "http", "wsgiref", "pydoc", "pydoc_data", "_pyrepl",
    "doctest", "pdb", "_pydecimal", "mailbox", "imaplib", "smtplib", "pickletools", "tarfile", "optparse", "ctypes",
    "encodings", "argparse", "configparser", "bdb", "ftplib", "poplib", "trace", "plistlib", "pstats", "profile", "cmd",
    "socketserver", "modulefinder", "wave", "compileall", "timeit", "fileinput", "symtable", "_pyio", "_pydatetime",
)  # fmt: skip
_WANTED_LATE = ("encodings.utf_", "encodings.cp437", "encodings.cp950", "encodings.ascii", "encodings.latin_1")
#: Imported only on a computer with a disk, a screen and a network of its own.
_NEVER_IN_A_WORKER = ("platformdirs", "segno", "ctypes", "urllib.request")
#: New in Python 3.14.
_ZSTD = import_module("compression.zstd")
#: Its flags say that there is no source to compare it with.
_HEADER = MAGIC_NUMBER + b"\x01\0\0\0" + bytes(8)


def _compiled(source: bytes, name: str) -> bytes:
    # Pyodide's own modules read their docstrings.
    level = 0 if "pyodide" in name else 2
    return _HEADER + marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=level))


def _late_imports(module: str) -> Iterator[ast.Import | ast.ImportFrom]:
    tree = ast.parse(Path(str(sys.modules[module].__file__)).read_bytes())
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        for node in ast.walk(function):
            if isinstance(node, ast.Import | ast.ImportFrom):
                source = node.module if isinstance(node, ast.ImportFrom) else node.names[0].name
                yield from [] if source in _NEVER_IN_A_WORKER else [node]


def _import_everything() -> None:
    """Even what is imported inside a function, so that a missing module stops the build and not a learner."""
    for module in pkgutil.walk_packages(tutor.__path__, "tutor."):
        if not module.name.startswith(_OTHERS):
            import_module(module.name)
    seen: set[str] = set()
    while unseen := {name for name in sys.modules if name.startswith("tutor.")} - seen:
        seen |= unseen
        for name in sorted(unseen):
            exec(compile(ast.Module([*_late_imports(name)], []), name, "exec"), {})


def _use_everything() -> None:
    _import_everything()
    COMPILED_TEMPLATES.mkdir()
    Site(json.dumps({"address": "en/rules.html", "language": "zh-TW", "isReturn": False})).answer("{}")
    templates().cache = None
    for name in templates().list_templates():
        templates().get_template(name)


def _module_at(path: Path) -> str:
    return ".".join(path.with_suffix("").parts).removesuffix(".__init__")


def _app_files() -> Iterator[tuple[str, bytes]]:
    for path in sorted(each for each in APP.rglob("*") if each.is_file()):
        module = _module_at(path.relative_to(APP))
        if path.suffix != ".py":
            yield str(path), path.read_bytes()
        elif module in sys.modules or not module.startswith(_OTHERS):
            yield f"{path}c", _compiled(path.read_bytes(), str(path))


def _write_app(path: Path) -> None:
    """A line of JSON with each file's path and size, and then the files.

    Zstandard, unlike gzip, sees that a catalogue repeats text from megabytes before it. Pyodide's Python unpacks it.
    """
    files = dict(_app_files())
    index = json.dumps([[name, len(content)] for name, content in files.items()])
    path.write_bytes(_ZSTD.compress(b"".join([index.encode(), b"\n", *files.values()]), level=17))


def _write_library(whole: Path, path: Path) -> None:
    """What has been imported is compiled. The rest stays as source, in case something imports it late."""
    used, stored = set(sys.modules), io.BytesIO()
    with zipfile.ZipFile(whole) as sources, zipfile.ZipFile(stored, "w") as library:
        for name in sources.namelist():
            module, content = _module_at(Path(name)), sources.read(name)
            if name.endswith(".py") and module in used:
                name, content = f"{name}c", _compiled(content, name)
            elif module.partition(".")[0] in _UNUSED and not module.startswith(_WANTED_LATE):
                continue
            library.writestr(zipfile.ZipInfo(name), content)
    # Compressed as a whole, it is smaller, and the browser unpacks it faster than Python would.
    path.write_bytes(gzip.compress(stored.getvalue(), mtime=0))


def pack(folder: str) -> None:
    """The folder holds python_stdlib.zip, and gains app.zst and library.bin."""
    _use_everything()
    _write_library(Path(folder, "python_stdlib.zip"), Path(folder, "library.bin"))
    _write_app(Path(folder, "app.zst"))

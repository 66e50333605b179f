"""Builds the zip for teachers: the app and a Python for Windows, with launchers and licences. See docs/windows.md."""

import argparse
import json
import py_compile
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import Distribution, distributions
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
PYTHON = "3.11"
STEM = "python" + PYTHON.replace(".", "")
LAUNCHERS = {"開始 Start.cmd": "tutor web", "終端機版 Terminal.cmd": "tutor"}
READ_ME = "請先看我 Read me.txt"
#: Windows 10 has a C runtime of its own, and the app has no use for the others.
UNUSED_PACKAGES = {"ucrt", "tk", "vcomp14"}
UNUSED_MODULES = {"__pycache__", "ensurepip", "idlelib", "lib2to3", "site-packages", "test", "tkinter", "turtledemo"}
UNUSED_EXTENSIONS = ("_test", "_ctypes_test", "_tkinter", "xxlimited")
WINDOWS = {"os_name": "nt", "sys_platform": "win32", "platform_system": "Windows", "platform_machine": "AMD64"}


def run(*command: str | Path) -> None:
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace")
    if done.returncode:
        sys.exit(f"{done.stdout}\nThis failed: {' '.join(map(str, command))}")


def add_python(program: Path, licences: Path, prefix: Path) -> list[str]:
    """Returns a line of credit for each package that it took something from."""
    channel = ["--override-channels", "--channel", "conda-forge"]
    run("micromamba", "create", "--yes", "--prefix", prefix, "--platform", "win-64", *channel, f"python={PYTHON}")
    credits = []
    for record in sorted(prefix.glob("conda-meta/*.json")):
        package = json.loads(record.read_text("utf-8"))
        binaries = [prefix / name for name in package["files"] if is_needed_binary(Path(name))]
        if package["name"] in UNUSED_PACKAGES or not binaries:
            continue
        for binary in binaries:
            shutil.copy(binary, program)
        if (texts := Path(package["extracted_package_dir"], "info", "licenses")).is_dir():
            shutil.copytree(texts, licences / package["name"])
        credits.append(f"{package['name']} {package['version']}: {package['license']}")
    zip_standard_library(prefix / "Lib", program / f"{STEM}.zip")
    # With this file, Python ignores the PYTHONPATH, the registry and the packages of any other Python on the laptop.
    (program / f"{STEM}._pth").write_text(f"{STEM}.zip\n.\npackages\n", "ascii")
    return credits


def is_needed_binary(path: Path) -> bool:
    if path.parent == Path("DLLs"):
        return path.suffix == ".pyd" and not path.name.startswith(UNUSED_EXTENSIONS)
    return path == Path("python.exe") or (path.suffix == ".dll" and path.parent in (Path(), Path("Library/bin")))


def zip_standard_library(library: Path, target: Path) -> None:
    """Compiled, and as one file, since Explorer is slow to unzip many."""
    with ZipFile(target, "w") as archive:
        for source in sorted(library.rglob("*.py")):
            if UNUSED_MODULES.isdisjoint((name := source.relative_to(library)).parts):
                compiled = source.with_suffix(".pyc")
                py_compile.compile(str(source), str(compiled), str(name), doraise=True)
                archive.write(compiled, name.with_suffix(".pyc"))


def add_app(packages: Path, licences: Path, wheels: Path) -> list[str]:
    """Returns a line of credit for each library."""
    run(sys.executable, "-m", "build", "--outdir", wheels, ROOT)
    platform = ["--platform", "win_amd64", "--python-version", PYTHON, "--only-binary", ":all:"]
    run(sys.executable, "-m", "pip", "install", "--no-compile", "--target", packages, *platform, *wheels.glob("*.whl"))
    # These hold paths of the machine that builds the zip.
    shutil.rmtree(packages / "bin")
    for origin in packages.glob("*.dist-info/direct_url.json"):
        origin.unlink()
    libraries = sorted(distributions(path=[str(packages)]), key=lambda library: library.name.lower())
    if missing := missing_on_windows(libraries):
        sys.exit(f"Windows also needs {', '.join(missing)}. Add that to the pip command in {Path(__file__).name}.")
    return [credit(library, licences) for library in libraries if library.name != "tabletop-tutor"]


def missing_on_windows(libraries: list[Distribution]) -> list[str]:
    """Whatever its --platform, pip reads markers as they hold on this machine."""
    requirements = [Requirement(line) for library in libraries for line in library.requires or ()]
    needed = {each.name for each in requirements if not each.marker or each.marker.evaluate({**WINDOWS, "extra": ""})}
    return sorted(set(map(canonicalize_name, needed)) - {canonicalize_name(library.name) for library in libraries})


def credit(library: Distribution, licences: Path) -> str:
    words = ("licen", "copying", "notice", "authors")
    texts = [file for file in library.files or () if any(word in file.as_posix().lower() for word in words)]
    texts = [file for file in texts if file.parts[0].endswith(".dist-info")]
    if not texts:
        sys.exit(f"The wheel of {library.name} has no licence to pass on.")
    for file in texts:
        target = licences.joinpath(library.name, *(part for part in file.parts[1:] if part != "licenses"))
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file.locate(), target)
    return f"{library.name} {library.version}: {library.metadata['License-Expression'] or 'see its folder'}"


def write_for_windows(path: Path, text: str, encoding: str = "utf-8-sig") -> None:
    path.write_text(text, encoding, newline="\r\n")


def build(folder: Path, scratch: Path) -> Path:
    top = scratch / "top"
    program, licences = top / "program", top / "licences"
    program.mkdir(parents=True)
    credits = add_python(program, licences, scratch / "python")
    credits += add_app(program / "packages", licences, scratch / "wheels")
    (app,) = distributions(name="tabletop-tutor", path=[str(program / "packages")])
    write_for_windows(licences / "index.txt", "\n".join(credits) + "\n")
    write_for_windows(top / READ_ME, (HERE / "read-me.txt").read_text("utf-8").format(version=app.version))
    launcher = (HERE / "launcher.cmd").read_text("utf-8")
    for name, command in LAUNCHERS.items():
        write_for_windows(top / name, launcher.format(module_and_command=command), "cp950")
    folder.mkdir(parents=True, exist_ok=True)
    target = folder / f"tabletop-tutor-{app.version}-windows.zip"
    with ZipFile(target, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(top.rglob("*")):
            if path.is_file():
                archive.write(path, path.relative_to(top))
    return target


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "dist", help="where to put it; default: dist")
    folder = parser.parse_args().folder
    if not sys.version.startswith(f"{PYTHON}."):
        sys.exit(f"Run this with Python {PYTHON}, since it compiles the standard library for the Python in the zip.")
    if not shutil.which("micromamba"):
        sys.exit("This needs micromamba on the PATH, to fetch Python from conda-forge.")
    with tempfile.TemporaryDirectory() as scratch:
        print(build(folder, Path(scratch)))


if __name__ == "__main__":
    main()

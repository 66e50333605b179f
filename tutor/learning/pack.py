"""A pack: a folder of a teacher's own lessons and scenarios. It is only ever read as text, and only inside itself."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from tutor.games import game_ids, load_game
from tutor.i18n import Words, msg
from tutor.i18n.catalogue import PACK
from tutor.learning.course import Chapter, Course, Unit
from tutor.tables.problems import InvalidFile, Problem
from tutor.tables.reading import Reader
from tutor.tables.source import Source

MANIFEST, FORMAT, MOST_FILES = "pack.toml", 1, 500
_KINDS: dict[str, Literal["lesson", "scenario"]] = {".md": "lesson", ".toml": "scenario"}


@dataclass(frozen=True)
class Pack:
    folder: Path
    course: Course
    rulings: Mapping[str, str]
    #: The files that could not be loaded. The rest are in the course.
    broken: list[InvalidFile]


def load_pack(folder: Path) -> Pack:
    """Raises InvalidFile only if there is no folder to read."""
    try:
        files = sorted((path for path in folder.iterdir() if _is_content(path)), key=lambda path: path.name.casefold())
    except OSError:
        raise InvalidFile(str(folder), [Problem(msg("This is not a folder that can be read."))]) from None
    if len(files) > MOST_FILES:
        raise InvalidFile(
            str(folder), [Problem(msg("A pack may hold {most} files at most. Split it up.", most=MOST_FILES))]
        )
    outside = Problem(msg("This links to something outside the pack, so it is not read."))
    broken = [
        InvalidFile(str(path), [outside]) for path in files if not path.resolve().is_relative_to(folder.resolve())
    ]
    files = [path for path in files if all(error.file != str(path) for error in broken)]
    manifest = next((path for path in files if path.name.casefold() == MANIFEST), None)
    files = [path for path in files if path != manifest]
    settings = _read_manifest(manifest, files, broken) if manifest else {}
    order = settings.get("order", [])
    files.sort(
        key=lambda path: next((at for at, name in enumerate(order) if name in (path.name, path.stem)), len(order))
    )
    units = tuple(_load_units(folder, files, settings, broken))
    title: Words = settings.get("title") or msg("The teacher's lessons")
    course = Course(units[0].game if units else game_ids()[0], (Chapter(title, folder, units),) if units else (), title)
    return Pack(folder, course, settings.get("rulings", {}), broken)


def _is_content(path: Path) -> bool:
    """Editors and other systems leave hidden files and lock files beside the real ones."""
    return (
        path.suffix.lower() in _KINDS
        and not path.name.startswith((".", "~$"))
        and (path.is_file() or path.is_symlink())
    )


def _read_manifest(path: Path, files: list[Path], broken: list[InvalidFile]) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    try:
        reader = Reader(Source.read(path), f"{PACK}{path.parent.resolve()}")
        top = reader.table((), reader.source.data, ("format", "title", "language", "game", "order", "rulings"))
        reader.require_format(top.get("format", FORMAT), FORMAT)
        switches = {switch: values for game in game_ids() for switch, values in load_game(game).switches.items()}
        names = [name for file in files for name in (file.stem, file.name)]
        settings = {
            "title": reader.text(("title",), top.get("title", "")),
            "language": reader.string(("language",), top.get("language", "")),
            "game": reader.word(("game",), top["game"], game_ids()) if "game" in top else None,
            "order": reader.words(("order",), top.get("order", []), names),
            "rulings": reader.rulings(top.get("rulings", {}), switches),
        }
        reader.finish()
    except InvalidFile as error:
        broken.append(error)
    return settings


def _load_units(
    folder: Path, files: list[Path], settings: Mapping[str, Any], broken: list[InvalidFile]
) -> Iterator[Unit]:
    """A lesson is about the pack's `game`, or else that of the nearest scenario after it, or before it."""

    def unit(path: Path, game: str) -> Unit:
        name = f"{folder.resolve().name}/{path.stem}"
        return Unit(
            game,
            _KINDS[path.suffix.lower()],
            name,
            path,
            f"{PACK}{folder.resolve()}",
            house_rules=tuple(settings.get("rulings", {}).items()),
        )

    games: dict[Path, str] = {}
    for path in (path for path in files if path.suffix.lower() == ".toml"):
        try:
            games[path] = unit(path, "").scenario.table.game.id
        except InvalidFile as error:
            broken.append(error)
    for at, path in enumerate(files):
        if path in games:
            yield unit(path, games[path])
        elif path.suffix.lower() == ".md":
            nearest = (games[other] for other in (*files[at:], *files[:at][::-1]) if other in games)
            lesson = unit(path, settings.get("game") or next(nearest, game_ids()[0]))
            try:
                _ = lesson.lesson
            except InvalidFile as error:
                broken.append(error)
            else:
                yield lesson

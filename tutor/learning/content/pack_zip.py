"""A pack as one zip."""

import re
import shutil
import tempfile
from hashlib import sha256
from pathlib import Path, PurePosixPath

from tutor.files.given import NO_SUCH_FILE, read_bounded
from tutor.files.zipping import MOST_BYTES, refusal, unzipped
from tutor.folders import store_path
from tutor.i18n import Listing, msg
from tutor.learning.content.pack import MANIFEST, MOST_FILES, too_many_files
from tutor.learning.content.pack_identity import ID_FILE

CONTENT = re.compile(r"[^/]+\.(md|toml)", re.I)
IMAGE = re.compile(r".+\.(png|jpe?g|gif|webp|svg)", re.I)
CATALOGUE = re.compile(r"locale/[^/]+/LC_MESSAGES/pack\.po")
#: Kept so that `check` can say what is wrong with its name.
_MISNAMED = re.compile(r"[^/]+\.(md|toml)\.txt", re.I)


def belongs_in_pack(path: str) -> bool:
    return path == ID_FILE or any(kind.fullmatch(path) for kind in (CONTENT, IMAGE, CATALOGUE, _MISNAMED))


def count_content(paths: list[str]) -> int:
    return len({path.casefold() for path in paths if CONTENT.fullmatch(path)} - {MANIFEST})


def pack_in_zip(data: bytes, name: str) -> dict[str, bytes]:
    """The pack's files by their paths in it, whatever folders enclose it. Raises InvalidFile."""
    files = {PurePosixPath(path): content for path, content in unzipped(data, name).items()}
    content = [path for path in files if CONTENT.fullmatch(path.name) or _MISNAMED.fullmatch(path.name)]
    # A note to the reader may lie beside the pack's folder.
    content = [path for path in content if path.stem.casefold() != "readme"] or content
    if not content:
        raise refusal(name, msg("There is no lesson, scenario or unit in this zip."))
    depth = min(len(path.parts) for path in content)
    root, *others = sorted({path.parent for path in content if len(path.parts) == depth})
    if others:
        folders = Listing([str(folder) for folder in (root, *others[:4])])
        raise refusal(name, msg("This zip holds several packs: {folders}. Zip each by itself.", folders=folders))
    inside = {str(path.relative_to(root)): each for path, each in files.items() if path.is_relative_to(root)}
    if (count := count_content(list(inside))) > MOST_FILES:
        raise refusal(name, too_many_files(count))
    return {path: each for path, each in inside.items() if belongs_in_pack(path)}


def read_zip(path: Path) -> bytes:
    """Raises InvalidFile."""
    if not path.is_file():
        raise refusal(str(path), NO_SUCH_FILE)
    return read_bounded(path, MOST_BYTES, str(path))


def unpacked_copy(path: Path) -> Path:
    """Raises InvalidFile or OSError."""
    return unpack(read_zip(path), str(path), store_path().parent / "packs")


def unpack(data: bytes, name: str, parent: Path) -> Path:
    """A folder in `parent` that holds the zip's pack. The same zip always gives the same folder."""
    folder = parent / sha256(data).hexdigest()[:16]
    if not folder.is_dir():
        files = pack_in_zip(data, name)
        folder.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(dir=folder.parent))
        try:
            for path, content in files.items():
                (draft / path).parent.mkdir(parents=True, exist_ok=True)
                (draft / path).write_bytes(content)
            draft.rename(folder)
        except OSError:
            shutil.rmtree(draft, ignore_errors=True)
            # Another window may have unpacked it first.
            if not folder.is_dir():
                raise
    return folder

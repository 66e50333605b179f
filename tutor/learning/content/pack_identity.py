"""What tells one pack from another, whatever its folder is called and wherever it is copied."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

ID_FILE = "pack-id.txt"
_ID = "[0-9a-f]{16}"
_MOST_BYTES = 1 << 16


@dataclass(frozen=True)
class PackIdentity:
    id: str
    folder: Path
    #: What its folder is and was called. A store of version 3 knew a pack by that alone.
    former_names: tuple[str, ...]

    @classmethod
    def of(cls, folder: Path, files: Iterable[Path]) -> "PackIdentity":
        """The id that is written in the folder, or else one made from its files, which any copy of them shares."""
        path = folder / ID_FILE
        lines = [] if path.is_symlink() else _start_of(path).decode("utf-8-sig", "replace").splitlines()
        if lines and re.fullmatch(_ID, lines[0].strip()):
            return cls(lines[0].strip(), folder, tuple(dict.fromkeys([*lines[1:2], folder.name])))
        from hashlib import sha256

        contents = sorted(sha256(b"".join(_start_of(file).split())).digest() for file in files)
        return cls(sha256(b"".join(contents)).hexdigest()[:16], folder, (folder.name,))

    def current(self, material_id: str) -> str:
        """The id in a stored route or a class's assignment, as it would be written now."""
        name, _, stem = material_id.rpartition("/")
        return f"{self.id}/{stem}" if name in self.former_names else material_id

    def write_down(self) -> bool:
        """So that the id outlasts edits. False if it is not in the folder and cannot be put there."""
        path = self.folder / ID_FILE
        with suppress(OSError), path.open("xb") as file:
            file.write(f"{self.id}\n{self.folder.name}\n".encode(errors="replace"))
        return not path.is_symlink() and self.id.encode() in _start_of(path)


def without_pack_id(material_id: str) -> str:
    """What to call a material whose pack is not at hand."""
    return re.sub(f"^{_ID}/", "", material_id)


def _start_of(path: Path) -> bytes:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(_MOST_BYTES)
    return b""

"""A lesson's images. They come only from inside its pack, and only in formats that can hold no script."""

import os
import re
from base64 import b64encode
from pathlib import Path
from typing import NamedTuple

from tutor.i18n import Words, msg

MAX_MEGABYTES, MOST_IMAGES = 1, 12
_MAX_BYTES = MAX_MEGABYTES << 20
_SIGNATURES = {"png": rb"\x89PNG\r\n\x1a\n", "jpeg": rb"\xff\xd8\xff", "gif": rb"GIF8[79]a", "webp": rb"RIFF....WEBP"}


class Image(NamedTuple):
    content: bytes = b""
    format: str = ""
    #: Why there is nothing to show.
    fault: Words = ""

    @property
    def address(self) -> str:
        """It holds the image itself, so a page needs no server for it."""
        return f"data:image/{self.format};base64,{b64encode(self.content).decode()}"


def _as_on_windows(folder: Path, name: str) -> Path:
    """With either slash and in any case, so that a pack made there works anywhere."""
    path = folder
    for part in re.split(r"[\\/]", name):
        if not (path / part).exists() and path.is_dir():
            part = next((each.name for each in path.iterdir() if each.name.casefold() == part.casefold()), part)
        path /= part
    return path


def read_image(folder: Path | None, name: str) -> Image:
    outside = Image(fault=msg('The image "{name}" is outside the pack. Put a copy beside the lesson.', name=name[:80]))
    if folder is None or re.match(r"[\\/]|\w+:", name) or ".." in re.split(r"[\\/]", name):
        return outside
    content = None
    try:
        path = Path(os.path.realpath(_as_on_windows(folder, name)))
        if not path.is_relative_to(folder.resolve()):
            return outside
        if path.is_file():
            with path.open("rb") as file:
                content = file.read(_MAX_BYTES + 1)
    except (OSError, ValueError):
        pass
    if content is None:
        return Image(fault=msg('The image "{name}" is not in the pack. Check its name.', name=name))
    if len(content) > _MAX_BYTES:
        return Image(fault=msg('The image "{name}" is over {most} MB. Make it smaller.', name=name, most=MAX_MEGABYTES))
    for image_format, signature in _SIGNATURES.items():
        if re.match(signature, content, re.S):
            return Image(content, image_format)
    return Image(fault=msg('The image "{name}" is not a PNG, JPEG, GIF or WebP. Save it as one.', name=name))

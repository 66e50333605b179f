"""A lesson's image in half blocks."""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageOps
from textual.content import Content

from tutor.terminal.dots import dots, halves

MOST_ROWS, MOST_DOTS = 16, 25_000_000


@lru_cache(maxsize=12)
def mosaic(content: bytes, width: int) -> tuple[Content, ...]:
    """No lines, if the image is damaged or too large to unpack."""
    try:
        with Image.open(BytesIO(content), formats=("PNG", "JPEG", "GIF", "WEBP")) as image:
            if image.width * image.height > MOST_DOTS:
                return ()
            small = ImageOps.exif_transpose(image).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return ()
    small.thumbnail((width, 2 * MOST_ROWS))
    paper = Image.new("RGB", (small.width, small.height + small.height % 2), "white")
    paper.paste(small, mask=small)
    return tuple(dots(*row) for row in halves(paper.convert("RGBA").tobytes(), paper.width))

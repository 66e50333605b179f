"""The games' pictures, a few dots high."""

from functools import lru_cache
from io import BytesIO
from typing import Literal, TypeAlias

from PIL import Image, ImageFilter, ImageOps
from resvg_py import svg_to_bytes

from tutor.wording.pictures import picture

Pose: TypeAlias = Literal["", "asleep", "faded", "fallen"]

#: In dots. Below the least, one animal looks like another.
LEAST, _FINE = 8, 24
_OVERSIZE = 4


@lru_cache(maxsize=256)
def sprite(name: str, size: int, pose: Pose = "") -> Image.Image:
    """Square, and blank if there is no such picture. Each dot is either clear or solid. It is shared: copy it."""
    if pose:
        upright = sprite(name, size)
        shades = ("#10142e", "#6672b8") if pose == "asleep" else ("#2b2233", "#d8d8d8")
        posed = ImageOps.colorize(upright.convert("L"), *shades)
        posed.putalpha(upright.getchannel("A"))
        return posed.rotate(90) if pose == "fallen" else posed
    if not (svg := picture(name)):
        return Image.new("RGBA", (size, size))
    if size < _FINE:
        # An outline thinner than a dot only muddies the colours.
        svg = svg.replace('stroke-width="2.5"', 'stroke-width="1.2"', 1)
    return in_dots(svg, size, size)


def in_dots(svg: str, width: int, height: int) -> Image.Image:
    png = svg_to_bytes(svg_string=svg, width=width * _OVERSIZE, height=height * _OVERSIZE, skip_system_fonts=True)
    with Image.open(BytesIO(png), formats=("PNG",)) as large:
        small = large.convert("RGBA").resize((width, height), Image.Resampling.LANCZOS)
    sharp = small.convert("RGB").filter(ImageFilter.UnsharpMask(1, 60 if height < _FINE else 20, 0))
    sharp.putalpha(small.getchannel("A").point([0] * 120 + [255] * 136))
    return sharp

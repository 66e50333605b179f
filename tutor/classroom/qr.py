"""A QR code in half-block characters, to be shown black on white."""

import segno

_BLOCKS = " ▄▀█"


def qr_lines(text: str) -> list[str]:
    rows = [list(row) for row in segno.make(text, error="l", micro=False).matrix_iter(border=2)]
    rows += [[0] * len(rows[0])] * (len(rows) % 2)
    return [
        "".join(_BLOCKS[2 * bool(top) + bool(bottom)] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]

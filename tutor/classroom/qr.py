"""QR codes for our addresses."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import segno

_BLOCKS = " ▄▀█"


def qr_code(address: str) -> "segno.QRCode":
    """Many scan with LINE, which hands an address with this query to the phone's real browser."""
    import segno

    return segno.make(f"{address}{'&' if '?' in address else '?'}openExternalBrowser=1", error="l", micro=False)


def qr_lines(address: str) -> list[str]:
    """In half-block characters, to be shown black on white."""
    rows = [list(row) for row in qr_code(address).matrix_iter(border=2)]
    rows += [[0] * len(rows[0])] * (len(rows) % 2)
    return [
        "".join(_BLOCKS[2 * bool(top) + bool(bottom)] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]

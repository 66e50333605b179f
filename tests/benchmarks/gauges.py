"""Readings of a server in another process (Linux), and of waits."""

import os
import re
import statistics
from pathlib import Path


def megabytes(pid):
    """A page that is shared with other processes counts in part, as the machine feels it."""
    return int(re.search(r"Pss:\s+(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())[1]) / 1024


def processor_seconds(pid):
    """Unlike a wait, this leaves out the time that the machine gives to other work."""
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def p95(waits):
    return statistics.quantiles(waits, n=20)[-1]


def spread(waits):
    return f"median {statistics.median(waits) * 1000:.0f} ms, p95 {p95(waits) * 1000:.0f} ms, over {len(waits):,} taps"

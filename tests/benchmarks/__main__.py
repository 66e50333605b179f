"""python -m tests.benchmarks [PART ...]. It needs Linux or macOS, and pip install -e ".[benchmark]"."""

import compileall
import sys
from importlib import import_module

from tests.support import ROOT

PARTS = ("speed", "random_play", "memory", "tenfold")

# As pip does on installing, and as it did for Textual.
compileall.compile_dir(ROOT / "tutor", quiet=1)
for part in sys.argv[1:] or PARTS:
    print(part)
    for line in import_module(f"tests.benchmarks.{part}").report():
        print(f"  {line}", flush=True)

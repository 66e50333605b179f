"""The real program in a pseudo-terminal. It needs Linux or macOS."""

import os
import pty
import select
import subprocess
import sys
import termios
import time
from contextlib import contextmanager

from tests.support import ROOT

UP, DOWN, RIGHT, ENTER, ESCAPE, UNDO = "\x1b[A", "\x1b[B", "\x1b[C", "\r", "\x1b", "\x1a"
PAGE_UP, PAGE_DOWN, F1, F2, F3, F4, F7 = "\x1b[5~", "\x1b[6~", "\x1bOP", "\x1bOQ", "\x1bOR", "\x1bOS", "\x1b[18~"
HOME, END = "\x1b[H", "\x1b[F"
PATIENCE = 60


def resident_megabytes(pid):
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) / 1024


class Terminal:
    def __init__(self, descriptor, process):
        self._descriptor, self.process, self.output = descriptor, process, b""

    def read(self, wait):
        """Whether anything was painted in that time."""
        if ready := bool(select.select([self._descriptor], [], [], wait)[0]):
            self.output += os.read(self._descriptor, 1 << 16)
        return ready

    def wait_for(self, text):
        while text not in self.output:
            assert self.read(PATIENCE), self.output[-2000:]

    @property
    def megabytes(self):
        return resident_megabytes(self.process.pid)

    def type(self, keys):
        self.output = b""
        os.write(self._descriptor, keys.encode())

    def press(self, key, quiet=0.12):
        """The seconds from the key to the last paint before the screen is still, or None if it paints nothing."""
        started, painted = time.perf_counter(), None
        self.type(key)
        while self.read(quiet if painted else 1):
            painted = time.perf_counter()
        return painted and painted - started


@contextmanager
def launched(arguments, home, folder=ROOT, **variables):
    """Python with these arguments, at 80×24, once it has painted its keys. It is killed on the way out."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    environment = {**os.environ, "TABLETOP_TUTOR_HOME": str(home), "TERM": "xterm-256color", **variables}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with subprocess.Popen([sys.executable, *map(str, arguments)], env=environment, cwd=folder, **streams) as process:
        os.close(theirs)
        try:
            terminal = Terminal(ours, process)
            terminal.wait_for(b"F1")
            yield terminal
        finally:
            process.kill()
            os.close(ours)

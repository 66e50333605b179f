"""A Taiwanese teacher's Windows laptop, as near as Wine comes: code page 950, and Chinese in every path."""

import os
import re
import subprocess
import time
from contextlib import contextmanager
from pathlib import PureWindowsPath

FOLDER = PureWindowsPath(r"C:\王老師\桌面\tabletop tutor (1)")
PYTHON = FOLDER / "program" / "python.exe"
START, TERMINAL = "開始 Start.cmd", "終端機版 Terminal.cmd"
PATIENCE = 180


def wait_until(found):
    deadline = time.monotonic() + PATIENCE
    while not (result := found()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


class Laptop:
    def __init__(self, scratch):
        self._prefix, self._opened = scratch / "prefix", scratch / "opened"
        for name in ("locales", "bin"):
            (scratch / name).mkdir()
        subprocess.run(["localedef", "-i", "zh_TW", "-f", "UTF-8", scratch / "locales/zh_TW.UTF-8"], check=True)
        # Wine hands an address that Windows is asked to open to xdg-open.
        (opener := scratch / "bin/xdg-open").write_text(f'#!/bin/sh\necho "$1" > "{self._opened}"\n')
        opener.chmod(0o755)
        self._variables = {
            "PATH": f"{opener.parent}:{os.environ['PATH']}", "HOME": str(scratch), "TERM": "xterm-256color",
            "LOCPATH": str(scratch / "locales"), "LC_ALL": "zh_TW.UTF-8",
            "WINEPREFIX": str(self._prefix), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree=;mshtml=",
        }  # fmt: skip

    def switch_on(self):
        self._prefix.mkdir()
        self._quietly("wineserver", "--persistent").check_returncode()
        self._quietly("wine", "winecfg", "-v", "win10").check_returncode()

    def switch_off(self):
        """Ends this prefix's wineserver, and with it every program there."""
        self._quietly("wineserver", "--kill")
        self._quietly("wineserver", "--wait")

    def _quietly(self, *command):
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        return subprocess.run(command, env=self._variables, timeout=3 * PATIENCE, **streams)

    def path(self, windows_path):
        """Where a path on C: or on a network share is on this machine."""
        path = PureWindowsPath(windows_path)
        drive = "drive_c" if path.drive == "C:" else "dosdevices/unc" + path.drive[1:].replace("\\", "/")
        return self._prefix.joinpath(drive, *path.parts[1:])

    @contextmanager
    def running(self, *command, variables=None, **streams):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        how = {"env": {**self._variables, **(variables or {})}, "cwd": self.path("C:/"), **pipes, **streams}
        with subprocess.Popen(["wine", *map(str, command)], **how) as process:
            try:
                yield process
            finally:
                process.kill()

    def run(self, *command, **how):
        """The exit status, standard output and standard error."""
        with self.running(*command, **how) as process:
            out, err = process.communicate(b"\r\n", PATIENCE)
        return process.returncode, (out or b"").decode("cp950"), err.decode("cp950")

    @contextmanager
    def console(self, *command, **how):
        """A program in a console window of 80×24, which is then closed with no warning."""
        import pty
        import termios

        from tests.pty_app import Terminal

        ours, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, (24, 80))
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        try:
            with self.running(*command, **how, **streams) as process:
                yield Terminal(ours, process)
        finally:
            self.run("taskkill", "/f", "/im", "python.exe")
            os.close(ours)
            os.close(theirs)

    def opened_address(self):
        """What the default browser is next asked to open."""
        address = wait_until(lambda: self._opened.exists() and self._opened.read_text().strip())
        self._opened.unlink()
        return address

    @contextmanager
    def serving(self, *options, **how):
        """The address and the code of a class that `serve` has started."""
        try:
            with self.running(PYTHON, "-m", "tutor", "serve", "--port", 0, *options, **how) as process:
                line = process.stdout.readline().decode("cp950")
                assert line, process.stderr.read().decode("cp950")
                yield re.search(r"http://[\d.:]+/", line)[0], re.search(r"\d{6}", line)[0]
        finally:
            self.run("taskkill", "/f", "/im", "python.exe")

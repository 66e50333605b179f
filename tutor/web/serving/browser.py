"""Opens an address in this computer's browser."""

import os
import subprocess
import sys
import threading


def open_browser(address: str) -> None:
    """`webbrowser` waits for some browsers, and would run a text browser in our terminal, so it is kept apart."""
    # Without TERM it does not look for a text browser, and one named in BROWSER has no terminal to take.
    environment = {name: value for name, value in os.environ.items() if name != "TERM"}
    nowhere = subprocess.DEVNULL
    opener = subprocess.Popen(
        [sys.executable, "-I", "-m", "webbrowser", "-t", address],
        stdin=nowhere, stdout=nowhere, stderr=nowhere, env=environment, start_new_session=True,
    )  # fmt: skip
    threading.Thread(target=opener.wait, daemon=True).start()

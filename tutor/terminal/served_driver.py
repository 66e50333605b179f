"""Textual's driver for a browser, with a way of reading keys that works on Windows too."""

import os
from collections.abc import Iterator
from queue import Empty, SimpleQueue
from threading import Thread

from textual import messages
from textual.drivers._input_reader import InputReader
from textual.drivers.web_driver import WebDriver

#: Seconds without input after which the driver is woken, so that it can take a lone Escape for that key.
PAUSE = 0.1
STDIN = 0


class PipeReader(InputReader):
    """On Windows, Textual's own cannot stop waiting for a pipe, to pass on an Escape or to let the app end."""

    def __init__(self) -> None:
        # None is the end.
        self._arrived: SimpleQueue[bytes | None] = SimpleQueue()

    def _read(self) -> None:
        try:
            while data := os.read(STDIN, 1024):
                self._arrived.put(data)
        finally:
            self.close()

    def close(self) -> None:
        self._arrived.put(None)

    def __iter__(self) -> Iterator[bytes]:
        Thread(target=self._read, daemon=True).start()
        while True:
            try:
                data = self._arrived.get(timeout=PAUSE)
            except Empty:
                data = b""
            if data is None:
                return
            yield data


class ServedDriver(WebDriver):
    def start_application_mode(self) -> None:
        self._input_reader.close()
        self._input_reader = PipeReader()
        super().start_application_mode()

    def run_input_thread(self) -> None:
        super().run_input_thread()
        # If the server has died, nobody else will end this process.
        if not self.exit_event.is_set():
            self._app.post_message(messages.ExitApp())

"""One pupil's copy of the app, joined to their browser through textual-serve."""

import asyncio
import contextlib
import json
import os
import sys
from collections.abc import Awaitable, Callable, Sequence

from aiohttp import WSMsgType, web
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

from tutor.folders import CODE, IS_CHECKOUT
from tutor.i18n import msg
from tutor.learning.progress.store import Statement
from tutor.web.serving import replies

#: A pupil's app is closed after so many seconds without a touch, and killed if it takes longer than this to close.
IDLE, CLOSING = 45 * 60, 5
MOST_COLUMNS, MOST_ROWS = 250, 100
#: The close codes after which the page says why, and does not reconnect by itself. class.js knows them too.
GONE_IDLE, CLASS_ENDED, JOINED_ELSEWHERE = 4000, 4001, 4002
#: The terminal's script sets styles of its own.
_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; connect-src 'self' ws://{host}; frame-ancestors 'none'"


def terminal_page(request: web.Request, languages: Sequence[str], pupil: str) -> web.Response:
    words = {
        "title": msg("Tabletop Tutor"),
        "loading": msg("Getting ready…"),
        "closed": msg("Not connected. Tap here to go on where you were."),
        "ended": msg("The class is over."),
        "elsewhere": msg("You have joined on another tablet. Tap here to use this one."),
        "left": msg("You have signed out."),
        "keyboard": msg("Keyboard on/off"),
        "leave": msg("Sign out"),
    }
    response = replies.page(request, "table.html", languages, 200, words=words, host=request.host, pupil=pupil)
    response.headers["Content-Security-Policy"] = _POLICY.format(host=request.host)
    return response


def _size(width: object, height: object) -> tuple[int, int]:
    return max(1, min(int(str(width)), MOST_COLUMNS)), max(1, min(int(str(height)), MOST_ROWS))


class Terminal(AppService):
    def __init__(
        self,
        socket: web.WebSocketResponse,
        arguments: Sequence[str],
        hand_over: Callable[[Sequence[Statement]], Awaitable[None]],
    ) -> None:
        """`hand_over` takes what the app could not save before it closed."""
        super().__init__(
            "",
            write_bytes=socket.send_bytes,
            write_str=socket.send_str,
            close=self.hang_up,
            download_manager=DownloadManager(),
        )
        self.socket, self._arguments = socket, arguments
        self.ended, self._is_hung_up = asyncio.Event(), False
        self._hand_over = hand_over
        self.unsaved: list[Statement] = []

    async def on_meta(self, data: bytes) -> None:
        match json.loads(data):
            case {"type": "unsaved", "statements": statements}:
                self.unsaved = [(query, values) for query, values in statements]
            case _:
                await super().on_meta(data)

    async def on_data(self, payload: bytes) -> None:
        """The app's last word may come after the tablet has gone, so the reading must go on."""
        with contextlib.suppress(ConnectionError):
            await super().on_data(payload)

    async def hang_up(self, code: int = 1000) -> None:
        self._is_hung_up = True
        if self.socket.prepared:
            await self.socket.close(code=code)

    def _build_environment(self, width: int = 80, height: int = 24) -> dict[str, str]:
        environment = super()._build_environment(width, height)
        if IS_CHECKOUT:
            # A copy may be installed too, and be older than the code that is running.
            environment["PYTHONPATH"] = os.pathsep.join(filter(None, [str(CODE), environment.get("PYTHONPATH")]))
        return environment

    async def _open_app_process(self, width: int = 80, height: int = 24) -> asyncio.subprocess.Process:
        # textual-serve would go through a shell, which must never see a folder's name. It reads stderr as UTF-8.
        pipe = asyncio.subprocess.PIPE
        self._process = await asyncio.create_subprocess_exec(
            sys.executable, "-P", "-X", "utf8", "-m", "tutor.terminal.pupil", *self._arguments,
            stdin=pipe, stdout=pipe, stderr=pipe, env=self._build_environment(width, height),
        )  # fmt: skip
        self._stdin = self._process.stdin
        return self._process

    async def run(self) -> None:
        try:
            await super().run()
        finally:
            await self.hang_up()

    async def serve(self, width: object, height: object) -> None:
        """Until the browser goes, falls idle, or sends something that no browser would."""
        if self._is_hung_up:
            await self.hang_up()
            return
        try:
            await self.start(*_size(width, height))
            async with asyncio.timeout(IDLE) as idle:
                async for message in self.socket:
                    if message.type is WSMsgType.TEXT and await self._pass_on(*json.loads(message.data)):
                        idle.reschedule(asyncio.get_running_loop().time() + IDLE)
        except TimeoutError:
            await self.hang_up(GONE_IDLE)
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError, ConnectionError):
            await self.hang_up()
        finally:
            await asyncio.shield(self._close_process())

    async def _pass_on(self, kind: str, data: object = None) -> bool:
        """Whether the message shows that someone is there."""
        if kind == "stdin" and isinstance(data, str):
            return await self.send_bytes(data.encode())
        if kind == "resize" and isinstance(data, dict):
            await self.set_terminal_size(*_size(data["width"], data["height"]))
        elif kind == "ping":
            await self.socket.send_json(["pong", data])
        return False

    async def _close_process(self) -> None:
        if process := self._process:
            await self.send_meta({"type": "quit"})
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(process.wait(), CLOSING)
            if process.returncode is None:
                process.kill()
                await process.wait()
        if self._task:
            await asyncio.wait([self._task], timeout=CLOSING)
        if self.unsaved:
            await self._hand_over(self.unsaved)
            self.unsaved = []
        self.ended.set()

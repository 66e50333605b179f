"""The class server. No process is started for anyone who has not given the class code and their PIN."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import ifaddr
import textual_serve
from aiohttp import web

from tutor.classroom.gate import Gate, plain
from tutor.classroom.rendering import PAGES, render
from tutor.classroom.roster import ClassFull, Pupil, Roster
from tutor.classroom.terminal import CLASS_ENDED, JOINED_ELSEWHERE, Terminal
from tutor.files.problems import InvalidFile
from tutor.files.typed_text import fold
from tutor.i18n import Words, msg
from tutor.learning.progress.learner import MAX_NAME_LENGTH

USUAL_PORT, MOST_CLIENTS, PIN_LENGTH, COOKIE = 8000, 40, 4, "tabletop-tutor"
#: Seconds between checks that each connected pupil is still on the roster, and between heartbeats.
PATROL, HEARTBEAT = 2.0, 15.0
_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; connect-src 'self' ws://{host}; frame-ancestors 'none'"
_FULL = msg("The class is full. Ask your teacher, or try again when someone has left.")


def network_address() -> str:
    """This computer's address on the network that it is connected to."""
    addresses = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str))
    usable = [address for address in addresses if not address.startswith(("127.", "169.254."))]
    # Virtual adapters, such as those of WSL and VirtualBox, mostly sit in 172.x and 192.168.56.x.
    return min(usable, key=lambda address: address.startswith(("172.", "192.168.56.")), default="127.0.0.1")


class ClassServer:
    def __init__(
        self, roster: Roster, languages: Sequence[str], host: str, port: int, pack: Path | None = None
    ) -> None:
        self.roster, self.languages, self.host, self.port, self.pack = roster, languages, host, port, pack
        self.gate = Gate(host)
        self.terminals: dict[str, Terminal] = {}
        app = web.Application(middlewares=[self._guard], client_max_size=4096)
        app.add_routes(
            [
                web.get("/", self._front),
                web.post("/", self._join),
                web.post("/leave", self._leave),
                web.get("/ws", self._connect),
                web.get("/class.js", self._script),
                web.static("/static", Path(textual_serve.__file__).with_name("static")),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)

    async def start(self) -> Words | None:
        """Returns what is wrong, if the roster or the address cannot be used."""
        try:
            # What the last lesson was sent to is not this lesson's work.
            self.roster.remember("assignment", "")
        except InvalidFile as error:
            return error
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, self.host, self.port).start()
        except (OSError, OverflowError, UnicodeError):
            await self._runner.cleanup()
            return msg(
                "A class cannot be started at {host}, port {port}. The port may be in use: try another.",
                host=self.host,
                port=self.port,
            )
        self.port = self._runner.addresses[0][1]
        return None

    async def stop(self) -> None:
        terminals = list(self.terminals.values())
        await asyncio.gather(*(terminal.hang_up(CLASS_ENDED) for terminal in terminals))
        await asyncio.gather(*(terminal.ended.wait() for terminal in terminals))
        await self._runner.cleanup()

    @cached_property
    def url(self) -> str:
        host = network_address() if self.host in ("0.0.0.0", "::") else self.host
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}/"

    @web.middleware
    async def _guard(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        if not self.gate.is_ours(request.host, request.headers.get("Origin")):
            raise web.HTTPForbidden
        try:
            return await handler(request)
        except InvalidFile:
            return self._form(
                request, 503, msg("Your teacher's computer cannot save just now. Please tell your teacher.")
            )

    def _page(self, request: web.Request, name: str, status: int = 200, **values: object) -> web.Response:
        headers = {"Content-Security-Policy": _POLICY.format(host=request.host), "Cache-Control": "no-store"}
        return web.Response(
            text=render(name, self.languages, **values), status=status, content_type="text/html", headers=headers
        )

    def _form(
        self, request: web.Request, status: int = 200, problem: Words = "", name: str = "", code: str = ""
    ) -> web.Response:
        words = {
            "title": msg("Tabletop Tutor"),
            "code": msg("Class code"),
            "name": msg("Seat number or nickname"),
            "pin": msg("PIN: four digits"),
            "note": msg("The first time, make up a PIN and remember it."),
            "join": msg("Join"),
        }
        return self._page(
            request,
            "join.html",
            status,
            words=words,
            problem=problem,
            typed_name=name,
            code=code,
            longest=MAX_NAME_LENGTH,
        )

    def _pupil(self, request: web.Request) -> Pupil | None:
        return self.roster.bearer_of(request.cookies.get(COOKIE, ""))

    def _has_room_for(self, pupil: Pupil) -> bool:
        return pupil.id in self.terminals or len(self.terminals) < MOST_CLIENTS

    async def _script(self, request: web.Request) -> web.FileResponse:
        return web.FileResponse(PAGES / "class.js", headers={"Content-Type": "text/javascript"})

    async def _front(self, request: web.Request) -> web.Response:
        pupil = self._pupil(request)
        if pupil is None:
            return self._form(request)
        if not self._has_room_for(pupil):
            return self._form(request, 503, _FULL, pupil.name)
        words = {
            "title": msg("Tabletop Tutor"),
            "loading": msg("Getting ready…"),
            "closed": msg("Not connected. Tap here to go on where you were."),
            "ended": msg("The class is over. Your work is saved."),
            "elsewhere": msg("You have joined on another tablet. Tap here to use this one."),
            "keyboard": msg("Keyboard on/off"),
            "leave": msg("Sign out"),
        }
        return self._page(request, "table.html", words=words, host=request.host, pupil=pupil.name)

    async def _join(self, request: web.Request) -> web.Response:
        form = await request.post()
        name, pin, code = (
            " ".join(str(form.get("name", "")).split()),
            plain(form.get("pin", "")),
            plain(form.get("code", "")),
        )
        name = plain(name) if name.isdecimal() else name
        address, account = f"address {request.remote}", f"name {fold(name).lstrip('0')}"
        if self.gate.must_wait(address, account):
            return self._form(request, 429, msg("Too many wrong tries. Wait a minute, then try again."), name)
        if not self.gate.has_code(code):
            self.gate.note_failure(address)
            return self._form(request, 403, msg("That is not the class code. It is on your teacher's screen."), name)
        if not (
            fold(name)
            and len(name) <= MAX_NAME_LENGTH
            and name.isprintable()
            and len(pin) == PIN_LENGTH
            and pin.isdecimal()
        ):
            return self._form(
                request, 400, msg("Type your seat number or a short nickname, and a PIN of four digits."), name, code
            )
        try:
            token = self.roster.sign_in(name, pin)
        except ClassFull:
            return self._form(request, 503, _FULL, name, code)
        if token is None:
            self.gate.note_failure(address, account)
            return self._form(
                request, 403, msg("That name has another PIN. If you have forgotten it, ask your teacher."), name, code
            )
        response = web.Response(status=303, headers={"Location": "/"})
        response.set_cookie(COOKIE, token, httponly=True, samesite="Lax")
        return response

    async def _leave(self, request: web.Request) -> web.Response:
        response = web.Response(status=303, headers={"Location": "/"})
        response.del_cookie(COOKIE)
        return response

    async def _connect(self, request: web.Request) -> web.StreamResponse:
        pupil = self._pupil(request)
        if pupil is None:
            raise web.HTTPForbidden
        if not self._has_room_for(pupil):
            raise web.HTTPServiceUnavailable
        connection = web.WebSocketResponse(heartbeat=HEARTBEAT, max_msg_size=16_384, compress=False)
        arguments = [str(self.roster.folder), pupil.id, "+".join(self.languages), str(self.pack or "")]
        terminal, earlier = Terminal(connection, arguments), self.terminals.get(pupil.id)
        self.terminals[pupil.id] = terminal
        patrol = asyncio.create_task(self._patrol(request, terminal))
        try:
            await connection.prepare(request)
            if earlier:
                await earlier.hang_up(JOINED_ELSEWHERE)
                await earlier.ended.wait()
            await terminal.serve(request.query.get("width", 80), request.query.get("height", 24))
        finally:
            patrol.cancel()
            terminal.ended.set()
            if self.terminals.get(pupil.id) is terminal:
                del self.terminals[pupil.id]
            with suppress(InvalidFile):
                self.roster.sweep()
        return connection

    async def _patrol(self, request: web.Request, terminal: Terminal) -> None:
        """A pupil who has been deleted, or whose PIN has been reset, is disconnected."""
        while True:
            with suppress(InvalidFile):
                if not self._pupil(request):
                    break
            await asyncio.sleep(PATROL)
        await terminal.hang_up()

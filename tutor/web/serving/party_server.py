"""The server of a game among friends. The code is all that it asks, and the table is all that it gives."""

import asyncio
import re
from collections.abc import Mapping, Sequence
from concurrent.futures import wait
from functools import partial

from aiohttp import web

from tutor.i18n import Words, match_language, msg
from tutor.i18n.voice import Voice
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store
from tutor.learning.rooms.party.members import NotAdmitted
from tutor.learning.rooms.party.names import LONGEST_NAME
from tutor.learning.rooms.party.party import Party
from tutor.presenters.library import SharedLibrary
from tutor.presenters.session import Session
from tutor.presenters.surroundings import CannotStart, Guest, at_a_party
from tutor.web.labels import LABELS
from tutor.web.serving import replies
from tutor.web.serving.base_server import HOLD
from tutor.web.serving.doors.form import WAIT, Refused, form, name_in
from tutor.web.serving.doors.gate import CODES_FROM_ONE_ADDRESS, CODES_IN_ALL, Guesses, is_code, plain
from tutor.web.serving.guests import Device, Guests
from tutor.web.serving.hosting import HostedVisit
from tutor.web.serving.open_server import OpenServer, mark_tablet
from tutor.web.serving.ticker import Ticker
from tutor.web.serving.warming import warm_up
from tutor.web.visit import Visit
from tutor.wording.glossary import glossary

#: Where a browser joins as the table's own screen. It has its own cookie, so one browser can be that and a player.
TABLE = "/table/"
#: In seconds. A phone's browser may be closed, and the laptop's app killed, before the game goes on.
COOKIE_LIFE = 7 * 24 * 3600
LANGUAGE_COOKIE = "tabletop-tutor-languages"
#: Seconds that the pages are given to hear that the party is over.
FAREWELL = 0.3
REMOVED = msg("The host has removed you from the table. You can join again after five minutes.")


class PartyServer(OpenServer):
    def __init__(self, parties: Sequence[Party], languages: Sequence[str], host: str, port: int) -> None:
        """Its links are the first party's. `languages` are for a browser that asks for none of ours."""
        self.parties, self.languages = parties, languages
        self._tables: list[Guests] = []
        self._library, self._guesses = SharedLibrary(), Guesses(CODES_FROM_ONE_ADDRESS, CODES_IN_ALL)
        super().__init__(host, port, ("/", TABLE))

    async def start(self) -> None:
        if not await self._listen():
            why = msg(
                "A game cannot be started at {host}, port {port}. The port may be in use: try another.",
                host=self.host,
                port=self.port,
            )
            raise CannotStart(why)
        for party in self.parties:
            party.host, party.port = self.host, self.port
        self._open(lambda: warm_up(self.languages, self._library))
        self._ticker = Ticker(*(party.tick for party in self.parties))
        self._tables = [Guests(party, self._ticker) for party in self.parties]

    async def stop(self) -> None:
        self._end_holds()
        await asyncio.sleep(FAREWELL if any(table.devices for table in self._tables) else 0)
        await super().stop()
        await asyncio.to_thread(self._ticker.stop)
        await asyncio.gather(*(table.end() for table in self._tables))

    @property
    def link(self) -> str:
        return f"{self.url}?code={self.parties[0].code}"

    @property
    def table_link(self) -> str:
        return f"{self.url}{TABLE[1:]}?code={self.parties[0].code}"

    @property
    def unsaved(self) -> Words | None:
        return next((party.unsaved for party in self.parties if party.unsaved), None)

    def _cookie(self, request: web.Request) -> str:
        """Cookies are shared by all ports."""
        return f"tabletop-tutor-{'table' if _is_table(request) else 'guest'}-{self.port}"

    def _languages(self, request: web.Request) -> Sequence[str]:
        """Those last chosen in this browser, or else the first of its own that there is."""
        if chosen := [*filter(None, map(match_language, request.cookies.get(LANGUAGE_COOKIE, "").split("+")[:2]))]:
            return [*dict.fromkeys(chosen)]
        asked = re.findall(r"(?:^|,)\s*([\w-]+)", request.headers.get("Accept-Language", "")[:200])
        return [*filter(None, map(match_language, asked))][:1] or self.languages

    def _form(self, request: web.Request, refusal: Refused) -> web.Response:
        words: dict[str, Words] = {"code": msg("Game code")}
        if _is_table(request):
            words["note"] = msg("This will be the table's own screen. It shows only what everyone may see.")
        else:
            words |= {"name": msg("Your nickname"), "note": msg("The code is on the host's screen.")}
        if len(self.parties) == 1:
            words["title"] = glossary(self.parties[0].game.id).game()
        refusal.code = refusal.code or plain(request.query.get("code", ""))
        response = form(self._languages(request), words, LONGEST_NAME, refusal)
        mark_tablet(request, response)
        return response

    async def _why_out(self, request: web.Request) -> Words:
        token = request.cookies.get(self._cookie(request), "")
        if any(party.has_replaced(token) for party in self.parties):
            return msg("Your seat has moved to another browser. If that was not you, join again and tell the host.")
        return REMOVED if any(party.keeps_out(token) for party in self.parties) else ""

    def _refuse_if_over(self) -> None:
        if self._is_over:
            raise Refused(410, msg("This game has been closed."))

    async def _let_in(
        self, request: web.Request, typed: Mapping[str, object], tablet: str, response: web.Response
    ) -> None:
        name, code, address = name_in(typed), plain(typed.get("code", "")), request.remote or ""
        if self._guesses.must_wait(address):
            raise Refused(429, WAIT, name)
        if not (table := next((each for each in self._tables if is_code(code, each.party.code)), None)):
            self._guesses.note_wrong(address)
            raise Refused(403, msg("That is not this game's code. It is on the host's screen."), name)
        table.let_go()
        browser, party = f"{self._cookie(request)} {tablet}", table.party
        token = table.tokens.get(browser) or request.cookies.get(self._cookie(request), "")
        if party.keeps_out(token):
            raise Refused(403, REMOVED, name, code)
        if not party.member_of(token):
            try:
                _, token = party.join_as_screen() if _is_table(request) else party.join(name)
            except NotAdmitted as refusal:
                raise Refused(409, refusal.why, name, code) from None
        table.tokens[browser] = token
        response.set_cookie(self._cookie(request), token, max_age=COOKIE_LIFE, httponly=True, samesite="Lax")

    def _bearer(self, request: web.Request) -> tuple[Guests, str] | None:
        token = request.cookies.get(self._cookie(request), "")
        return next(((each, member) for each in self._tables if (member := each.party.member_of(token))), None)

    def _visit_for(self, request: web.Request, *, is_arriving: bool) -> HostedVisit:
        if not (bearer := self._bearer(request)):
            raise web.HTTPUnauthorized
        table, member = bearer
        if self._is_over:
            raise web.HTTPGone if table.party.sight(member).closed == "ended" else web.HTTPServiceUnavailable
        if member not in table.devices:
            guest = Guest(table.party, member)
            table.devices[member] = Device(partial(self._open_visit, guest, self._languages(request)))
        if is_arriving:
            if not table.devices[member].may_ask():
                raise web.HTTPTooManyRequests(text=Voice(self._languages(request)).label(LABELS["hurried"]))
            table.party.seen(member)
        return table.devices[member].visit

    def _patience(self, visit: HostedVisit) -> float:
        """All that can change a guest's page stirs it."""
        return HOLD

    def _open_visit(self, guest: Guest, languages: Sequence[str]) -> Visit:
        wait([self._warm])
        return Visit(Session(Progress(Store(None)), languages, self._library, at_a_party(guest)))

    async def _ping(self, request: web.Request) -> web.Response:
        if bearer := self._bearer(request):
            bearer[0].party.seen(bearer[1])
        return await replies.pong(request)

    async def _answer(self, request: web.Request, visit: HostedVisit, message: object) -> web.Response:
        """A guest's session is not saved. So a tap waits for no disk, and the browser keeps the language."""
        response = replies.json_reply(await visit.answer(message, self._batches))
        if bearer := self._bearer(request):
            bearer[0].party.notice()
        if visit.session and (spoken := [*visit.session.voice.languages]) != [*self._languages(request)]:
            response.set_cookie(LANGUAGE_COOKIE, "+".join(spoken), max_age=COOKIE_LIFE, path=request.path[:-3])
        return response


def _is_table(request: web.Request) -> bool:
    return request.path.startswith(TABLE)

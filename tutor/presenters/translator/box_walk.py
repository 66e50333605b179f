"""Hosts seeded games with the box, at tables that answer at random, until they stop turning up anything new."""

from collections.abc import Iterator, Mapping
from itertools import count

from tutor.engine.chance import Chance
from tutor.engine.position import Position
from tutor.games import load_game
from tutor.learning.play.hosted_game import HostedGame
from tutor.learning.play.new_table import USUAL_PLAYERS
from tutor.learning.progress.kept import box as kept_box
from tutor.learning.progress.kept.box import KeptBox
from tutor.presenters.box.host import HostPresenter
from tutor.presenters.box.lobby import LobbyPresenter
from tutor.presenters.box.players import LONGEST_NAME
from tutor.presenters.pages.host import HostPage
from tutor.presenters.pages.lists import ListPage
from tutor.presenters.pages.page import Body, Use
from tutor.presenters.pages.text import FormPage
from tutor.presenters.pages.tiles import Action
from tutor.presenters.translator.walking import Meeting, Walk, Way

#: So many games in a row with nothing new end the walk.
QUIET_GAMES = 12
MOST_ANSWERS = 400
CHANGED_GAMES, MOST_TAPS = 3, 6
_NAMES = "ABCDEFGHIJKL"


class BoxWalk(Walk):
    def __init__(self, game_id: str) -> None:
        super().__init__()
        self._game, self._chance = load_game(game_id), Chance(1)

    def __iter__(self) -> Iterator[Meeting]:
        game, chance = self._game, self._chance
        self.session.nav.stack.append(LobbyPresenter(self.session, game.id))
        yield from self._lobby()
        yield from self._host(USUAL_PLAYERS, {}, 0)
        self.way, last_new = Way.ASTRAY, 0
        yield from self._wrong_names()
        for seed in count(1):
            rulings = {switch: chance.pick(values) for switch, values in game.switches.items()}
            for meeting in self._host(game.players[seed % len(game.players)], rulings, seed):
                last_new = seed
                yield meeting
            if seed - last_new >= QUIET_GAMES:
                break
        self.way = Way.ASKING
        yield from self._second_thoughts()

    def _lobby(self) -> Iterator[Meeting]:
        """With what each of its items opens."""
        yield from self.hear(page := self.page())
        assert isinstance(page.body, ListPage)
        for action in filter(None, (item.action for item in page.body.groups[0].items)):
            yield from self.hear(self.behind(action))

    def _wrong_names(self) -> Iterator[Meeting]:
        """Into the form that starting the first game opens."""
        lobby = self.page().body
        assert isinstance(lobby, ListPage)
        start = lobby.groups[0].items[0].action
        kept_box.remember_players(self.session.progress, [])
        start()
        form = self.page().body
        assert isinstance(form, FormPage)
        rest = ",".join(_NAMES[1:USUAL_PLAYERS])
        for typed in ("A", f"B,{rest}", f"{'A' * (LONGEST_NAME + 1)},{rest}"):
            form.send({"names": typed})
            yield from self.hear(self.page())
        form.abandon({"names": "A"})
        yield from self.hear(self.page())
        self.session.nav.pop()

    def _begin(self, players: int, rulings: Mapping[str, str], seed: int) -> HostedGame:
        hosted = HostedGame.begin(self._game, Position.new_game(_NAMES[:players], seed, rulings))
        self.session.nav.stack.append(HostPresenter(self.session, KeptBox.start(self.session.progress, hosted)))
        return hosted

    def _host(self, players: int, rulings: Mapping[str, str], seed: int) -> Iterator[Meeting]:
        yield from self._answers(self._begin(players, rulings, seed))
        self.session.nav.pop()

    def _answers(self, hosted: HostedGame) -> Iterator[Meeting]:
        for _ in range(MOST_ANSWERS):
            yield from self.hear(page := self.page())
            if detail := page.tools.get(Use.DETAIL):
                yield from self.hear(self.behind(detail.action))
            if hosted.is_over:
                break
            hosted.answer(self._any_answer(hosted))
        yield from self.hear(self.behind(self.page().tools[Use.CORRECT].action))

    def _second_thoughts(self) -> Iterator[Meeting]:
        """Correcting an entry, other names and house rules, and coming back to a game that is over or is not."""
        session, game = self.session, self._game
        kept_box.remember_players(session.progress, list(_NAMES[:USUAL_PLAYERS]))
        for turn in range(max(map(len, game.switches.values()))):
            rulings = {switch: values[turn % len(values)] for switch, values in game.switches.items()}
            kept_box.remember_rulings(session.progress, game, rulings)
            yield from self._lobby()
        yield from self._answers(hosted := self._begin(USUAL_PLAYERS, {}, 0))
        while not hosted.is_over:
            yield from self._answers(hosted)
        KeptBox.start(session.progress, hosted)
        yield from self._from_lobby()
        for _ in range(CHANGED_GAMES):
            yield from self._changed_game()

    def _changed_game(self) -> Iterator[Meeting]:
        """A table that keeps wandering into Correct, and picks and types whatever comes."""
        hosted = self._begin(USUAL_PLAYERS, {}, 0)
        for step in range(MOST_ANSWERS // 4):
            yield from self.hear(page := self.page())
            if hosted.is_over:
                break
            if hosted.prompt.round and not hosted.entries.seats and not hosted.is_going_over:
                hosted.seat([*enumerate(_NAMES[:USUAL_PLAYERS]), (None, _NAMES[USUAL_PLAYERS])])
            elif step % 4:
                hosted.answer(self._any_answer(hosted))
            else:
                yield from self._wander(page.tools[Use.CORRECT].action)
        self.session.nav.pop()

    def _wander(self, way_in: Action) -> Iterator[Meeting]:
        session, host = self.session, self.session.top
        way_in()
        for _ in range(MOST_TAPS):
            if session.top is not host:
                self._tap(self.page().body)
                yield from self.hear(self.page())
        session.nav.go_back_to(host)
        if self._chance.pick(range(8)) == 0:
            yield from self._from_lobby()

    def _tap(self, body: Body) -> None:
        chance = self._chance
        if isinstance(body, FormPage):
            names = ",".join(chance.shuffled(list(_NAMES[: USUAL_PLAYERS + 1]))[chance.pick(range(3)) :])
            body.send({"names": names, "total": chance.pick(["", "0", "2"])})
        elif isinstance(body, ListPage | HostPage):
            offers = chance.pick(body.groups).items if isinstance(body, ListPage) else body.tiles
            chance.pick([each.action for each in offers if each.action])()

    def _any_answer(self, hosted: HostedGame) -> str:
        """A way out is seen without being taken, and taking it would cut most fights short."""
        allowed = [choice for choice in hosted.prompt.choices if not choice.refusal and not choice.is_way_out]
        return self._chance.pick(allowed).value

    def _from_lobby(self) -> Iterator[Meeting]:
        self.session.nav.stack.append(LobbyPresenter(self.session, self._game.id))
        yield from self._lobby()
        self.session.nav.pop()

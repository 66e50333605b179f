"""A game's cards as stickers. Each can be read whether or not it has been won."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from tutor.games import game_ids, has_job, load_game
from tutor.i18n import Lines, Words, msg, plural
from tutor.learning.content.rule_entry import Section
from tutor.learning.play import puzzles
from tutor.learning.play.rivals import LEVELS, RIVALS, Rival
from tutor.learning.progress.mastery import Level, Mastery
from tutor.learning.progress.wins import rivals_met, stickers_of, wins_of
from tutor.presenters import routes
from tutor.presenters.dialogs import ask
from tutor.presenters.home.home import games_won
from tutor.presenters.one_game import GameMenuPresenter
from tutor.presenters.pages.lists import Group, Item, ListPage, Mark, Stop
from tutor.presenters.pages.text import ReadingPage
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.practice.mastery import drill_on
from tutor.presenters.rules.rule import RulePresenter
from tutor.presenters.session import Presenter, Session, opens
from tutor.wording.glossary import cover_pictures, glossary
from tutor.wording.rulebook import Rule, rule_groups

ALBUM = msg("My album")
_STATUS = {Mark.MISSING: msg("not yet"), Mark.COLLECTED: msg("got it!"), Mark.SHINY: msg("shiny!")}
_HOW_TO_GO_ON = {
    Mark.MISSING: msg("Keep getting this card right with no help, and its sticker is yours."),
    Mark.COLLECTED: msg("You have this sticker. Get it right on another day too, and it will shine."),
    Mark.SHINY: msg("You have mastered this card, so its sticker shines."),
}


def _marks(session: Session, game_id: str) -> dict[str, Mark]:
    levels, marks = Mastery(session.progress, game_id).levels(), {}
    for card in stickers_of(session.progress, game_id):
        marks[card] = Mark.SHINY if levels.get(card) in (Level.MASTERED, Level.STALE) else Mark.COLLECTED
    return {card: marks.get(card, Mark.MISSING) for card in load_game(game_id).card_types}


def _meter(marks: Sequence[Mark]) -> tuple[int, int]:
    return len(marks) - marks.count(Mark.MISSING), len(marks)


def _tally(marks: dict[str, Mark]) -> Words:
    won, count = _meter(list(marks.values()))
    return msg("{won} of {count} stickers", won=won, count=count)


@opens(routes.Albums)
class AlbumsPresenter(Presenter):
    def trail(self) -> Sequence[Words]:
        return [msg("Today's puzzle, and my album")]

    def body(self) -> ListPage:
        advice = msg("There is a new puzzle every day, the same for everyone.")
        return ListPage(list(map(self._game, game_ids("teaching"))), advice)

    def _game(self, game_id: str) -> Group:
        finished = self.session.progress.attempts(game_id).finished()
        is_solved = ("scenario", puzzles.puzzle_id(date.today())) in finished
        first, second, *_ = *cover_pictures(game_id), "", ""
        puzzle = Item(puzzles.TITLE, partial(self._open_puzzle, game_id), picture=first, is_main=not is_solved)
        marks = _marks(self.session, game_id)
        album = Item(ALBUM, partial(self.session.nav.open, routes.Album(game_id)), status=_tally(marks), picture=second)
        rows = [
            Stop(puzzle._replace(status=msg("solved")), Mark.DONE) if is_solved else Stop(puzzle, Mark.OPEN),
            Stop(album, Mark.OPEN, _meter(list(marks.values()))),
        ]
        return Group(rows, glossary(game_id).game())

    def _open_puzzle(self, game_id: str) -> None:
        """The page may have been open since yesterday."""
        self.session.nav.open(routes.Puzzle(game_id, puzzles.puzzle_id(date.today())))


class AlbumPresenter(GameMenuPresenter):
    TITLE = ALBUM

    def corner(self) -> Words:
        return _tally(_marks(self.session, self.game_id))

    def body(self) -> ListPage:
        marks = _marks(self.session, self.game_id)
        pages = [
            self._page([self._sticker(rule, marks[rule.id]) for rule in rules], heading)
            for heading, rules in rule_groups(self.game_id)
            if rules and rules[0].card_type
        ]
        advice = msg("Pick a card to read it, and to win its sticker.")
        return ListPage([self._rivals(), *pages], advice, style="album")

    def _rivals(self) -> Group:
        wins, stickers = wins_of(self.session.progress, self.game_id), []
        for rival in RIVALS.values():
            mark = Mark.COLLECTED if rival.id in wins.rivals else Mark.MISSING
            item = Item(rival.name, partial(self._tell_of, rival), status=_STATUS[mark], picture=rival.face)
            stickers.append(Stop(item, mark))
        title = msg("Rivals beaten")
        return self._page(
            stickers, msg("{title} · {status}", title=title, status=games_won(wins.games)) if wins.games else title
        )

    def _tell_of(self, rival: Rival) -> None:
        progress, game_id = self.session.progress, self.game_id
        beaten = wins_of(progress, game_id).rivals[rival.id]
        told = [
            msg("{title} · {status}", title=rival.name, status=LEVELS[rival.level].name),
            rival.habit_line(game_id) if rival.id in rivals_met(progress, game_id) else "",
            plural("You have beaten this rival {count} time.", "You have beaten this rival {count} times.", beaten)
            if beaten
            else msg("Win a whole game against this rival, and the sticker is yours."),
        ]
        play = partial(self.session.nav.open, routes.NewGame(game_id))
        ask(self.session, rival.name, Lines(told), [(msg("Play a whole game"), play), (msg("Back"), None)])

    def _page(self, stickers: Sequence[Stop], title: Words) -> Group:
        return Group(stickers, title, meter=_meter([sticker.mark for sticker in stickers]))

    def _sticker(self, rule: Rule, mark: Mark) -> Stop:
        read = partial(self.session.nav.open, routes.Card(self.game_id, rule.id))
        return Stop(Item(rule.title, read, status=_STATUS[mark], picture=f"{rule.game}/{rule.id}"), mark)


class CardPresenter(RulePresenter):
    def trail(self) -> Sequence[Words]:
        return [glossary(self.rule.game).game(), ALBUM, self.rule.title]

    def body(self) -> ReadingPage:
        entry, mark = super().body(), _marks(self.session, self.rule.game)[self.rule.id]
        label = msg("Win this sticker") if mark is Mark.MISSING else msg("Practise this card")
        drill = Tile(label, partial(drill_on, self.session, self.rule.game, self.rule.id))
        first, *rest = entry.blocks
        sticker = Section(msg("Your sticker"), [_HOW_TO_GO_ON[mark]])
        return replace(entry, blocks=[first, sticker, *rest], tiles=[drill, *entry.tiles[1:]])


@opens(routes.Album)
def open_album(session: Session, game_id: str) -> AlbumPresenter | None:
    return AlbumPresenter(session, game_id) if has_job(game_id, "teaching") else None


@opens(routes.Card)
def open_card(session: Session, game_id: str, card: str) -> CardPresenter | None:
    is_card = has_job(game_id, "teaching") and card in load_game(game_id).card_types
    return CardPresenter(session, game_id, card) if is_card else None

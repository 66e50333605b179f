"""Translating one piece in place: a message at a time, beside the page on which a learner first meets it."""

from collections.abc import Iterator, Sequence
from functools import partial
from zlib import crc32

from tutor.files.typed_text import excerpt
from tutor.i18n import SOURCE_LANGUAGE, Message, Words, msg, translator
from tutor.i18n.catalogue import LONGEST_TEXT, PLACEHOLDER, load_catalogue
from tutor.i18n.po_file import PoFile
from tutor.i18n.voice import OWN_NAME, Voice, own_name
from tutor.presenters import routes
from tutor.presenters.dialogs import ChoicePresenter, confirm
from tutor.presenters.editing import HoldingPresenter
from tutor.presenters.pages.lists import Group, InputField, Item, Mark, Stop
from tutor.presenters.pages.page import Specimen, Tool, TranslatingPage, Use
from tutor.presenters.pages.tiles import Action, Tile
from tutor.presenters.session import Session
from tutor.presenters.translator.desk import TranslatorDesk
from tutor.presenters.translator.hearing import Needed, as_read, on_page
from tutor.presenters.translator.pieces import Piece, Tally, is_done
from tutor.presenters.translator.renaming import Renaming, renamings
from tutor.presenters.translator.showing import WAYS, Meeting, Showing
from tutor.translating.chinese import SIMPLIFIED, TRADITIONAL, card_names, traditional
from tutor.translating.editing import Reading

_ALL = msg("All messages")
#: In characters: how much of a message stands for it in a list, and how much of the sentence round it is quoted.
_GIST, _QUOTED, _WORD_OR_TWO = 120, 200, 30
_CONTEXTS = {
    "name": msg("A name. It goes into sentences as it stands."),
    "short": msg("A short name, for tight places on the table."),
    "one": msg("One such card, in a list."),
    "several": msg("Several such cards, in a list."),
    "player": msg("A player in the lessons. Give them a name that is usual in your language."),
    "game": msg("The game's name, or a line about it."),
    "verb": msg("The name of a move."),
    "heading": msg("A heading."),
    "title": msg("A title."),
    OWN_NAME.context: msg("Not the word for English: write the name of your own language, for the language button."),
}


def _form_labels(reading: Reading) -> list[Words]:
    if len(reading.forms) == 1:
        return [msg("Your translation")]
    rule = PoFile(reading.path).plural_rule
    if rule.forms != len(reading.forms):
        return [msg("Plural form {number}", number=at + 1) for at in range(len(reading.forms))]
    form_for = rule.form_for
    counts = ([str(count) for count in range(200) if form_for(count) == form] for form in range(len(reading.forms)))
    return [msg("When the number is {number}", number=", ".join(each[:3] + ["…"] * bool(each[3:]))) for each in counts]


def _gently(warning: Words) -> Words:
    """The checks end a warning with how to waive it, by a comment that only Poedit can write."""
    problem = warning.values.get("problem") if isinstance(warning, Message) else None
    return msg("{problem} If it is right as it is, carry on.", problem=problem) if problem else warning


class TranslatingPresenter(HoldingPresenter):
    def __init__(self, session: Session, language: str, piece: Piece, renaming: Renaming | None = None) -> None:
        """With a `renaming`, a message is still to do while it has the old name."""
        super().__init__(session)
        self._renaming = renaming
        #: What each message said each time that it was opened here.
        self._earlier: dict[Needed, list[str]] = {}
        self.language, self.piece, self.game_id = language, piece, piece.game or None
        self._desk, self._showing = TranslatorDesk(language), Showing(piece)
        self._order = list(self._showing.ways)
        self.route = routes.Piece(language, piece.id) if piece.id else None
        self._is_overtaken = False
        self._go_to(next(self._to_do(-1), self._order[0]))

    def _go_to(self, needed: Needed) -> None:
        self.needed, self._typed = needed, self._desk.forms(needed)
        self._earlier.setdefault(needed, []).append(self._typed[0])
        self._is_edited = False
        self.offer += 1

    @property
    def _index(self) -> int:
        return self._order.index(self.needed)

    def _to_do(self, after: int) -> Iterator[Needed]:
        ahead = self._order[after + 1 :] + self._order[: after + 1]
        return (each for each in ahead if each in self._desk.held or not self._is_done(each))

    def _is_done(self, needed: Needed) -> bool:
        return is_done(needed, self.language) and not (self._renaming and self._renaming.is_due_in(needed))

    def _tally(self, entries: Sequence[Needed]) -> Tally:
        return Tally(sum(map(self._is_done, entries)), len(entries))

    def trail(self) -> Sequence[Words]:
        return [msg("Translate"), own_name(self.language), self.piece.title]

    def corner(self) -> Words:
        return self._tally(self._order).words

    def meter(self) -> tuple[int, int]:
        return self._tally(self._order)

    def own_tools(self) -> list[Tool]:
        return [
            Tool(Use.LOG, _ALL, self._list_all),
            *[Tool(Use.REVEAL, msg("Play it"), self._play)] * bool(self.piece.route),
            Tool(Use.PREVIOUS, msg("Previous"), partial(self._step, -1)),
            self._next,
        ]

    @property
    def _next(self) -> Tool:
        return Tool(Use.NEXT, msg("Next"), partial(self._step, 1))

    def body(self) -> TranslatingPage:
        needed, say = self.needed, translator(self.language)
        meeting, reading, count = self._showing[needed], self._desk.reading(needed), self.corner()
        message, verdict = meeting.heard.message, self._desk.verdict(needed, self._typed)
        # A name may be on the page many times, so it is the sentence round it that is marked.
        sentence = meeting.heard.within if isinstance(meeting.heard.within, Message) else message
        problems, choices = self._unsettled(reading)
        names = [name for name in PLACEHOLDER.findall("".join(reading.sources)) if name in message.values]
        blanks = zip(_form_labels(reading), self._typed, strict=True)
        following = next(self._to_do(self._index), None)
        place = f"{self._index + 1}/{len(self._order)}"
        return TranslatingPage(
            specimen=Specimen(meeting.page, Voice([self.language]), say(sentence)),
            language=self.language,
            place=msg("{title} · {status}", title=place, status=WAYS[self._showing.ways[needed]]),
            sources=reading.sources,
            chinese="" if self.language == TRADITIONAL else reading.chinese,
            placeholders={f"{{{name}}}": excerpt(say(message.values[name]), 40) for name in names},
            notes=list(self._notes(meeting, reading)),
            blanks=[
                InputField(label, LONGEST_TEXT, partial(self._write, at), text)
                for at, (label, text) in enumerate(blanks)
            ],
            problems=[*problems, *verdict.errors, *map(_gently, verdict.warnings), *self._desk.files.troubles],
            status=self._status(count, is_finished=following is None, is_faulty=bool(verdict.errors)),
            choices=choices,
            onward=Tile(msg("Next to do"), partial(self._go_to, following))
            if following
            else Tile(msg("Next message"), self._next.action),
            others_title=msg("On this page"),
            others_language=self._listed_in,
            others=list(map(self._item, self._on_page(meeting))),
            bookmark=self._bookmark,
        )

    def _mark(self, needed: Needed) -> str:
        return str(crc32(ascii((self.language, needed)).encode()))

    @property
    def _bookmark(self) -> str:
        return f"{self._mark(self.needed)}:{crc32(ascii(self._typed).encode())}"

    def return_to(self, bookmark: str) -> bool:
        for needed in self._order:
            if needed != self.needed and bookmark.startswith(f"{self._mark(needed)}:"):
                self._go_to(needed)
        return bookmark == self._bookmark

    def _on_page(self, meeting: Meeting) -> list[Needed]:
        """From this one on, and then those that were met before it."""
        here, at = {heard.needed for heard in on_page(meeting.page)}, self._index
        return [each for each in self._order[at + 1 :] + self._order[:at][::-1] if each in here]

    def _notes(self, meeting: Meeting, reading: Reading) -> Iterator[Words]:
        for card in card_names(reading.domain, reading.sources[0], self.language):
            yield msg("In the glossary: {names}", names=" = ".join(dict.fromkeys(filter(None, card))))
        if context := self.needed.context:
            yield _CONTEXTS.get(context.removeprefix("phase ")) or msg("Where it is used: {text}", text=context)
        whole = translator(self.language if is_done(self.needed, self.language) else SOURCE_LANGUAGE)
        sentence = as_read(whole(meeting.heard.within))
        needs_example = len(self.needed.source) <= _WORD_OR_TWO or "{" in self.needed.source
        if (
            needs_example
            and len(sentence) <= _QUOTED
            and sentence not in map(as_read, (*reading.sources, *reading.forms))
        ):
            yield msg("Here it reads: {text}", text=sentence)
        yield from reading.comments

    def _status(self, count: Words, *, is_finished: bool, is_faulty: bool) -> Words:
        if self.needed in self._desk.held:
            return ""
        if is_faulty:
            return msg("It is saved as a draft. Learners will see it once it is mended.")
        if not "".join(self._typed).strip() and (shown := self._desk.forms(self.needed)[0]):
            return msg("With nothing typed here, learners see the app's own text: {text}", text=as_read(shown))
        if not self._is_edited:
            return msg("Every message here is translated. To correct one, type over it.") if is_finished else ""
        if is_finished:
            return msg("Saved. Every message here is translated.")
        is_ready = is_done(self.needed, self.language) and not self._desk.reading(self.needed).fuzzy
        return msg("Saved. This piece: {tally}", tally=count) if is_ready else ""

    def _unsettled(self, reading: Reading) -> tuple[list[Words], list[Tile]]:
        desk, mine = self._desk, self._desk.held.get(self.needed)
        if mine and mine.trouble:
            again = Tile(msg("Try again"), desk.retry)
            return [msg("Your words are not saved yet."), mine.trouble], [again]
        undone = [each for each, held in desk.held.items() if not held.trouble and not any(desk.reading(each).forms)]
        if undone:
            wiped = msg(
                "Another program has saved this file without some of your work. Messages: {count}.", count=len(undone)
            )
            return [wiped], [
                Tile(msg("Put mine back"), partial(self._insist, undone)),
                Tile(msg("Leave them out"), partial(self._give_way, undone)),
            ]
        if mine:
            theirs = msg("Another program has saved other words here: {text}", text=" / ".join(reading.forms))
            return [theirs], [
                Tile(msg("Keep mine"), partial(self._insist, [self.needed])),
                Tile(msg("Use those"), partial(self._give_way, [self.needed])),
            ]
        if reading.fuzzy and any(self._typed) and not desk.verdict(self.needed, self._typed).errors:
            older = msg("This was written for an earlier source: {text}", text=reading.previous)
            approve = Tile(msg("It is right"), partial(desk.write, self.needed, self._typed))
            return [older if reading.previous else msg("This is a draft, which learners are not shown.")], [approve]
        return self._old_names()

    def _old_names(self) -> tuple[list[Words], list[Tile]]:
        if (renaming := self._renaming) and renaming.is_due_in(self.needed):
            change = Tile(msg("Change it to {name}", name=renaming.new), partial(self._rename, renaming))
            return [msg('This still has the old name, "{name}".', name=renaming.old)], [change]
        problems: list[Words] = []
        choices = []
        for each in renamings(self.needed, self.language, self._earlier[self.needed]):
            if count := len(each.sentences()):
                problems.append(
                    msg('Sentences that still have the old name, "{name}": {count}.', name=each.old, count=count)
                )
                route = routes.Renamed(each.language, each.game, each.name, each.old)
                choices.append(
                    Tile(msg("Go through those with {name}", name=each.old), partial(self.session.nav.open, route))
                )
        return problems, choices

    def _rename(self, renaming: Renaming) -> None:
        self._desk.write(self.needed, tuple(map(renaming.applied, self._desk.forms(self.needed))))
        self._go_to(self.needed)
        self._is_edited = True

    def _write(self, at: int, text: str) -> None:
        forms = (*self._typed[:at], text[: LONGEST_TEXT + 1], *self._typed[at + 1 :])
        if forms != self._typed:
            self._typed, self._is_edited = forms, True
            self._desk.write(self.needed, forms)

    def _insist(self, entries: Sequence[Needed]) -> None:
        for needed in entries:
            self._desk.write(needed, self._desk.forms(needed), insisting=True)

    def _give_way(self, entries: Sequence[Needed]) -> None:
        for needed in entries:
            self._desk.give_way(needed)
        self._go_to(self.needed)

    def _step(self, step: int) -> None:
        self._go_to(self._order[(self._index + step) % len(self._order)])

    @property
    def _listed_in(self) -> str:
        """Someone who has the app in Chinese may read no English."""
        return TRADITIONAL if self.session.voice.languages[0] in (TRADITIONAL, SIMPLIFIED) else SOURCE_LANGUAGE

    def _item(self, needed: Needed) -> Stop:
        chinese = self._listed_in == TRADITIONAL and traditional(needed.domain, needed.key)
        label = chinese or (f"{needed.source} ({needed.context})" if needed.context else needed.source)
        found = load_catalogue(self.language, needed.domain).get(needed.key)
        is_settled = self._is_done(needed) and needed not in self._desk.held
        return Stop(
            Item(
                excerpt(as_read(label), _GIST),
                partial(self._go_to, needed),
                excerpt(as_read(found.forms[0]), _GIST) if found and found.forms[0] != chinese else "",
                is_pointed=needed == self.needed,
            ),
            Mark.DONE if is_settled else Mark.OPEN,
        )

    def _list_all(self) -> None:
        groups = []
        for way, title in WAYS.items():
            if entries := [needed for needed in self._order if self._showing.ways[needed] is way]:
                groups.append(Group(list(map(self._item, entries)), title, meter=self._tally(entries)))
        self.session.nav.show(ChoicePresenter(self.session, _ALL, self.corner(), groups))

    def _play(self) -> None:
        """It must not count as the learner's progress, or replace their saved game."""
        if self.piece.route:
            self.session.child(Voice([self.language])).nav.open(self.piece.route)

    def poll(self) -> bool:
        if self is not self.session.top:
            return False
        shown = self._desk.forms(self.needed)
        if has_changed := self._desk.refresh():
            self._is_overtaken |= self._desk.forms(self.needed) != shown
        return any([self._desk.retry(), self._desk.files.convert_if_idle(), has_changed])

    def leave(self) -> None:
        self._desk.files.convert()

    def close(self) -> None:
        self._desk.files.convert()

    @property
    def is_unsaved(self) -> bool:
        return bool(self._desk.held)

    def catch_up(self) -> bool:
        """What was typed over words that have since been replaced must not be saved over the new ones."""
        self.poll()
        is_overtaken, self._is_overtaken = self._is_overtaken, False
        if is_overtaken:
            self._go_to(self.needed)
        return is_overtaken

    def _lets_go(self, title: Words, go: Action) -> bool:
        def regardless() -> None:
            self._give_way(list(self._desk.held))
            go()

        self._desk.retry()
        if held := self._desk.held:
            self._go_to(next(iter(held)))
            question = msg("Some of your words are not saved, and would be lost. Messages: {count}.", count=len(held))
            confirm(self.session, title, question, msg("Throw them away"), regardless)
        return not held

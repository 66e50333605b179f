"""Draws one page as HTML, and numbers the actions that it offers."""

import re
from collections.abc import Callable, Sequence
from functools import cache, cached_property, partial
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from tutor.i18n import SOURCE_LANGUAGE, translator
from tutor.i18n.catalogue import cache_until_retranslated
from tutor.i18n.direction import direction_of
from tutor.i18n.voice import Voice, own_name
from tutor.presenters.boards import board_for
from tutor.presenters.earshot import earshot
from tutor.presenters.home.switches import help_switches
from tutor.presenters.pages.blocks import Invitation, Tables, Wall
from tutor.presenters.pages.cue import Cue
from tutor.presenters.pages.host import SAYING, HostPage
from tutor.presenters.pages.lists import FilesWanted, ListPage, Option, item_of
from tutor.presenters.pages.page import Body, Page, Specimen, Tool, TranslatingPage
from tutor.presenters.pages.table import TablePage
from tutor.presenters.pages.text import ReadingPage
from tutor.presenters.session import Session
from tutor.web.art import all_art, art, with_art
from tutor.web.fragments import Offer, Parts, Shared
from tutor.web.labels import LABELS, SENTENCES
from tutor.web.quick_jinja import Named, QuickEnvironment
from tutor.web.table_layout import lay_out, on_sheet, runners
from tutor.web.text import language_tag, text_in
from tutor.web.uploads import MOST_AT_ONCE
from tutor.wording.faces import BOT_FACE

if TYPE_CHECKING:
    from tutor.wording.aid import Aid


def _aid(aid: "Aid", languages: Sequence[str]) -> Markup:
    from tutor.classroom.printing.player_aid import on_a_screen

    return on_a_screen(aid, languages)


def _qr_code(text: str) -> Markup:
    from tutor.classroom.qr import qr_code

    return Markup(qr_code(text).svg_inline(omitsize=True, border=2, light="#fff"))


@cache_until_retranslated
def _short_names(languages: Sequence[str]) -> list[tuple[str, str]]:
    """Each with its tag."""
    return [
        (language_tag(code), "EN" if code == SOURCE_LANGUAGE else re.split("[(（]", own_name(code))[0].strip())
        for code in languages
    ]


@cache_until_retranslated
def _shared_fragments(languages: Sequence[str], opens_rules: bool) -> Shared:
    """For all pages that are alike in what a macro may read besides its inputs."""
    return {}


@cache
def templates() -> Environment:
    environment = QuickEnvironment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        auto_reload=False,
        cache_size=-1,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {
        "aid": _aid,
        "all_art": all_art,
        "art": art,
        "bot_face": BOT_FACE,
        "direction_of": direction_of,
        "kind_of": lambda value: type(value).__name__,
        "item_of": item_of,
        "label": Named(LABELS),
        "sentence": Named(SENTENCES),
        "saying": SAYING,
        "lay_out": lay_out,
        "language_tag": language_tag,
        "most_at_once": MOST_AT_ONCE,
        "on_sheet": on_sheet,
        "runners": runners,
        "qr_code": _qr_code,
        "scene_of": lambda example: board_for(example.narrator).scene(example.view),
    }
    environment.filters |= {"as_dict": Cue._asdict, "card_back": lambda card: f"{card.split('/')[0]}/card-back"}
    return environment


class Drawing:
    """Templates hand it to their macros as `d`, so that each is compiled once for every page and language."""

    def __init__(
        self,
        session: Session,
        page: Page[Body],
        account: str | None,
        voice: Voice | None = None,
        last: "Drawing | None" = None,
    ) -> None:
        """`last` is the same visit's drawing before this one."""
        is_specimen = voice is not None
        self._session, voice = session, voice or session.top.session.voice
        self.page, self.account, self.say = page, account, text_in(voice.languages)
        self.language, self.is_bilingual = language_tag(voice.languages[0]), voice.both
        self.languages, self.direction = voice.languages, direction_of(voice.languages[0])
        self.route, self.earshot = session.top.route, earshot(session)
        self.is_in_class = session.surroundings.teacher is not None
        self.theme, self.helps = session.looks.theme or "", session.progress.helps
        # A translator works on the bare text.
        self.has_zhuyin = (
            self.helps.zhuyin and voice.has_chinese and not (is_specimen or isinstance(page.body, TranslatingPage))
        )
        #: How deep the screen is and what it is called, which is the same in every language.
        depth, title = len(session.nav.stack), translator(SOURCE_LANGUAGE)(page.trail[-1])
        self.screen = f"{depth} {type(page.body).__name__} {title}"
        if isinstance(page.body, ListPage) and page.body.style == "home":
            # New homework is at the top, so the earlier scroll must not come back.
            self.screen += f" {page.offer}"
        self.next_languages = _short_names(voice.next.languages)
        blocks = page.body.blocks if isinstance(page.body, ReadingPage) else ()
        #: A live class fills the screen, to be read from across the room.
        self.is_staged = any(isinstance(block, Invitation | Tables | Wall) for block in blocks)
        table = page.body if isinstance(page.body, TablePage) else None
        self._open_rule = table.open_rule if table else None
        self._countdown = page.body.countdown if isinstance(page.body, TablePage | HostPage) else None
        is_like_last = last and (last.say, last._open_rule) == (self.say, self._open_rule)
        shared = _shared_fragments(voice.languages, self._open_rule is not None)
        self._parts: Parts = Parts(shared, last._parts.fragments if last and is_like_last else ())
        self.offers = self._parts.offers
        self._html = templates().get_template("page.html").render(d=self, page=page, body=page.body)
        self._parts.let_go_of_earlier()

    @property
    def html(self) -> str:
        """A drawing may be sent long after it is made, to a device whose own clock is wrong."""
        html = self._with_zhuyin if self.has_zhuyin else self._html
        if not self._countdown:
            return html
        left = max(0, self._countdown.ends - monotonic())
        return html.replace('data-left=""', f'data-left="{left:.1f}"', 1)

    @cached_property
    def _with_zhuyin(self) -> str:
        from tutor.classroom.printing.zhuyin import with_zhuyin

        return with_zhuyin(self._html, self._session.library.readings)

    def help_switches(self) -> dict[str, Option]:
        return help_switches(self._session)

    def looks_like(self, other: "Drawing") -> bool:
        return (self._html, self._countdown) == (other._html, other._countdown)

    def again(self, macro: Callable[..., Markup], *inputs: object) -> Markup:
        """As `macro(d, *inputs)`, for one that reads nothing else of the page."""
        return self._parts.draw(macro, self, inputs)

    def act(self, action: Callable[..., object], *values: Any) -> int:
        return self._offer(Offer(partial(action, *values) if values else action, "nothing"))

    def tools_left(self, *elsewhere: str) -> list[Tool]:
        """Those that have no button so far."""
        drawn = {offer.action for offer in self.offers}
        return [tool for use, tool in self.page.tools.items() if use not in elsewhere and tool.action not in drawn]

    def act_on_text(self, action: Callable[[str], object]) -> int:
        return self._offer(Offer(action, "text"))

    def act_on_fields(self, action: Callable[[dict[str, str]], object]) -> int:
        return self._offer(Offer(action, "fields"))

    def act_on_files(self, wanted: FilesWanted) -> int:
        return self._offer(Offer(wanted.take, wanted))

    def _offer(self, offer: Offer) -> int:
        self.offers.append(offer)
        return len(self.offers) - 1

    def specimen(self, specimen: Specimen) -> str:
        """Another page as text, for a frame to show. Its actions are not on offer."""
        return with_art(Drawing(self._session, specimen.page, None, specimen.voice).html)

    def rule_opener(self, rule: str) -> Callable[[], object] | None:
        return partial(self._open_rule, rule) if rule and self._open_rule else None

    def key(self, *parts: object) -> str:
        """A name by which the script knows one thing on two pages, and so can show it move."""
        self._parts.keys.append(name := " ".join(map(str, parts)))
        return f"{name} {self._parts.keys.count(name)}"

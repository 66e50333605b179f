"""The translator's first screen: the languages that there are, and starting another."""

from collections.abc import Mapping, Sequence
from functools import partial

from tutor.files.problems import InvalidFile
from tutor.files.saving import cannot_save
from tutor.i18n import SOURCE_LANGUAGE, Words, msg, shipped_languages
from tutor.i18n.catalogue import forget_catalogues
from tutor.i18n.languages import locale_folders
from tutor.i18n.voice import OWN_NAME, own_name
from tutor.presenters import routes
from tutor.presenters.dialogs import FormPresenter
from tutor.presenters.pages.lists import Group, Item, ListPage, Row
from tutor.presenters.session import Presenter, Session, opens
from tutor.presenters.translator.desk import sources
from tutor.presenters.translator.sharing import import_item
from tutor.translating.catalogues import set_fallback, update
from tutor.translating.editing import read_entry, save_entry
from tutor.translating.starting import IS_THE_SOURCE, code_named, folder_for, use_own_folder, usual_fallback, usual_name

_START = msg("Start a new language")


def _name(code: str) -> None:
    """Menus would otherwise show the bare code, until the translator came to this message."""
    if name := usual_name(code):
        key = OWN_NAME.context, OWN_NAME.source
        save_entry(sources(), read_entry(sources(), code, OWN_NAME.domain, key), [name])


@opens(routes.Translate)
class LanguagesPresenter(Presenter):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        use_own_folder()
        forget_catalogues()

    def trail(self) -> Sequence[Words]:
        return [msg("Translate")]

    def body(self) -> ListPage:
        languages = [
            Item(name if (name := own_name(code)) == code else f"{name} ({code})", partial(self._open, code))
            for code in shipped_languages()[1:]
        ]
        others: list[Row] = [Item(_START, self._ask_code), import_item(self.session)]
        advice = msg("Your work is saved in {folder}, where Poedit can open it too.", folder=str(locale_folders()[0]))
        return ListPage([Group(languages, msg("Which language?")), Group(others, msg("More"))], advice)

    def _open(self, code: str) -> None:
        self.session.nav.open(routes.Pieces(code))

    def _ask_code(self) -> None:
        label = msg("Its name or code, such as Japanese, Taiwanese or pt_BR")
        self.session.nav.show(FormPresenter(self.session, _START, {"code": label}, self._start, button=msg("Start")))

    def _start(self, typed: Mapping[str, str]) -> Words | None:
        code = folder_for(code_named(typed["code"]) or typed["code"], shipped_languages())
        if code is None or code == SOURCE_LANGUAGE:
            unknown = msg(
                'No language is known as "{typed}". Try its English name, or its code of two or three letters.',
                typed=typed["code"],
            )
            return IS_THE_SOURCE if code else unknown
        if code not in shipped_languages():
            fallback = usual_fallback(code)
            try:
                update(sources(), code)
                if fallback:
                    set_fallback(code, fallback)
                _name(code)
            except InvalidFile as error:
                return error
            except OSError as error:
                return cannot_save(error.filename or "")
        self.session.nav.pop()
        self._open(code)
        return None

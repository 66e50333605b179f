"""The translator's first screen: the languages that there are, and starting another."""

from collections.abc import Mapping, Sequence
from functools import partial

from tutor.files.saving import cannot_save
from tutor.i18n import SOURCE_LANGUAGE, Words, msg, shipped_languages
from tutor.i18n.catalogue import forget_catalogues
from tutor.i18n.languages import locale_folders
from tutor.i18n.voice import own_name
from tutor.presenters.dialogs import FormPresenter
from tutor.presenters.pages import Group, Item, ListPage
from tutor.presenters.session import Presenter, Session
from tutor.presenters.translator.desk import sources
from tutor.presenters.translator.goals import GoalsPresenter
from tutor.presenters.translator.sharing import import_item
from tutor.translating.catalogues import set_fallback, update
from tutor.translating.starting import IS_THE_SOURCE, code_named, folder_for, not_a_code, use_own_folder, usual_fallback

_START = msg("Start a new language")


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
        others = [Item(_START, self._ask_code), import_item(self.session)]
        advice = msg("Your work is saved in {folder}, where Poedit can open it too.", folder=str(locale_folders()[0]))
        return ListPage([Group(languages, msg("Which language?")), Group(others, msg("More"))], advice)

    def _open(self, code: str) -> None:
        self.session.push(GoalsPresenter(self.session, code))

    def _ask_code(self) -> None:
        label = msg("Its name or code, such as Japanese, ja or pt_BR")
        self.session.push(FormPresenter(self.session, _START, {"code": label}, self._start))

    def _start(self, typed: Mapping[str, str]) -> Words | None:
        code = folder_for(code_named(typed["code"]) or typed["code"], shipped_languages())
        if code is None or code == SOURCE_LANGUAGE:
            return IS_THE_SOURCE if code else not_a_code(typed["code"])
        if code not in shipped_languages():
            fallback = usual_fallback(code)
            try:
                update(sources(), code)
                if fallback:
                    set_fallback(code, fallback)
            except OSError as error:
                return cannot_save(error.filename or "")
        self.session.pop()
        self._open(code)
        return None

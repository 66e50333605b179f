"""The translator's first screen: the languages that there are, and starting another."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from tutor.files.saving import trouble_with
from tutor.i18n import SOURCE_LANGUAGE, Sentences, Words, msg, shipped_languages
from tutor.i18n.catalogue import faults, forget_catalogues
from tutor.i18n.languages import locale_folders
from tutor.i18n.voice import OWN_NAME, Voice, name_and_code, own_name
from tutor.presenters import routes
from tutor.presenters.dialogs import FormPresenter, choose_from, confirm, tell
from tutor.presenters.pages.lists import Group, Item, ListPage, Row
from tutor.presenters.session import Presenter, Session, opens
from tutor.presenters.translator.desk import sources
from tutor.presenters.translator.sharing import import_item
from tutor.translating.catalogues import set_fallback, update
from tutor.translating.editing import read_entry, save_entry
from tutor.translating.removing import bring_back, own_folder, remove, removed_languages, translations_in
from tutor.translating.starting import IS_THE_SOURCE, code_named, folder_for, use_own_folder, usual_fallback, usual_name

_START = msg("Start a new language")
_RENAME, _REMOVE = msg("Change this language's name"), msg("Remove this language")
_BRING_BACK = msg("Bring back a removed language")
_LONGEST_NAME = 40


def _name(code: str, name: str) -> None:
    """Menus would otherwise show the bare code, until the translator came to this message."""
    key = OWN_NAME.context, OWN_NAME.source
    save_entry(sources(), read_entry(sources(), code, OWN_NAME.domain, key), [name])


def _name_form(
    session: Session, title: Words, save: Callable[[str], Words | None], name: str = "", advice: Words = ""
) -> FormPresenter:
    def send(typed: Mapping[str, str]) -> Words | None:
        is_a_name = typed["name"] and not any(faults([OWN_NAME.source], [typed["name"]]))
        return save(typed["name"]) if is_a_name else msg("Type its name, in words alone.")

    labels = {"name": msg("What the language is called, in that language")}
    return FormPresenter(session, title, labels, send, {"name": name}, advice, _LONGEST_NAME)


def _how_much(folder: Path) -> Words:
    return msg("Messages translated: {count}.", count=translations_in(folder))


@opens(routes.Translate)
class LanguagesPresenter(Presenter):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        use_own_folder()
        forget_catalogues()

    def trail(self) -> Sequence[Words]:
        return [msg("Translate")]

    def body(self) -> ListPage:
        languages = [Item(name_and_code(code), partial(self._open, code)) for code in shipped_languages()[1:]]
        others: list[Row] = [Item(_START, self._ask_code), import_item(self.session)]
        others += [Item(_BRING_BACK, self._ask_which)] * bool(removed_languages())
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
        if code in shipped_languages():
            return self._go_on(code)
        if earlier := next((each for each in removed_languages() if each.name == code), None):
            return trouble_with(bring_back, earlier) or self._go_on(code)
        if name := usual_name(code):
            return self._create(code, name)
        advice = msg(
            'The app knows no language with the code "{typed}". If that is the right code, name it.', typed=code
        )
        self.session.nav.show(_name_form(self.session, _START, partial(self._create, code), advice=advice))
        return None

    def _create(self, code: str, name: str) -> Words | None:
        def write() -> None:
            fallback = usual_fallback(code)
            update(sources(), code)
            if fallback:
                set_fallback(code, fallback)
            _name(code, name)

        return trouble_with(write) or self._go_on(code)

    def _go_on(self, code: str) -> Words | None:
        """As a form's reply: nothing is wrong."""
        self.session.nav.go_back_to(self)
        self._open(code)
        return None

    def _ask_which(self) -> None:
        items = [Item(each.name, partial(self._bring_back, each), _how_much(each)) for each in removed_languages()]
        choose_from(self.session, _BRING_BACK, msg("Which language?"), items)

    def _bring_back(self, removed: Path) -> None:
        forget_catalogues()
        if removed.is_dir() and removed.name in shipped_languages():
            taken = msg(
                "{name} is in the list again. Remove that one first, and it will be kept too.", name=removed.name
            )
            tell(self.session, _BRING_BACK, taken)
        elif trouble := removed.is_dir() and trouble_with(bring_back, removed):
            tell(self.session, _BRING_BACK, trouble)
        else:
            self._open(removed.name)


def own_language_items(session: Session, code: str) -> list[Item]:
    """For a language that was started on this computer."""

    def rename(name: str) -> Words | None:
        if not (trouble := trouble_with(_name, code, name)):
            session.nav.pop()
        return trouble

    def take_out() -> None:
        if trouble := trouble_with(remove, code):
            tell(session, _REMOVE, trouble)
            return
        session.nav.pop()
        if code in (*session.voice.languages, *session.voice.next.languages):
            session.speak(Voice([each for each in session.voice.languages if each != code] or [SOURCE_LANGUAGE]))

    def ask_first(folder: Path) -> None:
        question = msg(
            'Take {name} out of the app? Its files are kept, and "{label}" puts it back.',
            name=name_and_code(code),
            label=_BRING_BACK,
        )
        confirm(session, _REMOVE, Sentences([question, _how_much(folder)]), _REMOVE, take_out)

    if not (folder := own_folder(code)):
        return []
    return [
        Item(_RENAME, lambda: session.nav.show(_name_form(session, _RENAME, rename, own_name(code)))),
        Item(_REMOVE, partial(ask_first, folder)),
    ]

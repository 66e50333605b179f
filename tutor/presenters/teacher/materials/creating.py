"""Starting a lesson or a scenario."""

from functools import partial
from itertools import count
from pathlib import Path

from tutor.engine.moves import Seat
from tutor.files.source import read_text
from tutor.games import load_game
from tutor.i18n import SOURCE_LANGUAGE, Words, msg, translator
from tutor.i18n.voice import USUAL_PARTNER
from tutor.learning.authoring.drafting import Draft
from tutor.learning.authoring.lesson_file import LessonFile, new_lesson
from tutor.learning.authoring.recording import Recording
from tutor.learning.authoring.scenario_file import ScenarioText, as_written, by_language, copy_of_ours
from tutor.learning.authoring.toml_editing import get, put
from tutor.learning.content.course import Material
from tutor.presenters import routes
from tutor.presenters.dialogs import FormPresenter, tell
from tutor.presenters.position.editor import EditorPresenter, Onward
from tutor.presenters.position.referee import Ending
from tutor.presenters.session import Presenter, Session
from tutor.presenters.teacher.materials.base import MATERIALS, Texts, ask_for_text, attempt, shelf_of
from tutor.presenters.teacher.materials.recorder import StepMaker
from tutor.presenters.teacher.materials.scenario import STARTING_TABLE, ScenarioEditor, ask_seat
from tutor.tables.table_file import TableFile
from tutor.tables.writing import table_text
from tutor.wording.cast import shown_names

TITLE = msg("Title")
_OPENING = msg("Look at the table.")


def open_editor(session: Session, path: Path) -> None:
    """Raises InvalidFile."""
    shelf_of(session).keep_identity()
    session.nav.open((routes.EditScenario if path.suffix.lower() == ".toml" else routes.Materials)(str(path)))


def _add(session: Session, origin: Presenter, kind: str, title: str, text: str) -> Words:
    def add() -> None:
        path = shelf_of(session).add(kind, title, text)
        session.nav.go_back_to(origin)
        open_editor(session, path)

    return attempt(add)


def start_lesson(session: Session, game_id: str) -> None:
    origin = session.top

    def save(typed: Texts) -> Words:
        title = typed["title"]
        return _add(session, origin, "lesson", title, new_lesson(game_id, title)) if title else msg("Type a title.")

    session.nav.show(FormPresenter(session, msg("A new lesson"), {"title": TITLE}, save))


def start_scenario(session: Session, game_id: str) -> None:
    origin = session.top
    onward = Onward(
        msg("Use this table"), lambda draft: _name_it(session, origin, draft.drawable, None), STARTING_TABLE
    )
    session.nav.show(EditorPresenter(session, Draft(load_game(game_id)), onward))


def as_scenario(session: Session) -> Ending:
    """For a position that has been played out from the screen that is now on top."""
    origin = session.top
    return Ending(msg("Save as a scenario"), lambda played: _name_it(session, origin, played.table, played), "")


def _name_it(session: Session, origin: Presenter, table: TableFile, played: Recording | None) -> None:
    def save(you: Seat, titles: Texts) -> Words:
        opening = {code: translator(code)(_OPENING) for code in (SOURCE_LANGUAGE, USUAL_PARTNER)}
        text = table_text(table, title=as_written(titles), you=table.position.names[you], step=[{"say": opening}])
        problem = _add(session, origin, "scenario", next(filter(None, titles.values())), text)
        if played and isinstance(editor := session.top, ScenarioEditor):
            StepMaker(session, editor.file, 1).begin(played)
        return problem

    def ask_title(you: Seat) -> None:
        ask_for_text(session, TITLE, "", {}, partial(save, you))

    ask_seat(session, msg("A new scenario"), shown_names(table.position.names), ask_title)


def add_copy(session: Session, material: Material, after: Path | None = None) -> Path:
    """Under a title that tells it from the original and from every other copy. Raises InvalidFile."""
    shelf, pack, say = shelf_of(session), session.library.pack, translator(session.voice.languages[0])
    taken = {say(each.title) for each in (pack.course.materials if pack else ())}

    def numbered(title: Words, number: int) -> Words:
        later = msg("{title} (copy {number})", title=title, number=number)
        return later if number > 1 else msg("{title} (copy)", title=title)

    number = next(number for number in count(1) if say(numbered(material.title, number)) not in taken)
    title, text = say(numbered(material.title, number)), read_text(material.path)
    if material.kind == "lesson":
        LessonFile(path := shelf.add("lesson", title, text, after)).retitle(title)
        return path
    if material.is_shipped:
        text = copy_of_ours(material.scenario, material.domain, keeps_rulings=bool(pack and pack.rulings))
    copy = ScenarioText(text)
    titles = by_language(get(copy.top, "title") or say(material.title))
    put(copy.top, {"title": as_written({code: translator(code)(numbered(titles[code], number)) for code in titles})})
    return shelf.add("scenario", title, str(copy), after)


def copy_scenario(session: Session, material: Material) -> None:
    if problem := attempt(lambda: open_editor(session, add_copy(session, material))):
        tell(session, MATERIALS, problem)

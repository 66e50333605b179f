"""Each place that can be opened, written down and opened again.

Screens reach one another by these, so that they need not import one another, and none is loaded until it is wanted.
Names and the order of fields are stored, so a new field goes last and has a default.
"""

from typing import TYPE_CHECKING, ClassVar, dataclass_transform

from tutor.games import game_ids
from tutor.learning.content.course import Material
from tutor.presenters.surroundings import Permit

ROUTES: dict[str, type["Route"]] = {}


@dataclass_transform(frozen_default=True)
class Route:
    """Fields are `str` or `int`. They are declared as in a dataclass, but making this many would slow the launch."""

    name: ClassVar[str]
    #: Where its opener is, within `presenters`.
    module: ClassVar[str]
    needs: ClassVar[Permit]
    types: ClassVar[dict[str, type]] = {}

    def __init_subclass__(cls, name: str, module: str, needs: Permit) -> None:
        cls.name, cls.module, cls.needs, cls.types = name, module, needs, {**cls.types, **cls.__annotations__}
        ROUTES[name] = cls

    if not TYPE_CHECKING:

        def __init__(self, *values, **named):
            vars(self).update(zip([*self.types][: len(values)], values, strict=True), **named)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Route) and self.written == other.written

    def __hash__(self) -> int:
        return hash(tuple(self.written))

    @property
    def values(self) -> list[object]:
        return [getattr(self, field) for field in self.types]

    @property
    def written(self) -> list[object]:
        return [self.name, *self.values]

    @property
    def has_its_game(self) -> bool:
        return getattr(self, "game_id", None) in (getattr(type(self), "game_id", None), *game_ids())


def read(written: object) -> Route | None:
    """None unless it is a route's name, and then values of the right types."""
    match written:
        case [str(name), *values] if (kind := ROUTES.get(name)) and len(values) <= len(kind.types):
            route = kind(*values)
            if all(type(getattr(route, field, None)) is wanted for field, wanted in kind.types.items()):
                return route
    return None


def to(material: Material) -> Route:
    return (Lesson if material.kind == "lesson" else Scenario)(material.game, material.id)


class Home(Route, name="home", module="home.home", needs=Permit.LOOK_UP):
    """The foot of every stack."""


class Display(Route, name="display", module="home.display", needs=Permit.LOOK_UP):
    """Help with reading, colours and symbols."""


class Lookup(Route, name="lookup", module="rules.lookup", needs=Permit.LOOK_UP):
    game_id: str = ""
    query: str = ""
    #: A question that has been picked since.
    asked: str = ""


class Proof(Route, name="proof", module="position.proof", needs=Permit.LOOK_UP):
    """The position that shows an answer, played by the house rules of the table beneath."""

    asked: str


class SetUp(Route, name="set-up", module="position.setting_up", needs=Permit.LOOK_UP):
    """The position editor."""

    game_id: str


class Rule(Route, name="rule", module="rules.rule", needs=Permit.LOOK_UP):
    game_id: str
    rule_id: str


class Aid(Route, name="aid", module="aid", needs=Permit.LOOK_UP):
    """The player aid, by the house rules of the table beneath, if there is one."""

    game_id: str


class Teach(Route, name="teach", module="course.teach", needs=Permit.LOOK_UP):
    game_id: str
    scene: int = 0
    line: int = 0


class Course(Route, name="course", module="course.course_map", needs=Permit.LEARN):
    #: With none, the teacher's pack.
    game_id: str = ""


class Lesson(Route, name="lesson", module="course.lesson", needs=Permit.LEARN):
    game_id: str
    material_id: str


class Scenario(Route, name="scenario", module="course.scenario", needs=Permit.LEARN):
    game_id: str
    material_id: str
    #: How it was played, once it is finished, since the learner's place in it is then cleared.
    ending: str = ""


class Try(Scenario, name="try", module="course.scenario", needs=Permit.LEARN):
    """A scenario opened in passing."""


class Clues(Route, name="clues", module="table.clues", needs=Permit.LOOK_UP):
    """Those of the table beneath."""


class Viewpoints(Route, name="viewpoints", module="table.replay", needs=Permit.LOOK_UP):
    """The ways to watch what was played on the screen beneath."""


class Replay(Route, name="replay", module="table.replay", needs=Permit.LOOK_UP):
    #: With no seat, every card is face up.
    seat: int = -1
    shown: int = 0


class Unit(Route, name="unit", module="course.homework", needs=Permit.LEARN):
    unit_id: str


class Practice(Route, name="practice", module="practice.menu", needs=Permit.LEARN):
    game_id: str


class Map(Route, name="map", module="practice.mastery", needs=Permit.LEARN):
    game_id: str


class Albums(Route, name="albums", module="album.album", needs=Permit.LEARN):
    """The way to each game's album and puzzle."""


class Album(Route, name="album", module="album.album", needs=Permit.LEARN):
    game_id: str


class Card(Route, name="card", module="album.album", needs=Permit.LEARN):
    game_id: str
    card: str


class Puzzle(Route, name="puzzle", module="album.puzzle", needs=Permit.LEARN):
    game_id: str
    puzzle_id: str
    #: As for a scenario.
    ending: str = ""


class NewGame(Route, name="new-game", module="practice.new_game", needs=Permit.LEARN):
    game_id: str


class NewSharedGame(NewGame, name="new-shared-game", module="practice.new_game", needs=Permit.LEARN):
    """For friends at one screen."""


class PlayTogether(Route, name="play-together", module="together.ways", needs=Permit.LEARN):
    game_id: str


class Together(Route, name="together", module="together.guest", needs=Permit.PLAY_TOGETHER):
    """The party that this session is a guest at."""


class Game(Route, name="game", module="practice.game", needs=Permit.LEARN):
    game_id: str


class WhatIf(Game, name="what-if", module="practice.game", needs=Permit.LEARN):
    #: 1 for one that branched from the learner's own game, 2 for one that branched from that, and so on.
    depth: int


class Review(Route, name="review", module="practice.playing", needs=Permit.LOOK_UP):
    """Of the finished game beneath."""


class Moment(Route, name="moment", module="practice.review", needs=Permit.LOOK_UP):
    """The game of the review beneath, watched from after so many records."""

    shown: int


class Drills(Route, name="drills", module="practice.drill", needs=Permit.LEARN):
    game_id: str
    kind: str


class ExitCheck(Route, name="exit-check", module="practice.exit_check", needs=Permit.LOOK_UP):
    """A party's guest may sit it too, while they wait."""

    game_id: str
    #: Names one sending by the teacher, or one watching of the teach. A new one begins a sitting, if none is under way.
    occasion: str = ""


class Box(Route, name="box", module="box.lobby", needs=Permit.LEARN):
    game_id: str


class Host(Route, name="host", module="box.host", needs=Permit.LEARN):
    game_id: str


class Opened(Route, name="opened", module="course.course_map", needs=Permit.OWN_DEVICE):
    folder: str


class Homework(Route, name="homework", module="home.handing_in", needs=Permit.OWN_DEVICE):
    """Opening zips and progress files."""


class MyProgress(Route, name="my-progress", module="home.handing_in", needs=Permit.OWN_DEVICE):
    """Saving a copy, and loading one."""


class HandIn(Route, name="hand-in", module="home.hand_in", needs=Permit.OWN_DEVICE):
    """Saving a progress file."""


class Learners(Route, name="learners", module="home.learners", needs=Permit.OWN_DEVICE):
    opened: str = ""


class Teacher(Route, name="teacher", module="teacher.menu", needs=Permit.TEACH):
    """The menu."""


class Projector(Route, name="projector", module="teacher.projector", needs=Permit.TEACH):
    game_id: str
    material_id: str
    slide: int = 0


class Ask(Route, name="ask", module="teacher.asking", needs=Permit.TEACH):
    """Puts a question to the running class beneath. With no game, it is the one that is open already."""

    game_id: str = ""
    #: With a scenario, `about` is one of its steps. With none, it is the rule for a drill.
    material_id: str = ""
    about: str = ""
    #: What is stored with a mistake in a drill. With none, the drill is a fresh one.
    made_from: str = ""


class Class(Route, name="class", module="teacher.classes.live_class", needs=Permit.TEACH):
    folder: str


class Unfinished(Route, name="unfinished", module="teacher.classes.unfinished", needs=Permit.TEACH):
    """The offer to go on with a lesson that was cut short."""


class Needs(Route, name="needs", module="teacher.classes.live_class", needs=Permit.TEACH):
    """Who needs help, in the class beneath."""


class Reteach(Route, name="reteach", module="teacher.classes.needs", needs=Permit.TEACH):
    rule: str


class Report(Route, name="report", module="teacher.classes.live_class", needs=Permit.TEACH):
    """That of the class beneath."""


class Pupils(Route, name="pupils", module="teacher.classes.pupils", needs=Permit.TEACH):
    """Those of the class beneath."""


class Stepper(Route, name="stepper", module="teacher.stepping.stepper", needs=Permit.TEACH):
    """The lesson plan of the class beneath."""

    #: It opens at the next part.
    goes_on: int = 0


class Collect(Route, name="collect", module="teacher.classes.live_class", needs=Permit.TEACH):
    """Taking in the homework of the class beneath."""


class MakeTables(Route, name="make-tables", module="teacher.tables.making", needs=Permit.TEACH):
    """For the running class beneath."""


class Tables(Route, name="tables", module="teacher.tables.overview", needs=Permit.TEACH):
    """Those of the running class beneath."""


class TakenFiles(Route, name="taken-files", module="teacher.classes.hand_ins", needs=Permit.TEACH):
    """What has been collected so far."""


class Materials(Route, name="materials", module="teacher.materials.listing", needs=Permit.TEACH):
    #: With a lesson's path, its editor.
    lesson: str = ""


class LateText(Route, name="late-text", module="teacher.materials.lesson", needs=Permit.TEACH):
    lesson: str
    typed: str


class OwnMaterial(Route, name="material", module="teacher.materials.listing", needs=Permit.TEACH):
    path: str


class EditScenario(Route, name="edit-scenario", module="teacher.materials.scenario", needs=Permit.TEACH):
    path: str


class EditStep(Route, name="edit-step", module="teacher.materials.step", needs=Permit.TEACH):
    step_id: str


class Units(Route, name="units", module="units.unit_list", needs=Permit.TEACH):
    """The teacher's and ours."""


class EditUnit(Route, name="edit-unit", module="units.unit_editor", needs=Permit.TEACH):
    unit_id: str


class Assign(Route, name="assign", module="units.assigning", needs=Permit.TEACH):
    unit_id: str


class Translate(Route, name="translate", module="translator.languages", needs=Permit.TEACH):
    """The list of languages."""


class Pieces(Route, name="pieces", module="translator.goals", needs=Permit.TEACH):
    language: str
    chapter: str = ""


class Piece(Route, name="piece", module="translator.goals", needs=Permit.TEACH):
    language: str
    piece_id: str


class Renamed(Route, name="renamed", module="translator.finding", needs=Permit.TEACH):
    language: str
    game_id: str
    english: str
    old: str


class Found(Route, name="found", module="translator.finding", needs=Permit.TEACH):
    language: str
    words: str

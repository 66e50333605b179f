"""A game's course: chapters of lessons, each leading into scenarios."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from tutor.folders import LESSONS
from tutor.games import has_job
from tutor.i18n import Message, Words
from tutor.i18n.catalogue import PACK
from tutor.learning.content.skimming import skim
from tutor.wording.glossary import glossary

if TYPE_CHECKING:
    from tutor.learning.content.lessons.lesson import Lesson
    from tutor.learning.content.pack_identity import PackIdentity
    from tutor.learning.content.scenario import Scenario


@dataclass(frozen=True)
class Material:
    """A lesson or a scenario. Progress is stored under its id: its file's stem, after its pack's id if it has one.

    What it takes to read one is imported only then, since the home screen needs none of it.
    """

    game: str
    kind: Literal["lesson", "scenario"]
    id: str
    path: Path
    #: The catalogue that translates it.
    domain: str
    #: For a lesson, the phases and roles that it is the lesson for.
    covers: tuple[str, ...] = ()
    house_rules: tuple[tuple[str, str], ...] = ()
    pack: "PackIdentity | None" = None
    #: For a lesson, whether nothing said which game it is about.
    game_is_guessed: bool = False

    @cached_property
    def scenario(self) -> "Scenario":
        from tutor.learning.content.scenario import load_scenario

        return load_scenario(self.path, self.domain, self.house_rules)

    @cached_property
    def lesson(self) -> "Lesson":
        from tutor.learning.content.lessons.lesson import load_lesson

        return load_lesson(self.path, self.game, self.domain, self.house_rules)

    def in_its_scenarios_game(self) -> "Material":
        """For a file that alone says which game it is. The scenario is handed on, so that it is read only once."""
        return self.holding(self.scenario)

    def holding(self, scenario: "Scenario") -> "Material":
        material = replace(self, game=scenario.table.game.id)
        vars(material)["scenario"] = scenario
        return material

    @property
    def is_shipped(self) -> bool:
        return not self.domain.startswith(PACK)

    @property
    def picture(self) -> str:
        """That of the phase or role that it is the lesson for."""
        return f"{self.game}/{self.covers[0]}" if self.covers else ""

    @property
    def key(self) -> tuple[str, str]:
        return self.kind, self.id

    @property
    def title(self) -> Words:
        if self.is_shipped and "scenario" not in vars(self) and (title := skim(self.path).title):
            return Message(title, self.domain)
        return self.lesson.title if self.kind == "lesson" else self.scenario.title


@dataclass(frozen=True)
class Chapter:
    title: Words
    folder: Path
    materials: tuple[Material, ...]


@dataclass(frozen=True)
class Course:
    game: str
    chapters: tuple[Chapter, ...]
    name: Words = ""
    #: For a handout: the host's lesson, and the worksheet's rules.
    script: str = ""
    worksheet: tuple[str, ...] = ()
    #: The few materials that are enough to play, wherever they lie in the chapters.
    short_path: tuple[Material, ...] = ()
    #: The rules that a first game needs.
    first_game: tuple[str, ...] = ()
    #: The heart of those: for each question of the exit check, the rules that it may be on.
    exit_check: tuple[tuple[str, ...], ...] = ()

    @cached_property
    def materials(self) -> list[Material]:
        return [material for chapter in self.chapters for material in chapter.materials]

    @cached_property
    def in_learning_order(self) -> list[Material]:
        return list(dict.fromkeys([*self.short_path, *self.materials]))

    @property
    def opening(self) -> Material:
        return self.materials[0]

    def find(self, kind: str, material_id: str) -> Material | None:
        def goes_by(material: Material) -> bool:
            name = material.pack.current(material_id) if material.pack else material_id
            return material.kind == kind and name in (material.id, material.path.stem)

        return next(filter(goes_by, self.materials), None)

    def after(self, material: Material) -> Material | None:
        materials = self.in_learning_order
        return next(iter(materials[materials.index(material) + 1 :]), None) if material in materials else None


def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text("utf-8-sig"))


@cache
def course(game_id: str) -> Course:
    if not has_job(game_id, "teaching"):
        return Course(game_id, ())
    folder = LESSONS / game_id
    index = _read(folder / "course.toml")
    chapters = tuple(_chapter(game_id, folder / name) for name in index["chapters"])
    by_id = {material.id: material for chapter in chapters for material in chapter.materials}
    return Course(
        game_id,
        chapters,
        glossary(game_id).game(),
        index["script"],
        tuple(index["worksheet"]),
        tuple(by_id[name] for name in index.get("enough-to-play", ())),
        tuple(index.get("first-game", ())),
        tuple(map(tuple, index.get("exit-check", ()))),
    )


def has_teach(game_id: str) -> bool:
    return (LESSONS / game_id / "teach").is_dir()


@cache
def teach_chapter(game_id: str) -> Chapter:
    """The scenes of "Teach it in three minutes". They are in no course, so nothing counts or grades them."""
    folder = LESSONS / game_id / "teach"
    return _chapter(game_id, folder) if has_teach(game_id) else Chapter("", folder, ())


def _chapter(game_id: str, folder: Path) -> Chapter:
    # A catalogue for each chapter, so that opening one lesson does not read them all.
    chapter, domain = _read(folder / "chapter.toml"), f"{game_id}-course-{folder.name}"

    def materials() -> Iterator[Material]:
        for part in chapter["part"]:
            if lesson := part.get("lesson"):
                yield Material(
                    game_id, "lesson", lesson, folder / f"{lesson}.md", domain, tuple(part.get("covers", ()))
                )
            yield from (
                Material(game_id, "scenario", name, folder / f"{name}.toml", domain)
                for name in part.get("scenarios", ())
            )

    return Chapter(Message(chapter["title"], domain), folder, tuple(materials()))

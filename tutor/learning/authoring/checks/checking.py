"""Proves a course: its scenarios, its lessons, and that nothing is left out."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import chain
from pathlib import Path

from tutor.files.problems import InvalidFile, Problem, listed
from tutor.files.reading import did_you_mean, unknown
from tutor.files.source import Source, read_text
from tutor.files.typed_text import fold, nearest
from tutor.games import load_game
from tutor.i18n import Listing, Words, msg, shipped_languages, translator
from tutor.learning.authoring.checks.lesson_faults import display_faults
from tutor.learning.authoring.checks.proving import broken_steps, roster_problems, scenario_problems
from tutor.learning.authoring.checks.unit_checking import unit_problems
from tutor.learning.content.course import Course, Material, teach_chapter
from tutor.learning.content.lessons.example import Example
from tutor.learning.content.lessons.markdown import Run, links_in
from tutor.learning.content.pack import MOST_FILES, Pack
from tutor.learning.content.scenario import read_scenario
from tutor.wording.glossary import glossary
from tutor.wording.rulebook import rulebook


def material_problems(material: Material, course: Course) -> list[Problem]:
    try:
        if material.kind == "scenario":
            return listed(
                chain(
                    scenario_problems(material.scenario, strict=material.is_shipped),
                    _revisit_problems(material, course),
                )
            )
        gaps = _lesson_gaps(material, course) if material.is_shipped else ()
        found = chain(_guessed_game(material), _link_problems(material, course), display_faults(material.lesson))
        return [*listed(found), *map(Problem, gaps)]
    except InvalidFile as error:
        return error.problems


def breakage(material: Material | None) -> Words:
    """A line for wherever a teacher's scenario is listed, if it has a broken step."""
    if material is None or material.is_shipped or material.kind != "scenario":
        return ""
    try:
        numbers = _broken_in(read_text(material.path), material.house_rules)
    except InvalidFile as error:
        return error
    listed = Listing(list(map(str, numbers)))
    return msg("Steps that do not work: {numbers}. Mend them in My materials.", numbers=listed) if numbers else ""


@lru_cache(MOST_FILES)
def _broken_in(text: str, house_rules: tuple[tuple[str, str], ...]) -> list[int]:
    return broken_steps(read_scenario(Source("", text), None, house_rules))


def _guessed_game(material: Material) -> Iterator[Problem]:
    if material.game_is_guessed:
        yield Problem(
            msg(
                "Nothing says which game this lesson is about, so {game} is a guess. "
                'Start it with three lines: "---", "game: {id}" and "---".',
                game=glossary(material.game).game(),
                id=material.game,
            )
        )


def _revisit_problems(material: Material, course: Course) -> Iterator[Problem]:
    names = [each.path.stem for each in course.materials]
    for index, step in enumerate(material.scenario.steps):
        if step.revisit and step.revisit not in names:
            yield Problem(unknown(step.revisit, names), path=("step", index, "revisit"))


def _link_problems(material: Material, course: Course) -> Iterator[Problem]:
    targets = {
        "rule": list(rulebook(material.game)),
        **{kind: [each.path.stem for each in course.materials if each.kind == kind] for kind in ("lesson", "scenario")},
    }
    definitions = material.lesson.definitions
    for part in material.lesson.prose:
        links = links_in(part.source, definitions)
        for link in links:
            kind, _, name = link.partition(":")
            if name not in targets.get(kind, ()) and not Run("", link=link).leads_to_web:
                yield Problem(_bad_link(material, kind, name, targets), part.line)
        for language in shipped_languages():
            if set(links_in(translator(language)(part.text), definitions)) != set(links):
                yield Problem(msg("In {language}, this paragraph has other links.", language=language), part.line)


def _bad_link(material: Material, kind: str, name: str, targets: Mapping[str, list[str]]) -> Words:
    if kind not in targets:
        return unknown(kind, targets)
    if kind == "rule":
        titles = {
            fold(translator(code)(rule.title)): rule.id
            for rule in rulebook(material.game).values()
            for code in shipped_languages()
        }
        spellings = {rule: rule for rule in targets[kind]} | titles
        if guess := nearest(name, spellings):
            return did_you_mean(f"rule:{name}", f"rule:{spellings[guess]}")
        return unknown(name, spellings)
    if any(path.stem == name for path in material.path.parent.glob("*.md" if kind == "lesson" else "*.toml")):
        return msg('The link leads to "{typed}", which is broken. Mend that file first.', typed=name)
    return unknown(name, targets[kind] or ["-"])


def _lesson_gaps(material: Material, course: Course) -> Iterator[Words]:
    if not any(isinstance(part, Example) and part.events for part in material.lesson.parts):
        yield msg("The lesson has no worked example.")
    for part in material.lesson.parts:
        if isinstance(part, Example) and part.view is not None:
            yield from roster_problems(load_game(material.game), part.view, part.narrator)
    if not any(link.startswith("rule:") for link in material.lesson.links):
        yield msg("The lesson links to no rule.")
    if (following := course.after(material)) is None or following.kind != "scenario":
        yield msg("The lesson does not lead into a scenario.")
    yield from (
        unknown(rule, rulebook(material.game)) for rule in material.covers if rule not in rulebook(material.game)
    )


def pack_problems(pack: Pack) -> Iterator[tuple[Path, Problem]]:
    yield from ((Path(error.file), problem) for error in pack.broken for problem in error.problems)
    yield from (
        (material.path, problem)
        for material in pack.course.materials
        for problem in material_problems(material, pack.course)
    )
    yield from ((unit.path, problem) for unit in pack.units for problem in unit_problems(unit, pack.course.materials))
    if not pack.broken and not pack.course.materials and not pack.units:
        yield pack.folder, Problem(msg("There is no .md lesson or .toml scenario in this folder."))


def course_problems(course: Course) -> Iterator[tuple[Path, Problem]]:
    sound = []
    for material in course.materials:
        problems = material_problems(material, course)
        yield from ((material.path, problem) for problem in problems)
        if course.find(material.kind, material.id) is not material:
            yield (
                material.path,
                Problem(msg("Another file in the course has this name, and progress is stored by name.")),
            )
        sound += [] if problems else [material]
    folder = course.chapters[0].folder.parent
    scenes = teach_chapter(course.game).materials
    yield from ((scene.path, problem) for scene in scenes for problem in material_problems(scene, course))
    listed = {material.path for material in (*course.materials, *scenes)}
    for path in sorted(folder.glob("*/*")):
        if path not in listed and path.name != "chapter.toml":
            yield path, Problem(msg("No chapter lists this file."))
    yield from ((folder / "course.toml", Problem(what)) for what in _coverage_gaps(course.game, sound))


def _coverage_gaps(game_id: str, materials: list[Material]) -> Iterator[Words]:
    game = load_game(game_id)
    scenarios = [material.scenario for material in materials if material.kind == "scenario"]
    covered = {rule for material in materials for rule in material.covers}
    taught = {rule for scenario in scenarios for rule in scenario.teaches}
    played = {
        role for scenario in scenarios
        if (role := scenario.table.position.seats[scenario.you].get(game.role_key)) in scenario.teaches
    }  # fmt: skip
    for rule in (*(f"{phase}-phase" for phase in game.phases), *game.roles):
        if rule not in covered:
            yield msg('No lesson covers "{rule}".', rule=rule)
    for rule in rulebook(game_id):
        if rule not in taught:
            yield msg('No scenario teaches "{rule}".', rule=rule)
        elif rule in game.roles and rule not in played:
            yield msg('No scenario teaches "{rule}" from its own seat.', rule=rule)

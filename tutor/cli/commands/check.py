"""`tabletop-tutor check`."""

from argparse import Namespace

from tutor.cli.common import AddArgument, add_json_flag, print_json
from tutor.files.problems import InvalidFile
from tutor.games import game_ids
from tutor.i18n import msg, plural
from tutor.learning.authoring.answer_checking import answer_problems
from tutor.learning.authoring.checks.checking import course_problems, pack_problems
from tutor.learning.authoring.checks.unit_checking import unit_problems, unit_warnings
from tutor.learning.content.course import course
from tutor.learning.content.pack import Pack
from tutor.learning.content.unit_file import shipped_units
from tutor.translating.extract import all_messages
from tutor.translating.gaps import unsettled_readings, untranslated
from tutor.wording.glossary import glossary

TAKES_PACK = True


def add_arguments(add: AddArgument) -> None:
    add_json_flag(add)


def run(options: Namespace) -> int:
    say = options.say
    if options.pack:
        pack = Pack(options.pack)
        materials, problems = pack.course.materials, list(pack_problems(pack))
        warnings = list(unit_warnings(pack.units))
    else:
        materials = [material for game_id in game_ids("teaching") for material in course(game_id).materials]
        problems = [problem for game_id in game_ids("teaching") for problem in course_problems(course(game_id))]
        problems += [(unit.path, problem) for unit in shipped_units() for problem in unit_problems(unit, ())]
        problems += [problem for game_id in game_ids() for problem in answer_problems(game_id)]
        problems, warnings = [*problems, *unit_warnings(shipped_units())], []
        problems += untranslated(all_messages(skip_broken=True), "zh_Hant")
        problems += unsettled_readings()
    counts = {
        game_id: {
            f"{kind}s": sum((material.game, material.kind) == (game_id, kind) for material in materials)
            for kind in ("lesson", "scenario")
        }
        for game_id in dict.fromkeys(material.game for material in materials)
    }
    if options.json:
        kinds = {"problems": problems} | ({"warnings": warnings} if warnings else {})
        found = {key: [{"file": str(path), "text": say(each)} for path, each in kinds[key]] for key in kinds}
        print_json({**found, "games": counts})
        return int(bool(problems))
    for path, problem in (*problems, *warnings):
        print(say(InvalidFile(str(path), [problem])))
    for game_id, count in counts.items():
        print(say(msg("{game}: lessons {lessons}, scenarios {scenarios}", game=glossary(game_id).game(), **count)))
    print(say(plural("{count} problem.", "{count} problems.", len(problems)) if problems else msg("No problems.")))
    return int(bool(problems))

"""`tabletop-tutor check`."""

from argparse import Namespace

from tutor.cli.common import Options, add_json_flag, print_json
from tutor.i18n import Translator, msg, plural

ABOUT = msg("Prove every lesson and scenario by playing it.")
TAKES_PACK = True


def add_arguments(options: Options, say: Translator) -> None:
    add_json_flag(options, say)


def run(options: Namespace) -> int:
    from tutor.files.problems import InvalidFile
    from tutor.games import game_ids
    from tutor.learning.authoring.checking import course_problems, pack_problems
    from tutor.learning.authoring.plan_checking import plan_problems
    from tutor.learning.content.course import course
    from tutor.learning.content.pack import Pack
    from tutor.learning.content.plan_file import shipped_plans
    from tutor.translating.extract import all_messages
    from tutor.translating.gaps import untranslated
    from tutor.wording.glossary import glossary

    say = options.say
    if options.pack:
        pack = Pack(options.pack)
        units, problems = pack.course.units, list(pack_problems(pack))
    else:
        units = [unit for game_id in game_ids() for unit in course(game_id).units]
        problems = [problem for game_id in game_ids() for problem in course_problems(course(game_id))]
        problems += [(plan.path, problem) for plan in shipped_plans() for problem in plan_problems(plan, ())]
        problems += untranslated(all_messages(skip_broken=True), "zh_Hant")
    counts = {
        game_id: {
            f"{kind}s": sum((unit.game, unit.kind) == (game_id, kind) for unit in units)
            for kind in ("lesson", "scenario")
        }
        for game_id in dict.fromkeys(unit.game for unit in units)
    }
    if options.json:
        print_json(
            {"problems": [{"file": str(path), "text": say(problem)} for path, problem in problems], "games": counts}
        )
        return int(bool(problems))
    for path, problem in problems:
        print(say(InvalidFile(str(path), [problem])))
    for game_id, count in counts.items():
        print(say(msg("{game}: lessons {lessons}, scenarios {scenarios}", game=glossary(game_id).game(), **count)))
    print(say(plural("{count} problem.", "{count} problems.", len(problems)) if problems else msg("No problems.")))
    return int(bool(problems))

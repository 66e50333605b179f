"""`tabletop-tutor check`."""

from argparse import Namespace

from tutor.cli.common import Options, add_json_flag, print_json
from tutor.i18n import Translator, msg, plural

ABOUT = msg("Prove every lesson and scenario by playing it.")


def add_arguments(options: Options, say: Translator) -> None:
    add_json_flag(options, say)


def run(options: Namespace) -> int:
    from tutor.games import game_ids
    from tutor.learning.checking import course_problems
    from tutor.learning.course import course
    from tutor.tables.glossary import glossary
    from tutor.tables.problems import InvalidFile
    from tutor.translating.extract import all_messages
    from tutor.translating.gaps import untranslated

    say, courses = options.say, [course(game_id) for game_id in game_ids()]
    problems = [problem for each in courses for problem in course_problems(each)]
    problems += untranslated(all_messages(skip_broken=True), "zh_Hant")
    counts = {
        each.game: {f"{kind}s": sum(unit.kind == kind for unit in each.units) for kind in ("lesson", "scenario")}
        for each in courses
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

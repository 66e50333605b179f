"""The `tabletop-tutor` command. There is a file for each subcommand."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence

from tutor.cli.arguments import parse
from tutor.cli.common import UsageError
from tutor.tables.problems import InvalidFile

# Collecting garbage on the way out would take a tenth of a quick command's time.
atexit.register(gc.freeze)


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    options = parse(sys.argv[1:] if argv is None else argv)
    try:
        status: int = options.run(options)
        sys.stdout.flush()
    except (UsageError, InvalidFile) as error:
        print(options.say(error.why if isinstance(error, UsageError) else error), file=sys.stderr)
        return 2
    except BrokenPipeError:
        # Python flushes stdout once more on its way out, so give that somewhere to go.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status

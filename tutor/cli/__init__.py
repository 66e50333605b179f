"""The `tabletop-tutor` command. There is a file for each subcommand."""

import atexit
import errno
import gc
import io
import os
import stat
import sys
from collections.abc import Sequence

from tutor.cli.arguments import parse
from tutor.cli.common import UsageError
from tutor.files.problems import InvalidFile
from tutor.files.saving import cannot_save, file_trouble
from tutor.i18n import SOURCE_LANGUAGE, translator

# Collecting garbage as often as Python does, and again on the way out, takes a tenth of a quick command's time.
gc.set_threshold(10_000)
atexit.register(gc.freeze)


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    say = translator(SOURCE_LANGUAGE)
    try:
        try:
            options = parse(sys.argv[1:] if argv is None else argv)
            say = options.say
            if options.pack and options.pack.suffix.lower() == ".zip" and not options.pack.is_dir():
                from tutor.learning.content.pack_zip import unpacked_copy

                options.pack = unpacked_copy(options.pack)
            return int(options.run(options))
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except (UsageError, InvalidFile) as error:
        print(say(error.why if isinstance(error, UsageError) else error), file=sys.stderr)
        return 2
    except OSError as error:
        if _is_closed_pipe(error):
            _drop_output()
            return 0
        if not error.filename:
            _drop_output()
        print(say(file_trouble(error) if error.filename else cannot_save("stdout")), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def _is_closed_pipe(error: OSError) -> bool:
    if sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename:
        # That is all that Windows says of it.
        return stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return isinstance(error, BrokenPipeError)


def _drop_output() -> None:
    """Python flushes stdout once more on its way out, so give that somewhere to go."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

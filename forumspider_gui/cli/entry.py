"""Run a command, and turn whatever ends it into a sentence and an exit status."""

import atexit
import gc
import os
from collections.abc import Sequence

import click

from forumspider_gui.cli.commands import forumspider
from forumspider_gui.cli.streams import INTERRUPTED, ReaderGone, say, use_utf8
from forumspider_gui.errors import ForumSpiderError


def main(arguments: Sequence[str] | None = None) -> int:
    use_utf8()
    # Our matrices are small, and idle BLAS threads would spin on every core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Python would end by freeing every module object by object, which takes a sixth of a second.
    atexit.register(gc.freeze)
    try:
        status = forumspider.main(
            arguments,
            prog_name="forumspider",
            standalone_mode=False,
            # On Windows click would take an address's ? for a wildcard and its % for a variable.
            windows_expand_args=False,
        )
    except ForumSpiderError as error:
        say(str(error))
        return 1
    except click.UsageError as error:
        say(" ".join(error.format_message().split()))  # click sets choices on lines of their own
        return error.exit_code
    except click.Abort:
        return INTERRUPTED
    except ReaderGone:
        return 0
    return int(status or 0)

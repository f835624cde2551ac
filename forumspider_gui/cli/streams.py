"""Data goes to standard output and words for the user to standard error, both in UTF-8."""

import errno
import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, TextIO

from forumspider_gui.errors import ForumSpiderError

INTERRUPTED = 130  # the status that shells give to Ctrl+C

# Control characters steer a terminal, and direction overrides reorder the line around them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]+")


class ReaderGone(Exception):
    """The program at the other end of the pipe, such as `head`, has read all it wanted."""


def use_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a program built without a console has None
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def printable(text: str) -> str:
    """Text that may come from a site, as one line that a terminal only shows."""
    return _UNPRINTABLE.sub(" ", text)


def say(text: str) -> None:
    if sys.stderr is None:
        return
    try:
        print(printable(text), file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)  # losing its listener is no reason to end a crawl


@contextmanager
def data_out() -> Iterator[IO[bytes]]:
    """Standard output. The block must do no other input or output that can raise `OSError`."""
    if sys.stdout is None:
        raise ForumSpiderError("There is no standard output to write to: run this in a terminal.")
    try:
        yield sys.stdout.buffer
        sys.stdout.flush()
    except OSError as error:
        _discard(sys.stdout)
        # Windows reports a closed pipe as an invalid argument.
        if isinstance(error, BrokenPipeError) or error.errno == errno.EINVAL:
            raise ReaderGone from error
        raise ForumSpiderError(
            f"The output could not be written ({error.strerror}): check its disk, then try again."
        ) from error


def _discard(stream: TextIO) -> None:
    """Python flushes the stream once more on leaving, and would complain aloud."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, stream.fileno())
    os.close(nowhere)

"""The standard streams: their encoding, and who is at the other end."""

import codecs
import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from select import select
from typing import TextIO


class OutputError(OSError):
    """A standard stream cannot be written."""


def prepare() -> None:
    """Use UTF-8 on every system, and put the null device in place of any closed stream."""
    # Opened in this order, they take the closed streams' numbers, so that no save file can.
    sys.stdin = sys.stdin or Path(os.devnull).open()  # noqa: SIM115
    sys.stdout = sys.stdout or Path(os.devnull).open("w")  # noqa: SIM115
    sys.stderr = sys.stderr or Path(os.devnull).open("w")  # noqa: SIM115
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                encoding="utf-8", errors="replace", newline="\n", line_buffering=False
            )


def read_input(in_bulk: bool) -> Iterator[str]:
    """Yield standard input a line at a time, or all that has arrived if `in_bulk`.

    An empty string marks a proper end. If reading fails, as after a hang-up, the input just stops.
    """
    with suppress(OSError):
        if in_bulk:
            arrived = iter(partial(os.read, sys.stdin.fileno(), io.DEFAULT_BUFFER_SIZE), b"")
            yield from codecs.iterdecode(arrived, sys.stdin.encoding, "replace")
        else:
            yield from iter(partial(sys.stdin.readline, io.DEFAULT_BUFFER_SIZE), "")
        yield ""


def is_terminal(stream: TextIO) -> bool:
    if sys.platform == "win32" and stream.isatty():
        from . import windows

        return windows.is_console(stream)
    return stream.isatty()


def is_person(stream: TextIO) -> bool:
    """Whether someone is typing. Git Bash's window counts, although it looks like a pipe."""
    if sys.platform == "win32":
        from . import windows

        with suppress(io.UnsupportedOperation):
            return windows.is_console(stream) or windows.is_git_bash(stream)
    return stream.isatty()


def window_closes_with_us() -> bool:
    """True when no shell shares the console, as after Enter on eights.exe in Explorer."""
    if sys.platform == "win32" and is_terminal(sys.stdin) and is_terminal(sys.stderr):
        from . import windows

        return windows.has_own_console()
    return False


def wait_for_typing(seconds: float) -> bool:
    """Whether input came in that time. A Unix terminal that edits lines sends only whole ones."""
    if sys.platform == "win32":
        from . import windows

        return windows.wait_for_key(seconds)
    return bool(select([sys.stdin], [], [], seconds)[0])


def columns() -> int:
    from shutil import get_terminal_size  # Slow to import, and no script needs it.

    return get_terminal_size().columns


def rows() -> int:
    from shutil import get_terminal_size

    return get_terminal_size().lines


def write(text: str, stream: TextIO | None = None) -> None:
    """Write all at once, because a screen reader may cut a reply off when more of it arrives."""
    stream = stream or sys.stdout
    try:
        stream.write(text)
        stream.flush()
    except OSError as error:
        raise OutputError(*error.args) from error


def write_error(text: str) -> None:
    """If even this cannot be written, there is nowhere left to say so."""
    try:
        write(text, sys.stderr)
    except OSError:
        abandon(sys.stderr)


def abandon(stream: TextIO) -> None:
    """Point a failed stream at the null device, or Python would complain again as it exits."""
    with suppress(io.UnsupportedOperation):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def reader_has_gone(error: OSError) -> bool:
    """Whether the error is a closed pipe, which Windows reports as an invalid argument."""
    return error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL)

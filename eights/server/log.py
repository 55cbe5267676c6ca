"""What the host is told while the server runs: one line for each event."""

import queue
import threading
import time
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from ..messages import Line, Listed, Message

Report: TypeAlias = Callable[[Line], None]
"""Tells the host of an event. Any thread may call it."""

MOST_UNWRITTEN = 10_000


class Log:
    """Written by a thread of its own, so that a paused terminal or a full pipe stops no game."""

    def __init__(self, write: Callable[[Sequence[Line]], None]) -> None:
        self._write = write
        self._lines: queue.Queue[Line | None] = queue.Queue()
        self._writer = threading.Thread(target=self._write_all)

    def start(self) -> None:
        """Start writing, beginning with whatever has been reported so far."""
        self._writer.start()

    def close(self) -> None:
        self._lines.put(None)
        if self._writer.is_alive():
            self._writer.join()
        else:
            self._write_all()

    def report(self, event: Line) -> None:
        if self._lines.qsize() < MOST_UNWRITTEN:
            date, clock = time.strftime("%Y-%m-%d %H:%M:%S").split()
            sentences = Listed(event if isinstance(event, tuple) else [event], " ")
            self._lines.put(Message("log_line", date=date, time=clock, event=sentences))

    def _write_all(self) -> None:
        while line := self._lines.get():
            with suppress(OSError):  # Nobody is reading any more, but people are still playing.
                self._write([line])


def fault(error: Exception) -> Message:
    """A bug and its place. The error's own text is left out, since it might quote a code."""
    places = traceback.extract_tb(error.__traceback__)[-3:]
    where = ", ".join(f"{Path(place.filename).name}:{place.lineno}" for place in places)
    return Message("log_fault", detail=f"{type(error).__name__} {where}")

"""The local keyboard, key by key, as the text that a Unix terminal would send."""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import contextmanager

if sys.platform == "win32":
    from prompt_toolkit.eventloop.win32 import wait_for_handles
    from prompt_toolkit.input.win32 import ConsoleInputReader, raw_mode
    from prompt_toolkit.key_binding import KeyPress
    from prompt_toolkit.keys import Keys
    from prompt_toolkit.win32_types import KEY_EVENT_RECORD

    # A thread cannot be interrupted, so the one that waits comes back this often.
    _WAIT_MILLISECONDS = 250

    class _ConsoleReader(ConsoleInputReader):
        """Adds Control Backspace and AltGr, which prompt_toolkit does not read as Windows does."""

        def _event_to_key_presses(self, ev: KEY_EVENT_RECORD) -> list[KeyPress]:
            character = ev.uChar.UnicodeChar
            if ev.ControlKeyState & (self.LEFT_CTRL_PRESSED | self.RIGHT_CTRL_PRESSED):
                if character == "\x7f":  # Control Backspace deletes a word.
                    return [KeyPress(Keys.ControlW, "\x17")]
                if character.isprintable():  # Control with Alt is AltGr, which types.
                    return [KeyPress(character)]
            return super()._event_to_key_presses(ev)

    class Keyboard:
        def __init__(self) -> None:
            self._console = _ConsoleReader(recognize_paste=False)
            self.has_gone = False

        @contextmanager
        def listening(self) -> Iterator[None]:
            with raw_mode():
                yield

        async def read(self) -> str:
            while True:
                await asyncio.to_thread(
                    wait_for_handles, [self._console.handle], _WAIT_MILLISECONDS
                )
                presses = self._console.read()
                if text := "".join(p.data for p in presses if p.key != Keys.WindowsMouseEvent):
                    return text

else:
    import os
    import signal

    from prompt_toolkit.input.posix_utils import PosixStdinReader
    from prompt_toolkit.input.vt100 import cooked_mode, raw_mode

    _ENDING_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)

    class Keyboard:
        def __init__(self) -> None:
            self._file = sys.stdin.fileno()
            self._terminal = PosixStdinReader(self._file, errors="replace")
            self._ready = asyncio.Event()
            self.has_gone = False

        @contextmanager
        def listening(self) -> Iterator[None]:
            """Raw throughout, so that keys typed during a reply are not echoed twice.

            A signal ends the input rather than the process, so that the terminal is put back.
            """
            loop = asyncio.get_running_loop()
            for ending in _ENDING_SIGNALS:
                loop.add_signal_handler(ending, self._hang_up)
            # The shell resets the terminal while we are stopped.
            loop.add_signal_handler(signal.SIGCONT, raw_mode(self._file).__enter__)
            loop.add_reader(self._file, self._ready.set)
            with raw_mode(self._file):
                yield
                loop.remove_signal_handler(signal.SIGCONT)

        async def read(self) -> str:
            while not self.has_gone:
                await self._ready.wait()
                self._ready.clear()
                if text := self._terminal.read():
                    return text
                self.has_gone |= self._terminal.closed
            return ""

        def suspend(self) -> None:
            with cooked_mode(self._file):
                os.kill(0, signal.SIGTSTP)

        def _hang_up(self) -> None:
            self.has_gone = True
            self._ready.set()

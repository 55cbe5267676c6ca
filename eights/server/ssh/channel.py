"""A connection over an SSH channel, with a terminal or without."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import TypeAlias

import asyncssh

from ...conversation import Conversation, Reply
from ...frontends import layout, lines
from ...frontends.terminal.console import Console
from ...frontends.terminal.editor import Signal
from .. import limits
from ..connection import Connection, Entry

Process: TypeAlias = "asyncssh.SSHServerProcess[str]"
DEFAULT_COLUMNS, DEFAULT_ROWS = 80, 24
_NOT_TEXT = (asyncssh.TerminalSizeChanged, asyncssh.BreakReceived, asyncssh.SignalReceived)


class Channel(Connection):
    """Without a terminal it is a script: whole lines in, and a transcript out."""

    is_scripted = True

    def __init__(self, process: Process, address: str, on_begin: Callable[[], None]) -> None:
        super().__init__(address)
        self._process, self._on_begin = process, on_begin
        self._splitter = lines.LineSplitter()
        self._lines, self._echo = deque[str](), ""

    def begin(self, conversation: Conversation, throttle: limits.Throttle) -> None:
        super().begin(conversation, throttle)
        self._on_begin()

    async def next_entry(self) -> Entry | None:
        with suppress(OSError, asyncssh.Error):
            await self._wait_for_allowance()
            return None if self._process.is_closing() else await self._entry()
        return None

    def send(self, reply: Reply, unasked: bool) -> None:
        self._write(("\n" if unasked else self._echo) + "".join(layout.pieces(reply)))

    @property
    def unread_bytes(self) -> int:
        return self._process.channel.get_write_buffer_size()

    async def wait_closed(self) -> None:
        await self._process.wait_closed()

    def close(self) -> None:
        """Stop any work of its own, once the conversation has ended."""

    async def _wait_for_allowance(self) -> None:
        await self._process.stdout.drain()
        await self.throttle.wait()

    async def _read(self) -> str:
        """What the client sends, in pieces small enough never to hold up the event loop."""
        while True:
            await self._wait_for_allowance()
            try:
                text = await self._process.stdin.read(limits.CHARACTERS_A_LINE)
            except _NOT_TEXT:
                self.throttle.charge(1 / limits.CHARACTERS_A_LINE)
            else:
                self.throttle.charge(len(text) / limits.CHARACTERS_A_LINE)
                return text

    async def _entry(self) -> Entry:
        while True:
            while self._lines:
                if not lines.is_skipped(line := self._lines.popleft()):
                    self._echo = lines.echo(line)
                    return line
            text = await self._read()
            self._lines += self._splitter.split(text)
            if not (text or self._lines):
                self._echo = "\n"
                return Signal.END

    def _write(self, text: str) -> None:
        with suppress(OSError):  # The client has gone, as the next read will find.
            self._process.stdout.write(text)


class TerminalChannel(Channel):
    """With a terminal: the same line editing as at a local one."""

    is_scripted = False

    def __init__(self, process: Process, address: str, on_begin: Callable[[], None]) -> None:
        super().__init__(process, address, on_begin)
        self._console = Console(
            self._read,
            self._write,
            lambda: process.term_size[0] or DEFAULT_COLUMNS,
            self._completions,
            lambda message: self.conversation.say(message),
            lambda: process.term_size[1] or DEFAULT_ROWS,
        )

    def send(self, reply: Reply, unasked: bool) -> None:
        self._console.tell(reply, unasked)

    def close(self) -> None:
        self._console.close()

    def _completions(self, before: str) -> list[str]:
        self.throttle.charge(1)
        return self.conversation.completions(before)

    async def _entry(self) -> Entry:
        return await self._console.next_entry()

    def _write(self, text: str) -> None:
        super()._write(text.replace("\n", "\r\n"))

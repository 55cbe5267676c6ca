"""A visit carried over an SSH channel, with a terminal or without."""

import asyncio
import io
from collections.abc import AsyncIterator
from contextlib import suppress

import asyncssh
from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.key_binding import KeyPress

from ..commands.interpreter import LINE_LIMIT, Reply
from ..frontends import layout, lines
from ..frontends.console import Console
from ..frontends.editor import Signal
from ..narration import lobby as say
from . import limits
from .guest import Guest
from .visit import Visit

DEFAULT_COLUMNS = 80
LONGEST_KEY_SEQUENCE = 16


class Channel:
    """Without a terminal: whole lines in, and a transcript out."""

    scripted = True

    def __init__(self, process: "asyncssh.SSHServerProcess[str]", guest: Guest) -> None:
        self._process = process
        self._visit = Visit(guest, self.scripted, self._hang_up)
        self._speaking = asyncio.Lock()

    async def run(self) -> None:
        relay = asyncio.create_task(self._relay())
        try:
            with suppress(OSError, asyncssh.Error):
                async with self._speaking:
                    await self._tell(await self._visit.begin())
                await self._converse()
        finally:
            self._visit.end()
            # Not while it is speaking, when a worker thread may hold the table.
            async with self._speaking:
                relay.cancel()

    async def _relay(self) -> None:
        with suppress(OSError, asyncssh.Error):
            while await self._visit.presence.has_news.wait():
                async with self._speaking:
                    news = await self._visit.news()
                    if news.lines:
                        await self._tell(news, unasked=True)

    def _hang_up(self) -> None:
        with suppress(OSError):
            self._write(f"\n{say.REPLACED}\n")
        self._process.exit(0)

    def _write(self, text: str) -> None:
        self._process.stdout.write(text)

    async def _tell(self, reply: Reply, unasked: bool = False, after: str = "") -> None:
        self._write("\n" * unasked + after + "".join(layout.pieces(reply, self._visit.guest)))
        await self._process.stdout.drain()

    async def _input(self) -> AsyncIterator[str]:
        """What the client sends, in pieces small enough never to hold up the event loop."""
        while not self._process.is_closing():
            text = " "
            with suppress(
                asyncssh.TerminalSizeChanged, asyncssh.BreakReceived, asyncssh.SignalReceived
            ):
                text = await self._process.stdin.read(limits.CHARACTERS_A_LINE)
                if not text:
                    return
                yield text
            await self._visit.throttle.spend(len(text) / limits.CHARACTERS_A_LINE)

    async def _lines(self) -> AsyncIterator[str]:
        newlines, rest = io.IncrementalNewlineDecoder(None, translate=True), ""
        async for text in self._input():
            *whole, rest = (rest + newlines.decode(text)).split("\n")
            rest = rest[: LINE_LIMIT + 1]
            for line in whole:
                yield line
        yield rest

    async def _converse(self) -> None:
        async for line in self._lines():
            if not lines.is_skipped(line) and not await self._answer(line, lines.echo(line)):
                return
        await self._answer("quit", "\n")

    async def _answer(self, line: str, echo: str) -> bool:
        async with self._speaking:
            reply = await self._visit.respond(line)
            await self._tell(reply, after=echo)
        return not reply.ends


class TerminalChannel(Channel):
    """With a terminal: the same line editing as at a local one."""

    scripted = False

    def __init__(self, process: "asyncssh.SSHServerProcess[str]", guest: Guest) -> None:
        super().__init__(process, guest)
        self._console = Console(self._visit.interpreter, self._write, lambda: self._columns)

    @property
    def _columns(self) -> int:
        return self._process.term_size[0] or DEFAULT_COLUMNS

    def _write(self, text: str) -> None:
        super()._write(text.replace("\n", "\r\n"))

    async def _tell(self, reply: Reply, unasked: bool = False, after: str = "") -> None:
        await self._console.tell(reply, unasked)
        await self._process.stdout.drain()

    async def _converse(self) -> None:
        keys: list[KeyPress] = []
        parser, unparsed = Vt100Parser(keys.append), 0
        async for text in self._input():
            # An endless escape sequence or paste must not pile up inside the parser.
            parser.feed(text.replace("\x1b[200~", "").replace("\x1b[201~", ""))
            unparsed = 0 if keys else unparsed + len(text)
            if unparsed > LONGEST_KEY_SEQUENCE:
                parser.reset()
            async with self._speaking:
                if not await self._console.type(keys, self._entered):
                    return
                await self._process.stdout.drain()
            keys.clear()

    async def _entered(self, entered: str | Signal) -> bool:
        if entered is Signal.SUSPEND:
            return True
        reply = await self._visit.respond(self._console.line_for(entered))
        await self._tell(reply)
        return not reply.ends

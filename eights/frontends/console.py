"""The conversation at a terminal, local or remote: keys in, echo and replies out."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable

from prompt_toolkit.key_binding import KeyPress

from ..commands.interpreter import Interpreter, Reply
from . import layout
from .editor import Editor, Signal, keystrokes


class Console:
    def __init__(
        self, interpreter: Interpreter, write: Callable[[str], None], columns: Callable[[], int]
    ) -> None:
        self._interpreter, self._write, self._columns = interpreter, write, columns
        self.editor = Editor(interpreter.completions, columns())

    async def tell(self, reply: Reply, unasked: bool = False) -> None:
        """Unasked news goes on new rows, followed by the prompt and what was half typed."""
        editor, session = self.editor, self._interpreter.session
        editor.output += "\n" * unasked
        editor.echo.columns = self._columns()
        *early, last = layout.pieces(reply, session, editor.echo.columns)
        for piece in early:
            self._write(editor.take_output() + piece)
            await asyncio.sleep(layout.pause(session))
        editor.output += last
        editor.prompted(last)
        self.flush()

    async def type(
        self, keys: Iterable[KeyPress], answer: Callable[[str | Signal], Awaitable[bool]]
    ) -> bool:
        """Pass each finished line to `answer`. False once that says the conversation is over."""
        self.editor.echo.columns = self._columns()
        for press in (stroke for key in keys for stroke in keystrokes(key)):
            entered = self.editor.press(press)
            if entered is not None and not await answer(entered):
                return False
        self.flush()
        return True

    def line_for(self, entered: str | Signal) -> str:
        if entered is Signal.INTERRUPT:
            return "cancel" if self._interpreter.session.pending_eight else "quit"
        return entered if isinstance(entered, str) else "quit"

    def flush(self) -> None:
        if output := self.editor.take_output():
            self._write(output)

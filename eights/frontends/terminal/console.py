"""The conversation at a terminal, local or remote: keys in, echo and replies out."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

from ...conversation import Reply
from ...messages import Message
from .. import layout, streams
from ..speech import Voice
from .editor import Editor, Signal
from .keys import Key, KeyReader
from .paging import screenfuls

# The most lines to hold back, since news can come faster than a slow pace tells it.
MOST_HELD = 1000
# No command begins with one of these, so none that is typed ahead loses a key.
_NEXT_PAGE_KEYS = (Key.ENTER, " ", Key.NEWER, Key.UNKNOWN)


class Console:
    """`read` gives what the terminal sends next, and "" once it has gone.

    Use it from the event loop. `tell` never waits, so it can be called while `next_entry` waits.
    """

    def __init__(
        self,
        read: Callable[[], Awaitable[str]],
        write: Callable[[str], None],
        columns: Callable[[], int],
        completions: Callable[[str], list[str]],
        say: Callable[[Message], str],
        rows: Callable[[], int] = streams.rows,
        voice: Voice | None = None,
    ) -> None:
        self._read, self._write, self._columns = read, write, columns
        self._say, self._rows = say, rows
        self._voice = voice
        self._editor = Editor(completions, say, columns(), voice.echo if voice else None)
        self._reader = KeyReader()
        self._keys: deque[Key | str] = deque()
        self._held: deque[str] = deque()
        self._pause: asyncio.TimerHandle | None = None
        self._pages: deque[Reply] = deque()
        self._owes_answer = False

    def tell(self, reply: Reply, unasked: bool = False) -> None:
        """Unasked news goes on new rows, followed by the prompt and what was half typed.

        With `pace`, the later lines are held back until their time comes or a key is pressed.
        A long answer comes a screenful at a time, unless the player has typed ahead.
        """
        self._finish_pages()
        if self._owes_answer and not unasked:
            self._owes_answer = False
            if not self._keys:
                more = self._say(Message("prompt", due=Message("prompt_more"))) + " "
                self._pages.extend(screenfuls(reply, more, self._columns(), self._rows()))
                reply = self._pages.popleft()
        self._show(reply, unasked)

    def _show(self, reply: Reply, on_new_row: bool) -> None:
        if self._voice:
            self._voice.tell(reply)
        self._editor.echo.columns = self._columns()
        self._editor.hand_to(reply.typist)
        was_pausing = bool(self._held)
        first, *others = layout.pieces(reply, self._editor.echo.columns)
        self._held.extend([f"\n{first}" if on_new_row else first, *others])
        if reply.ends or len(self._held) > MOST_HELD:
            self._release()
        elif not was_pausing:
            self._write_at_pace(reply.settings.pace)
        self._flush()

    async def next_entry(self) -> str | Signal:
        """Edit a line until it is entered. Its last echo goes out with the next reply."""
        while True:
            while self._keys:
                if (entered := self._press(self._keys.popleft())) is not None:
                    self._owes_answer = True
                    return entered
                # A flood of keys must not hold up a server's other players.
                await asyncio.sleep(0)
            self._flush()
            if not await self._wait_for_keys():
                self._release()
                self._editor.output += "\n"
                return Signal.END

    def say_again(self, note: Message | None = None) -> None:
        """Write the prompt and the half-typed line on a new row."""
        self._release()
        self._editor.say_again(note)
        self._flush()

    def close(self) -> None:
        """Write nothing more, not even what is held back."""
        self._held.clear()
        self._pages.clear()
        self._release()

    async def _wait_for_keys(self) -> bool:
        """False once the terminal has gone."""
        patience = self._reader.patience
        timer = patience and asyncio.get_running_loop().call_later(patience, self._stop_waiting)
        try:
            text = await self._read()
        finally:
            if timer:
                timer.cancel()
        self._keys.extend(self._reader.feed(text))
        self._editor.echo.columns = self._columns()
        return bool(text)

    def _stop_waiting(self) -> None:
        for key in self._reader.give_up():
            self._press(key)
        self._flush()

    def _press(self, key: Key | str) -> str | Signal | None:
        if self._voice:
            self._voice.hush()
        if self._pages and self._turn_page(key):
            return None
        was_pausing = bool(self._held)
        self._release()
        # Whoever presses Control C during a slow reply means to stop the reply, not the game.
        return None if was_pausing and key is Key.CONTROL_C else self._editor.press(key)

    def _turn_page(self, key: Key | str) -> bool:
        """False if the key is meant for the line. Then all the rest is written first."""
        if key in _NEXT_PAGE_KEYS:
            self._show(self._pages.popleft(), on_new_row=True)
        elif key in (Key.ESCAPE, Key.CONTROL_C):
            self._show(self._pages[-1]._replace(lines=[]), on_new_row=True)
            self._pages.clear()
        elif key is Key.SAY_AGAIN:
            self._editor.say_again()
        else:
            self._finish_pages()
            return False
        return True

    def _finish_pages(self) -> None:
        if self._pages:
            rest = [line for page in self._pages for line in page.lines]
            self._show(self._pages[-1]._replace(lines=rest), on_new_row=True)
            self._pages.clear()

    def _write_at_pace(self, pace: float) -> None:
        """Write the next piece, and the rest at this pace."""
        if len(self._held) > 1:
            self._editor.output += self._held.popleft()
            self._pause = asyncio.get_running_loop().call_later(pace, self._write_at_pace, pace)
        else:
            self._release()
        self._flush()

    def _release(self) -> None:
        if self._pause:
            self._pause.cancel()
        if rest := "".join(self._held):
            self._editor.output += rest
            self._editor.prompted(rest)
        self._held.clear()

    def _flush(self) -> None:
        if output := self._editor.take_output():
            self._write(output)

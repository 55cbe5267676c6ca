"""Line editing that a screen reader can follow, for a local terminal and for SSH alike.

prompt_toolkit parses the keys and edits the buffer. Its renderer is not used, because it redraws
the line at every key, and neither are its key bindings, because many of them act invisibly.
"""

import re
from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from os.path import commonprefix

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from ..commands.interpreter import LINE_LIMIT
from ..narration import program
from ..narration.words import wrapped
from .echo import Echo

HISTORY_LINES = 100


class Signal(Enum):
    INTERRUPT = auto()
    END = auto()
    SUSPEND = auto()


def _word_left(buffer: Buffer) -> int:
    return -(buffer.document.find_previous_word_beginning(WORD=True) or 0)


def _word_right(buffer: Buffer) -> int:
    return buffer.document.find_next_word_ending(WORD=True, include_current_position=True) or 0


_EDITS: dict[tuple[str, ...], Callable[[Buffer], object]] = {
    (Keys.Backspace,): Buffer.delete_before_cursor,
    (Keys.Delete, Keys.ControlD): Buffer.delete,
    (Keys.Left, Keys.ControlB): Buffer.cursor_left,
    (Keys.Right, Keys.ControlF): Buffer.cursor_right,
    (Keys.Home, Keys.ControlA): lambda buffer: buffer.cursor_left(len(buffer.text)),
    (Keys.End, Keys.ControlE): lambda buffer: buffer.cursor_right(len(buffer.text)),
    (Keys.ControlLeft,): lambda buffer: buffer.cursor_left(_word_left(buffer)),
    (Keys.ControlRight,): lambda buffer: buffer.cursor_right(_word_right(buffer)),
    (Keys.ControlW,): lambda buffer: buffer.delete_before_cursor(_word_left(buffer)),
    (Keys.ControlU,): lambda buffer: buffer.delete_before_cursor(buffer.cursor_position),
    (Keys.ControlK,): lambda buffer: buffer.delete(len(buffer.text)),
}
_EDIT_FOR = {key: edit for keys, edit in _EDITS.items() for key in keys}


def keystrokes(press: KeyPress) -> list[KeyPress]:
    """A paste as the keys that would have typed it."""
    if press.key != Keys.BracketedPaste:
        return [press]
    special = {"\r": Keys.ControlM, "\n": Keys.ControlJ, "\t": " "}
    return [KeyPress(special.get(char, char)) for char in press.data]


class Editor:
    """Keys in; text to write collects in `output`."""

    def __init__(self, complete: Callable[[str], list[str]], columns: int) -> None:
        self.echo, self.output = Echo(columns), ""
        self._complete, self._buffer = complete, Buffer()
        self._history: deque[str] = deque(maxlen=HISTORY_LINES)
        self._recalled, self._draft = 0, ""
        self._after_return = False

    @property
    def text(self) -> str:
        return self._buffer.text

    def take_output(self) -> str:
        output, self.output = self.output, ""
        return output

    def prompted(self, written: str) -> None:
        """Note text that was written, ending in a prompt, and show any half-typed line after it."""
        self.echo.start(written.rpartition("\n")[2].replace("\a", ""))
        self._show()

    def press(self, press: KeyPress) -> str | Signal | None:
        """Returns the line when it is entered."""
        key, buffer = press.key, self._buffer
        is_second_half = key == Keys.ControlJ and self._after_return
        self._after_return = key == Keys.ControlM
        if key in (Keys.ControlM, Keys.ControlJ):
            return None if is_second_half else self._enter()
        if key in (Keys.ControlC, Keys.ControlD) and not buffer.text:
            self.output += "\n"
            return Signal.INTERRUPT if key == Keys.ControlC else Signal.END
        if key == Keys.ControlZ:
            return Signal.SUSPEND
        if key == Keys.ControlC:
            self._set("")
            self.say_again()
        elif key == Keys.ControlL:
            self.say_again()
        elif key == Keys.Tab:
            self._tab()
        elif key in (Keys.Up, Keys.ControlP, Keys.Down, Keys.ControlN):
            self._recall(1 if key in (Keys.Up, Keys.ControlP) else -1)
        elif key in _EDIT_FOR:
            _EDIT_FOR[key](buffer)
            self._show()
        elif not isinstance(key, Keys) and len(buffer.text) <= LINE_LIMIT:
            buffer.insert_text(key if key.isprintable() else " " * key.isspace())
            self._show()
        return None

    def say_again(self, note: str = "") -> None:
        """Write the prompt and the line on a new row, where a reader speaks them whole."""
        rows = [*wrapped([note] if note else [], self.echo.columns - 1), self.echo.prompt]
        self.output += "".join(f"\n{row}" for row in rows)
        self.prompted(self.echo.prompt)

    def _show(self) -> None:
        self.output += self.echo.show(self._buffer.text, self._buffer.cursor_position)

    def _set(self, before: str, after: str = "") -> None:
        self._buffer.document = Document(before + after, len(before))

    def _enter(self) -> str:
        line = self._buffer.text
        self.output += self.echo.finish(line)
        if line.strip() and line not in list(self._history)[-1:]:
            self._history.append(line)
        self._buffer.reset()
        self._recalled = 0
        return line

    def _recall(self, step: int) -> None:
        if not 0 <= self._recalled + step <= len(self._history):
            return
        if not self._recalled:
            self._draft = self._buffer.text
        self._recalled += step
        was_empty = not self._buffer.text
        self._set(self._history[-self._recalled] if self._recalled else self._draft)
        if was_empty:  # All of it is new, so it is spoken whole without a new row.
            self._show()
        else:
            self.say_again()

    def _tab(self) -> None:
        document = self._buffer.document
        before = document.text_before_cursor
        found = self._complete(before)
        stem = re.sub(r"\S*$", "", before)
        if len(found) == 1:
            self._set(f"{stem}{found[0]} ", document.text_after_cursor.lstrip())
            self.say_again()
            return
        if found:
            self._set(stem + commonprefix(found).partition(" ")[0], document.text_after_cursor)
        self.say_again(program.matches(found))

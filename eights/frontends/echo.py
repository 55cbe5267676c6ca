"""Shows a line being edited with nothing but text, backspace and newline."""

from os.path import commonprefix

from prompt_toolkit.utils import get_cwidth


class Echo:
    """Knows what is on the cursor's row, and works out the least to write to change it.

    Backspace cannot cross rows, and terminals disagree about the last column. So the line is cut
    into rows that stop short of it, and only the row that holds the cursor is ever touched.
    """

    def __init__(self, columns: int) -> None:
        self.columns = columns
        self.start("")

    def start(self, prompt: str) -> None:
        """The prompt has just been written, and nothing after it."""
        self.prompt = self._shown = prompt
        self._row_start, self._cursor = 0, len(prompt)

    def show(self, text: str, cursor: int) -> str:
        line, cursor = self.prompt + text, len(self.prompt) + cursor
        starts = self._row_starts(line)
        start = max(at for at in starts if at <= cursor)
        out = ""
        if start != self._row_start:
            # Going forward, finish each row on the way; going back, only a new row will do.
            passed = [at for at in starts if self._row_start <= at < start]
            for at in passed:
                row = line[at : starts[starts.index(at) + 1]]
                out += self._change_row(row, len(row)) + self._new_row()
            out += "" if passed else self._new_row()
            self._row_start = start
        end = min([at for at in starts if at > start], default=len(line))
        return out + self._change_row(line[start:end], cursor - start)

    def finish(self, text: str) -> str:
        """Leave the line, writing first any rows of it that lie beyond the cursor's."""
        is_last_row = self._row_start == self._row_starts(self.prompt + text)[-1]
        return ("" if is_last_row else self.show(text, len(text))) + "\n"

    def _new_row(self) -> str:
        self._shown, self._cursor = "", 0
        return "\n"

    def _row_starts(self, line: str) -> list[int]:
        room = max(self.columns - 1, 2)
        if line.isascii():
            return list(range(0, len(line) or 1, room))
        starts, used = [0], 0
        for at, char in enumerate(line):
            if used + get_cwidth(char) > room:
                starts.append(at)
                used = 0
            used += get_cwidth(char)
        return starts

    def _change_row(self, new: str, cursor: int) -> str:
        old, was = self._shown, self._cursor
        self._shown, self._cursor = new, cursor
        keep = min(was, cursor if old == new else len(commonprefix([old, new])))
        back = "\b" * get_cwidth(old[keep:was])
        if old == new:
            return back + new[keep:cursor]
        blanks = max(0, get_cwidth(old) - get_cwidth(new))
        return back + new[keep:] + " " * blanks + "\b" * (blanks + get_cwidth(new[cursor:]))

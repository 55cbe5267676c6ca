"""What a terminal sends, as keys. One reader serves the local terminal and SSH.

Sequences are found by their grammar (ECMA-48), not by a list of known ones, so that an unknown key
is dropped whole. prompt_toolkit's parser would hand its tail on as text.
"""

import re
from enum import Enum, auto

from ...language.words import may_join


class Key(Enum):
    ENTER = auto()
    TAB = auto()
    LEFT = auto()
    RIGHT = auto()
    WORD_LEFT = auto()
    WORD_RIGHT = auto()
    HOME = auto()
    END = auto()
    OLDER = auto()
    NEWER = auto()
    BACKSPACE = auto()
    DELETE = auto()
    DELETE_WORD_LEFT = auto()
    DELETE_WORD_RIGHT = auto()
    DELETE_TO_HOME = auto()
    DELETE_TO_END = auto()
    SAY_AGAIN = auto()
    ESCAPE = auto()
    CONTROL_C = auto()
    CONTROL_D = auto()
    CONTROL_Z = auto()
    UNKNOWN = auto()


# As xterm, rxvt, macOS, the Linux console and Windows send them. Alt puts an Escape in front.
_SEQUENCES = {
    Key.ENTER: "\r \n \x1bOM",
    Key.TAB: "\t",
    Key.LEFT: "\x02 \x1b[D \x1bOD",
    Key.RIGHT: "\x06 \x1b[C \x1bOC",
    Key.WORD_LEFT: "\x1bb \x1bB \x1b[1;5D \x1b[1;3D \x1b[1;9D \x1b[5D \x1bOd \x1b\x1b[D",
    Key.WORD_RIGHT: "\x1bf \x1bF \x1b[1;5C \x1b[1;3C \x1b[1;9C \x1b[5C \x1bOc \x1b\x1b[C",
    Key.HOME: "\x01 \x1b[H \x1bOH \x1b[1~ \x1b[7~",
    Key.END: "\x05 \x1b[F \x1bOF \x1b[4~ \x1b[8~",
    Key.OLDER: "\x10 \x1b[A \x1bOA",
    Key.NEWER: "\x0e \x1b[B \x1bOB",
    Key.BACKSPACE: "\b \x7f",
    Key.DELETE: "\x1b[3~",
    Key.DELETE_WORD_LEFT: "\x17 \x1b\b \x1b\x7f",
    Key.DELETE_WORD_RIGHT: "\x1bd \x1bD \x1b[3;5~ \x1b[3;3~",
    Key.DELETE_TO_HOME: "\x15",
    Key.DELETE_TO_END: "\x0b",
    Key.SAY_AGAIN: "\x0c",
    Key.ESCAPE: "\x1b",
    Key.CONTROL_C: "\x03",
    Key.CONTROL_D: "\x04",
    Key.CONTROL_Z: "\x1a",
}
_KEY_FOR = {sequence: key for key, each in _SEQUENCES.items() for sequence in each.split(" ")}
# Another program may have left the keypad in application mode, where it sends these.
_KEYPAD = {
    f"\x1bO{final}": character
    for final, character in zip("pqrstuvwxyjklmnoX", "0123456789*+,-./=", strict=True)
}
_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"

_UNFINISHED = re.compile(
    r"""(?: \x1b? (?:\x1b\[|\x9b) (?: M[^\x00-\x1f]{0,2} | \[ | (?!\d+\$) [ -?]* )
          | \x1b? \x1bO [\d;]*
          | \x1b [\]PX^_] [^\x00-\x1f]* \x1b?
          | \x1b{1,2}
        ) \Z""",
    re.VERBOSE,
)
# A control character cuts a sequence short, so that nothing can swallow Control C.
_ONE_KEY = re.compile(
    r"""\x1b? (?:\x1b\[|\x9b) (?: M[^\x00-\x1f]{3}      # a mouse click
                                | \[[A-Z]               # F1 to F5 on the Linux console
                                | \d+\$                 # Shift and an editing key in rxvt
                                | [ -?]* [@-~]? )       # any other control sequence
      | \x1b? \x1bO [\d;]* [@-~]?                       # the keypad, and F1 to F4
      | \x1b [\]PX^_] [^\x00-\x1f]* (?:\x07|\x1b\\)?    # a terminal's report
      | \x1b [^\x03\x1b]                                # Alt and a key
      | .""",
    re.VERBOSE | re.DOTALL,
)
_LONGEST_SEQUENCE = 32

# A sequence arrives in one burst, and a person types more slowly than this.
_ESCAPE_SECONDS = 0.1
_SEQUENCE_SECONDS = 1.0


class KeyReader:
    """Turns text, which may arrive cut at any point, into keys and characters to insert."""

    def __init__(self) -> None:
        self._unfinished = ""
        self._after_return = self._in_paste = False

    @property
    def patience(self) -> float | None:
        """Seconds of silence after which to call `give_up`, if something is unfinished."""
        if self._in_paste or len(self._unfinished) > 2:
            return _SEQUENCE_SECONDS
        return _ESCAPE_SECONDS if self._unfinished else None

    def feed(self, text: str) -> list[Key | str]:
        text, at = self._unfinished + text, 0
        keys = []
        while not _UNFINISHED.match(text, at) and (found := _ONE_KEY.match(text, at)):
            if key := self._key(found[0]):
                keys.append(key)
            at = found.end()
        # The two ends of a sequence tell its kind and whether it is over; the rest can go.
        rest = text[at:]
        self._unfinished = rest[:_LONGEST_SEQUENCE] + rest[_LONGEST_SEQUENCE:][-1:]
        return keys

    def give_up(self) -> list[Key]:
        """Nothing more came: it was the Escape key itself, or else half a sequence."""
        unfinished, self._unfinished, self._in_paste = self._unfinished, "", False
        if not unfinished:
            return []
        return [Key.UNKNOWN if unfinished.strip("\x1b") else Key.ESCAPE]

    def _key(self, sequence: str) -> Key | str | None:
        after_return, self._after_return = self._after_return, sequence == "\r"
        if after_return and sequence in ("\n", "\0"):
            return None
        if sequence in (_PASTE_START, _PASTE_END):
            self._in_paste = sequence == _PASTE_START
            return None
        if sequence == "\t" and self._in_paste:
            return " "
        if sequence in _KEY_FOR:
            return _KEY_FOR[sequence]
        if sequence in _KEYPAD:
            return _KEYPAD[sequence]
        if sequence.isprintable() or may_join(sequence):
            return sequence
        return " " if sequence.isspace() and sequence > "\x7f" else Key.UNKNOWN

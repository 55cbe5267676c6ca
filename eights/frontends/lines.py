"""Whole lines in and whole replies out: scripts, JSON, and terminals that edit lines themselves."""

import io
import sys
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..conversation import LINE_LIMIT, Conversation, Reply
from ..language.speaking.speaker import printable
from ..language.words import normalised
from ..messages import Cue, Message
from . import layout, streams
from .json_lines import json_line


class LineSplitter:
    """Turns text that arrives in pieces into whole lines, with any system's line endings."""

    def __init__(self) -> None:
        self._newlines = io.IncrementalNewlineDecoder(None, translate=True)
        self._unfinished = ""

    def split(self, text: str) -> list[str]:
        """Return the lines that this text completes. Empty text means that the input has ended.

        A line that is too long is cut just past the limit, so that it is still refused.
        """
        if not text and self._unfinished:
            text = "\n"
        lines = (self._unfinished + self._newlines.decode(text)).split("\n")
        *whole, self._unfinished = (line[: LINE_LIMIT + 1] for line in lines)
        return whole


def is_skipped(line: str) -> bool:
    """Whether a script's line is blank or a comment."""
    start = normalised(line).strip()[:1]
    return start == "#" or (not start and len(line) <= LINE_LIMIT)


def echo(line: str) -> str:
    """A script's line as it appears in the transcript."""
    shown = printable(" ".join(line.replace("\ufeff", "").split()))
    return (shown if len(line) <= LINE_LIMIT else f"{shown[:30]}...") + "\n"


class _Answered(NamedTuple):
    number: int
    line: str
    reply: Reply


class _FailedError(Exception):
    """The run ends with status 1: --strict met a refusal, or the --save file cannot be written."""


class LineFrontEnd:
    """Answers each line of standard input.

    A move is never shown before it is saved. Saving is slow, so when many of a script's lines
    arrive together, their replies are held back and one save covers them all.
    """

    def __init__(
        self,
        conversation: Conversation,
        as_json: bool,
        strict: bool,
        play_cues: Callable[[Sequence[Cue]], None] = lambda cues: None,
        speak: Callable[[Reply], None] = lambda reply: None,
    ) -> None:
        self._conversation, self._as_json, self._strict = conversation, as_json, strict
        self._scripted, self._play_cues, self._speak = conversation.scripted, play_cues, speak
        self._held: list[_Answered] = []

    def run(self, opening: Reply) -> int:
        """Show the opening, answer every line, and return the exit status."""
        if self._scripted and (failure := self._conversation.save()):
            self._write(failure)
            streams.write_error(f"{failure.text[0]}\n")
            return 1
        self._write(opening)
        try:
            self._converse()
        except _FailedError:
            return 1
        return 0

    def _converse(self) -> None:
        """Control C ends a script. A person gets a reply to it, and may go on."""
        while True:
            try:
                return self._answer_lines()
            except KeyboardInterrupt:
                if self._scripted:
                    return self._end()
            reply = self._conversation.interrupt()
            self._write(reply, after="\n")
            if reply.ends:
                return None

    def _answer_lines(self) -> None:
        splitter, number = LineSplitter(), 0
        in_bulk = self._scripted and sys.stdin is sys.__stdin__
        if in_bulk:
            self._conversation.allow_putting_off()
        for text in streams.read_input(in_bulk):
            for line in splitter.split(text):
                number += 1
                if self._scripted and is_skipped(line):
                    continue
                reply = self._conversation.respond(line)
                self._held.append(_Answered(number, line, reply))
                if reply.refusal or reply.ends or not self._conversation.has_put_off_saving:
                    self._save_and_show()
                if reply.ends:
                    return
            self._save_and_show()  # The script may wait for these replies before it sends more.
        self._end()

    def _save_and_show(self) -> None:
        """If the save fails, the held moves are lost, so each is answered with the failure."""
        held, self._held = self._held, []
        if not held:
            return
        failure = self._conversation.save() if self._scripted else None
        if held[-1].reply.refusal == "changed":  # The last line tried to save, and failed.
            failure = held[-1].reply
        for number, line, reply in held:
            self._show(number, line, failure or reply)

    def _show(self, number: int, line: str, reply: Reply) -> None:
        fails = reply.refusal is not None and (self._strict or reply.ends)
        shown = reply._replace(prompt="") if fails else reply
        self._write(shown, after=echo(line) if self._scripted else "")
        if reply.refusal and self._scripted:
            refused = Message("refused_line", number=number, reason=reply.text[0])
            streams.write_error(self._conversation.say(refused) + "\n")
        if fails:
            raise _FailedError

    def _end(self) -> None:
        self._save_and_show()
        farewell = self._conversation.finish()
        if not self._as_json:
            self._write(farewell, after="\n")

    def _write(self, reply: Reply, after: str = "") -> None:
        """`after` finishes the row of the last prompt. JSON has no prompts, so it ignores it."""
        if self._as_json:
            pieces = [json_line(reply)]
        else:
            has_screen = not self._scripted and streams.is_terminal(sys.stdout)
            pieces = layout.pieces(reply, streams.columns() if has_screen else 0)
            pieces[0] = after + pieces[0]
        self._speak(reply)
        self._write_at_pace(pieces, reply.settings.pace)
        self._play_cues(reply.cues)

    def _write_at_pace(self, pieces: list[str], pace: float) -> None:
        """Pause between the pieces. If a person types or presses Control C, write the rest."""
        try:
            while len(pieces) > 1:
                streams.write(pieces.pop(0))
                if self._scripted:
                    time.sleep(pace)
                elif streams.wait_for_typing(pace):
                    break
        except KeyboardInterrupt:
            if self._scripted:
                raise
        finally:
            streams.write("".join(pieces))

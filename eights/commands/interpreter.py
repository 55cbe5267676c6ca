"""A line in, a reply out. Every front end talks to this and to nothing deeper."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..engine import Event
from ..narration import refusals
from ..refusal import Code, RefusalError
from ..session import Session
from .command import Command, NotUnderstoodError, Typed
from .completion import completions
from .guessing import near_misses
from .reading import is_move, read_line
from .spelling import words_in
from .table import COMMANDS, PLAY, QUIT, by_name

LINE_LIMIT = 1000


class Reply(NamedTuple):
    lines: list[str]
    prompt: str
    events: list[Event]
    refusal: Code | None = None
    ends: bool = False


class Interpreter:
    def __init__(
        self, session: Session, commands: Sequence[Command] = COMMANDS, scripted: bool = False
    ) -> None:
        """In a script, a move after the end of the game ends the run."""
        self.session, self.scripted = session, scripted
        self._commands, self._by_name = commands, by_name(commands)
        self._suggestion: str | None = None

    def reply(self, speak: Callable[[], list[str]], ends: bool = False) -> Reply:
        """Whatever `speak` says or refuses, with any notices and the prompt."""
        session, code = self.session, None
        try:
            lines = speak()
        except RefusalError as refusal:
            lines, code, ends = refusal.lines, refusal.code, False
        lines = session.keeper.notices + lines
        events, session.told_events = session.told_events, []
        session.keeper.notices.clear()
        return Reply(lines, "" if ends else session.prompt, events, code, ends)

    def respond(self, line: str) -> Reply:
        line, self._suggestion = self._meant(line), None
        command, typed = self.read(line)
        session = self.session
        is_over = session.has_game and session.table.game.over
        if self.scripted and is_over and is_move(command, typed):
            return self.reply(lambda: [refusals.GAME_OVER], ends=True)
        return self.reply(lambda: self._run(line, command, typed), ends=command is QUIT)

    def _meant(self, line: str) -> str:
        """A yes or a no may answer the question "Did you mean"."""
        answers = {"yes": self._suggestion, "y": self._suggestion, "no": "status", "n": "status"}
        return (self._suggestion and answers.get(" ".join(words_in(line)))) or line

    def read(self, line: str) -> tuple[Command, Typed]:
        naming_suit = self.session.pending_eight is not None
        return read_line(self._meant(line[:LINE_LIMIT]), self._by_name, naming_suit)

    def _run(self, line: str, command: Command, typed: Typed) -> list[str]:
        if len(line) > LINE_LIMIT:
            raise refusals.too_long(LINE_LIMIT)
        if "\0" in line:
            raise refusals.not_text()
        if words_in(line) == ["q"]:
            raise refusals.lone_q()
        if command.name in ("quit", "new", "load"):
            self.session.retry_saving()
        else:
            self.session.check_for_changes()
        try:
            return command.run(self.session, typed)
        except NotUnderstoodError:
            raise self._not_understood(line, command, typed) from None

    def _not_understood(self, line: str, command: Command, typed: Typed) -> RefusalError:
        session, words = self.session, words_in(line)
        guesses = near_misses(words, [each.name for each in self._commands], command, session)
        self._suggestion = guesses[0] if len(guesses) == 1 else None
        if command is not PLAY:
            return refusals.surplus(command.name, " ".join(typed.words), guesses)
        if session.pending_eight:
            return refusals.not_a_suit(session.voice, line.strip(), session.pending_eight, guesses)
        can_play = session.has_game and bool(session.view.playable)
        return refusals.unknown(line.strip(), guesses, can_play)

    def completions(self, before: str) -> list[str]:
        return completions(self.session, self._commands, before)

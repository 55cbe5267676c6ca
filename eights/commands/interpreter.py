"""A line in, a reply out. Every front end talks to this and to nothing deeper."""

import re
from collections.abc import Callable, Sequence
from itertools import dropwhile
from typing import NamedTuple

from ..engine import Event
from ..narration import refusals
from ..refusal import Code, RefusalError
from ..session import Session
from .command import Command, NotUnderstoodError, Typed
from .completion import completions
from .guessing import near_misses
from .spelling import read_card, read_suit, text_after, words_in
from .table import COMMANDS, HELP, PLAY, QUESTIONS, QUIT, STATUS, by_name

LINE_LIMIT = 1000
_LEAD_INS = set("i what whats s is are the my show tell me read list".split())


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
        if self.scripted and is_over and _is_move(command, typed):
            return self.reply(lambda: [refusals.GAME_OVER], ends=True)
        return self.reply(lambda: self._run(line, command, typed), ends=command is QUIT)

    def _meant(self, line: str) -> str:
        """A yes or a no may answer the question "Did you mean"."""
        answers = {"yes": self._suggestion, "y": self._suggestion, "no": "status", "n": "status"}
        return (self._suggestion and answers.get(" ".join(words_in(line)))) or line

    def read(self, line: str) -> tuple[Command, Typed]:
        """The one reading of a line. What names no command is taken for a card."""
        line = self._meant(line[:LINE_LIMIT])
        words = words_in(line)
        if line.lstrip().startswith("?"):
            return HELP, Typed(words, "")
        if not words:
            return (PLAY, Typed([], line)) if line.strip() else (STATUS, Typed([], ""))
        if self.session.pending_eight and read_suit(words) is not None:
            return PLAY, Typed(words, line)
        first, *rest = words
        if first == "p" and rest:
            return PLAY, Typed(rest, line)
        if first == "d" and rest and read_card(words):
            return PLAY, Typed([], line)  # "d 2" may be a draw or a diamond, so it is neither.
        if first not in self._by_name:
            words = self._without_lead_in(words)
        if command := self._by_name.get(words[0]):
            return command, Typed(words[1:], text_after(words[0], line))
        if re.match(r"p\d", first):
            words[0] = first[1:]
        return PLAY, Typed(words, line)

    def _without_lead_in(self, words: list[str]) -> list[str]:
        """A question may start "what is the" or "show my", and a move may start "I"."""
        rest = list(dropwhile(_LEAD_INS.__contains__, words))
        command = self._by_name.get(rest[0]) if rest and len(rest[0]) > 1 else None
        if command and (words[: -len(rest)] == ["i"] if command.moves else command in QUESTIONS):
            return rest
        return words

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


def _is_move(command: Command, typed: Typed) -> bool:
    if command is PLAY:
        return typed.is_empty or typed.words == ["best"] or read_card(typed.words) is not None
    return command.moves

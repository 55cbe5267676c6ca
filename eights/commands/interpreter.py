"""A line in, a reply out. Every front end talks to this and to nothing deeper."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..engine import Event
from ..narration import refusals
from ..refusal import Code, RefusalError
from ..session import Session
from . import moving
from .asking import SUIT_NAMES
from .command import Command, NotUnderstoodError, Typed
from .guessing import near_misses
from .spelling import read_card, read_suit, words_in
from .table import COMMANDS, HELP, PLAY, QUIT, STATUS, by_name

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
        command, typed = self.read(line[:LINE_LIMIT])
        session = self.session
        if (
            self.scripted
            and session.has_game
            and session.table.game.over
            and _is_move(command, typed)
        ):
            return self.reply(lambda: [refusals.GAME_OVER], ends=True)
        return self.reply(lambda: self._run(line, command, typed), ends=command is QUIT)

    def read(self, line: str) -> tuple[Command, Typed]:
        """The one reading of a line. What names no command is taken for a card."""
        words = words_in(line)
        if not words:
            blank = HELP if line.strip() == "?" else PLAY if line.strip() else STATUS
            return blank, Typed([line] if blank is PLAY else [], "")
        if line.lstrip().startswith("?"):
            return HELP, Typed(words, "")
        if self.session.pending_eight and read_suit(words) is not None:
            return PLAY, Typed(words, line)
        first, *rest = words
        if first == "p" and rest:
            return PLAY, Typed(rest, line)
        if first in self._by_name:
            text = re.sub(r"(?i)^\W*(please\W+)?\w+[,:.]?", "", line).strip()
            return self._by_name[first], Typed(rest, text)
        if re.match(r"p\d", first):
            words[0] = first[1:]
        return PLAY, Typed(words, line)

    def _run(self, line: str, command: Command, typed: Typed) -> list[str]:
        if len(line) > LINE_LIMIT:
            raise refusals.too_long(LINE_LIMIT)
        if "\0" in line:
            raise refusals.not_text()
        if words_in(line) == ["q"]:
            raise refusals.lone_q()
        if command.name not in ("quit", "new", "load"):
            self.session.check_for_changes()
        try:
            return command.run(self.session, typed)
        except NotUnderstoodError:
            raise self._not_understood(line, command, typed) from None

    def _not_understood(self, line: str, command: Command, typed: Typed) -> RefusalError:
        session, words = self.session, words_in(line)
        guesses = near_misses(words, [each.name for each in self._commands], command, session)
        if command is not PLAY:
            return refusals.surplus(command.name, typed.text or " ".join(typed.words), guesses)
        if session.pending_eight:
            return refusals.not_a_suit(session.voice, line.strip(), session.pending_eight, guesses)
        return refusals.unknown(line.strip(), guesses)

    def completions(self, before: str) -> list[str]:
        """What Tab may put in place of the last word of `before`."""
        session = self.session
        *words, start = re.split(r"\s+", before.lstrip().lower())
        if not words and session.pending_eight:
            offered = [*SUIT_NAMES, "cancel"]
            if not any(word.startswith(start) for word in offered):
                offered = [command.name for command in self._commands if not command.moves]
            elif start:
                offered = [word for word in SUIT_NAMES if word.startswith(start)] or offered
        elif not words:
            offered = moving.playable_words(session, [])
            if not (start or offered) and session.has_game:
                offered = [str(move) for move in session.view.legal]
            if start or not offered:
                offered += [command.name for command in self._commands]
        elif words[0] == "p" or words[0] in self._by_name:
            command = PLAY if words[0] == "p" else self._by_name[words[0]]
            offered = list(command.offers(session, words[1:]))
        else:
            offered = moving.playable_words(session, words)
        return _one_spelling_each([word for word in offered if word.startswith(start)])


def _is_move(command: Command, typed: Typed) -> bool:
    if command is PLAY:
        return typed.words in ([], ["best"]) or read_card(typed.words) is not None
    return command.moves


def _one_spelling_each(found: list[str]) -> list[str]:
    """Drop a card's code where its name matches too, since a name is spoken properly."""
    named = {read_card(word.split()) for word in found if " of " in word}
    return list(dict.fromkeys(w for w in found if " " in w or read_card([w]) not in named - {None}))

"""What a guest has yet to be told. It is sent as one reply, once their table is saved."""

from collections.abc import Callable
from pathlib import PurePath
from typing import TypeAlias

from ...conversation import Conversation, Reply
from ...messages import Line, Message
from ...play.outcome import Outcome
from ..log import Report

Send: TypeAlias = Callable[[Reply, bool], None]
"""Writes a reply without waiting. It is also told whether the reply comes unasked."""


class Mailbox:
    def __init__(self, conversation: Conversation, send: Send, report: Report) -> None:
        self._conversation, self.send, self._report = conversation, send, report
        self.events_told = 0
        self.is_held = False
        """True while a thread works with the guest's session. Nothing is sent until it ends."""
        self.is_closed = False
        self._unheard: list[Line] = []
        self._answer: Outcome | None = None

    def add(self, *lines: Line) -> None:
        self._unheard += lines

    def answer_with(self, outcome: Outcome) -> None:
        """Keep the reply to the guest's own line. It is sent even if it is empty."""
        self.add(*outcome.lines)
        self._answer = outcome

    @property
    def has_mail(self) -> bool:
        return bool(self._answer or self._unheard)

    def deliver(self, news: Callable[[], Outcome]) -> None:
        """Send all that is here, followed by any news of the game."""
        if self.is_held or self.is_closed:
            return
        notices, is_answer = self._conversation.take_notices(), self._answer is not None
        lines = [self._without_path(line) for line in [*notices, *self._unheard]]
        outcome = (self._answer or Outcome())._replace(lines=lines)
        self._unheard, self._answer = [], None
        if not outcome.ends:
            outcome = outcome.then(news())
        if is_answer or outcome.lines or outcome.events:
            self.events_told += len(outcome.events)
            self.is_closed = outcome.ends
            self.send(self._conversation.reply(outcome), not is_answer)

    def _without_path(self, line: Line) -> Line:
        """Trouble with a file is for the host. The player hears only the file's own name."""
        first, *others = line if isinstance(line, tuple) else (line,)
        if "path" not in first.facts:
            return line
        self._report(first)
        name = PurePath(str(first.facts["path"])).name
        return Message(first.key, **first.facts | {"path": name}), *others

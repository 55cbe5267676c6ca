"""A line that means nothing as it stands."""

from ...messages import Code, Message, Typed


class UnreadableError(Exception):
    """With no `advice`, the player is told what is due."""

    def __init__(
        self, trouble: Message, advice: Message | None = None, code: Code = "unknown"
    ) -> None:
        self.trouble, self.advice, self.code = trouble, advice, code


class BadOptionsError(UnreadableError):
    """The line began with a command that takes options, so it can hardly be about anything else."""

    def __init__(self, command: str, trouble: Message, advice: Message, code: Code) -> None:
        super().__init__(trouble, advice, code)
        self.command = command


def not_understood(text: str, suit_is_due: bool = False) -> UnreadableError:
    """A short line is quoted back, since it may have been mistyped or misheard."""
    if len(text.split()) > 2:
        return UnreadableError(Message("not_understood"))
    key = "not_a_suit" if suit_is_due else "not_a_command"
    return UnreadableError(Message(key, typed=Typed(text)))

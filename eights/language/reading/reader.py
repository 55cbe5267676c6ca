"""Turns a typed line into a request.

A wrong move cannot always be taken back, and by ear a wrong answer is worse than none. So only an
exact reading moves. Any other line is answered or offered if that is sure, and otherwise refused.
"""

from ...play.command import AnyCommand, Commands, Takes
from ...play.requests import ENTER, Request
from ..languages import Language
from .argument_reader import ArgumentReader
from .exact import read_exactly
from .moment import Moment
from .typed_line import TypedLine
from .unreadable import BadOptionsError, UnreadableError

_HELP_MARK = "?"
_TAKE_ANY_WORDS = (Takes.SAVE_NAME, Takes.WHO, Takes.PLAYER, Takes.DATE, Takes.TEXT)


def read_line(typed: str, language: Language, commands: Commands, moment: Moment) -> Request:
    """Raises `UnreadableError`, or a refusal if the line has two readings."""
    line = TypedLine(typed, language)
    if not line.text:
        return ENTER
    if line.text.startswith(_HELP_MARK):
        return Request("help", ArgumentReader(commands, line, 0).read(commands["help"]))
    try:
        request = read_exactly(line, commands, moment)
    except BadOptionsError as error:
        if guessed := _guess_options(line, commands, moment, commands[error.command]):
            return guessed
        raise
    except UnreadableError:
        if guessed := _guess(line, commands, moment):
            return guessed
        raise
    if _is_sentence(line, request, commands) and not moment.would_work(request):
        return _guess(line, commands, moment) or request
    return request


def _is_sentence(line: TypedLine, request: Request, commands: Commands) -> bool:
    """Whether a small word, or many words, stand where a name should: "load my last game"."""
    takes, language = commands[request.command].takes, line.language
    start = language.phrases("intending").skip(line.words)
    _, end = language.commands.match(line.words, start) or ("", 1)
    is_long = len(line.text.split()) > end + 2 and takes is not Takes.TEXT
    has_small_word = language.phrases("fillers", "padding").match(line.words, end) is not None
    return takes in _TAKE_ANY_WORDS and (is_long or has_small_word)


def _guess_options(
    line: TypedLine, commands: Commands, moment: Moment, typed: AnyCommand
) -> Request | None:
    """The command was typed, so only options are guessed, and it stays if they suit it."""

    def would_work(request: Request) -> bool:
        return isinstance(request.argument, dict) and moment.would_work(request)

    guessed = _guess(line, commands, moment._replace(would_work=would_work))
    if not (guessed and isinstance(options := guessed.argument, dict)):
        return None
    suit_it = options and options.keys() <= typed.options.keys()
    return guessed._replace(command=typed.name if suit_it else guessed.command, is_guess=True)


def _guess(line: TypedLine, commands: Commands, moment: Moment) -> Request | None:
    from .guessing import guess  # Imported late, since an exact line never needs it.

    return guess(line, commands, moment)

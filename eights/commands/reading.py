"""Which command a line is. Every line has exactly one reading."""

import re
from collections.abc import Mapping
from itertools import dropwhile

from .command import Command, Typed
from .spelling import read_card, read_suit, text_after, words_in
from .table import HELP, PLAY, QUESTIONS, STATUS

_LEAD_INS = set("i what whats s is are the my show tell me read list".split())


def read_line(
    line: str, commands: Mapping[str, Command], naming_suit: bool
) -> tuple[Command, Typed]:
    """What names no command is taken for a card."""
    words = words_in(line)
    if line.lstrip().startswith("?"):
        return HELP, Typed(words, "")
    if not words:
        return (PLAY, Typed([], line)) if line.strip() else (STATUS, Typed([], ""))
    if naming_suit and read_suit(words) is not None:
        return PLAY, Typed(words, line)
    first, *rest = words
    if first == "p" and rest:
        return PLAY, Typed(rest, line)
    if first == "d" and rest and read_card(words):
        return PLAY, Typed([], line)  # "d 2" may be a draw or a diamond, so it is neither.
    if first not in commands:
        words = _without_lead_in(words, commands)
    if command := commands.get(words[0]):
        return command, Typed(words[1:], text_after(words[0], line))
    if re.match(r"p\d", first):
        words[0] = first[1:]
    return PLAY, Typed(words, line)


def _without_lead_in(words: list[str], commands: Mapping[str, Command]) -> list[str]:
    """A question may start with "what is the" or "show my", and a move with "I"."""
    rest = list(dropwhile(_LEAD_INS.__contains__, words))
    command = commands.get(rest[0]) if rest and len(rest[0]) > 1 else None
    if command and (words[: -len(rest)] == ["i"] if command.moves else command in QUESTIONS):
        return rest
    return words


def is_move(command: Command, typed: Typed) -> bool:
    if command is PLAY:
        return typed.is_empty or typed.words == ["best"] or read_card(typed.words) is not None
    return command.moves

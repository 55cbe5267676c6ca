"""What Tab offers: commands, and then only what is valid there."""

import re
from collections.abc import Sequence

from ..session import Session
from .asking import SUIT_NAMES
from .command import Command
from .moving import playable_words
from .spelling import read_card
from .table import PLAY, by_name


def completions(session: Session, commands: Sequence[Command], before: str) -> list[str]:
    """What may take the place of the last word of `before`."""
    *words, start = re.split(r"\s+", before.lstrip().lower())
    if not words:
        choices = _first_words(session, commands, start)
    elif command := (by_name(commands) | {"p": PLAY}).get(words[0]):
        choices = [list(command.offers(session, words[1:]))]
    else:
        choices = [playable_words(session, words)]
    matches = ([word for word in offered if word.startswith(start)] for offered in choices)
    return _one_spelling_each(next(filter(None, matches), []))


def _first_words(session: Session, commands: Sequence[Command], start: str) -> list[list[str]]:
    """Lists of words, of which the first with a match is used."""
    if session.pending_eight:
        return [SUIT_NAMES, [command.name for command in commands if not command.moves]]
    cards, names = playable_words(session, []), [command.name for command in commands]
    if start:
        return [cards + names]
    return [cards, [str(move) for move in session.view.legal] if session.has_game else [], names]


def _one_spelling_each(found: list[str]) -> list[str]:
    """Drop a card's code where its name matches too, since a name is spoken properly."""
    named = {read_card(word.split()) for word in found if " of " in word} - {None}
    return list(dict.fromkeys(w for w in found if " " in w or read_card([w]) not in named))

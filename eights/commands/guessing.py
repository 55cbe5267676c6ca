"""What a player may have meant. A guess is only ever offered, never played."""

from collections.abc import Iterable, Sequence

from ..engine import Card
from ..options import PREFERENCES
from ..session import Session
from .command import Command
from .spelling import VOCABULARY, read_card

_OTHER_WORDINGS = {
    wording: line
    for line, wordings in {
        "quit": "stop|bye|goodbye|end",
        "draw": "pick up|pick|take|take a card",
        "undo": "back|go back|take back",
        "repeat": "again|say again|what|pardon",
        "new": "restart|deal|play again",
        "moves": "what do i do|what can i do|what can i play|options",
        "tutorial": "how do i play|how to play|learn",
        "set verbosity brief": "brief",
        "set verbosity full": "full|verbose",
        "set braille": "braille",
    }.items()
    for wording in wordings.split("|")
}


def near_misses(
    words: list[str], command_names: Sequence[str], command: Command, session: Session
) -> list[str]:
    if not words:
        return []
    first, *rest = words
    if (meant := _OTHER_WORDINGS.get(" ".join(words))) and meant.split()[0] in command_names:
        return [meant]
    if command.name == "play" and rest and first + rest[0] in command_names:
        return [" ".join([first + rest[0], *rest[1:]])]
    if command.name == "play" and first in PREFERENCES:
        return [" ".join(["set", *words])]
    if len(first) == 1 and (phrase := read_card(words)) and isinstance(phrase.subject, Card):
        return [session.voice.card(phrase.subject)] if session.has_game else []
    if command.name != "play":
        offered = list(command.offers(session, []))
        return [" ".join([command.name, word, *rest[1:]]) for word in _closest(rest[:1], offered)]
    card_words = rest if first in ("play", "p") else words
    mended = [next(iter(_closest([word], VOCABULARY)), word) for word in card_words]
    if read_card(mended):
        return [" ".join(mended)]
    if card_words is rest:
        return ["play best"] if _closest(rest, ["best"]) else _near_codes(session, rest)
    begun = [name for name in command_names if name.startswith(first)] if len(first) > 1 else []
    names = begun or _closest([first], command_names)
    return [" ".join([name, *rest]) for name in names[:3]] or _near_codes(session, words)


def _closest(words: Sequence[str], known: Iterable[str]) -> list[str]:
    from difflib import get_close_matches

    word = " ".join(words)
    return [] if len(word) < 3 else get_close_matches(word, list(known), n=1, cutoff=0.7)


def _near_codes(session: Session, words: list[str]) -> list[str]:
    """The cards that fit and whose code is one slip of a finger away."""
    typed = "".join(words).upper()
    if not session.has_game or not 2 <= len(typed) <= 3:
        return []
    view = session.view
    return [
        session.voice.card(card)
        for card in view.hand
        if card.bit & view.playable
        and str(card)[0] == typed[0]
        and len(set(typed) ^ set(str(card))) <= 2
    ]

"""Every English sentence, by key. `speaker` explains the braces and the variants."""

from . import (
    advice,
    games,
    guesses,
    help,
    hosting,
    lobby,
    news,
    page,
    presence,
    program,
    refusals,
    rules,
    situation,
    terminal,
)

PARTS = (
    news,
    situation,
    refusals,
    guesses,
    rules,
    games,
    help,
    advice,
    program,
    terminal,
    lobby,
    presence,
    hosting,
    page,
)
SENTENCES = {key: text for part in PARTS for key, text in part.SENTENCES.items()}

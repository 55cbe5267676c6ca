"""What the program says outside a game: its usage, its errors, and simulations."""

from collections.abc import Sequence
from math import sqrt

from .words import counted, listed, printable, quoted, sentence

USAGE = {
    "play": [
        "Type eights to play Crazy Eights, or to resume your last game.",
        "In the game, type tutorial to learn.",
        "Game: --seed N, --humans N, and --level beginner, standard or expert.",
        "Rules: --rules classic, rounds or table; --players N; --draw until, three or one; "
        "--target N or --hands N; --house with any of draw-two, skip, reverse, free-draw.",
        "Output: --verbosity brief, normal or full; --braille; --width N; --pace SECONDS; --plain.",
        "Saving: --save FILE or --no-save. Scripts: --json and --strict.",
        "Also: eights simulate, eights replay and eights serve, each with its own --help.",
        "The manual is man eights.",
    ],
    "simulate": [
        "Type eights simulate --seats standard,random --games 1000 to let computers play.",
        "Give 2 to 4 seats: beginner, standard, expert, random, first, or standard-no- and a tip: "
        "suit, eights, high, long or watch.",
        "Also: --seed N, --jobs N, --json, and the rules options of eights --help.",
    ],
    "replay": [
        "Type eights replay FILE to hear a saved game from the start.",
        "Also: --verbosity brief, normal or full; --braille; --width N.",
    ],
    "serve": [
        "Type eights serve to let friends play over SSH.",
        "Who may join: --authorized-keys FILE, or --open for any key.",
        "Where: --listen ADDRESS, by default this computer only, and --port N, by default 8888.",
    ],
}
SEATS_WANTED = "2 to 4 players with commas between, such as standard,random"
FILE_WANTED = "the path of a save file"
NO_SUCH_FILE = "there is no such file"
SAVE_OR_NOT = "Give --save or --no-save, not both."
SEATS_SET_PLAYERS = "The seats set the number of players. Leave out --players."
INTERRUPTED = "Stopped early."


def bad_usage(problem: str, program: str) -> str:
    return f"{sentence(printable(problem))} Type {program} --help."


def unknown_option(typed: str, guesses: Sequence[str], program: str) -> str:
    advice = f"Did you mean {guesses[0]}?" if guesses else f"Type {program} --help."
    return f"{quoted(typed)} is not an option. {advice}"


def cannot_write(cause: str) -> str:
    return f"Cannot write the output: {cause.lower()}."


def refused_line(number: int, reason: str) -> str:
    return f"Line {number}: {reason}"


def matches(found: Sequence[str]) -> str:
    return sentence(listed(found, "or")) if found else "No match."


def progress(done: int, games: int) -> str:
    return f"Played {done} of {games} games."


def played(games: int, rules: str, seed: int) -> str:
    return sentence(f"{counted(games, 'game')} of {rules}, from seed {seed}")


def wins(player: str, seat: int | None, won: int, games: int) -> str:
    # The Agresti-Coull 95% interval, which stays honest for few games or few wins.
    share = (won + 2) / (games + 4)
    margin = 196 * sqrt(share * (1 - share) / (games + 4))
    who = player if seat is None else f"{player} number {seat}"
    return sentence(f"{who} won {won}: {100 * won / games:.1f} percent, give or take {margin:.1f}")


def hands(games: int, hands: int, blocked: int, moves: int) -> str:
    return (
        f"A game averaged {hands / games:.1f} hands, and a hand {moves / hands:.1f} moves. "
        f"{100 * blocked / hands:.1f} percent of hands were blocked."
    )

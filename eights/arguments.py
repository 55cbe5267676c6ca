"""The command line's grammar. Values are checked by `options`, as in the game."""

from argparse import ArgumentParser
from collections.abc import Sequence
from typing import NamedTuple, NoReturn

from . import options
from .narration import program
from .refusal import RefusalError

_TEXT = options.Option(lambda text: text, "a value")
_OUTPUT = {name: options.PREFERENCES[name] for name in ("verbosity", "width")}
_VALUES = {
    "play": options.NEW_GAME | _OUTPUT | {"pace": options.PREFERENCES["pace"]},
    "replay": _OUTPUT,
    "simulate": options.RULE_OPTIONS
    | {
        "seats": _TEXT,
        "games": options.number(range(1, 10**12 + 1)),
        "seed": options.NEW_GAME["seed"],
        "jobs": options.number(range(1, 257)),
    },
    "serve": {"listen": _TEXT, "port": options.number(range(65_536))},
}
_FLAGS = {
    "play": ["braille", "no-save", "plain", "json", "strict", "version"],
    "replay": ["braille"],
    "simulate": ["json"],
    "serve": ["open"],
}
_PATHS = {"play": "--save", "replay": "file", "serve": "--authorized-keys"}


class Arguments(NamedTuple):
    mode: str
    values: dict[str, str]
    flags: set[str]
    path: str | None


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise RefusalError("bad_value", program.bad_usage(message, self.prog))


def option_names(mode: str) -> list[str]:
    path = [_PATHS[mode]] if _PATHS.get(mode, "").startswith("--") else []
    return [*(f"--{name}" for name in (*_VALUES[mode], *_FLAGS[mode], "help")), *path]


def parse(argv: Sequence[str]) -> Arguments:
    mode, rest = (argv[0], argv[1:]) if argv and argv[0] in _VALUES else ("play", argv)
    name = "eights" if mode == "play" else f"eights {mode}"
    parser = _Parser(name, add_help=False, allow_abbrev=False)
    parser.add_argument("-h", "--help", action="store_true")
    for flag in _FLAGS[mode]:
        parser.add_argument(f"--{flag}", dest=flag, action="store_true")
    for option in _VALUES[mode]:
        is_list = option in ("house", "seats")
        parser.add_argument(f"--{option}", nargs="+" if is_list else 1)
    if mode == "replay":
        parser.add_argument("path", nargs="?")
    elif mode in _PATHS:
        parser.add_argument(_PATHS[mode], dest="path")
    namespace, unknown = parser.parse_known_args(rest)
    if unknown:
        from difflib import get_close_matches

        word = unknown[0].lstrip("-")
        guesses = [f"--{n} {word}" for n, known in _VALUES[mode].items() if word in known.examples]
        guesses += get_close_matches(unknown[0], [*option_names(mode), *_VALUES], cutoff=0.7)
        raise RefusalError("bad_value", program.unknown_option(unknown[0], guesses, name))
    given = vars(namespace)
    typed = {option: " ".join(given[option]) for option in _VALUES[mode] if given[option]}
    flags = {flag for flag in (*_FLAGS[mode], "help") if given[flag]}
    return Arguments(mode, options.tidy(typed, _VALUES[mode]), flags, given.get("path"))

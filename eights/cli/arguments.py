"""The command line's grammar. Its values are checked as they are in the game."""

import re
from argparse import SUPPRESS, ArgumentParser, HelpFormatter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, NoReturn

from ..language.languages import ENGLISH, Language, load
from ..language.words import normalised
from ..messages import Listed, Message, RefusalError, Typed
from ..options import definitions as options
from ..options.definitions import NEW_GAME, PEOPLE, RULE_OPTIONS, Form, Option, Values
from ..options.settings import PREFERENCES, SETTINGS, Settings, braille

MODES = ("replay", "simulate", "serve", "invite")
MANUAL_PAGES = ("play", "rules", "serve", "simulate")
SHELLS = ("bash", "zsh", "fish")
PATH = Option(str, Message("wanted_file"))
_ADDRESS = Option(str, Message("wanted_address"))
_FRIEND = Option(str, Message("wanted_player_name", length=options.NAME_LENGTH))
_SEATS = Option(str, Message("wanted_seats"))
_LISTS = ("house", "seats", "level", "names", "setup")
_VALUE_LIMIT = 1000
"""In characters. Reading a longer value as people's words could take minutes."""
_LONG_VALUE_LIMIT = 5000
"""Room for any path, or for a setup that spells out two packs."""
_OTHER_NAMES = {"--cards": "--deal", "--lang": "--language", "--deck": "--pack"}


def _web_address(text: str) -> str | None:
    is_valid = re.fullmatch(r"https://[\w.:\[\]-]+(/[\w./~%-]*)?", text)
    return f"{text.rstrip('/')}/" if is_valid else None


_WEB_ADDRESS = Option(_web_address, Message("wanted_web_address"))


def _one_of(words: Sequence[str]) -> Option:
    return options.choice(words)._replace(wanted=Listed(words, "or"))


class Arguments(NamedTuple):
    mode: str
    values: dict[str, Any]
    flags: set[str]

    def settings(self, stored: Values) -> dict[str, Any]:
        """What these options set for this run. Rules and people hold for each new game in it."""
        settings = {name: value for name, value in self.values.items() if name in SETTINGS | PEOPLE}
        if "speech" in self.flags:
            settings["speech"] = True
        if "braille" in self.flags:
            return braille(Settings.from_values(stored)) | settings
        return settings


class Parser(ArgumentParser):
    """A parser that keeps each option's definition and refuses in the player's language."""

    def __init__(self, prog: str, **styles: object) -> None:
        """`styles` is ignored, but Python 3.14 passes it to a subparser, for colour and so on."""
        # argparse's help is never shown, so a fixed width saves asking the terminal.
        formatter = partial(HelpFormatter, width=80)
        super().__init__(
            prog,
            formatter_class=formatter,
            add_help=False,
            allow_abbrev=False,
            argument_default=SUPPRESS,
        )
        self.known: dict[str, Option] = {}
        self.flags = ["help"]

    def add_flags(self, *names: str) -> None:
        self.flags += names
        for name in names:
            self.add_argument(f"--{name}", dest=name, action="store_true")

    def add_options(self, **known: Option) -> None:
        self.known |= known
        for name, option in known.items():
            metavar = "FILE" if option is PATH else None
            if name in _LISTS:
                self.add_argument(f"--{name}", dest=name, action="append", nargs="*")
            else:  # A missing value is refused later, with what it should be.
                self.add_argument(
                    f"--{name}", dest=name, action="append", nargs="?", const="", metavar=metavar
                )

    def add_manual(self, usual_page: str) -> None:
        self.known["manual"] = _one_of(MANUAL_PAGES)
        self.add_argument("--manual", action="append", nargs="?", const=usual_page)

    def add_operand(self, name: str, option: Option) -> None:
        self.known[name] = option
        self.add_argument(name, nargs="?", default=None, metavar=name.upper())

    def error(self, message: str) -> NoReturn:
        help_advice = Message("program_help", program=self.prog)
        raise RefusalError("bad_value", (Message("bad_usage"), help_advice))

    @property
    def option_names(self) -> list[str]:
        return list(self._option_string_actions)


def _define(parser: Parser, mode: str, *short_help: str) -> Parser:
    """Give a parser the options of one mode, and return it."""
    output = {name: PREFERENCES[name] for name in ("verbosity", "width")}
    parser.add_argument(*short_help, "--help", action="store_true")
    parser.add_options(language=PREFERENCES["language"])
    parser.add_manual({"replay": "play", "invite": "serve"}.get(mode, mode))
    match mode:
        case "play":
            parser.add_options(**NEW_GAME, **output, pace=PREFERENCES["pace"])
            parser.add_options(save=PATH, completion=_one_of(SHELLS))
            parser.add_flags("braille", "speech", "no-save", "plain", "json", "strict")
            parser.add_flags("version")
        case "replay":
            parser.add_operand("file", PATH)
            parser.add_options(**output)
            parser.add_flags("braille")
        case "simulate":
            parser.add_options(**RULE_OPTIONS, seats=_SEATS, seed=options.SEED)
            parser.add_options(games=options.number(range(1, 10**12 + 1)))
            parser.add_options(jobs=options.number(range(1, 257)))
            parser.add_flags("json")
        case "serve":
            port = options.number(range(65_536))
            parser.add_options(listen=_ADDRESS, port=port, **{"authorized-keys": PATH})
            parser.add_options(**{"web-port": port, "web-address": _WEB_ADDRESS})
            parser.add_flags("open", "web")
        case "invite":
            parser.add_operand("name", _FRIEND)
            parser.add_options(revoke=_FRIEND)
            parser.add_flags("list")
    return parser


def build_parser() -> Parser:
    """Build one parser with every mode in it, for shell completion."""
    play = _define(Parser("eights"), "play", "-h")
    subparsers = play.add_subparsers(dest="mode", prog="eights", parser_class=Parser)
    for mode in MODES:
        _define(subparsers.add_parser(mode), mode, "-h")
    return play


def mode_and_parser(argv: Sequence[str]) -> tuple[str, Parser]:
    """Only the first word can name a mode. With none, eights plays."""
    mode = argv[0] if argv and argv[0] in MODES else "play"
    return mode, _define(Parser("eights" if mode == "play" else f"eights {mode}"), mode)


def parse(argv: Sequence[str], language: Language) -> Arguments:
    if isinstance(read := _arguments_or_stray_word(argv, language), str):
        raise _not_an_option(argv, read, language)
    return read


def _arguments_or_stray_word(argv: Sequence[str], language: Language) -> Arguments | str:
    mode, parser = mode_and_parser(argv)
    # If argparse knew -h, it would take the slip -house for -h and four more letters.
    words = ["--help" if word == "-h" else word for word in (argv if mode == "play" else argv[1:])]
    namespace, strays = parser.parse_known_args(words)
    if strays:
        return strays[0].partition("=")[0] if strays[0].startswith("-") else strays[0]
    given = vars(namespace)
    typed = {name: given[name] for name in parser.known if given.get(name) is not None}
    values = {name: _read_once(name, each, parser.known, language) for name, each in typed.items()}
    if "target" in values and "hands" in values:
        raise RefusalError("bad_value", Message("target_and_hands"))
    return Arguments(mode, values, given.keys() & parser.flags)


def chosen_language(argv: Sequence[str]) -> str | None:
    """Find --language before anything else is read, so that even a refusal can be in it."""
    words = [part for word in argv for part in word.split("=", 1)]
    if words[:1] == ["invite"] and {"-h", "--help", "--list", "--revoke"}.isdisjoint(words):
        return None  # It is the friend's language, which the host may not know.
    with suppress(ValueError, IndexError, RefusalError):
        typed = words[words.index("--language") + 1]
        code: str = _read("language", typed, PREFERENCES, load(ENGLISH))
        return code
    return None


def _read_once(
    name: str, given: str | list[str | list[str]], known: Mapping[str, Option], language: Language
) -> Any:
    """House rules add up. Any other option may be repeated only with the same value."""
    repeats = [given] if isinstance(given, str) else given
    texts = [each if isinstance(each, str) else " ".join(each) for each in repeats]
    texts = [",".join(texts)] if name == "house" else texts
    value, *others = {_read(name, text, known, language) for text in texts}
    if others:
        raise options.given_twice(f"--{name}")
    return value


def _read(name: str, text: str, known: Mapping[str, Option], language: Language) -> Any:
    """Read one value. English is tried first, so a command line means the same to everyone."""
    option = known[name]
    is_literal = option.read is str
    limit = _LONG_VALUE_LIMIT if is_literal or option.form is Form.SETUP else _VALUE_LIMIT
    if len(text) > limit:
        raise RefusalError("bad_value", Message("value_too_long", option=f"--{name}", limit=limit))
    if option.form is Form.WORD and text:
        value = option.read(text if is_literal else normalised(text).strip())
        if value is not None:
            return value
    if option.form is Form.LANGUAGE and load(text).code == text:
        return text
    if name not in NEW_GAME | PREFERENCES:
        raise options.bad_value(f"--{name}", text, option.wanted)
    from ..language.reading.option_reader import OptionReader

    def read_in(spoken: Language) -> Any:
        value = OptionReader(spoken, {name: option}, normalised(text)).read_value(name)
        return options.tidy({name: value}, known)[name]

    if language is not load(ENGLISH):
        with suppress(RefusalError):
            return read_in(load(ENGLISH))
    return read_in(language)


def _not_an_option(argv: Sequence[str], stray: str, language: Language) -> RefusalError:
    """Refuse a stray word, and suggest another only if the command line would then be accepted."""
    from difflib import get_close_matches

    (mode, parser), bare = mode_and_parser(argv), stray.lstrip("-")
    modes = MODES if mode == "play" else ()
    names = {name.lstrip("-"): name for name in ["-h", *parser.option_names, *modes]}
    owners = (name for name, option in parser.known.items() if bare in option.terms)
    guesses = [f"--{name} {bare}" for name in owners if bare not in MODES]
    guesses += [_OTHER_NAMES[stray]] if stray in _OTHER_NAMES else []
    guesses += [names[name] for name in get_close_matches(bare, names, cutoff=0.7)]
    advice = Message("program_help", program=parser.prog)
    at = next(at for at, word in enumerate(argv) if stray in (word, word.partition("=")[0]))
    for guess in guesses:
        mended = [*argv[:at], *argv[at].replace(stray, guess, 1).split(), *argv[at + 1 :]]
        with suppress(RefusalError):
            if isinstance(_arguments_or_stray_word(mended, language), Arguments):
                advice = Message("did_you_mean", lines=guess)
                break
    return RefusalError("bad_value", (Message("not_an_option", typed=Typed(stray)), advice))

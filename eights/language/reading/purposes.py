"""For each heading of the examples: its request, and whether that is answered, done or offered."""

from collections.abc import Callable
from typing import TypeAlias

from ...engine import DRAW, PASS, Card
from ...engine.cards import JOKER_RANK
from ...messages import Rank, RefusalError, Term
from ...options.definitions import NEXT_GAME, PEOPLE
from ...play.requests import CALL, STUCK, AboutMove, AboutPlayer, CardChoice, Request, SaveName
from .option_reader import OptionReader
from .things import Things
from .told_rules import in_option_words
from .unreadable import UnreadableError

Purpose: TypeAlias = Request | Callable[[Things], Request | None]
"""A function gives None if the line lacks something that its request needs."""

_NEW_OPTIONS = NEXT_GAME | {"names": PEOPLE["names"]}
_EXPLAINED_WORDS = ("stock", "pile", "suit", "rank", "wild", "par")


def _choice(things: Things, last: bool = False) -> CardChoice:
    """The first card that is spoken of, or the last. A suit elsewhere goes with a wild card."""
    ranked = [play for play in things.plays if play.cards[0].rank]
    suits = [play.cards[0].suit for play in things.plays if play not in ranked]
    if things.moment.suit_is_due and suits:
        return CardChoice(named=suits[-1])
    choice = (ranked or things.plays or [CardChoice()])[-1 if last else 0]
    if things.has_wild and not ranked:
        choice = CardChoice(wild=True)
    rank = choice.cards[0].rank if choice.cards else None
    if suits and (choice.wild or rank in (things.moment.wild_rank or JOKER_RANK, JOKER_RANK)):
        choice = choice._replace(named=suits[-1])
    return choice


def _play(things: Things, last: bool = False) -> Request:
    """The offer makes any call that is due, so that a call in unusual words is never fined."""
    return Request("play", _choice(things, last)._replace(call=True))


def _correction(things: Things) -> Request | None:
    return _play(things, last=True) if things.plays[1:] else None


def _about_play(things: Things, is_yes_or_no: bool = True) -> Request:
    if not (things.plays or things.has_wild):
        return Request("moves")
    choice, is_offered = _choice(things)._replace(call=True), not things.line.has("negations")
    return Request("moves", AboutMove(choice, is_yes_or_no, is_offered=is_offered))


def _about_rank(topic: str) -> Purpose:
    """The rules of the rank that is spoken of, or else this topic."""

    def request(things: Things) -> Request:
        kind = things.kind
        about = Rank(kind.rank) if isinstance(kind, Card) else kind
        return Request("rules", about if isinstance(about, Rank | Term) else Term(topic))

    return request


def _of_kind(command: str) -> Purpose:
    return lambda things: Request(command, things.kind)


def _about_me(command: str) -> Purpose:
    return lambda things: Request(command, AboutPlayer(things.moment.seat))


def _about_player(command: str) -> Purpose:
    """The player who is named, unless several are."""
    return lambda things: Request(
        command, AboutPlayer(things.seats[0] if len(things.seats) == 1 else None)
    )


def _word(things: Things) -> Request | None:
    found = things.language.terms_among(_EXPLAINED_WORDS).found_in(things.line.words)
    return Request("help", Term(min(found, key=_EXPLAINED_WORDS.index))) if found else None


def _how_to(things: Things) -> Request:
    """Help on the command that the line names. "Play" comes late, as so many lines have it."""
    words = [word for word in things.line.words if len(word) > 1]
    found = things.language.commands.found_in(words)
    names = ("undo", "save", "load", "quit", "new", "draw", "pass", "chat", "say", "play", "hint")
    return Request("help", next((Term(name) for name in names if name in found), None))


def _who(things: Things) -> Request:
    """Away from a server, the order of play names everyone."""
    at_a_server = things.moment.would_work(Request("who"))
    return Request("who") if at_a_server else Request("counts", Term("turn"))


def _new(things: Things) -> Request | None:
    text = in_option_words(things.language, things.line.plain)
    try:
        options = OptionReader(things.language, _NEW_OPTIONS, text).read_all(in_sentence=True)
    except (UnreadableError, RefusalError):
        return None
    return Request("new", {name: value for name, value in options.items() if value})


def _name(things: Things) -> Request | None:
    """The last word that has a capital letter, or else the last that is not an everyday one."""
    line = things.line
    capitalised = [word for word in line.words[1:] if line.text[word.start].isupper()]
    words = capitalised or things.strange_words
    return _setting(name=line.as_typed(words[-1:])) if words else None


def _setting(**values: str) -> Request:
    return Request("set", values)


def _language(things: Things) -> Request | None:
    return _setting(language=things.languages[-1]) if things.languages else None


def _longer(things: Things) -> Request:
    return _setting(verbosity="normal" if things.moment.settings.verbosity == "brief" else "full")


ANSWERED: dict[str, Purpose] = {
    "hand": Request("hand"),
    "have": _of_kind("hand"),
    "hand_count": _about_me("counts"),
    "hand_points": Request("hand", Term("points")),
    "longest": Request("hand", Term("suit")),
    "top": Request("top"),
    "moves": Request("moves"),
    "can_play": _about_play,
    "why_not": lambda things: _about_play(things, is_yes_or_no=False),
    "can_draw": Request("moves", AboutMove(DRAW)),
    "must_draw": Request("moves", AboutMove(DRAW, must=True)),
    "can_pass": Request("moves", AboutMove(PASS)),
    "penalty": Request("moves", Term("penalty")),
    "counts": _about_player("counts"),
    "stock": Request("counts", Term("stock")),
    "order": Request("counts", Term("turn")),
    "score": Request("score"),
    "target": Request("score"),
    "repeat": Request("repeat"),
    "their_move": _about_player("history"),
    "my_move": _about_me("history"),
    "my_draw": Request("history", Term("draw")),
    "history": lambda things: Request("history", next(iter(things.numbers), None)),
    "gone": _of_kind("played"),
    "unseen": _of_kind("unseen"),
    "lacks": _about_player("lacks"),
    "why": Request("why"),
    "review": Request("review"),
    "effect": _about_rank("special"),
    "wild": _about_rank("wild"),
    "special": Request("rules", Term("special")),
    "worth": _about_rank("scoring"),
    "rules": lambda things: Request("rules", Term(things.games[0]) if things.games else None),
    "rule_finish": Request("rules", Term("finish")),
    "rule_call": Request("rules", Term("call")),
    "rule_stock": Request("rules", Term("empty stock")),
    "rule_stack": Request("rules", Term("penalties")),
    "rule_several": Request("rules", Term("several")),
    "rule_draw": Request("rules", Term("drawing")),
    "rule_score": Request("rules", Term("scoring")),
    "games": Request("rules", Term("games")),
    "word": _word,
    "help": Request("help"),
    "how_to": _how_to,
    "stats": Request("stats"),
    "load": Request("load", SaveName()),
    "who": _who,
    "tables": Request("tables"),
}
DONE: dict[str, Purpose] = {
    "hint": Request("hint"),  # It counts as help in the stats, so it is more than an answer.
    "save": Request("save", SaveName()),
    "slower": lambda things: _setting(pace=f"{min(things.moment.settings.pace + 1, 10):g}"),
    "faster": _setting(pace="0"),
    "shorter": _setting(verbosity="brief"),
    "longer": _longer,
    "sound_on": _setting(sound="on"),
    "sound_off": _setting(sound="off"),
    "auto_off": _setting(auto="off"),
    "sort_rank": _setting(sort="rank"),
    "sort_suit": _setting(sort="suit"),
}
"""These do no harm, so they are done at once if they are sure, and otherwise offered."""
OFFERED: dict[str, Purpose] = {
    "play": _play,
    "correction": _correction,
    "draw": Request("draw"),
    "stuck": STUCK,
    "pass": Request("pass"),
    "call": lambda things: _play(things) if things.plays else CALL,
    "agree": lambda things: things.moment.offer,
    "undo": Request("undo"),
    "new": _new,
    "daily": Request("daily"),
    "tutorial": Request("tutorial"),
    "save_quit": Request("quit", Term("save")),
    "quit": Request("quit"),
    "resign": Request("resign"),
    "auto_on": _setting(auto="on"),
    # After a mistake in one of these five, the player might not follow the reply.
    "speech_on": _setting(speech="on"),
    "speech_off": _setting(speech="off"),
    "braille": _setting(braille="on"),
    "language": _language,
    "name": _name,
    "join": Request("join"),
    "away": Request("away"),
    "back": Request("back"),
}
REMARK, OTHER = "remark", "other"
"""A line that asks for nothing, and one that asks for what the game cannot do."""
MAY_BE_NEGATED = ("stuck", "correction")
"""The moves that are said with a negation: "I can't go" and "the ten, no, the four"."""


def request_for_purpose(purpose: str, things: Things) -> Request | None:
    found = ANSWERED.get(purpose) or DONE.get(purpose) or OFFERED.get(purpose)
    return found if found is None or isinstance(found, Request) else found(things)

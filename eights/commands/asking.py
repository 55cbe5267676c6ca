"""The commands that answer a question and change nothing."""

from collections.abc import Sequence

from ..engine import Card, Suit
from ..engine.cards import SUITS, cards_in
from ..narration import advice, games, help, lobby, news, refusals, rules, turn
from ..options import options_of, rules_from
from ..players.advice import advise
from ..players.review import review as review_choices
from ..session import Session
from .command import NotUnderstoodError, Typed
from .moving import view_for_hint
from .spelling import read_kind, read_number

SUIT_NAMES = [str(suit) for suit in SUITS]
HISTORY_TURNS = 5


def _of_kind(cards: Sequence[Card], words: list[str]) -> tuple[list[Card], Suit | int]:
    kind = read_kind(words)
    if kind is None:
        raise NotUnderstoodError
    return [
        card for card in cards if kind == (card.suit if type(kind) is Suit else card.rank)
    ], kind


def hand(session: Session, typed: Typed) -> list[str]:
    if typed.words:
        return [turn.some_held(session.voice, *_of_kind(session.view.hand, typed.words))]
    return turn.hand(session.voice, session.view)


def played(session: Session, typed: Typed) -> list[str]:
    cards = cards_in(session.view.pile)
    if typed.words:
        return [turn.played(session.voice, *_of_kind(cards, typed.words))]
    return [turn.played(session.voice, cards, None)]


def top(session: Session) -> list[str]:
    return [turn.top(session.voice, session.view)]


def moves(session: Session) -> list[str]:
    return [turn.moves(session.voice, session.view, session.pending_eight)]


def counts(session: Session) -> list[str]:
    return [turn.counts(session.voice, session.view)]


def status(session: Session) -> list[str]:
    if not session.has_game:
        return session.without_game()
    return turn.status(session.voice, session.view, session.pending_eight)


def score(session: Session) -> list[str]:
    return turn.score(session.voice, session.view)


def repeat(session: Session) -> list[str]:
    return session.last_news or status(session)


def history(session: Session, typed: Typed) -> list[str]:
    count = read_number(" ".join(typed.words)) if typed.words else HISTORY_TURNS
    if not count:
        raise NotUnderstoodError
    game = session.table.known_to(session.seat)
    # No turn has more events than a deck has cards, with a refill and a hand's end besides.
    events = game.events_for(session.seat, max(0, len(game.log) - 60 * count))
    return news.latest(session.voice, game.rules, events, count) or [turn.NO_HISTORY]


def hint(session: Session, typed: Typed) -> list[str]:
    level = " ".join(typed.words) or "standard"
    if level not in ("standard", "expert"):
        raise NotUnderstoodError
    view = view_for_hint(session)
    suit_only = session.pending_eight is not None
    advised = session.table.think(advise, view, level) if level == "expert" else advise(view)
    return [advice.hint(session.voice, view, advised, suit_only)]


def review(session: Session) -> list[str]:
    finished = len(session.table.hands_won(session.seat))
    if not finished:
        raise refusals.nothing_to_review()
    findings = session.table.think(review_choices, session.table.last_hand(session.seat))
    return advice.review(session.voice, finished, findings)


def tell_rules(session: Session, typed: Typed) -> list[str]:
    in_force = session.table.game.rules if session.has_game else rules_from(session.settings)
    if not typed.words:
        return rules.overview(in_force)
    topic = " ".join(typed.words)
    topic = rules.OTHER_NAMES.get(topic, topic)
    if topic not in rules.TOPICS:
        raise refusals.not_one_of(typed.text, "a rules topic", rules.TOPICS)
    return rules.TOPICS[topic](in_force)


def help_topics(session: Session) -> dict[str, list[str]]:
    return help.COMMANDS | help.TOPICS | (lobby.HELP if session.online else {})


def seed(session: Session) -> list[str]:
    table, number = session.table, session.public_seed
    if session.tutorial:
        raise refusals.in_tutorial()
    if number is None:
        return [games.SECRET_SEED]
    in_force = options_of(table.game.rules) | {"level": table.level or "standard"}
    # Only what the settings and the defaults would both give anyway is left unsaid.
    implied = [
        options_of(rules_from(values | {"rules": table.game.rules.name})) | values
        for values in (session.settings, {"level": "standard", "rules": "classic"})
    ]
    said = {n: v for n, v in in_force.items() if any(other.get(n) != v for other in implied)}
    people = {"humans": str(len(session.seats))} if len(session.seats) > 1 else {}
    return [games.seed(number, said | people)]


def stats(session: Session) -> list[str]:
    if not session.keeper.personal:
        return [games.STATS_NOT_KEPT]
    results = session.keeper.stats()
    return [games.record(kind, numbers) for kind, numbers in results.items()] or [games.NO_STATS]

"""A reply as one line of JSON."""

import json
from collections.abc import Iterable

from ..commands.interpreter import Reply
from ..commands.moving import narrowed
from ..engine import Card, Event
from ..engine.events import Deal, Draw, GameEnd, HandEnd, Pass, Play, Refill, Reverse, Skip
from ..session import Session


def json_line(reply: Reply, session: Session) -> str:
    document = {
        "ok": reply.refusal is None,
        **({"error": reply.refusal} if reply.refusal else {}),
        "text": reply.lines,
        "events": [found for event in reply.events if (found := _event(event))],
        "view": _view(session),
    }
    return json.dumps(document) + "\n"


def _codes(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def _view(session: Session) -> dict[str, object]:
    eight = session.pending_eight
    view = narrowed(session.view, eight)
    return {
        "seat": view.seat,
        "hand": _codes(view.hand),
        "top": str(view.top),
        "suit": str(view.suit),
        "counts": view.counts,
        "stock": view.stock,
        "scores": view.scores,
        "hand_number": view.hand_number,
        "over": view.over,
        "winners": view.winners,
        "legal": [str(move) for move in view.legal],
        "pending_eight": str(eight) if eight else None,
        "direction": view.direction,
        "penalty": view.penalty,
    }


def _event(event: Event) -> dict[str, object] | None:
    match event:
        case Deal(number, leader, top, hands):
            hand = _codes(card for hand in hands for card in hand)
            return {
                "type": "deal",
                "hand_number": number,
                "leader": leader,
                "top": str(top),
                "hand": hand,
            }
        case Play(seat, card, suit):
            named = {} if suit is None else {"suit": str(suit)}
            return {"type": "play", "seat": seat, "card": str(card), **named}
        case Draw(seat, drawn):
            return {"type": "draw", "seat": seat, **({"card": str(drawn)} if drawn else {})}
        case Pass() | Skip() | Refill() | Reverse():
            return {"type": type(event).__name__.lower(), **event._asdict()}
        case HandEnd(hands, points, blocked):
            shown = [_codes(hand) for hand in hands]
            return {"type": "hand_end", "hands": shown, "points": points, "blocked": blocked}
        case GameEnd():
            return {"type": "game_end", **event._asdict()}
    return None  # A penalty shows as its draws.

"""A reply as one line of JSON."""

import json
from collections.abc import Iterable
from typing import assert_never

from ..conversation import Reply
from ..engine import Card, Event, View
from ..engine.events import (
    Again,
    Call,
    Cancel,
    Deal,
    Draw,
    ExtraDraw,
    GameEnd,
    HandEnd,
    MissedCall,
    Pass,
    Penalty,
    Play,
    Refill,
    Reverse,
    Skip,
)


def json_line(reply: Reply) -> str:
    document: dict[str, object] = {
        "ok": reply.refusal is None,
        **({"error": reply.refusal} if reply.refusal else {}),
        "text": reply.text,
        "events": [found for event in reply.events if (found := _event(event))],
        "view": reply.view and _view(reply.view, reply.pending_wild),
        **({"par": reply.par} if reply.par else {}),
    }
    advice, findings = reply.advice, reply.findings
    if advice:
        document["advice"] = {"move": str(advice.move), "reason": advice.reason.value}
    if findings is not None:
        document["findings"] = [
            {
                "hand": finding.view.hand_number,
                "turn": finding.turn,
                "made": str(finding.made),
                "better": str(finding.better),
                "points": finding.points,
                "reason": finding.reason.value,
            }
            for finding in findings
        ]
    return json.dumps(document) + "\n"


def _codes(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def _view(view: View, pending_wild: Card | None) -> dict[str, object]:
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
        "pending_eight": pending_wild and str(pending_wild),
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
        case Pass() | Skip() | Again() | Cancel() | Call():
            return {"type": type(event).__name__.lower(), "seat": event.seat}
        case MissedCall(seat):
            return {"type": "missed_call", "seat": seat}
        case Refill() | Reverse():
            return {"type": type(event).__name__.lower(), **event._asdict()}
        case HandEnd(hands, points, blocked, resets=resets):
            return {
                "type": "hand_end",
                "hands": [_codes(hand) for hand in hands],
                "points": points,
                "blocked": blocked,
                **({"resets": resets} if resets else {}),
            }
        case GameEnd():
            return {"type": "game_end", **event._asdict()}
        case Penalty() | ExtraDraw():
            return None  # These show as their draws.
        case _:
            assert_never(event)

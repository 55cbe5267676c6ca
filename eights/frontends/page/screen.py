"""What passes between the game and one page, as JSON. `shared/page.js` is the other end."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any

from ...conversation import Button, Reply
from ...engine import Card, Suit
from ...language.languages import load
from ...language.speaking.speaker import Speaker
from ...language.words import SUIT_SYMBOLS
from ...messages import Message, RefusalError, not_now
from ...options.settings import Settings
from ...play.requests import Request
from ..tones import TUNES


def fields_of(message: str | bytes) -> dict[str, Any]:
    """The fields of a message from a page. There are none if it is not a JSON object."""
    try:
        # A half of a surrogate pair is allowed in JSON, but could never be saved.
        text = json.dumps(json.loads(message), ensure_ascii=False).encode(errors="replace")
        fields = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) else {}


class Screen:
    """It numbers the replies, so that a press of an earlier reply's button can be refused."""

    def __init__(self) -> None:
        self.replies_shown = 0
        self._choices: list[Button] = []

    def show(self, reply: Reply) -> dict[str, Any]:
        self.replies_shown += 1
        self._choices = list(reply.choices)
        settings, view = reply.settings, reply.view if reply.cards else None
        cards = [view.top, *_sorted(view.hand, settings)] if view else []
        return {
            "number": self.replies_shown,
            "lines": reply.text,
            "prompt": " ".join(reply.prompt.split()),
            "language": settings.language.replace("_", "-"),
            "isYourTurn": bool(view and view.legal),
            "choices": [{"label": each.label, "suit": _sign(each.suit)} for each in reply.choices],
            "cards": reply.cards,
            "faces": [_face(card, settings.language) for card in cards],
            "notes": [note for cue in reply.cues for note in TUNES[cue]],
            "speaks": settings.speech,
            "rate": settings.rate,
            "typist": reply.typist,
            "ends": reply.ends,
        }

    def request(self, fields: dict[str, Any], read: Callable[[str], Request]) -> Request:
        """What a typed line or a press asks for. Raises a refusal."""
        match fields:
            case {"line": str(line)}:
                return read(line)
            case {"press": int(place), "reply": int(number)}:
                if number != self.replies_shown or not 0 <= place < len(self._choices):
                    raise not_now(Message("pressed_too_soon"))
                return self._choices[place].request
        raise RefusalError("unknown", Message("not_from_page"))


def _sorted(hand: tuple[Card, ...], settings: Settings) -> list[Card]:
    return sorted(hand, key=lambda card: card.rank if settings.sort == "rank" else 0)


def _sign(suit: Suit | None) -> str:
    return "" if suit is None else SUIT_SYMBOLS[suit][0]


@cache
def _face(card: Card, language: str) -> dict[str, str]:
    rank, _ = Speaker(load(language), Settings()).letters(card)
    return {"rank": rank.upper(), "suit": _sign(card.suit)}

"""A line as a question. It is read generously, by its key words, since it changes nothing."""

from ...engine import DRAW, PASS
from ...messages import Rank, Term
from ...play.requests import AboutMove, AboutPlayer, CardChoice, Mention, Request
from .card_reader import card_reader
from .moment import Moment
from .typed_line import TypedLine

REQUESTS = (
    "undo",
    "save",
    "new",
    "quit",
    "load",
    "slower",
    "faster",
    "shorter",
    "longer",
    "tutorial",
)
"""The word classes that ask for a change, the likeliest first."""
_EXPLAINED_WORDS = ("stock", "pile", "suit", "rank")


class Question:
    def __init__(self, line: TypedLine, moment: Moment) -> None:
        self._line, self._moment = line, moment
        self.classes = line.language.classes.found_in(line.all_words)
        self.is_asked = line.has_question_mark or "asks" in self.classes
        self.is_negated = line.has("not")
        self.choice = card_reader(line.language).find_play(line.words, line.language.classes)
        self._player = self._find_player()

    def _has(self, *names: str) -> bool:
        return not self.classes.isdisjoint(names)

    def says(self, name: str) -> bool:
        """Whether a word of this class stands by itself, unlike "take" in "take a break"."""
        of_word = self._line.language.classes.of_word
        return any(name in (classes or of_word(words[0])) for classes, words in self._line.parts)

    def _find_player(self) -> AboutPlayer | None:
        seat = self._moment.seat_named(self._line.words, self._line.language)
        if seat is not None:
            return AboutPlayer(seat)
        return AboutPlayer(None) if self._has("other") else None

    def read(self) -> Request | None:
        """The question that it asks, or None if it asks none."""
        if self._has("repeat") and not (
            self.choice or self._has("top", "score", "i_have", "cards")
        ):
            return Request("repeat")
        if self._has("how_to"):
            for name in ("undo", "save", "new", "quit", "load", "draw", "pass"):
                if self._has(name):
                    return Request("help", Term(name))
        if self.choice:
            return self._about_cards(self.choice)
        return None if self.wish else self._about_game()

    @property
    def wish(self) -> str | None:
        """The change that the line seems to ask for, as one of `REQUESTS`."""
        is_about_game = self._has("how_many", "rules", "score", "meaning", "top") or self._player
        if self.choice or (is_about_game and self.is_asked):
            return None
        whole = (name for name in REQUESTS if self._line.has(name))
        return next(whole, None) or next(filter(self._has, REQUESTS), None)

    def _about_cards(self, choice: CardChoice) -> Request | None:
        card = choice.cards[0] if choice.cards else Mention(suit=choice.named)
        kind = card.card or (Rank(card.rank) if card.rank else card.suit)
        is_own = self._has("i_have")
        if self._has("should") and self.is_asked:
            return Request("hint")
        if self._has("gone") and (self.is_asked or not self._has("play", "draw", "remark")):
            return Request("played", kind) if not self.is_negated or self.is_asked else None
        if self.is_asked and self._has("may") and not self._has("wild"):
            return Request("moves", AboutMove(choice, is_offered=not self.is_negated))
        if card.rank and self._has("effect", "wild", "meaning", "score", "rules") and not is_own:
            return Request("rules", Rank(card.rank)) if self.is_asked else None
        if self._has("left") or (self._player and self._has("have")):
            return Request("hand" if is_own else "unseen", kind) if self.is_asked else None
        if self._has("have", "how_many", "i_have", "mine") and not self._has("play"):
            return Request("hand", kind) if self.is_asked or not self.is_negated else None
        if self._has("top") and self.is_asked:
            return Request("top")
        if not self.is_asked:
            return None
        if not (self._line.has_question_mark or self._has("play", "must") or card.rank):
            return Request("hand", kind)
        return Request("moves", AboutMove(choice, is_offered=not self.is_negated))

    def _about_game(self) -> Request | None:
        has, is_asked = self._has, self.is_asked
        word = next((each for each in _EXPLAINED_WORDS if self._line.has(each)), None)
        word = word or next(filter(has, _EXPLAINED_WORDS), None)
        if has("should"):
            return Request("hint")
        if has("wild"):
            return Request("rules", Term("wild"))
        if word and has("meaning"):
            return Request("help", Term(word))
        if has("score"):
            return Request("score")
        if has("how_many") or (has("left") and (word or self._player)):
            return self._about_counts()
        if self._player and (is_asked or not self.is_negated) and not has("turn", "remark"):
            is_count = has("have", "cards") and not has("gone", "play", "draw")
            return Request("counts" if is_count else "history", self._player)
        if self._player and has("gone"):
            return Request("history", self._player)
        if has("top") or word == "suit":
            return Request("top")
        if word and is_asked and not has("may", "must"):
            return Request("help", Term(word))
        for name in ("rules", "help", "history"):
            if has(name):
                return Request(name)
        if is_asked and has("draw", "pass") and not (has("gone") and has("i_have")):
            move = PASS if has("pass") else DRAW
            return Request("moves", AboutMove(move, must=has("must")))
        if has("i_have", "mine", "have") and not has("may", "must", "play", "turn", "draw", "pass"):
            return Request("hand") if is_asked or not self.is_negated else None
        if is_asked and has("may", "must", "play", "turn"):
            return Request("moves")
        if is_asked and has("gone"):
            return Request("played")
        if has("cards") and is_asked:
            return Request("hand")
        return Request("moves") if has("remark") and not has("draw", "pass", "play") else None

    def _about_counts(self) -> Request:
        if self._has("stock", "pile", "draw"):
            return Request("counts", Term("stock"))
        if not self._player and self._has("i_have", "mine"):
            return Request("counts", AboutPlayer(self._moment.seat))
        return Request("counts", self._player)

"""What Tab offers: commands, and then only what is valid there."""

import re
from collections.abc import Callable, Iterable, Sequence

from ...engine import View
from ...engine.cards import SUITS, cards_in
from ...play.command import AnyCommand, Commands, Kind, Takes
from ..languages import codes
from ..speaking.speaker import Speaker
from ..words import folded, normalised, words_in


class Completer:
    def __init__(
        self,
        speaker: Speaker,
        commands: Commands,
        view: View | None,
        names_for: Callable[[AnyCommand], Iterable[str]],
    ) -> None:
        self._speaker, self._language = speaker, speaker.language
        self._commands, self._view, self._names_for = commands, view, names_for
        self._suits = [self._language.grammar.suit(suit) for suit in SUITS]

    def complete(self, before: str, naming_suit: bool) -> list[str]:
        """What may take the place of the last word of `before`."""
        *typed, start = re.split(r"\s+", folded(normalised(before)).lstrip())
        offers = self._after(typed) if typed else self._first_words(start, naming_suit)
        matches = ([word for word in words if folded(word).startswith(start)] for words in offers)
        return self._one_spelling_each(next(filter(None, matches), []))

    def _first_words(self, start: str, naming_suit: bool) -> list[list[str]]:
        """Lists of words, of which the first with a match is used."""
        usable = [c for c in self._commands.values() if not (naming_suit and c.kind is Kind.MOVE)]
        names = self._terms(command.name for command in usable)
        if naming_suit:
            return [self._suits, names]
        if start:
            return [self._card_words([]) + names]
        due = [move.action for move in self._view.legal] if self._view else []
        return [self._card_words([]), self._terms(due), names]

    def _after(self, typed: list[str]) -> list[list[str]]:
        words = words_in(" ".join(typed), self._language.elisions)
        name, end = self._language.commands.match(words) or ("", 0)
        if typed[0] == self._language.vocabulary.short_play:
            name = "play"
        if not (command := self._commands.get(name)):
            return [self._card_words(typed)]
        if command.takes is Takes.OPTIONS:
            return self._option_words(command, words[end:])
        if command.takes is Takes.CARDS:
            return [self._card_words(typed[1:]) + self._terms(() if typed[1:] else command.terms)]
        if words[end:]:
            return []
        commands = self._commands if command.takes is Takes.HELP else ()
        suits = self._suits if command.takes is Takes.KIND else []
        return [[*self._terms([*commands, *command.terms]), *suits, *self._names_for(command)]]

    def _option_words(self, command: AnyCommand, words: Sequence[str]) -> list[list[str]]:
        """The values of the option named last, and then the options not yet given."""
        lexicon = self._language.terms_among(command.options)
        named = [found for at in range(len(words)) if (found := lexicon.match(words, at))]
        others = self._terms(name for name in command.options if name not in dict(named))
        if not named:
            return [others]
        name, end = named[-1]
        values = self._terms(codes() if name == "language" else command.options[name].terms)
        if end == len(words):
            return [values]
        return [others + values if name == "house" else others]

    def _terms(self, names: Iterable[str]) -> list[str]:
        return [name if name.isdigit() else self._language.term(name) for name in names]

    def _card_words(self, typed: list[str]) -> list[str]:
        """The ways to go on typing a card that fits: its code, or its name a word at a time."""
        offered: list[str] = []
        for card in cards_in(self._view.playable) if self._view else ():
            assert self._view
            for spelling in (
                ["".join(self._speaker.letters(card))],
                self._speaker.bare_name(card).split(),
            ):
                if typed != [folded(word) for word in spelling[: len(typed)]]:
                    continue
                if spelling[len(typed) :]:
                    offered.append(" ".join(spelling[len(typed) :]))
                elif self._view.rules.lookups.needs_suit(card, self._view.held):
                    offered += self._suits
        return offered

    def _one_spelling_each(self, found: list[str]) -> list[str]:
        """Drop a card's code where its name matches too, since a name is spoken properly."""
        cards = cards_in(self._view.playable) if self._view else ()
        named = [card for card in cards if self._speaker.bare_name(card) in found]
        spare = {"".join(self._speaker.letters(card)) for card in named}
        return [word for word in dict.fromkeys(found) if word not in spare]

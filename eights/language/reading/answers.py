"""A line as the answer to what was just asked or offered, in the prompt's own words."""

import re

from ...play.requests import NO, CardChoice, Request
from ..languages import ENGLISH, load
from .card_reader import card_reader
from .moment import Moment
from .typed_line import TypedLine


def read_answer(line: TypedLine, moment: Moment) -> Request | None:
    if line.has_question_mark:
        return None
    if moment.penalty and _is_the_penalty(line, moment.penalty):
        return Request("draw", moment.penalty)
    if moment.suit_is_due and (choice := _suit_or_call(line)):
        return Request("play", choice)
    return _yes_or_no(line, moment.offer) if moment.offer else None


def _is_the_penalty(line: TypedLine, penalty: int) -> bool:
    """The prompt says "+2" in braille, and "2 cards" in words."""
    if re.fullmatch(rf"(\w+ )?\+ ?{penalty}[.!:]?", line.text):
        return not line.words[1:] or line.has("draw")
    return count_of_cards(line) == penalty and len(line.words) == 2


def count_of_cards(line: TypedLine) -> int | None:
    """The number in "two cards", which is never a rank."""
    language = line.language
    for word, following in zip(line.words, line.words[1:], strict=False):
        number = int(word) if word.isdecimal() else language.numbers.whole([word])
        if number and "cards" in language.classes.of_word(following):
            return number
    return None


def _suit_or_call(line: TypedLine) -> CardChoice | None:
    """A suit's letter is a suit here, though it is a command at other times."""
    choice = card_reader(line.language).read_play(line.words)
    if not choice or line.has_stray_mark or any(each.rank for each in choice.cards):
        return None
    is_said = choice.cards or choice.named is not None or choice.call
    is_doubtful = line.words[1:] and (line.has("mine", "asks") or is_small_word(line, choice))
    return choice if is_said and not is_doubtful else None


def is_small_word(line: TypedLine, choice: CardChoice) -> bool:
    """Whether the only card is one letter at the end, which may be a word, as in "well, a"."""
    is_half_a_card = len(choice.cards) == 1 and not choice.cards[0].card and choice.named is None
    return is_half_a_card and len(line.words[-1]) == 1 and line.words[-1].isalpha()


def _yes_or_no(line: TypedLine, offer: Request) -> Request | None:
    if not offer.confirmed and _is_letter_of_something_else(line):
        return None
    for language in dict.fromkeys([line.language, load(ENGLISH)]):
        words = (
            TypedLine(line.text, language).words if language is not line.language else line.words
        )
        answer, end = language.phrases("yes", "no").match(words) or (None, 0)
        if answer and end == len(words):
            return offer if answer == "yes" else NO
        is_play = answer == "yes" and isinstance(offer.argument, CardChoice)
        if is_play and card_reader(language).read_play(words[end:]) == CardChoice(call=True):
            return with_call(offer)
    return None


def _is_letter_of_something_else(line: TypedLine) -> bool:
    """The letter for yes may be the one for the score, or for a card."""
    words, language = line.words, line.language
    is_letter = len(words) == 1 == len(words[0])
    return is_letter and bool(
        language.commands.whole(words) or card_reader(language).read_play(words)
    )


def with_call(play: Request) -> Request:
    assert isinstance(play.argument, CardChoice)
    return play._replace(argument=play.argument._replace(call=True))

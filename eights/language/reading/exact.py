"""A line read exactly. This is the only reading that makes a move.

It is an answer to what was just asked, a command as the manual gives it, a card by itself, or one
of the language's few sentences for a move. Every word must have its place.
"""

import re
from contextlib import suppress

from ...engine import DRAW, PASS
from ...messages import Message, Rank, RefusalError
from ...options.settings import SETTINGS
from ...play.command import AnyCommand, Commands, Kind, Takes
from ...play.requests import CALL, NO, AboutMove, CardChoice, Request
from ..languages import ENGLISH, codes, language_names, load
from ..words import Word, folded
from .argument_reader import ArgumentReader
from .card_reader import card_reader
from .moment import Moment
from .typed_line import TypedLine
from .unreadable import UnreadableError, not_understood


def read_exactly(line: TypedLine, commands: Commands, moment: Moment) -> Request:
    """Raises `UnreadableError` if it is none of these, and a refusal if it has two readings."""
    if not line.has_question_mark and (answer := _answer(line, moment)):
        return answer
    request = _in_either_language(line, commands, moment)
    command = commands[request.command]
    if command.kind is Kind.QUESTION or command.takes is Takes.TEXT:
        return request
    if line.has_question_mark:
        return _as_question(request)
    if line.has_stray_mark and (command.kind is Kind.MOVE or command.name == "undo"):
        raise not_understood(line.text, moment.suit_is_due)
    return request


def _as_question(request: Request) -> Request:
    """A move with a question mark asks whether it can be made. Anything else is only offered."""
    if isinstance(request.argument, CardChoice):
        return Request("moves", AboutMove(request.argument))
    if request.command in ("draw", "pass"):
        return Request("moves", AboutMove(DRAW if request.command == "draw" else PASS))
    return request._replace(is_guess=True)


def _answer(line: TypedLine, moment: Moment) -> Request | None:
    if moment.penalty and _is_the_penalty(line, moment.penalty):
        return Request("draw", moment.penalty)
    if moment.suit_is_due and not line.has_stray_mark:
        # A suit's letter is a suit here, though it is a command at other times.
        choice = card_reader(line.language).read_play(line.words)
        if choice and not any(each.rank for each in choice.cards):
            return Request("play", choice)
    return _yes_or_no(line, moment.offer) if moment.offer else None


def _is_the_penalty(line: TypedLine, penalty: int) -> bool:
    """The prompt says "+2" or "draw +2" in braille, and "2 cards" in words."""
    language, words = line.language, line.words
    if re.fullmatch(rf"(\w+ )?\+ ?{penalty}[.!:]?", line.text):
        return not words[1:] or language.commands.whole(words[:1]) == "draw"
    is_its_number = words[:1] == [str(penalty)] or language.numbers.whole(words[:1]) == penalty
    return is_its_number and language.terms_among(["cards"]).whole(words[1:]) is not None


def _yes_or_no(line: TypedLine, offer: Request) -> Request | None:
    language, words = line.language, line.words
    # The letter for yes may also be the one for the score, or for a card.
    is_taken = language.commands.whole(words) or card_reader(language).read_play(words)
    if is_taken and len(words[0]) == 1 and not offer.confirmed:
        return None
    for each in dict.fromkeys([language, load(ENGLISH)]):
        said = TypedLine(line.text, each)
        answer, end = each.phrases("yes", "no").match(said.words) or (None, 0)
        rest = said.words[end:]
        if answer == "no" and not rest:
            return NO
        if answer != "yes" or said.has("thanks"):
            continue
        if not rest:
            return offer
        is_call = card_reader(each).read_play(rest) == CardChoice(call=True)
        if is_call and isinstance(offer.argument, CardChoice):
            return offer._replace(argument=offer.argument._replace(call=True))
    return None


def _in_either_language(line: TypedLine, commands: Commands, moment: Moment) -> Request:
    """English commands work in every language, wherever they mean nothing else."""
    english = load(ENGLISH)
    if line.words[:1] == ["play"] and line.language is not english:
        return _command_or_play(TypedLine(line.text, english), commands, moment)
    try:
        return _command_or_play(line, commands, moment)
    except UnreadableError:
        if code := _language_asked_for(line.words):
            return Request("set", {"language": code})
        name = english.commands.whole(line.words[:1]) or ""
        if name in commands and len(line.words[0]) > 1 and line.language is not english:
            with suppress(UnreadableError):
                return _with_argument(line, commands, moment, commands[name], 1)
            with suppress(UnreadableError):
                return _command_or_play(TypedLine(line.text, english), commands, moment)
        raise


def _command_or_play(line: TypedLine, commands: Commands, moment: Moment) -> Request:
    trouble = not_understood(line.text, moment.suit_is_due)
    try:
        if request := _short_play(line) or _command(line, commands, moment):
            return request
    except UnreadableError as unreadable:
        trouble = unreadable
    if request := _cards_alone(line) or _sentence(line, moment):
        return request
    raise trouble


def _short_play(line: TypedLine) -> Request | None:
    """As in "p 7h" and "p7h"."""
    letter, text = line.language.vocabulary.short_play, " ".join(line.words)
    if letter and re.match(rf"{letter}[ \d]", text):
        choice = card_reader(line.language).read_play(text[1:].split(), after_verb=True)
        return Request("play", choice) if choice else None
    return None


def _command(line: TypedLine, commands: Commands, moment: Moment) -> Request | None:
    language, words = line.language, line.words
    for start in (0, language.phrases("intending").skip(words)):
        name, end = language.commands.match(words, start) or ("", 0)
        is_letter = end == start + 1 and len(words[start]) == 1
        if name not in commands or (start and is_letter):
            continue
        is_move = commands[name].kind is Kind.MOVE
        if is_letter and is_move and words[1:] and card_reader(language).read_play(words):
            trouble = not_understood(line.text).trouble  # "d 2" may be a draw or a diamond.
            raise RefusalError("unknown", (trouble, Message("type_help")))
        request = _with_argument(line, commands, moment, commands[name], end)
        # "Play" plays the only card that fits, but "let's play" and "let's play Mau-Mau" do not.
        if start and isinstance(request.argument, CardChoice) and not request.argument.says_card:
            return None
        return request
    return None


def _with_argument(
    line: TypedLine, commands: Commands, moment: Moment, command: AnyCommand, end: int
) -> Request:
    reader = ArgumentReader(commands, line, end)
    return Request(command.name, reader.person(command, moment) or reader.read(command))


def _cards_alone(line: TypedLine) -> Request | None:
    language, words = line.language, line.words
    choice = card_reader(language).read_play(words)
    if choice is None:  # "I choose hearts" needs no other verb.
        choice = card_reader(language).read_play(words[language.phrases("intending").skip(words) :])
        return Request("play", choice) if choice and choice.only_names_suit else None
    if choice == CardChoice(call=True):
        return CALL
    if choice.cards and choice.cards[0].rank and words == [folded(language.term("quit"))[0]]:
        raise RefusalError("ambiguous", Message("rank_or_quit", rank=Rank(choice.cards[0].rank)))
    return Request("play", choice) if choice.cards or choice.named is not None else None


def _sentence(line: TypedLine, moment: Moment) -> Request | None:
    from .templates import read_template  # Imported late, since most lines never need it.

    request = read_template(line.words, line.language)
    means_offer = request == Request("play", CardChoice())  # As in "play it".
    if means_offer and moment.offer and isinstance(moment.offer.argument, CardChoice):
        return moment.offer
    return request


def _language_asked_for(words: list[Word]) -> str | None:
    """A language's name, alone or after the words for "set language" in any language."""
    for start in range(min(len(words), 6)):
        code = language_names().whole(words[start:])
        if code and not start and len(words[0]) > 3:
            return code
        for language in map(load, codes() if code else ()):
            found = language.commands.match(words)
            named = words[found[1] if found and found[0] == "set" else 0 : start]
            setting = language.phrases("option_fillers").removed_from(named)
            if language.terms_among(SETTINGS).whole(setting) == "language":
                return code
    return None

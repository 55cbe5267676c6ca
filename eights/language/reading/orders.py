"""A line as an order. It is read strictly: every word must have its place."""

import re

from ...engine import RULE_SETS, Suit
from ...messages import Message, Rank, RefusalError, Term, Typed
from ...play.command import AnyCommand, Commands, Kind
from ...play.requests import STUCK, CardChoice, Request
from ..languages import ENGLISH, load
from ..words import Word, folded
from .answers import count_of_cards, is_small_word, with_call
from .argument_reader import ArgumentReader
from .card_reader import card_reader
from .moment import Moment
from .typed_line import TypedLine
from .unreadable import UnreadableError

_ADD_NOTHING = frozenset(["small", "it", "cards", "mine"])


def read_order(line: TypedLine, commands: Commands, moment: Moment) -> Request:
    """Read a command with its argument, or a move said as a sentence. Raises `UnreadableError`."""
    try:
        request = _command_or_card(line, commands, moment)
    except UnreadableError:
        if not (found := _sentence(line)):
            raise
        request = found
    if commands[request.command].kind is Kind.MOVE or request.command == "undo":
        if line.has_stray_mark and not line.has_question_mark:
            raise unreadable(line)
        if isinstance(request.argument, CardChoice):
            return _checked_play(line, request.argument, moment)
        if line.words[1:] and request.command != "play" and _is_negated(line):
            raise unreadable(line)
    return request


def _is_negated(line: TypedLine) -> bool:
    """Being stuck is no refusal to draw, and a small word may be spelled like a negation."""
    negations = (classes for classes, _ in line.parts if "not" in classes)
    return any("small" not in classes for classes in negations) and not line.has("stuck")


def unreadable(line: TypedLine) -> UnreadableError:
    return UnreadableError(Message("not_a_command", typed=Typed(line.text)))


def _command_or_card(line: TypedLine, commands: Commands, moment: Moment) -> Request:
    words, cards = line.words, card_reader(line.language)
    after_p = _after_short_play(line)
    if not after_p and (found := _command_in(line, commands)):
        command, end = found
        is_letter = command.kind is Kind.MOVE and len(words[0]) == 1
        if is_letter and words[1:] and cards.read_play(words):
            raise RefusalError(  # "d 2" may be a draw or a diamond.
                "unknown", (Message("not_a_command", typed=Typed(line.text)), Message("type_help"))
            )
        if command.name == "save" and line.has("quit") and ("," in line.text or line.has("small")):
            raise unreadable(line)  # "Save and quit" gives no name.
        reader = ArgumentReader(commands, line, end)
        return Request(command.name, reader.person(command, moment) or reader.read(command))
    choice = cards.read_play(after_p or words)
    if not (choice and (choice.cards or choice.named is not None or choice.call)):
        raise unreadable(line)
    rank = choice.cards[0].rank if choice.cards else None
    if rank and words == [folded(line.language.term("quit"))[0]]:
        raise RefusalError("ambiguous", Message("rank_or_quit", rank=Rank(rank)))
    return Request("play", choice)


def _after_short_play(line: TypedLine) -> list[Word]:
    letter, words = line.language.vocabulary.short_play, line.words
    if letter and words[:1] == [letter]:
        return words[1:]
    if letter and words and re.match(rf"{letter}\d", words[0]):
        return [Word(words[0][1:]), *words[1:]]
    return []


def _command_in(line: TypedLine, commands: Commands) -> tuple[AnyCommand, int] | None:
    """The command, and where its name ends. "What is the" can lead only to a question."""
    language, words = line.language, line.words
    after_intent = language.phrases("intending").skip(words)
    starts = [0, after_intent]
    while found := language.phrases("asking").match(words, starts[-1]):
        starts.append(found[1])
    for start in starts:
        name, end = language.commands.match(words, start) or ("", 0)
        command = commands.get(name)
        if not command or (start and end - start == len(words[start]) == 1):
            continue
        if name == "tell" and "asks" in language.classes.split(words[start:])[0][0]:
            continue  # "Tell me the score" speaks to the game.
        if start in (0, after_intent) or command.kind is Kind.QUESTION:
            return command, end
    # English commands work in every language, but a letter may mean something else there.
    name = load(ENGLISH).commands.whole(words[:1]) or ""
    cards = card_reader(language)
    if name not in commands or len(words[0]) == 1 or language is load(ENGLISH):
        return None
    return (
        None
        if cards.read_play(words) and not cards.sounds_like_rank(words)
        else (commands[name], 1)
    )


def _sentence(line: TypedLine) -> Request | None:
    """An order in everyday words, such as "well, I'll go with the king" or "I can't go"."""
    if line.parts and "name_is" in line.parts[0][0] and 1 <= len(line.parts) - 1 <= 2:
        name = [word for _, words in line.parts[1:] for word in words]
        return None if line.has("not", "asks") else Request("set", {"name": line.as_typed(name)})
    if request := _draw_or_pass(line) or _save_and_quit(line):
        return request
    choice = card_reader(line.language, in_sentence=True).read_play(line.words)
    if not choice or not (choice.cards or choice.named is not None or choice.call or choice.effect):
        return Request("play", choice) if choice and line.has("play") else None
    is_bare_effect = choice.effect and choice.named is None and not line.has("play")
    return None if is_bare_effect else Request("play", choice)


def _draw_or_pass(line: TypedLine) -> Request | None:
    deeds, counts = set(), []
    for classes, words in line.parts:
        number = int(words[0]) if words[0].isdecimal() else line.language.numbers.whole(words)
        if deed := next((each for each in ("stuck", "draw", "pass") if each in classes), None):
            deeds.add(deed)
        elif number and number > 1:
            counts.append(number)
        elif classes.isdisjoint(_ADD_NOTHING):
            return None
    if deeds - {"stuck"} == {"draw"} and len(counts) <= 1:
        return Request("draw", counts[0] if counts else None)
    if counts:
        return None
    return (
        STUCK if deeds == {"stuck"} else Request("pass") if deeds - {"stuck"} == {"pass"} else None
    )


def _save_and_quit(line: TypedLine) -> Request | None:
    padding = line.language.phrases("padding")
    deeds = [
        classes & {"save", "quit"}
        for classes, words in line.parts
        if classes & {"save", "quit"} or not (classes & _ADD_NOTHING or padding.whole(words))
    ]
    return Request("quit", Term("save")) if deeds == [{"save"}, {"quit"}] else None


def _checked_play(line: TypedLine, choice: CardChoice, moment: Moment) -> Request:
    """Refuse a line that has the words of a play, but may well mean something else."""
    play = Request("play", choice)
    if len(line.words) == 1 and choice.cards:
        is_other_word = card_reader(line.language).sounds_like_rank(line.words) and line.has(
            "asks", "have"
        )
        if is_other_word:
            raise unreadable(line)
        return play
    has_verb = line.has("play") or _is_command_word(line)
    is_count = count_of_cards(line) and not choice.call
    is_about_own = line.has("mine") and not (has_verb or choice.call)
    if is_count or is_about_own or line.has("not", "asks"):
        raise unreadable(line)
    if (
        not (has_verb or moment.suit_is_due)
        and (suit := _suit_asked_about(line, choice)) is not None
    ):
        return Request("hand", suit)
    if not has_verb and is_small_word(line, choice):
        raise unreadable(line)
    if choice.cards or choice.named is not None or choice.effect or moment.suit_is_due:
        return play
    if not has_verb:
        raise RefusalError("ambiguous", Message("call_with_the_card"))
    if line.has("it") and moment.offer and isinstance(moment.offer.argument, CardChoice):
        return with_call(moment.offer) if choice.call else moment.offer
    # "Play" alone plays the only card that fits. "Let's play" and "play mau mau" do not.
    games = line.language.terms_among(RULE_SETS)
    names_game = any(games.match(line.words, at) for at in range(len(line.words)))
    is_bare = line.words == ["play"] or line.language.commands.whole(line.words) == "play"
    if names_game or not (is_bare or line.has("it") or (choice.call and _is_command_word(line))):
        raise unreadable(line)
    return play


def _suit_asked_about(line: TypedLine, choice: CardChoice) -> Suit | None:
    """As in "the hearts", which asks for them. "A heart" plays one."""
    language, words = line.language, line.words
    after_asking = language.phrases("asking").skip(words)
    # The Portuguese "as copas" is the hearts, though it could be their ace.
    is_whole_card = any(each.rank for each in choice.cards) and len(words) > 2
    if (
        not after_asking
        or len(words[0]) == 1
        or is_whole_card
        or card_reader(language).lexicon.whole(words)
    ):
        return None
    kind = card_reader(language).read_kind(words[after_asking:])
    return kind if isinstance(kind, Suit) else None


def _is_command_word(line: TypedLine) -> bool:
    """Whether the line starts with the command play, in its own language or in English."""
    found = line.language.commands.match(line.words)
    return (
        bool(found and found[0] == "play")
        or line.words[0] == "play"
        or bool(_after_short_play(line))
    )

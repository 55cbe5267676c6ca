"""What follows a command's name, read as whatever that command takes."""

from ...engine.house import HOUSE_RULES
from ...messages import Listed, Message, Person, Rank, Term, Typed
from ...options.definitions import NEW_GAME, terms
from ...options.settings import PREFERENCES
from ...play.command import AnyCommand, Commands, Kind, Takes
from ...play.requests import AboutPlayer, Argument, CardChoice, SaveName
from ...storage.games_folder import bad_save_name
from ..languages import ENGLISH, load
from ..words import Word, words_in
from .card_reader import card_reader
from .moment import Moment
from .option_reader import read_options
from .typed_line import TypedLine
from .unreadable import BadOptionsError, UnreadableError, not_understood

_EXPLAINED_UNDER = {
    **dict.fromkeys(PREFERENCES, "settings"),
    **dict.fromkeys(NEW_GAME, "new"),
    **dict.fromkeys(HOUSE_RULES, "house"),
}
"""The topic for each name that has none of its own."""


class ArgumentReader:
    def __init__(self, commands: Commands, line: TypedLine, end: int) -> None:
        """`end` is the index of the first word after the command's name."""
        language = line.language
        self._language, self._commands, self._line = language, commands, line
        self._words, self._start = line.words[end:], line.words[end - 1].end if end else 0
        self._meant = language.phrases("padding", "fillers").removed_from(self._words)
        rest = line.plain[self._start :]
        self._text = rest.lstrip("_,:").strip() if rest.strip(" .!?") else ""

    def person(self, command: AnyCommand, moment: Moment) -> str | AboutPlayer | None:
        """Someone's name, as typed. It wins over what its words mean, as in "Please" or "Two"."""
        if command.takes is Takes.SEAT and self._words:
            return self._seat(moment)
        line = self._line
        rest = [word for word in line.all_words if word.start >= self._start]
        while command.takes in (Takes.WHO, Takes.PLAYER) and rest:
            if moment.is_someone(name := line.as_typed(rest)):
                return name
            if rest.pop() in self._words:  # Only a courtesy may follow the name.
                break
        return None

    def _seat(self, moment: Moment) -> AboutPlayer | None:
        typed = [" ".join(self._words), *self._words]
        seats = (moment.seat_named(name, self._language) for name in typed)
        seat = next((each for each in seats if each is not None), None)
        number = self._number(self._words[-1:])
        if seat is None and number in moment.names:
            seat = moment.names.index(number)
        if seat is None and self._meant and moment.names:
            names = Listed([Person(name) for name in moment.names], "or")
            trouble = Message("no_such_seat", typed=Typed(self._text))
            raise UnreadableError(trouble, Message("choose", choices=names), "bad_value")
        return None if seat is None else AboutPlayer(seat)

    def read(self, command: AnyCommand) -> Argument:
        """Raises `UnreadableError` if the words mean nothing after this command."""
        if command.takes is Takes.TEXT:
            return " ".join(self._line.free_text_from(self._start).lstrip("_,:").split())
        if command.takes is Takes.OPTIONS:
            return self._options(command)
        if command.kind is Kind.MOVE:  # "Draw cards left" is a question.
            self._meant = self._words
        for words in (self._words, self._meant):
            if (argument := self._short_argument(command, words)) is not None:
                return argument
        match command.takes:
            case Takes.CARDS:
                return self._cards()
            case Takes.SAVE_NAME:
                return self._save_name(command)
            case Takes.WHO:
                return self._number(self._meant) or self._name_in(self._meant)
            case Takes.DATE:
                return self._name_in(self._meant)
            case Takes.PLAYER:
                return self._name_in(self._meant or self._words)
        if self._meant:
            raise self._does_not_go_with(command)
        return None

    def _does_not_go_with(self, command: AnyCommand) -> UnreadableError:
        if len(self._words) > 2:  # It is a sentence that happens to start with the command's name.
            return not_understood(self._line.text)
        trouble = Message("does_not_go_with", typed=Typed(self._text), command=Term(command.name))
        if command.takes is Takes.TOPIC:
            choose = Message("choose", choices=terms(command.terms))
            return UnreadableError(trouble, choose, "bad_value")
        return UnreadableError(trouble, None if command.kind is Kind.MOVE else _help_on(command))

    def _options(self, command: AnyCommand) -> dict[str, str]:
        try:
            return read_options(self._language, command.options, self._text.rstrip(".! "))
        except UnreadableError as unreadable:
            raise BadOptionsError(
                command.name, unreadable.trouble, _help_on(command), unreadable.code
            ) from None

    def _cards(self) -> CardChoice:
        choice = card_reader(self._language).read_play(self._words, after_verb=True)
        if self._text and not choice:
            raise not_understood(self._line.text)
        return choice or CardChoice()

    def _short_argument(self, command: AnyCommand, words: list[Word]) -> Argument:
        """A number, a suit, a rank or a term, whichever the command takes."""
        if command.takes is Takes.NUMBER:
            return self._number(words) or None
        kind = card_reader(self._language).read_kind(words) if command.takes is Takes.KIND else None
        if kind is not None:
            return kind
        if command.takes in (Takes.TOPIC, Takes.HELP):
            return self._topic(command, words)
        term = self._language.terms_among(command.terms).whole(words)
        return Term(term) if term else None

    def _topic(self, command: AnyCommand, words: list[Word]) -> Term | Rank | None:
        language = self._language
        is_any_wild = language.terms_among(["wild"]).whole(words)  # Such as the French "joker".
        if not is_any_wild and isinstance(rank := card_reader(language).read_kind(words), Rank):
            return rank
        names = self._commands if command.takes is Takes.HELP else ()
        topic = language.terms_among(command.terms).whole(words)
        topic = "scoring" if topic == "points" else topic  # Not just the house rule "points".
        name = language.commands.whole(words) or load(ENGLISH).commands.whole(words)
        # A command's own name wins over a topic, and a topic over its other names.
        if name and name in names:
            is_own_name = words == words_in(language.term(name), language.elisions)
            topic = name if is_own_name else topic or name
        topic = topic or self._topic_that_explains(words)
        return Term(topic) if topic and topic in (*command.terms, *names) else None

    def _topic_that_explains(self, words: list[Word]) -> str | None:
        if name := self._language.terms_among(_EXPLAINED_UNDER).whole(words):
            return _EXPLAINED_UNDER[name]
        return "house" if self._language.phrases("call").whole(words) else None

    def _number(self, words: list[Word]) -> int | None:
        is_digits = len(words) == 1 and words[0].isdecimal()
        return int(words[0]) if is_digits else self._language.numbers.whole(words)

    def _save_name(self, command: AnyCommand) -> SaveName:
        language, words = self._language, self._words
        if not self._meant and language.phrases("padding").match(words[-1:]):
            return SaveName()
        if command.name == "save":
            words = self._name_to_save_as()
        if language.terms_among(["all", "replace"]).whole(words):
            raise bad_save_name(self._text)
        for at in range(1, len(words)):
            if language.terms_among(["replace"]).whole(words[at:]):
                cut = len(self._line.plain.rstrip()) - words[at].start
                return SaveName(self._text[:-cut].rstrip(" _,"), replace=True)
        return SaveName(self._text)

    def _name_to_save_as(self) -> list[Word]:
        """The words after any "as". Without it, "the eight" is no name, but part of a remark."""
        words, phrases = self._words, self._language.phrases
        for at in range(phrases("padding", "fillers").skip(words) + 1):
            if (found := phrases("save_as").match(words, at)) and words[found[1] :]:
                self._text = self._line.plain[words[found[1] - 1].end :].strip()
                return words[found[1] :]
        is_clause = self._line.plain[self._start :].startswith(",")
        if " " in self._text and (is_clause or phrases("fillers").match(words)):
            raise not_understood(self._line.text)
        return words

    def _name_in(self, words: list[Word]) -> str | None:
        return self._line.as_typed(words).removesuffix("'s") if words else None


def _help_on(command: AnyCommand) -> Message:
    if command.takes is Takes.HELP:
        return Message("type_help")
    return Message("type_help_on", command=Term(command.name))

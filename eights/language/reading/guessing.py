"""A line that is not exact: a slip of the fingers, or a sentence in the player's own words.

Nothing here makes a move. A guess that would change something is offered, and waits for a yes.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from ...messages import Message, RefusalError
from ...options.settings import SETTINGS
from ...play.command import Commands, Kind
from ...play.requests import AboutMove, Request
from . import purposes, spelling
from .classifier import classifier, features_of
from .exact import read_exactly
from .moment import Moment
from .things import Things
from .typed_line import TypedLine
from .unreadable import UnreadableError

LIKELY = 0.15
"""From this probability a guess is offered. Below it, the game says that it did not understand."""
SURE = 0.75
"""From this probability a question is answered, or a harmless request done, without asking."""
CERTAIN = 0.95
"""From this probability the player hears why a guessed move or change cannot be made."""
_MOST_WORDS_TO_MEND, _MOST_WORDS = 8, 40


def guess(line: TypedLine, commands: Commands, moment: Moment) -> Request | None:
    if not 0 < len(line.all_words) <= _MOST_WORDS:
        return None
    guesser = _Guesser(line, commands, moment)
    if request := guesser.first_that_works(spelling.in_other_layouts(line)):
        return request._replace(is_guess=commands[request.command].kind is not Kind.QUESTION)
    return guesser.slip() or guesser.by_examples() or guesser.setting_without_command()


class _Guesser(NamedTuple):
    line: TypedLine
    commands: Commands
    moment: Moment

    def slip(self) -> Request | None:
        words, language = self.line.words, self.line.language
        if len(words) > _MOST_WORDS_TO_MEND:
            return None
        # Where only a few words can stand, even an everyday one may be a slip: "help drawn".
        is_command = len(words) == 2 and language.commands.match(words)
        is_answer = len(words) == 1 and self.moment.suit_is_due
        everyday = () if is_command or is_answer else classifier(language.code)
        return self.first_that_works(spelling.mended(self.line, everyday, self.moment.fitting))

    def setting_without_command(self) -> Request | None:
        """As in "width 40"."""
        words, language = self.line.words, self.line.language
        if not (words[1:] and language.terms_among(SETTINGS).match(words)):
            return None
        return self.first_that_works([f"{language.term('set')} {self.line.plain}"])

    def by_examples(self, trust: float = 1) -> Request | None:
        """If the whole line gives nothing, try a part between commas at half the probability."""
        line, model = self.line, classifier(self.line.language.code)
        things = Things(line, self.moment, everyday=model)
        if len(things.strange_words) == len(things.words):
            return None
        chances = model.probabilities(features_of(things.words, line.has_question_mark))
        found = self.likeliest(things, {name: trust * each for name, each in chances.items()})
        *earlier, last = re.split("[,;]", line.plain)
        if found or not earlier or chances[purposes.REMARK] + chances[purposes.OTHER] >= SURE:
            return found
        # A "no" may take back the first part.
        parts = [last] if line.has("negations") else [last, earlier[0]]
        guessers = (self._replace(line=TypedLine(part, line.language)) for part in parts)
        return next(filter(None, (each.by_examples(trust / 2) for each in guessers)), None)

    def first_that_works(self, texts: Iterable[str]) -> Request | None:
        """The first of these other spellings that is exact and could be carried out now."""
        for text in texts:
            with suppress(UnreadableError, RefusalError):
                line = TypedLine(text, self.line.language)
                request = read_exactly(line, self.commands, self.moment._replace(offer=None))
                if self.moment.would_work(request) and not self.is_negated_move(request):
                    return request._replace(is_guess=not isinstance(request.argument, AboutMove))
        return None

    def likeliest(self, things: Things, chances: dict[str, float]) -> Request | None:
        """The request of the likeliest purpose that makes sense at this moment."""
        for purpose in sorted(chances, key=chances.__getitem__, reverse=True):
            if chances[purpose] < LIKELY or purpose in (purposes.REMARK, purposes.OTHER):
                break
            request = purposes.request_for_purpose(purpose, things)
            if not request or request.command not in self.commands:
                continue
            if self.is_negated_move(request) and purpose not in purposes.MAY_BE_NEGATED:
                continue
            if chances[purpose] >= SURE and purpose not in purposes.OFFERED:
                return request
            if chances[purpose] >= CERTAIN or self.moment.would_work(request):
                topic = Message(f"topic_{purpose}") if purpose in purposes.ANSWERED else None
                return request._replace(is_guess=True, confirmed=False, topic=topic)
        return None

    def is_negated_move(self, request: Request) -> bool:
        """A guess may overlook one small word, and "don't play the king" must offer no king."""
        return self.commands[request.command].kind is Kind.MOVE and self.line.has("negations")

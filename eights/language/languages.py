"""The languages. Each is a folder named by its code, with a grammar, a vocabulary and sentences."""

import gettext
import re
from collections.abc import Collection, Iterable
from functools import cache, cached_property
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

from ..options.settings import LANGUAGE_CODE
from .sentences import SENTENCES
from .speaking.grammar import Grammar
from .vocabulary import Vocabulary
from .words import Lexicon, folded

ENGLISH = "en"
LOCALES = Path(__file__).with_name("locales")
_Meaning = TypeVar("_Meaning")


class Language:
    def __init__(
        self,
        code: str,
        grammar: Grammar,
        vocabulary: Vocabulary,
        catalogue: gettext.NullTranslations,
    ) -> None:
        self.code, self.grammar, self.vocabulary = code, grammar, vocabulary
        self._catalogue = catalogue
        self.elisions = set(folded(vocabulary.elisions).split("|"))
        self._lexicons: dict[object, Lexicon[str]] = {}

    def sentence(self, key: str) -> str:
        return self._catalogue.pgettext(key, SENTENCES[key])

    def spellings(self, name: str) -> list[str]:
        """The ways to type a term or a command, without the command's one-letter form."""
        if spelled := self.vocabulary.terms.get(name):
            return spelled.split("|")
        return [each for each in self.vocabulary.commands[name].split("|") if len(each) > 1]

    def term(self, name: str) -> str:
        if name in self.vocabulary.terms or name in self.vocabulary.commands:
            return self.spellings(name)[0]
        return self._names_of(name).partition("|")[0]

    def _names_of(self, code: str) -> str:
        return self.vocabulary.languages.get(code) or load(code).vocabulary.languages[code]

    def lines_by_heading(self, name: str) -> list[tuple[str, str]]:
        """Each line of one of its files, with the heading in square brackets that it is under."""
        lines, heading = [], ""
        for line in (LOCALES / self.code / name).read_text("utf-8").splitlines():
            if re.fullmatch(r"\[\w+\]", line):
                heading = line[1:-1]
            elif line and not line.startswith("#"):
                lines.append((heading, line))
        return lines

    def lexicon(self, entries: Iterable[tuple[_Meaning, str]]) -> Lexicon[_Meaning]:
        return Lexicon(entries, self.elisions)

    def phrases(self, *fields: str) -> Lexicon[str]:
        """A lexicon that reads the words of these vocabulary fields as the field's name."""
        if fields not in self._lexicons:
            entries = ((field, getattr(self.vocabulary, field)) for field in fields)
            self._lexicons[fields] = self.lexicon(entries)
        return self._lexicons[fields]

    def terms_among(self, names: Collection[str]) -> Lexicon[str]:
        """A lexicon of these terms. English spellings work too, if they mean nothing else."""
        if (key := frozenset(names)) not in self._lexicons:
            self._lexicons[key] = self.lexicon(
                (name, "|".join(language.spellings(name)))
                for language in dict.fromkeys([self, load(ENGLISH)])
                for name in names
                if not name.isdigit()
            )
        return self._lexicons[key]

    @cached_property
    def own_calls(self) -> list[str]:
        """The spellings of each call that belongs to one game."""
        terms = (*self.vocabulary.terms.items(), *load(ENGLISH).vocabulary.terms.items())
        return [spellings for name, spellings in terms if name.endswith("-call")]

    @cached_property
    def commands(self) -> Lexicon[str]:
        return self.lexicon(self.vocabulary.commands.items())

    @cached_property
    def numbers(self) -> Lexicon[int]:
        return self.lexicon(self.vocabulary.numbers.items())


@cache
def codes() -> list[str]:
    from pkgutil import iter_modules

    return sorted(each.name for each in iter_modules([str(LOCALES)]))


@cache
def load(code: str) -> Language:
    """The language with this code, or else English. English also fills any gap in its words."""
    if not (LANGUAGE_CODE.fullmatch(code) and find_spec(f"{__package__}.locales.{code}")):
        return load(code.partition("_")[0] if "_" in code else ENGLISH)
    folder = import_module(f"{__package__}.locales.{code}")
    if code == ENGLISH:
        return Language(code, folder.GRAMMAR, folder.VOCABULARY, gettext.NullTranslations())
    vocabulary = folder.VOCABULARY.filled_from(load(ENGLISH).vocabulary)
    with (LOCALES / code / "messages.mo").open("rb") as compiled:
        return Language(code, folder.GRAMMAR, vocabulary, gettext.GNUTranslations(compiled))


@cache
def language_names() -> Lexicon[str]:
    """Each language by its code, and by its name in every language."""
    names = (entry for code in codes() for entry in load(code).vocabulary.languages.items())
    known = ((code, name) for code, name in names if code in codes())
    return Lexicon([*((code, code) for code in codes()), *known])


def system_language() -> str:
    """The first of the person's languages that eights has, or else English."""
    from .system import preferred_codes

    return next((code for code in preferred_codes() if load(code).code == code), ENGLISH)

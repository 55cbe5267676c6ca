"""A typed line, in each form that reading it needs."""

import re

from ..languages import Language
from ..words import SUIT_SYMBOLS, Word, around_joiners, normalised, words_in

_SUITS = "".join(SUIT_SYMBOLS)
_QUESTION_MARK = re.compile("[?\u00bf\u203d\u061f]")
_ENCLOSED = re.compile(r"""["'(\[\u00ab\u201c\u201e](.*)["')\]\u00bb\u201c\u201d][.!]?""")
# A line may open with a mark only to exclaim. After that only punctuation is safe, as in "qd+qh".
_STRAY_MARK = re.compile(
    rf"""^(?:_|[^\w\u00a1{_SUITS}])
    | [^\w\s.,;:!'"()/+\u00a1\u00ab\u00bb\u2010-\u201e\ufe0e\ufe0f{_SUITS}-]
    | \+\s*\d*\W*$""",
    re.VERBOSE,
)


class TypedLine:
    def __init__(self, typed: str, language: Language) -> None:
        self.language, self.whole = language, normalised(typed).strip()
        self._typed = typed
        self.text = self.whole.partition("#")[0].rstrip()
        """The line without any comment."""
        self.all_words = words_in(self.text, language.elisions)
        self.words = language.phrases("please", "thanks").removed_from(self.all_words)
        ends_politely = self.words and self.all_words[-1] is not self.words[-1]
        self.plain = self.text[: self.words[-1].end] if ends_politely else self.text
        """The line without a closing courtesy either."""
        self.has_question_mark = bool(_QUESTION_MARK.search(self.text))

    @property
    def has_stray_mark(self) -> bool:
        """Whether it has a sign that may mean something, as in "+2" or a digit without Shift."""
        enclosed = _ENCLOSED.fullmatch(self.text)
        return bool(_STRAY_MARK.search(enclosed[1] if enclosed else self.text))

    def has(self, field: str) -> bool:
        """Whether any of the phrases in this field of the vocabulary stands in the line."""
        return bool(self.language.phrases(field).found_in(self.all_words))

    def as_typed(self, words: list[Word]) -> str:
        return self.text[words[0].start : words[-1].end]

    def free_text_from(self, start: int) -> str:
        """The rest of the whole line, with the invisible marks that are part of its text."""
        text = around_joiners(self._typed, normalised).strip()
        cuts = (cut for cut in range(start, len(text)) if len(normalised(text[:cut])) >= start)
        return text[next(cuts, len(text)) :]

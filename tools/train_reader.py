"""Learn each language's weights from its examples. It needs the `train` extra.

python -m tools.train_reader [CODE ...]
"""

import json
import sys
from collections import Counter
from hashlib import sha256
from random import Random

from eights.language.languages import LOCALES, Language, codes, load
from eights.language.reading.classifier import SCALE, WEIGHTS_FILE, features_of
from eights.language.reading.moment import Moment
from eights.language.reading.purposes import REMARK
from eights.language.reading.things import Things
from eights.language.reading.typed_line import TypedLine
from eights.language.words import folded

PLACEHOLDERS = ("CARD", "SUIT", "NUM", "NAME", "GAME", "LANG")
ABOUT_STRANGERS = ("name", "who", "join")
"""In these lines a name may be one that the game does not know, and so gets no placeholder."""
STRICTNESS = 30
"""scikit-learn's C. More makes the classifier surer of itself."""
MOST_WEIGHTS = 60_000

Example = tuple[str, list[str], bool]
"""A purpose, a line's words with placeholders for its things, and whether it was asked."""


class _EveryWord:
    """An example has no slips, so each of its words is an everyday one."""

    def __contains__(self, word: object) -> bool:
        return True


def as_read(language: Language, purpose: str, text: str) -> Example:
    """An example may have a placeholder in place of a thing. A mark keeps that in its place."""
    for placeholder in PLACEHOLDERS:
        text = text.replace(placeholder, f"xx{placeholder.lower()}")
    line = TypedLine(text, language)
    words = Things(line, Moment(), _EveryWord()).words
    marked = {f"xx{each.lower()}": each for each in PLACEHOLDERS}
    words = [marked.get(word, marked.get(word[:-1], word)) for word in words]
    return purpose, words, line.has_question_mark


def examples_of(language: Language) -> list[Example]:
    return [as_read(language, *each) for each in language.lines_by_heading("examples.txt")]


def digest_of(examples: list[Example]) -> str:
    """It changes with the examples, and with how the reader finds their things and features."""
    seen = [(purpose, sorted(features_of(words, asked))) for purpose, words, asked in examples]
    return sha256(json.dumps(seen).encode()).hexdigest()[:16]


def with_asides(examples: list[Example]) -> list[Example]:
    """Each example again with a short remark before or after it, since people talk like that."""
    random, remarks = Random(0), [words for purpose, words, _ in examples if purpose == REMARK]
    asides = [words for words in remarks if len(words) < 6 and not set(words) & set(PLACEHOLDERS)]
    longer = []
    for purpose, words, asked in examples:
        if purpose in ABOUT_STRANGERS:
            words = ["zzz" if word == "NAME" else word for word in words]
            longer.append((purpose, words, asked))
        parts = [random.choice(asides), words]
        random.shuffle(parts)
        longer.append((purpose, [*parts[0], *parts[1]], asked))
    return examples + longer


def train(examples: list[Example]) -> dict[str, str]:
    import numpy as np
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression

    # A feature of just one example teaches little, and most features are such.
    uses = Counter(name for _, words, asked in examples for name in features_of(words, asked))
    columns = DictVectorizer().fit([{name: 1 for name, count in uses.items() if count > 1}])
    lessons = with_asides(examples)
    rows = columns.transform([features_of(words, asked) for _, words, asked in lessons])
    model = LogisticRegression(C=STRICTNESS, max_iter=300, tol=1e-4)
    model.fit(rows, [purpose for purpose, _, _ in lessons])
    # Raising all of a feature's weights alike changes nothing, so its usual weight is made zero.
    weights = model.coef_.T - np.median(model.coef_.T, axis=1, keepdims=True)
    weights[abs(weights) < np.sort(abs(weights), axis=None)[-MOST_WEIGHTS:][0]] = 0
    used = Counter(folded(word) for _, words, _ in examples for word in words if not word.isupper())
    stored = {
        "examples": digest_of(examples),
        "purposes": " ".join(model.classes_),
        "everyday words": " ".join(sorted(used)),
    }
    for name, row in [("", model.intercept_), *zip(columns.feature_names_, weights, strict=True)]:
        tenths = np.rint(row * SCALE).astype(int)
        if pairs := [f"{purpose} {tenths[purpose]}" for purpose in tenths.nonzero()[0]]:
            stored[f":{name}"] = " ".join(pairs)
    return stored


def main() -> None:
    for code in sys.argv[1:] or codes():
        examples = examples_of(load(code))
        text = json.dumps(train(examples), ensure_ascii=False, separators=(",", ":"))
        (LOCALES / code / WEIGHTS_FILE).write_text(f"{text}\n", "utf-8")
        print(f"{code}: {len(examples)} examples, {len(text.encode()) // 1000} kB of weights")


if __name__ == "__main__":
    main()

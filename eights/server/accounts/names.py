"""Players' names: which are allowed, and which could be taken for one another."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import count, product

from ...language.languages import Language, codes, load
from ...language.speaking.speaker import Speaker
from ...language.words import folded, normalised
from ...messages import Message, RefusalError, Term
from ...options.definitions import NAME_LENGTH, bad_value
from ...options.settings import Settings

# The scripts that Unicode recommends for identifiers (UAX 31), as its letters' names begin.
_ALPHABETS = frozenset(
    """ARABIC ARMENIAN BENGALI BOPOMOFO CJK CYRILLIC DEVANAGARI ETHIOPIC GEORGIAN GREEK GUJARATI
    GURMUKHI HANGUL HEBREW KANNADA KHMER LAO LATIN MALAYALAM MYANMAR ORIYA SINHALA TAMIL TELUGU
    THAANA THAI TIBETAN""".split()
)
_WRITTEN_WITH_CJK = ("HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "IDEOGRAPHIC")
# For each Latin letter, the Cyrillic, Greek, Armenian and other signs that look like it.
_LOOK_ALIKES = {
    "a": "\u0410\u0430\u0391\u03b1\u0251",
    "b": "\u0412\u0432\u042c\u044c\u0392\u03b2",
    "c": "\u0421\u0441",
    "d": "\u0501",
    "e": "\u0415\u0435\u0395\u03b5",
    "f": "\u03dc",
    "g": "\u050c\u0581",
    "h": "\u041d\u043d\u04ba\u04bb\u0397\u0570",
    "i": "\u0456\u03b9\u0269",
    "j": "\u0408\u0458\u037f\u03f3\u0575",
    "k": "\u041a\u043a\u039a\u03ba\u0138",
    "l": "I1\u0406\u04c0\u04cf\u0399\u053c\u01c0",
    "m": "\u041c\u043c\u039c",
    "n": "\u043f\u039d\u03b7\u0578",
    "o": "0\u041e\u043e\u039f\u03bf\u0555\u0585",
    "p": "\u0420\u0440\u03a1\u03c1",
    "q": "\u051a\u051b\u0566",
    "r": "\u0433",
    "s": "\u0405\u0455\u054f",
    "t": "\u0422\u0442\u03a4\u03c4",
    "u": "\u03c5\u054d\u057d",
    "v": "\u0474\u0475\u03bd",
    "w": "\u051c\u051d\u0461\u03c9\u0561",
    "x": "\u0425\u0445\u03a7\u03c7",
    "y": "\u0423\u0443\u04ae\u04af\u03a5\u03b3",
    "z": "\u0396",
}
_AS_LATIN = {sign: letter for letter, signs in _LOOK_ALIKES.items() for sign in signs}
_LATIN_VARIANT = re.compile(r"LATIN .*?\b([A-Z])\b")
# A vowel could be read as a small word such as "a", and dropped from a command.
_INITIALS = "BCDFGHJKMNPQRTWXZ"


def _alphabet(letter: str) -> str:
    first_word = unicodedata.name(letter, "").partition(" ")[0]
    return "CJK" if first_word in _WRITTEN_WITH_CJK else first_word


def _is_letter(char: str) -> bool:
    is_invisible = "FILLER" in unicodedata.name(char, "")
    return unicodedata.category(char)[0] in "LM" and not is_invisible


def is_well_formed(name: str) -> bool:
    """A hyphen or an apostrophe may join its parts, as in Jean-Luc and O'Neil."""
    letters = re.sub(r"[0-9]|['-](?=[^\W\d])", "", name)
    alphabets = set(map(_alphabet, letters))
    is_one_word = name[:1].isalpha() and all(map(_is_letter, letters))
    is_one_alphabet = len(alphabets) == 1 and alphabets <= _ALPHABETS
    return is_one_word and is_one_alphabet and len(name) <= NAME_LENGTH


def checked(typed: str) -> str:
    name = normalised(typed).strip()
    if not is_well_formed(name):
        raise bad_value(Term("name"), typed, Message("wanted_player_name", length=NAME_LENGTH))
    return name


def taken(name: str) -> RefusalError:
    return RefusalError("bad_value", Message("name_taken", name=name))


def spelling(name: str) -> str:
    """A form for comparing names that ignores case but keeps accents."""
    return capitalised(normalised(name).strip()).lower()


def capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]


def _tells_names_apart(char: str) -> bool:
    """A vowel sign tells names apart as a letter does. An accent or an unseen sign does not."""
    is_sign = unicodedata.category(char)[0] == "M" and not unicodedata.combining(char)
    is_unseen = re.search("INHERENT|SELECTOR|JOINER", unicodedata.name(char, ""))
    return char.isalnum() or (is_sign and not is_unseen)


def as_typed(name: str) -> str:
    """A form for comparing names that ignores case, accents, punctuation and spaces."""
    return "".join(filter(_tells_names_apart, folded(normalised(name))))


def appearances(name: str) -> set[str]:
    """Two names that share one of these could be taken for each other."""
    bare = "".join(filter(_tells_names_apart, unicodedata.normalize("NFKD", name)))
    forms = ("".join(map(_as_latin, form)) for form in (bare, bare.upper(), bare.lower()))
    return {as_typed(name), *(form.casefold().replace("rn", "m") for form in forms)}


def _as_latin(char: str) -> str:
    if variant := _LATIN_VARIANT.match(unicodedata.name(char, "")):  # Such as "O WITH STROKE".
        return _AS_LATIN.get(char, variant[1])
    return _AS_LATIN.get(char, char)


@cache
def reserved() -> frozenset[str]:
    """The appearances of the game's own words, in every language."""
    words = []
    for language in map(load, codes()):
        words += _said(language, Message("you")).split()
        words += _said(language, Message("reserved_names")).split()
    return frozenset().union(*map(appearances, words))


def made_up(user_name: str, language: str) -> Iterator[str]:
    """Names for a new player, best first. They get initials, as a number would run into a score."""
    stem = "".join(char for char in user_name[:100] if _is_letter(char) or char.isdigit())
    stem = capitalised(user_name if is_well_formed(user_name) else stem)[:NAME_LENGTH]
    if is_well_formed(stem):
        yield stem
    else:
        stem = _said(load(language), Message("guest_name"))
    for length in count(1):
        for initials in product(_INITIALS, repeat=length):
            yield f"{stem[: NAME_LENGTH - length - 1]} {''.join(initials)}"


def _said(language: Language, message: Message) -> str:
    return Speaker(language, Settings()).say(message)

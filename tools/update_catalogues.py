"""Bring each language's messages.po up to date with the English sentences, and compile it.

    python -m tools.update_catalogues [CODE ...]

A new sentence is added untranslated. One whose English has changed is marked fuzzy.
The header, and the comments and flags that a translator gave a sentence, are kept.
"""

import inspect
import re
import sys
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, unescape, write_po

from eights.language import languages
from eights.language.sentences import PARTS, SENTENCES
from eights.language.speaking.speaker import pieces_of

HEADER = "# Sentences of eights. Model-written, and not checked by a native speaker."
_HEADER_ENTRY = re.compile(r'(?:#.*\n|\n)*msgid ""\nmsgstr .*\n(?:".*\n)*')
_OWN_FLAGS = ("fuzzy", "placeholders:", "python-brace-format", "python-format")
"""These are worked out afresh. Any other flag is a translator's."""


def catalogue_path(code: str) -> Path:
    return languages.LOCALES / code / "messages.po"


def read_catalogue(code: str) -> Catalog:
    if not catalogue_path(code).exists():
        return Catalog(code)
    with catalogue_path(code).open("rb") as file:
        catalogue = read_po(file, code)
    for message in catalogue:
        _take_earlier_english(message)
    return catalogue


def _take_earlier_english(message: Message) -> None:
    """Babel reads a fuzzy sentence's `#|` lines as if they were a translator's comments."""
    earlier = " ".join(line[1:].strip() for line in message.user_comments if line[:1] == "|")
    message.user_comments = [line for line in message.user_comments if line[:1] != "|"]
    if strings := re.findall(r'"(?:\\.|[^"\\])*"', earlier.partition("msgid ")[2]):
        message.previous_id = ["".join(map(unescape, strings))]


def write_catalogue(code: str, catalogue: Catalog) -> None:
    """A header is kept as text, since Babel would drop the fields that it does not know."""
    path = catalogue_path(code)
    header = _HEADER_ENTRY.match(path.read_text(encoding="utf-8-sig") if path.exists() else "")
    entries = BytesIO()
    write_po(
        entries, catalogue, 100, no_location=True, include_previous=True, omit_header=bool(header)
    )
    text = (f"{header[0]}\n" if header else "") + entries.getvalue().decode()
    path.write_text(text, encoding="utf-8", newline="\n")
    with path.with_suffix(".mo").open("wb") as file:
        write_mo(file, catalogue)


def notes_for_translators() -> dict[str, list[str]]:
    """For each key, the docstring of its file and the nearest comment above it."""
    notes = {}
    for part in PARTS:
        comment, was_comment = "", False
        for line in inspect.getsource(part).splitlines():
            is_comment = line.startswith("    # ")
            if is_comment:
                comment = f"{comment * was_comment} {line[6:]}".strip()
            elif key := re.match(r'    "([^"]+)":', line):
                notes[key[1]] = [each for each in (part.__doc__, comment) if each]
            was_comment = is_comment
    return notes


def checks_for(english: str, translation: str) -> set[str]:
    """The flags that make Weblate and `msgfmt -c` catch a missing or misspelt fact."""
    facts = [(name, form) for _, name, form in pieces_of(english) if name]
    said = sorted({name for name, form in facts if "#" in form or "|" not in form})
    flags = {"placeholders:" + ":".join(f'"{{{name}"' for name in said)} if said else set()
    # gettext cannot parse a fact that has a form, such as {card:acc}.
    has_form = any(form for _, _, form in pieces_of(english + translation))
    return flags | ({"python-brace-format"} if facts and not has_form else set())


def updated(old: Catalog) -> Catalog:
    """The header given here is written only to a new file."""
    by_key = {message.context: message for message in old if message.id}
    new = Catalog(
        old.locale,
        header_comment=HEADER,
        project="eights",
        version="3",
        fuzzy=False,
        creation_date=old.creation_date,
        revision_date=old.creation_date,
        msgid_bugs_address="none",
        last_translator="none",
        language_team="none",
    )
    notes = notes_for_translators()
    for key, english in SENTENCES.items():
        known = by_key.get(key)
        message = new.add(english, known.string if known else "", context=key)
        message.flags, message.auto_comments = checks_for(english, message.string), notes[key]
        if known:
            message.user_comments = known.user_comments
            message.flags |= {flag for flag in known.flags if not flag.startswith(_OWN_FLAGS)}
        if known and known.string and (known.fuzzy or known.id != english):
            message.flags.add("fuzzy")
            message.previous_id = known.previous_id or [known.id]
    return new


def main() -> None:
    for code in sys.argv[1:] or set(languages.codes()) - {languages.ENGLISH}:
        catalogue = updated(read_catalogue(code))
        write_catalogue(code, catalogue)
        to_do = [each.context for each in catalogue if each.id and (each.fuzzy or not each.string)]
        print(f"{code}: {len(to_do)} to translate.", *to_do[:40])


if __name__ == "__main__":
    main()

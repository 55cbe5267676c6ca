"""Each language has every sentence, for today's English, with the same facts in it."""

import pytest

from eights.language.languages import ENGLISH, codes, load
from eights.language.sentences import PARTS, SENTENCES
from eights.language.speaking.speaker import pieces_of
from tools import update_catalogues
from tools.update_catalogues import read_catalogue

pytestmark = pytest.mark.reads_the_catalogue
translations = pytest.mark.parametrize("code", [code for code in codes() if code != ENGLISH])


def fields(sentence):
    return [(name, form) for _, name, form in pieces_of(sentence) if name]


def told(sentence):
    """The facts that are said, leaving out those that only make a word agree."""
    return {name for name, form in fields(sentence) if "#" in form or "|" not in form}


def test_no_key_is_given_twice():
    assert sum(len(part.SENTENCES) for part in PARTS) == len(SENTENCES)


@pytest.mark.parametrize("code", codes())
def test_every_brace_belongs_to_a_fact(code):
    sentences = map(load(code).sentence, SENTENCES)
    assert [s for s in sentences if not s.count("{") == s.count("}") == len(fields(s))] == []


def test_english_is_ascii_with_no_placeholder_in_angle_brackets():
    assert [text for text in SENTENCES.values() if not text.isascii() or "<" in text] == []


@translations
def test_nothing_is_missing_stale_or_fuzzy(code):
    catalogue = read_catalogue(code)
    done = {
        each.context: each.id for each in catalogue if each.id and each.string and not each.fuzzy
    }
    assert done == SENTENCES, "run python -m tools.update_catalogues"
    assert not catalogue.obsolete
    stale = [
        each.context
        for each in catalogue
        if each.id and load(code).sentence(each.context) != each.string
    ]
    assert stale == [], "the compiled catalogue is out of date"


@translations
def test_each_sentence_has_the_facts_of_the_english(code):
    def differs(english, translated):
        given = dict(fields(english)).keys()
        return told(translated) != told(english) or not dict(fields(translated)).keys() <= given

    language = load(code)
    assert [key for key, text in SENTENCES.items() if differs(text, language.sentence(key))] == []


@pytest.mark.parametrize("code", codes())
def test_every_form_exists_and_every_plural_has_its_choices(code):
    language = load(code)
    grammar = language.grammar
    forms = {"typed", "bare", *grammar.ranks, *grammar.suits, *grammar.card_forms}
    plurals = 1 + max(map(grammar.plural, range(200)))
    assert {names.count("|") for names in grammar.ranks.values()} == {12}
    assert {names.count("|") for names in grammar.suits.values()} == {3}
    assert [
        (key, form)
        for key in SENTENCES
        for _, form in fields(language.sentence(key))
        if (form.count("|") != plurals - 1 if "|" in form else form not in forms)
    ] == []


HEADER = r"""# Ana Ruiz <ana@example.org>, 2027. Thanks to the PROJECT team.
msgid ""
msgstr ""
"Project-Id-Version: eights 3\n"
"Report-Msgid-Bugs-To: bugs@example.org\n"
"POT-Creation-Date: 2027-01-03 04:43+0000\n"
"PO-Revision-Date: 2027-02-05 10:00+0000\n"
"Last-Translator: Ana Ruiz <ana@example.org>\n"
"Language-Team: Spanish <https://example.org/es/>\n"
"Language: es\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=n != 1;\n"
"X-Generator: Weblate 5.9\n"
"""
ENTRIES = """
# Informal, as in México.
#, ignore-same, max-length:20, placeholders:"{gone"
msgctxt "answer_no"
msgid "No."
msgstr "No."

# Keep the accent.
msgctxt "answer_yes"
msgid "Yes, it was once said."
msgstr "Sí."
"""


@pytest.fixture
def update(tmp_path, monkeypatch):
    """Runs the tool on a Spanish catalogue in a scratch folder, and returns its new text."""
    path = tmp_path / "messages.po"
    monkeypatch.setattr(update_catalogues, "catalogue_path", lambda code: path)
    monkeypatch.setattr("sys.argv", ["update_catalogues", "es"])

    def run(text=None):
        if text:
            path.write_text(text, encoding="utf-8")
        update_catalogues.main()
        return path.read_text(encoding="utf-8")

    return run


def test_an_update_keeps_the_header_as_it_was_written(update):
    assert update(HEADER + ENTRIES).startswith(HEADER + "\n#. ")


def test_an_update_keeps_a_translators_comments_and_flags(update):
    update(HEADER + ENTRIES)
    entries = {each.context: each for each in read_catalogue("es")}
    no, yes = entries["answer_no"], entries["answer_yes"]
    assert no.user_comments == ["Informal, as in México."]
    assert no.flags == {"ignore-same", "max-length:20"}
    assert (yes.user_comments[0], yes.string, yes.fuzzy) == ("Keep the accent.", "Sí.", True)


def test_a_second_update_changes_nothing(update):
    first = update(HEADER + ENTRIES.replace("once said", "once said at length, " * 9))
    assert '#| msgid "' in first
    assert update() == first


def test_a_new_catalogue_gets_a_header(update):
    first = update()
    assert '"Language: es\\n"' in first
    assert update() == first

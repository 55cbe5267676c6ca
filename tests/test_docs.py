"""The README, the manual and the docs say what the program does."""

import doctest
import json
import re
from pathlib import Path

import pytest

from eights.cli import arguments, manual
from eights.language.languages import load
from eights.messages import Code
from eights.play.commands.all_commands import COMMANDS
from eights.play.commands.set_command import OPTIONS
from eights.server import limits
from eights.server.tables.guest_commands import GUEST_COMMANDS

from .support import ROOT

MANUALS = {page: " ".join(manual.plain_lines(page)) for page in arguments.MANUAL_PAGES}
MANUAL = " ".join(MANUALS.values())
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return (ROOT / page).read_text("utf-8")


def block(page, language):
    return re.search(rf"(?s)```{language}\n(.*?)```", text_of(page))[1]


def terms_under(*headings):
    heading, terms = "", []
    for each in (each for page in MANUALS for each in manual.blocks(page)):
        heading = each.text if each.kind == "heading" else heading
        terms += [each.term] * bool(each.term and heading in headings)
    return terms


def test_the_readme_transcript_is_real(eights):
    transcript = block("README.md", "text")
    assert eights("--seed 3", *re.findall("Your turn: (.*)", transcript)).out.startswith(transcript)


def test_each_line_and_option_that_the_readme_offers_works(eights):
    rows = re.findall(r"(?m)^\| [^|]*\| `([^`]*)` \|(?: `(.*?)`)?", text_of("README.md"))
    assert len(rows) > 8
    for line, options in rows:
        assert eights("--seed 1 --strict", line).code == eights(f"--seed 1 {options}").code == 0


def test_the_library_examples_run():
    result = doctest.testfile(str(ROOT / "docs" / "library.md"), module_relative=False)
    assert (result.failed, result.attempted > 5) == (0, True)


def test_the_example_player_plays(eights):
    Path("bot.py").write_text(block("docs/library.md", "py"))
    run = eights("simulate --seats bot.py:choose,random --games 40 --json")
    assert json.loads(run.out)["wins"][0] > 25


def test_the_example_save_is_what_the_game_writes(eights):
    eights("--plain --seed 3 --save game.json", "10s")
    example = json.loads(block("docs/saves.md", "json"))
    assert json.loads(Path("game.json").read_text()) | {"id": example["id"]} == example


def test_the_manual_has_every_command_and_no_other():
    entries = re.findall(r"(?:^|, )([a-z]{2,})", ", ".join(terms_under("Commands")))
    assert set(entries) - {"again", "exit"} == {*COMMANDS, *GUEST_COMMANDS.at_a_table}
    for name, spellings in load("en").vocabulary.commands.items():
        assert all(f"{name}, {each}" in MANUAL for each in spellings.split("|") if len(each) == 1)


@pytest.mark.parametrize("mode", ["play", *arguments.MODES])
def test_the_manual_has_every_option(mode):
    options = arguments.mode_and_parser([mode])[1].option_names
    assert set(options) - set(re.findall(r"(?<![\w-])--?\w[\w-]*", MANUAL)) == set()


def test_the_manual_has_every_setting():
    assert set(", ".join(terms_under("Settings")).split(", ")) == set(OPTIONS)


@pytest.mark.parametrize(
    ("number", "counted"),
    [
        (limits.CONNECTED_PLAYERS, "connected players"),
        (limits.TABLES, "tables"),
        (limits.CHAT_LENGTH, "characters of chat"),
        (limits.KNOWN_PLAYERS, "unlisted keys"),
        (limits.KEPT_SEATS, "unfinished shared games"),
        (limits.STORED_GAMES, "unfinished games"),
        (limits.STORED_GAMES, "named saves"),
        (limits.BURST_LINES, "lines a client"),
        (limits.LINES_A_SECOND, "lines a second"),
        (limits.CHARACTERS_A_LINE, "characters count as a line"),
        (limits.BURST_WRONG_CODES, "wrong codes"),
    ],
)
def test_the_manual_gives_each_limit_beside_what_it_counts(number, counted):
    section = MANUALS["serve"].rpartition("Limits")[2]
    assert set(re.findall(rf"([\d,]+) {counted}", section)) == {f"{number:,}"}


def test_every_json_key_is_documented(eights):
    script = ["x", "hint", *["play best"] * 100, "review"]
    run = eights("--seed 9 --json --rules switch --hands 9 --house again=Q", *script)
    simulated = eights("simulate --seats first,first --games 1 --json")
    keys = {*re.findall(r'"(\w+)":', run.out + simulated.out), *Code.__args__}
    keys |= set(re.findall(r'"type": "(\w+)"', run.out))
    assert keys <= set(re.findall(r"`(\w+)`", text_of("docs/scripting.md")))


def test_links_lead_somewhere():
    links = [
        page.parent / to for page in PAGES for to in re.findall(r"\]\(([^#]+?)\)", text_of(page))
    ]
    assert set(links) == set(PAGES[1:])

"""One source gives the manual as plain text and as man pages."""

import re
import subprocess

import pytest

from eights.cli import manual
from eights.cli.arguments import MANUAL_PAGES
from eights.cli.manual import Block
from tools import make_man_pages

from ..support import ROOT, program

SOURCE = """\
# Keys

Two lines
of text.

--seed NUMBER
    The game
    number.

## More

    eights --seed 3
    eights serve
"""


def words(text):
    return re.findall(r"\w+", text.lower())


def test_each_kind_of_block_is_read_and_printed_without_markup(tmp_path, monkeypatch):
    (tmp_path / "manual").mkdir()
    (tmp_path / "manual" / "keys.txt").write_text(SOURCE)
    monkeypatch.setattr(manual, "files", lambda package: tmp_path)
    assert list(manual.blocks("keys"))[2] == Block(
        "entry", "The game number.", term="--seed NUMBER"
    )
    assert list(manual.plain_lines("keys")) == [
        "Keys",
        "Two lines of text.",
        "--seed NUMBER: The game number.",
        "",
        "More",
        "eights --seed 3",
        "eights serve",
    ]


@pytest.mark.parametrize(
    ("options", "page"),
    [
        ("--manual", "play"),
        ("--manual rules", "rules"),
        ("invite --manual", "serve"),
        ("simulate --manual", "simulate"),
    ],
)
def test_the_option_prints_every_word_of_the_source(eights, options, page):
    run = eights(options)
    assert (run.code, run.err) == (0, "")
    assert words(run.out) == words((ROOT / f"eights/manual/{page}.txt").read_text("utf-8"))


def test_the_manual_keeps_to_a_width(eights):
    assert max(map(len, eights("--manual --width 40").out.splitlines())) <= 40


def test_a_page_that_it_does_not_have_is_refused_with_those_it_has(eights):
    assert "play, rules, serve or simulate" in eights("--manual chess").err


@pytest.mark.parametrize("page", MANUAL_PAGES)
def test_the_man_page_is_current(page):
    body = make_man_pages.path_of(page).read_text().partition("\n")[2]
    assert body == make_man_pages.body(page), "run python -m tools.make_man_pages"


@pytest.mark.parametrize("page", MANUAL_PAGES)
def test_the_man_page_shows_every_word_of_the_manual(page):
    path = make_man_pages.path_of(page)
    command = [program("mandoc"), "-Tutf8", "-Owidth=1000", "-Wwarning", path]
    shown = subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout
    _header, *rows, _footer = re.sub(".\b", "", shown).strip().splitlines()
    assert words(" ".join(rows)) == words(" ".join(manual.plain_lines(page)))

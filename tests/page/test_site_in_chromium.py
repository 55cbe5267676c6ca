"""The built site in Chromium, under a sub-path of a plain static host."""

import json
import os
import re
import shutil
import time
from pathlib import Path

import pytest

from eights.engine import RULE_SETS
from eights.frontends.page.page_files import page_files
from eights.language.languages import codes, load
from eights.play.commands.all_commands import COMMANDS
from tools.build_site import service_worker

from ..support import need
from .static_host import static_host
from .test_device import Visitor

SITE = Path("www/games/eights")
BUILT = os.environ.get("EIGHTS_TEST_SITE") and Path(os.environ["EIGHTS_TEST_SITE"]).resolve()


@pytest.fixture
def host():
    need(BUILT, "EIGHTS_TEST_SITE does not name a folder that tools/build_site.py has built")
    shutil.copytree(BUILT, SITE)
    with static_host(Path("www").resolve()) as server:
        yield server


@pytest.fixture
def visit(host, open_tab):
    def visit(query="", **options):
        tab = open_tab(f"{host.address}games/eights/{query}", **options)
        assert tab.until() == "Loading the game."
        tab.opening = tab.until()
        return tab

    return visit


def wait_until(is_so):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def kept_releases(tab):
    ready = "navigator.serviceWorker.ready.then((it) => it.waiting ? [] : caches.keys())"
    return tab.page.evaluate(ready)


def test_a_whole_game_has_the_sentences_of_the_console(host, visit, eights):
    tab = visit("?seed=3")
    said, lines = [tab.opening], []
    while not said[-1].endswith("Game over:"):
        lines.append(tab.choices[0])
        said += [lines[-1], tab.press(lines[-1])]
    console = eights("--seed 3", *lines).out.split()
    assert " ".join(said).split() == console[: console.index("over:") + 1]
    assert "1 game" in tab.type("stats") and tab.axe_findings() == []
    asked_for = "performance.getEntriesByType('resource').map((each) => each.name)"
    addresses = tab.page.evaluate(asked_for) + tab.page.workers[0].evaluate(asked_for)
    assert [each for each in addresses if not each.startswith(f"{host.address}games/eights/")] == []


def test_all_of_solo_play_answers_as_it_does_under_this_python(visit):
    """It also shows that the build has left out no module that play needs."""
    for_games = ["play best", "hint expert", "why", "what do I have left", "hnad", "undo"]
    lines = [
        *(line for name in RULE_SETS for line in (f"new 5 {name} expert", *for_games)),
        *(name for name in COMMANDS if name not in ("new", "rematch", "quit")),
        *("tutorial", "play best", "leave", "daily 2027-03-01", "resign", "yes", "review"),
        *("new 8 names Sam and Kim", "", "play best", "play best", "save two", "load two"),
        *(
            line
            for code in codes()
            for line in (f"set language {code}", f"{load(code).term('hand')} blah blah", "rules")
        ),
    ]
    tab, here = visit("?seed=3"), Visitor()
    for line in lines:
        tab.page.evaluate("log.replaceChildren()")  # The page does so too, between two people.
        assert " ".join(tab.type(line).splitlines()).startswith(here.type(line)), line


def test_a_hand_goes_on_offline_after_the_tab_is_closed(host, visit):
    tab = visit("?seed=3")
    kept_releases(tab)
    told = tab.type("10s")
    tab.page.close()
    host.shutdown(), host.server_close()
    again = visit("?seed=3", beside=tab)
    assert "Resuming game 3" in again.opening and again.opening.endswith(told.split("\n", 2)[2])
    assert "You play the queen of hearts." in again.press("Queen of hearts")
    assert "Game saved." in again.type("quit")
    assert "Resuming game 3" in again.press("Go on playing")


def test_two_tabs_never_overwrite_each_other(visit):
    one = visit("?seed=3")
    other = visit(beside=one)
    one.type("10s")
    assert "moved on in another program" in other.type("4s")
    other.type("qh"), other.type("set sort rank"), one.type("new 4"), one.type("set auto on")
    one.type("play best"), other.type("save mine"), one.type("delete mine"), one.type("yes")
    assert re.findall(r"\n(\w+): classic", other.type("load")) == ["4", "3"]
    third = visit(beside=one)
    assert "rank" in third.type("set sort") and "on" in third.type("set auto")
    third.type("load 3")
    assert "You play the queen of hearts." in third.type("history")


def test_a_new_release_takes_over_and_the_game_is_kept(visit):
    tab = visit("?seed=3")
    [old] = kept_releases(tab)
    tab.type("10s")
    files = {path.name: path.read_bytes() for path in SITE.iterdir() if path.name != "offline.js"}
    files["page.js"] += b"window.isNewRelease = true;"
    files["offline.js"] = service_worker(page_files("site")["offline.js"], files)
    for name in ("page.js", "offline.js"):
        (SITE / name).write_bytes(files[name])
        os.utime(SITE / name, (time.time() + 60,) * 2)
    still_old = visit(beside=tab)
    wait_until(lambda: len(kept := kept_releases(still_old)) == 1 and old not in kept)
    still_old.type("qh")
    new = visit(beside=tab)
    assert new.page.evaluate("window.isNewRelease") and new.type("hand") == still_old.type("hand")


def test_a_download_opens_in_another_browser(visit):
    tab = visit("?seed=3")
    tab.type("10s")
    with tab.page.expect_download() as download:
        tab.press("Download my games", "downloaded as eights-")
    download.value.save_as(download.value.suggested_filename)
    other = visit()
    with other.page.expect_file_chooser() as chooser:
        other.page.get_by_role("button", name="Open downloaded games").click()
    chooser.value.set_files(download.value.suggested_filename)
    assert "Resuming game 3" in other.until("Added 1 game.")


def test_a_move_that_is_not_stored_says_so_and_is_stored_later(visit):
    tab = visit("?seed=3")
    [worker] = tab.page.workers
    worker.evaluate("""() => { self.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function () { this.transaction.abort() } }""")
    assert tab.type("10s").startswith("This browser is not storing your game")
    worker.evaluate("() => { IDBObjectStore.prototype.put = self.put }")
    assert tab.type("top").startswith("The game is being saved again.")
    assert "You hold 6 cards." in visit(beside=tab).opening


def test_a_part_that_is_missing_is_told_of(host, open_tab):
    (SITE / "eights.zst").unlink()
    assert "reload the page" in open_tab(f"{host.address}games/eights/").until("could not run")


def test_it_can_go_on_the_home_screen_and_has_its_notices(visit):
    page = visit().page
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert all((SITE / icon["src"]).exists() for icon in json.loads(manifest["data"])["icons"])
    assert "Mozilla Public License Version 2.0" in (SITE / "licences.txt").read_text("utf-8")

"""The site's game under this Python: how it opens, and its downloads."""

import json
import shutil
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from eights.device import Device

SAMPLES = Path(__file__).parent.parent / "storage" / "samples"


class Visitor:
    """Calls a device as the site's worker does."""

    def __init__(self, name="phone", query="?seed=3", language=""):
        self.folder = Path(name)
        (self.folder / "games").mkdir(parents=True, exist_ok=True)
        self.device, self.is_stored = Device(name, language), True
        self.opening = self.ask("open", query)

    def ask(self, action, *given):
        self.result = getattr(self.device, action)(*given)
        return " ".join(json.loads(self.device.reply(self.is_stored))["lines"])

    def type(self, *lines):
        return [self.ask("enter", json.dumps({"line": line})) for line in lines][-1]

    def download(self):
        assert "downloaded as eights-" in self.ask("download")
        return self.result

    def open(self, *files):
        return self.ask("take_in", files)

    def lose(self, games):
        for _ in range(games):
            self.type("new", "resign", "yes")

    @property
    def saves(self):
        return sorted(path.stem.removeprefix("game-") for path in self.folder.glob("games/*.json"))


def test_a_seed_deals_its_game_only_the_first_time():
    first = Visitor()
    assert "game 3." in first.opening
    first.type("10s")
    assert "Resuming game 3" in Visitor().opening
    assert "Resuming game 3" in Visitor(query="?from=a-friend").opening
    assert "Crazy Eights, game 4." in Visitor(query="?seed=4").opening


def test_a_wrong_seed_is_explained_and_a_game_starts():
    opening = Visitor(query="?seed=three").opening
    assert "whole number" in opening and "Hand 1." in opening


def test_the_daily_game_is_dealt_once():
    first = Visitor(query="?daily")
    assert first.opening.startswith("Daily game of") and len(first.saves) == 1
    first.type("play best")
    again = Visitor(query="?daily")
    assert again.type("hand") == first.type("hand") and "ractice" not in again.opening


def test_the_browsers_language_holds_until_one_is_chosen():
    assert "Du gegen" in Visitor(language="de").opening
    Visitor(language="de").type("set language en")
    assert "Resuming" in Visitor(language="de").opening


def test_a_browser_that_will_not_store_is_told_of_once_and_whenever_it_says_saved():
    visitor, warning = Visitor(), "This browser is not storing your game"
    visitor.is_stored = False
    assert warning in visitor.type("10s") and warning not in visitor.type("play best")
    assert warning in visitor.type("save x")
    visitor.is_stored = True
    assert "being saved again" in visitor.type("hand")
    assert "in this browser" in visitor.type("files")


def test_a_download_moves_everything_to_another_device():
    phone, tablet = Visitor(), Visitor("tablet", "?seed=9")
    phone.lose(1)
    phone.type("set sort rank", "new 5", "play best", "save early", "play best")
    file = phone.download()
    told = tablet.open(file)
    assert told.startswith("Took the settings. Added the stats. Added 3 games.")
    assert "Resuming game 5" in told
    assert [tablet.type(line) for line in ("hand", "stats")] == [
        phone.type(line) for line in ("hand", "stats")
    ]
    assert tablet.open(file) == "All of that is here already."


def test_a_download_opens_at_a_terminal(eights, home):
    phone = Visitor()
    phone.type("10s", "set sort rank")
    ZipFile(BytesIO(phone.download()[1])).extractall(home)
    assert phone.type("hand") in " ".join(eights("--plain", "hand").out.split())


def test_opening_a_file_never_loses_a_move():
    phone, tablet = Visitor(), Visitor("tablet")
    phone.type("10s")
    tablet.type("4s")  # Another game, with the same name.
    early = phone.download()
    tablet.open(early)
    assert tablet.saves == ["3", "3-2"]
    phone.type("qh")
    tablet.open(phone.download())
    assert tablet.saves == ["3", "3-2"] and tablet.type("hand") == phone.type("hand")
    assert tablet.open(early) == "All of that is here already."
    phone.type("undo", "4s")
    tablet.open(phone.download())
    assert tablet.saves == ["3", "3-2", "3-3"]


def test_stats_are_added_once():
    phone, tablet = Visitor(), Visitor("tablet")
    phone.lose(3), tablet.lose(2)
    file = phone.download()
    tablet.open(file), tablet.open(file), phone.open(tablet.download())
    assert "5 games" in tablet.type("stats") and phone.type("stats") == tablet.type("stats")


def test_a_zip_as_a_mac_makes_it_and_single_files_open_alike():
    phone = Visitor()
    phone.type("10s")
    save = (phone.folder / "games" / "game-3.json").read_bytes()
    with ZipFile(buffer := BytesIO(), "w") as archive:
        archive.writestr("eights/games/game-3.json", save)
        archive.writestr("__MACOSX/eights/games/._game-3.json", b"\0")
    files = [("a.zip", buffer.getvalue()), ("../game-3 (1).json", save.decode().encode("utf-16"))]
    for number, file in enumerate(files):
        tablet = Visitor(f"tablet{number}", "?seed=9")
        assert tablet.open(file).startswith("Added 1 game.") and tablet.saves == ["3", "9"]


@pytest.mark.parametrize("data", [b"", b"PK\3\4 cut short", b"\xff\xd8 a photo", b'{"eights": 1}'])
def test_another_kind_of_file_is_named_and_changes_nothing(data):
    phone = Visitor()
    assert phone.open(("holiday.zip", data)).startswith("Cannot open holiday.zip: it is ")
    assert phone.saves == ["3"]


def test_a_file_that_is_too_big_is_called_so():
    assert "over 5 MB" in Visitor().open(("big.json", bytes(5_000_001)))


@pytest.mark.parametrize("folder", sorted(SAMPLES.iterdir()), ids=lambda path: path.name)
def test_the_files_of_every_release_are_taken_in(folder):
    shutil.copytree(folder, "old", ignore=shutil.ignore_patterns("positions.json"))
    told = Visitor().open(("old.zip", Path(shutil.make_archive("old", "zip", "old")).read_bytes()))
    assert "Added the stats." in told and "games. Type load" in told and "Cannot" not in told


def test_the_settings_in_a_file_win_over_one_just_changed():
    Visitor().type("set sort rank")
    phone = Visitor()
    file = phone.download()
    phone.type("set sort suit")
    assert phone.open(file).startswith("Took the settings.")
    assert phone.type("set sort").startswith("Sort rank.")

"""Files that change, fill up or hold the wrong thing at an awkward moment."""

import errno
import json
import os
import sys
from pathlib import Path

import psutil
import pytest

from eights.engine import Game
from eights.messages import RefusalError
from eights.storage import files, profile
from eights.storage.errors import FileError
from eights.storage.games_folder import SavedGames
from eights.storage.profile import Profile
from eights.storage.save_file import AUTO, NAMED, ChangedError, SaveFile
from eights.table import Table, has_choice, seats_for

from ..support import CLASSIC, Player, given, make, need
from .programs import BEST, SAVE, program, said, saved_games


def table(seed=3):
    return Table(Game(CLASSIC, seed), seats_for(["Sam"], 2, "standard"))


def test_an_autosave_damaged_during_play_is_set_aside_and_written_again(home):
    game = program(seed="3")
    (home / "games" / "game-3.json").write_text("{oops")
    assert "It is set aside as game-3.json.damaged-1" in said(game, "10s")
    assert SavedGames(home / "games").file("3").load().game.record[0] == "play 10S"


def test_the_players_own_file_damaged_during_play_is_left_alone(home):
    game = program(SAVE, seed="3")
    SAVE.write_text("{oops")
    assert "Play goes on" in said(game, "10s")
    assert (SAVE.read_text(), saved_games(home)) == ("{oops", [])


def test_saving_that_has_recovered_is_told_once(monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "")

    game = program(SAVE, seed="3")
    with monkeypatch.context() as broken:
        broken.setattr(os, "fsync", fail)
        said(game, "10s")
    assert ["saved again" in said(game, "play best") for _ in range(2)] == [True, False]


def test_a_draft_is_whole_before_it_is_flushed(monkeypatch):
    sizes = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: sizes.append(os.fstat(descriptor).st_size))
    files.write(SAVE, b"12345")
    assert sizes[0] == 5


def test_a_file_that_another_program_has_written_is_replaced_only_on_request():
    ours, theirs = SaveFile(SAVE), SaveFile(SAVE)
    ours.store(table(1), AUTO)
    theirs.store(table(2), AUTO, replace=True)
    with pytest.raises(ChangedError):
        ours.store(table(1), AUTO)
    assert ours.load().game.seed == 2


def test_a_name_is_free_for_its_own_game_only(home):
    games, one = SavedGames(home), table()
    assert games.is_free_for("mine", one)
    for _ in range(2):
        games.save_as("mine", one, replace=False)
    with pytest.raises(ChangedError):
        games.save_as("mine", table(), replace=False)


def test_loading_a_copy_goes_on_in_the_autosave_that_matches_it(eights, home):
    run = eights("--plain --seed 3", "save mine", "new 4", "play best", "load mine", "10s")
    assert ("another program" in run.out, saved_games(home)) == (False, ["3", "4", "mine"])


def test_a_game_that_is_not_to_be_saved_leaves_the_last_ones_file(home):
    game = program(SAVE, seed="3")
    game.session.profile.autosaves, before = False, SAVE.read_bytes()
    said(game, "new 4")
    assert SAVE.read_bytes() == before


def test_a_save_marked_as_over_is_not_cleared_away_unless_it_is(home, monkeypatch):
    monkeypatch.setattr("eights.storage.games_folder.AUTOSAVES_KEPT", 0)
    file = SavedGames(home).file("3")
    file.store(table(), AUTO)
    file.path.write_text(file.path.read_text().replace('"over": false', '"over": true'))
    SavedGames(home).prune(AUTO)
    assert file.path.exists()


def test_limits_count_named_and_unfinished_games_apart(eights, home):
    eights("--plain --seed 1 --hands 1", *BEST, "new 2", "play best", "new 3", "save", "new 4")
    SavedGames(home / "games").file("mine").store(table(), NAMED)
    assert [SavedGames(home / "games").count(named) for named in (True, False)] == [2, 3]
    Profile(True, True, limit=3).check_room(named=True)
    with pytest.raises(RefusalError):
        Profile(True, True, limit=3).check_room(named=False)


@pytest.mark.parametrize(("length", "is_taken"), [(20, True), (21, False)])
def test_a_saves_name_has_up_to_twenty_characters(eights, length, is_taken):
    assert ("Saved" in eights("--seed 3", f"save {'x' * length}").out) == is_taken


@pytest.mark.parametrize(
    "change",
    [{"seats": [1, 2]}, {"moves": [5]}, {"rules": {"wind": "north"}}, {"rules": {"deal": 7}}],
)
def test_a_save_with_the_wrong_kind_of_value_is_refused(change):
    SaveFile(SAVE).store(table(), AUTO)
    SAVE.write_text(json.dumps(json.loads(SAVE.read_text()) | change))
    with pytest.raises(FileError):
        SaveFile(SAVE).load()


def test_a_finished_game_has_nothing_to_undo():
    player = Player(Game(CLASSIC.vary(hands=1), 3))
    player.type(*BEST[:40])
    assert (player.game.over, player.session.viewpoint.table.undo_points) == (True, [])


def test_settings_that_cannot_be_played_are_set_aside(eights, home):
    home.mkdir()
    stored = {"eights": "settings", "format": 2, "settings": {"house": "skip=8"}}
    (home / "settings.json").write_text(json.dumps(stored))
    assert "It is set aside" in eights("--plain").out


def test_a_folder_in_place_of_the_settings_is_told_and_not_moved(eights, home):
    (home / "settings.json").mkdir(parents=True)
    assert "it is not an ordinary file" in eights("--plain").out
    assert (home / "settings.json").is_dir()


def test_a_file_that_cannot_be_read_is_named_with_the_cause(eights, monkeypatch):
    def refuse(path):
        raise OSError(errno.EIO, "Input/output error")

    eights("--seed 3 --save game.json")
    monkeypatch.setattr(type(SAVE), "read_bytes", refuse)
    assert "Cannot open game.json" in eights("--save game.json").err


def test_deleting_what_has_gone_already_is_no_trouble():
    files.delete(SAVE)
    assert not SAVE.exists()


def test_settings_and_games_are_where_the_first_release_kept_them(monkeypatch):
    from platformdirs import user_config_path, user_data_path

    monkeypatch.delenv("EIGHTS_HOME")
    assert profile.home_folder(settings=True) == user_config_path("eights", appauthor=False)
    assert profile.home_folder() == user_data_path("eights", appauthor=False)


def test_a_shared_game_counts_as_one_against_people(home):
    shared = Table(Game(CLASSIC.vary(hands=1), 3), seats_for(["Sam"], 2, "standard"))
    shared.shared, person = True, Profile(True, True)
    person.count(shared, 0)
    assert list(person.stats().results) == ["classic people"]


def test_computers_that_move_first_are_saved_and_only_the_expert_thinks_elsewhere():
    thinkers = []

    def think(choose, level, view):
        thinkers.append(level)
        return choose(level, view)

    game = given("4H 2C / 6H 7H 9H / 6S 7S 9S 3H 2H / top 5H")
    mixed = Table(game, seats_for(["Sam"], 3, "expert", "standard"))
    make(game, "4H")
    mixed.advance(think)
    assert (thinkers, mixed.changed) == (["expert"], True)


def test_each_undo_counts_once():
    player = Player(Game(CLASSIC, 3))
    player.type("10s", "undo")
    assert player.session.viewpoint.table.undos == 1


def test_cards_that_could_go_together_are_a_choice():
    assert has_choice(given("4H 4C 2D / KS / top 5H", "multiple").view(0))


def test_saving_leaves_nothing_open_and_one_lock_for_the_folder(home):
    process, game = psutil.Process(), program(seed="3")
    open_things = process.num_handles if sys.platform == "win32" else process.num_fds
    before = open_things()
    for seed in range(20):
        said(game, f"new {seed}")
    assert open_things() < before + 10
    assert len(list(home.glob("games/.*"))) <= 1


def test_each_retry_waits_first(monkeypatch):
    def refuse(path):
        raise PermissionError

    SAVE.touch()
    pauses = []
    monkeypatch.setattr(files, "RETRY_PAUSES", (0.1, 0.2))
    monkeypatch.setattr(files.time, "sleep", pauses.append)
    monkeypatch.setattr(type(SAVE), "read_bytes", refuse)
    with pytest.raises(FileError):
        files.read(SAVE)
    assert pauses == [0.1, 0.2]


def link_to_itself(path):
    need(sys.platform != "win32", "making a link needs a privilege")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(path.name)


@pytest.mark.parametrize(
    ("name", "options", "line"),
    [
        ("game.json", "--save game.json", ""),
        (".game.json.tmp", "--save game.json", ""),
        (".game.json.lock", "--save game.json", ""),
        ("folder", "--save folder/game.json", ""),
        ("game.json", "replay game.json", ""),
        ("{home}/games/game-mine.json", "--plain", "save mine"),
        ("{home}/games/game-mine.json", "--plain", "save mine replace"),
        ("{home}/settings.json", "--plain", "verbosity brief"),
        ("{home}/stats.json", "--plain", "stats"),
    ],
)
def test_a_link_to_itself_is_told_and_left_alone(eights, home, name, options, line):
    link = Path(name.format(home=home))
    link_to_itself(link)
    run = eights(options, line)
    assert ("it is not an ordinary file" in run.out + run.err, link.is_symlink()) == (True, True)


def test_a_new_game_is_saved_beside_a_link_to_itself(eights, home):
    link_to_itself(home / "games" / "game-3.json")
    eights("--plain --seed 3", "10s")
    assert saved_games(home) == ["3", "3-2"]


def test_a_link_to_itself_is_no_folder(eights, home):
    link_to_itself(home / "games")
    assert "there is no such file or folder" in eights("--plain", "save mine replace").out


@pytest.mark.parametrize("line", ["load mine", "delete mine"])
def test_a_link_to_itself_is_no_saved_game(eights, home, line):
    link_to_itself(home / "games" / "game-mine.json")
    assert eights("--strict", line).code == 1

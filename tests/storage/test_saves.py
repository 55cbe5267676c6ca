"""Saves, settings and stats: what is kept, and what happens to a file that is wrong."""

import errno
import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from filelock import FileLock

from eights.storage import files
from eights.storage import games_folder as folder
from eights.storage.documents import FORMAT
from eights.storage.profile import Profile
from eights.storage.save_file import SaveFile

from ..support import pipe
from .programs import BEST, SAVE, program, said, saved_games

SAMPLES = Path(__file__).with_name("samples")


@pytest.mark.parametrize(
    "sample",
    [
        path
        for path in sorted(SAMPLES.glob("*/*.json"))
        if path.stem not in ("positions", "settings", "stats")
    ],
    ids=lambda path: f"{path.parent.name}-{path.stem}",
)
def test_saves_of_every_format_open_at_the_same_position(eights, sample):
    shutil.copy(sample, SAVE)
    view = json.loads(eights("--save game.json --json").out)["view"]
    expected = json.loads(sample.with_name("positions.json").read_text())[sample.stem]
    assert {key: view[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("format", "settings", "stats"),
    [
        (
            "format-1",
            "Verbosity: brief. Choices: on",
            "Classic against standard: you won 1 game and lost 1. You won with help once. "
            "You used undo in one win.",
        ),
        ("format-2", "House: wild jack, skip 8", "Mau-Mau against mixed levels: you won"),
        ("format-3", "Sort: rank", "Classic against standard: you lost 1 game. Of 3 hands"),
    ],
)
def test_settings_and_stats_of_every_format_open(eights, home, format, settings, stats):
    home.mkdir()
    for name in ("settings.json", "stats.json"):
        shutil.copy(SAMPLES / format / name, home)
    said = eights("--plain --seed 3", "set", "stats").out
    assert (settings in said, "Name: Sam" in said, stats in said) == (True, True, True)


def test_a_resumed_game_keeps_its_history_and_undo(eights):
    questions = ["history 9", "undo", "undo", "undo", "status"]
    whole = eights("--seed 3 --json", *BEST[:6], *questions).out.splitlines()
    eights("--seed 3 --save game.json", *BEST[:6])
    assert eights("--save game.json --json", *questions).out.splitlines()[1:] == whole[-5:]


def test_a_seed_or_a_rules_option_starts_a_new_game_and_keeps_the_old(eights, home):
    for options in ["--seed 3", "--seed 3", "--seed 4 --level expert"]:
        assert "Resuming" not in eights(f"--plain {options}", "play best").out
    assert eights("--plain --verbosity brief").out.startswith("Resuming game 4")
    assert "Resuming" not in eights("--plain --players 3").out
    assert {"3", "3-2", "4"} < set(saved_games(home))


def test_a_script_leaves_the_players_own_things_alone(eights, home):
    eights("--plain --seed 3", "set verbosity brief", "10s")
    before = {path: path.read_bytes() for path in home.rglob("*.json")}
    run = eights("--hands 1", "set verbosity full", "load 3", "4s", "new", *BEST)
    assert "Your turn:" in run.out
    assert {path: path.read_bytes() for path in before} == before
    assert not (home / "stats.json").exists()
    assert eights("--plain", "load").out.startswith("Resuming game 3, hand 1")
    assert len(saved_games(home)) == 4


def test_no_save_writes_nothing_unless_asked(eights, home):
    eights("--plain --no-save --hands 1", *BEST)
    assert not home.exists()
    assert "type load 3." in eights("--plain --no-save --seed 3", "save").out


def test_a_named_save_stays_as_it_was_and_loading_it_again_makes_no_copies(eights, home):
    run = eights("--plain --seed 3", "save start", "10s", "load start", "load start", "load start")
    assert run.out.count("The top card is the 6 of spades.") == 4
    assert saved_games(home) == ["3", "3-2", "start"]


def test_a_command_line_option_wins_for_that_run_only(eights):
    eights("--plain", "set verbosity brief")
    assert "Your turn:" in eights("--plain --verbosity normal", "set sort rank").out
    assert "Your turn:" not in eights("--plain").out


def test_a_game_counts_once(eights):
    eights("--plain --seed 3 --hands 1", "10s", "undo", "save early", *BEST)
    stats = eights("--plain", "load early", *BEST, "stats").out
    assert "standard: you lost 1 game." in stats


def test_only_finished_autosaves_are_pruned(eights, home, monkeypatch):
    monkeypatch.setattr(folder, "AUTOSAVES_KEPT", 2)
    eights("--plain --seed 1", "play best")
    eights("--plain --seed 2 --hands 1", *BEST, "save done")
    for seed in (3, 4, 5):
        eights(f"--plain --seed {seed} --hands 1", *BEST)
    assert saved_games(home) == ["1", "4", "5", "done"]


def test_a_long_list_of_games_is_cut_short(eights):
    assert "There are no saved games." in eights("--seed 1", "load").out
    lines = [line for seed in range(8) for line in (f"new {seed}", "play best")]
    listed = eights("--plain", *lines, "load").out
    assert listed.count("classic, hand 1") == 6
    assert "Type load all for the older ones." in listed
    assert eights("--plain", "load all").out.count("classic, hand 1") == 8


def edited(**changes):
    return lambda data: json.dumps(json.loads(data) | changes).encode()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data[:-30], "it is cut short or is not JSON text"),
        (lambda data: b"", "it is cut short or is not JSON text"),
        (lambda data: b"\x89PNG\r\n\xff", "it is cut short or is not JSON text"),
        (lambda data: b"[1, 2]", "it is not that kind of eights file"),
        (lambda data: b"[" * 200_000, "it is nested too deeply"),
        (lambda data: data + b" " * 5_000_000, "it is over 5 MB"),
        (edited(format=FORMAT + 1), "it was written by a newer eights"),
        (edited(moves=["play 10S", "play 2C"]), "move 2 in it is not legal"),
        (edited(seed="4"), "move 1 in it is not legal"),
        (edited(seed=-1), "its seed entry is missing or wrong"),
        (edited(rules={"players": "9"}), "its rules entry is missing or wrong"),
        (edited(rules={"house": "skip=8"}), "its rules entry is missing or wrong"),
        (edited(setup="4S / top"), "its setup entry is missing or wrong"),
        (
            edited(seats=[{"name": "A", "player": "expert"}] * 2),
            "its seats entry is missing or wrong",
        ),
        (edited(undo_points=[1]), "its undo_points entry is missing or wrong"),
        (
            edited(seats=[{"name": "\x1b", "player": "human"}] * 2),
            "its name entry is missing or wrong",
        ),
    ],
)
def test_a_bad_save_gets_one_sentence_and_is_left_alone(eights, damage, cause):
    eights("--seed 3 --save game.json", "10s")
    SAVE.write_bytes(bad := damage(SAVE.read_bytes()))
    assert eights("--save game.json", "4s") == (1, "", f"Cannot open game.json: {cause}.\n")
    assert SAVE.read_bytes() == bad


def test_a_folder_is_not_a_save(eights):
    assert eights("--save .").err == "Cannot open .: it is not an ordinary file.\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_from_a_windows_editor_opens(eights, encoding):
    eights("--seed 3 --save game.json", "10s")
    clean = eights("--save game.json")
    SAVE.write_text(SAVE.read_text(), encoding, newline="\r\n")
    assert eights("--save game.json") == clean


def test_a_name_in_a_save_is_the_same_however_unicode_writes_it(eights):
    eights('--seed 3 --save game.json --names "Zo\u00eb Lee,Kim"', "10s")
    clean = eights("--save game.json")
    SAVE.write_text(SAVE.read_text().replace("\\u00eb ", "e\u0308\u00a0"), "utf-8")
    assert (eights("--save game.json"), "Zo\u00eb Lee" in clean.out) == (clean, True)


def test_a_no_keeps_the_save_and_says_so(eights):
    said = eights("--plain --seed 3", "save mine", "delete mine", "no", "load").out
    assert ("Nothing is changed." in said, "mine: classic" in said) == (True, True)


def test_status_in_place_of_an_answer_gives_the_status(eights):
    said = eights("--plain --seed 3", "save mine", "delete mine", "status", "load").out
    assert ("The stock has 37." in said, "mine: classic" in said) == (True, True)


def test_saves_of_one_game_can_be_told_apart(eights):
    said = eights("--plain --seed 3", "save early", "10s", "load").out
    assert "early: classic, hand 1, you 0, Anne 0. You hold 7 cards." in said
    assert "3: classic, hand 1, you 0, Anne 0. You hold 6 cards." in said


@pytest.mark.parametrize("name", ["games/game-3.json", "settings.json", "stats.json"])
def test_a_damaged_file_of_our_own_is_set_aside_and_play_starts(eights, home, name):
    eights("--plain --seed 3")
    (home / name).write_text("{oops")
    run = eights("--plain", "stats", "set sort rank", "play best")
    assert (run.code, run.out.count("It is set aside as")) == (0, 1)
    assert (home / f"{name}.damaged-1").read_text() == "{oops"


def test_settings_from_a_newer_release_are_not_overwritten(eights, home):
    home.mkdir()
    (home / "settings.json").write_text(newer := '{"eights": "settings", "format": 99}')
    assert "Sort rank, until you quit." in eights("--plain", "set sort rank").out
    assert (home / "settings.json").read_text() == newer


@pytest.mark.parametrize("failure", [errno.ENOSPC, errno.EROFS])
def test_a_disk_that_fails_is_told_once_and_tried_again(monkeypatch, failure):
    def fail(descriptor):
        raise OSError(failure, os.strerror(failure))

    game = program(SAVE, seed="3")
    with monkeypatch.context() as broken:
        broken.setattr(os, "fsync", fail)
        assert "Play goes on, and saving is tried again at each move." in said(game, "10s")
        assert "Cannot save" not in said(game, "4s")
        assert SaveFile(SAVE).load().game.moves == []
    assert said(game, "kd").startswith("The game is being saved again.")
    assert SaveFile(SAVE).load().game.moves == game.session.viewpoint.table.game.moves


@pytest.mark.parametrize("line", ["save", "new", "quit"])
def test_unsaved_moves_get_a_last_try(home, line):
    game, obstacle = program(seed="3"), home / "games" / ".game-3.json.tmp"
    obstacle.mkdir()
    said(game, "10s")
    assert said(game, "save").startswith("The game still cannot be saved.")
    obstacle.rmdir()
    said(game, line)
    save = SaveFile(home / "games" / "game-3.json").peek()
    assert (save["kept"], len(save["moves"])) == ("auto", 2)


def test_an_earlier_copy_is_not_saved_over_the_same_games_later_moves(eights):
    run = eights("--plain --seed 3", "save early", "10s", "load early", "save 3")
    assert "Another game is saved as 3." in run.out


@pytest.mark.skipif(os.name == "nt", reason="Windows has no file modes")
def test_a_private_save_stays_private_and_a_named_one_can_be_replayed(eights):
    eights("--seed 3 --save game.json")
    SAVE.chmod(0o600)
    eights("--save game.json", "10s", "save mine")
    assert SAVE.stat().st_mode & 0o777 == 0o600
    assert eights("replay mine") == eights("replay game.json")


def test_auto_follows_the_setting_through_the_tutorial(eights):
    run = eights("--seed 13", "set auto on", "tutorial", "set auto off", "leave", "play best")
    assert run.out.splitlines()[-3] == "Nothing fits. Type draw."


def test_a_lock_that_is_never_released_does_not_stop_play(monkeypatch):
    monkeypatch.setattr(files, "LOCK_SECONDS", 0)
    game = program(SAVE, seed="3")
    with FileLock(".game.json.lock"):
        assert said(game, "10s").startswith("Cannot save game.json: another program has it locked.")


def test_play_starts_where_nothing_can_be_saved(eights, home):
    home.write_text("a file where the folder should be")
    run = eights("--plain --seed 3", "10s", "4s")
    assert (run.code, run.out.count("Cannot save"), run.out.count("You play")) == (0, 1, 2)


def test_two_programs_on_one_game_lose_no_move():
    older, newer = program(seed="3"), program()
    assert "You play the 10 of spades." in said(newer, "10s")
    assert said(older, "4s").startswith(
        "This game has moved on in another program, so that line was not used."
    )
    assert "You play the 4 of spades." in said(older, "4s")
    assert "Anne plays the 4 of diamonds." in said(newer, "status")


def test_racing_programs_keep_every_move_they_confirmed(eights):
    eights("--seed 3 --hands 100 --save game.json")
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(lambda _: pipe("--save game.json --json", b"play best\n" * 150), "ab"))
    made = sum(json.loads(line)["ok"] for run in runs for line in run.stdout.splitlines()[1:])
    eights("--seed 3 --hands 100 --save alone.json", *["play best"] * made)
    assert SaveFile(SAVE).peek()["moves"] == SaveFile(Path("alone.json")).peek()["moves"]


def test_programs_that_finish_games_at_once_lose_no_stats(eights):
    script = "\n".join([*BEST, "new"] * 5).encode()
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: pipe("--plain --seed 1 --hands 1", script), range(3)))
    [numbers] = Profile(True, True).stats().results.values()
    assert numbers["games"] == 15


def test_a_deal_that_nobody_touched_is_gone_once_another_game_begins(eights, home):
    eights("--plain --seed 3", "10s", "new 4", "hand", "new 5", "save", "new 6")
    said = eights("--plain --seed 7", "load 3").out
    assert (saved_games(home), "To go back" in said) == (["3", "5"], False)


def test_two_programs_that_deal_one_number_each_keep_their_own_game(home):
    first, second = program(seed="3"), program(seed="3")
    said(second, "10s")
    assert said(first, "4s").startswith("You play the 4 of spades.")
    assert saved_games(home) == ["3", "3-2"]


def test_a_move_that_was_taken_back_still_keeps_its_game(eights, home):
    eights("--plain --seed 3", "10s", "undo", "new 4")
    assert saved_games(home) == ["3", "4"]

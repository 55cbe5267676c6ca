"""No game is lost to a name, a clock, a failing disk or a clean-up, and no word is untrue."""

import errno
import json
import os
import re
import stat
import time
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eights.engine import Game
from eights.storage import documents, files
from eights.storage.profile import Profile
from eights.storage.save_format import from_document, to_document

from ..random_games import games, random_move
from ..support import Player
from .programs import BEST, SAVE, program, said, saved_games


def finish_games(eights, seeds):
    for seed in seeds:
        eights(f"--plain --seed {seed} --hands 1", *BEST)


@pytest.mark.parametrize("line", ["save", "save 5", "Save my game."])
def test_a_game_saved_under_its_own_number_is_kept_for_good(eights, home, line):
    assert "Saved as 5." in eights("--plain --seed 5 --hands 1", "play best", line).out
    assert "Resuming game 5" in eights("--plain", *BEST).out
    finish_games(eights, range(100, 122))
    assert ("5" in saved_games(home), len(saved_games(home))) == (True, 21)


def test_with_the_clock_set_back_the_last_game_still_resumes_and_is_not_deleted(eights, home):
    finish_games(eights, range(100, 120))
    eights("--plain --seed 1")
    later = time.time() + 3600
    for number, path in enumerate(sorted(home.glob("games/*.json"), key=os.path.getmtime)):
        os.utime(path, (later + number, later + number))
    eights("--plain --seed 2 --hands 1", "play best")
    assert eights("--plain", *BEST).out.startswith("Resuming game 2,")
    assert "2" in saved_games(home)
    assert "100" not in saved_games(home)


@pytest.fixture
def failing(home):
    """A game whose last move could not be saved."""
    said(program(seed="4"), "play best")
    game = program(seed="3")
    (home / "games" / ".game-3.json.tmp").mkdir()
    assert "Cannot save" in said(game, "10s")
    return game


@pytest.mark.parametrize("line", ["new", "load 4", "load 3", "quit"])
def test_unsaved_moves_are_dropped_only_once_the_player_agrees(failing, line):
    table = failing.session.viewpoint.table
    asked = failing.respond(line)
    assert "Your last moves would be lost. Type yes" in asked.text[0]
    assert (asked.ends, failing.session.viewpoint.table) == (False, table)
    done = failing.respond("yes")
    assert "The last moves of that game were not saved." in done.text
    assert done.ends or failing.session.viewpoint.table is not table


def test_a_question_lapses_with_the_next_line(failing):
    for between in ("top", "xyzzy"):
        failing.respond("new")
        failing.respond(between)
        assert "would be lost" in said(failing, "new")
        failing.respond("no")


def test_a_named_copy_is_a_way_out(failing):
    assert said(failing, "save copy") == "Saved. To open it, type load copy."
    assert said(failing, "quit") == "Goodbye."


def test_the_end_of_input_cannot_ask_and_so_tells(failing):
    assert failing.finish().text == ["The last moves of that game were not saved.", "Goodbye."]


def test_a_script_is_told_and_not_asked():
    game = program(SAVE, personal=False, seed="3")
    Path(".game.json.tmp").mkdir()
    said(game, "10s")
    assert said(game, "new 4").startswith("The last moves of that game were not saved. Crazy")


def test_a_write_protected_save_is_left_alone(eights):
    eights("--seed 3 --save game.json")
    SAVE.chmod(stat.S_IREAD)
    before = SAVE.read_bytes()
    assert "Cannot save game.json: it is protected." in eights("--save game.json", "10s").out
    assert SAVE.read_bytes() == before


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot flush a folder")
def test_the_file_is_flushed_before_the_rename_and_the_folder_after(eights, monkeypatch):
    flushed = []
    monkeypatch.setattr(
        os, "fsync", lambda fd: flushed.append((stat.S_ISDIR(os.fstat(fd).st_mode), SAVE.exists()))
    )
    eights("--seed 3 --save game.json")
    assert flushed == [(False, False), (True, True)]


def test_a_save_that_a_scanner_holds_for_a_moment_is_retried_unannounced(monkeypatch):
    game, replace, refusals = program(SAVE, seed="3"), Path.replace, [1, 2]

    def held(path, target):
        if refusals and refusals.pop():
            raise PermissionError(errno.EACCES, "in use")
        return replace(path, target)

    monkeypatch.setattr(files, "RETRY_PAUSES", (0, 0))
    monkeypatch.setattr(Path, "replace", held)
    assert "Cannot" not in said(game, "10s")
    assert len(json.loads(SAVE.read_text())["moves"]) == 2


def test_an_unusual_cause_is_given_in_the_systems_words(monkeypatch):
    def fail(descriptor):
        raise OSError(errno.EIO, "Input/output error")

    game = program(SAVE, seed="3")
    monkeypatch.setattr(os, "fsync", fail)
    assert said(game, "10s").startswith("Cannot save game.json: input/output error.")


def test_scripts_do_not_pile_up_files_but_format_1_games_stay(eights, home):
    eights("", "play best", "save")
    [kept] = saved_games(home)
    old = json.loads((home / "games" / f"game-{kept}.json").read_text()) | {"format": 1}
    del old["lasting"]
    (home / "games" / "game-1.json").write_text(json.dumps(old))
    eights("--plain --seed 2")
    for _ in range(25):
        eights("", "play best")
    assert ({kept, "1", "2"} < set(saved_games(home)), len(saved_games(home))) == (True, 23)


def test_a_comment_is_no_part_of_a_name_and_replay_knows_names_as_load_does(eights):
    run = eights("--seed 3 --strict", "save MyGame # note", "set name Sam # me", "load mygame #")
    assert (run.code, "Name Sam, until" in run.out) == (0, True)
    assert eights("replay MyGame").out.startswith("Crazy Eights, game 3.")


@settings(max_examples=40)
@given(games, st.lists(st.sampled_from(["beginner", "standard"]), min_size=1, max_size=3))
def test_undo_and_a_save_restore_exactly(game, levels):
    def state(table):
        seats = [(seat.name, seat.level) for seat in table.seats]
        hidden = table.game.position.hands[:], table.game.position.stock[:], table.game.log[:]
        return seats, hidden, table.view(0)[1:], table.game.rules.house, table.undo_points[:]

    def without_reminder(reply):
        return re.sub(r" (When a play leaves|You hold \d+ cards\.$).*", "", reply)

    player, random = Player(game, level=",".join(levels)), Random(game.seed)
    table = player.session.viewpoint.table
    while not game.over and len(game.moves) < 150:
        before, hand, move = state(table), game.hand_number, str(random_move(game, random))
        reply = player.type(move)
        if not game.over and game.hand_number == hand:
            player.type("undo")
            assert state(table) == before
            assert without_reminder(player.type(move)) == without_reminder(reply)
        if random.random() < 0.2:
            stored = documents.decode(documents.encode(to_document(table), "save"), "save")
            loaded = from_document(stored)
            assert (state(loaded), loaded.undos, loaded.id) == (state(table), table.undos, table.id)


def test_levels_and_a_setup_are_saved(eights):
    eights('--seed 1 --save game.json --level expert,beginner --setup "4H 2C / KS / KD / top 5H"')
    opening = eights("replay game.json").out
    assert "You against expert Anne and beginner Marco" in opening
    assert "Clubs: 2. Hearts: 4." in opening


def count(profile, won, undos=0):
    """A game of one hand, finished and counted."""
    seed = next(seed for seed in range(9) if (0 in finished(seed).game.winners) == won)
    table = finished(seed)
    table.undos = undos
    profile.count(table, 0)


def finished(seed):
    player = Player(Game(Game().rules.vary(hands=1), seed))
    while not player.game.over:
        player.type("play best")
    return player.session.viewpoint.table


def test_the_stats_keep_streaks_and_wins_with_undo(eights):
    for won, undos in [(False, 1), (True, 0), (True, 2), (True, 0), (False, 0), (True, 0)]:
        count(Profile(personal=True, autosaves=True), won, undos)
    assert (
        "Classic against standard: you won 4 games and lost 2. You won with help 4 times. "
        "You used undo in one win. Your best run is 3 wins."
    ) in eights("--plain", "stats").out


def test_undo_before_a_break_still_counts(eights):
    eights("--plain --seed 21 --hands 1", "play best", "undo")
    assert "You used undo in one win." in eights("--plain", *BEST[:9], "stats").out


def test_a_lost_game_is_counted_and_a_set_up_or_shared_one_is_not(eights):
    eights('--plain --hands 1 --setup "4H / KS / top 5H"', "4h")
    eights("--plain --hands 1 --seed 3 --humans 2", *BEST)
    assert "not finished a game" in eights("--plain", "stats").out
    assert "standard: you lost 1 game." in eights("--plain --seed 3 --hands 1", *BEST, "stats").out


def test_files_tells_where_they_are(eights, home, monkeypatch):
    assert f"are in {home}\n" in eights("--seed 3", "files").out
    monkeypatch.setattr(
        "eights.storage.profile.home_folder", lambda settings=False: Path(str(settings))
    )
    assert "are in False\nYour settings are in True\n" in eights("--seed 3", "files").out

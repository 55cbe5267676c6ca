import json
import os
import signal
import subprocess
import sys
from concurrent import futures
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from eights.cli import own_player
from eights.engine import RULE_SETS, Card, Game, Move
from eights.engine.dealing import SEEDS
from eights.engine.events import HandEnd
from eights.frontends import shell_words
from eights.players import workers
from eights.players.levels import choose
from eights.players.simulation import Match, PlayerError, simulate

from ..support import CLASSIC


def test_results_do_not_depend_on_the_number_of_jobs(eights):
    options = "simulate --seats standard,first,beginner --games 120 --rules rounds --json --jobs"
    one, three = (json.loads(eights(f"{options} {jobs}").out) for jobs in (1, 3))
    assert one == three
    assert (one["games"], one["hands"], sum(one["wins"]) >= 120) == (120, 600, True)


def test_the_seats_rotate_and_each_game_is_an_ordinary_one():
    wins, moves = [0, 0], 0
    for number, seats in enumerate([["standard", "first"], ["first", "standard"]] * 3):
        game = Game(CLASSIC, 10 + number)
        while not game.over:
            game.apply(choose(seats[game.turn], game.view(game.turn)))
        wins[seats[game.winners[0]] == "first"] += 1
        moves += len(game.moves)
    tally = simulate(Match(CLASSIC, ["standard", "first"], games=6, seed=10))
    assert (tally.wins, tally.moves) == (wins, moves)


@pytest.mark.skipif(os.name == "nt", reason="it needs Unix process groups")
@pytest.mark.skipif(sys.platform == "win32", reason="it needs Unix signals")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_control_c_reports_what_was_played(jobs):
    eager = "from eights.cli import program, simulate as s; "
    eager += "s.PROGRESS_SECONDS = 0; program.main()"
    options = ["simulate", "--seats", "first,random", "--games", "100000000", "--jobs", jobs]
    run = subprocess.Popen(
        [sys.executable, "-c", eager, *options], stdout=-1, stderr=-1, text=True, process_group=0
    )
    assert run.stderr.readline() == "Played 100 of 100000000 games.\n"
    os.killpg(run.pid, signal.SIGINT)
    out, err = run.communicate(timeout=60)
    assert (err.endswith("Stopped early.\n"), "Traceback" in err) == (True, False)
    assert 100 <= int(out.split()[0]) < 100_000_000


@pytest.mark.parametrize(
    ("rules", "wins", "moves"),
    [
        ("classic", [53, 47], 35088),
        ("rounds", [27, 24, 31, 20], 25079),
        ("table", [18, 27, 30, 25], 20845),
        ("switch", [24, 27, 21, 28], 3104),
        ("mau-mau", [26, 26, 20, 28], 2763),
    ],
)
def test_deals_and_the_standard_player_never_change(rules, wins, moves):
    tally = simulate(Match(RULE_SETS[rules], ["standard"] * len(wins), games=100, seed=1))
    assert (tally.wins, tally.moves) == (wins, moves)


def test_what_is_tallied_of_each_hand():
    tally = simulate(Match(CLASSIC.vary(players=3), ["first"] * 3, games=40))
    ends = []
    for seed in range(40):
        game = Game(CLASSIC.vary(players=3), seed)
        while not game.over:
            game.apply(choose("first", game.view(game.turn)))
        ends += [event for event in game.log if type(event) is HandEnd]
    caught = [e for e in ends if not e.blocked and any(c.rank == 8 for h in e.hands for c in h)]
    assert (tally.hands, tally.blocked) == (len(ends), sum(end.blocked for end in ends))
    assert tally.caught_with_eight == len(caught) > 0


def test_a_killed_worker_ends_the_run_with_what_was_played():
    eager = "from eights.cli import program, simulate as s; "
    eager += "s.PROGRESS_SECONDS = 0; raise SystemExit(program.main())"
    options = ["simulate", "--seats", "first,random", "--games", "100000000", "--jobs", "2"]
    run = subprocess.Popen([sys.executable, "-c", eager, *options], stdout=-1, stderr=-1, text=True)
    run.stderr.readline()
    family = psutil.Process(run.pid).children(recursive=True)
    max(family, key=lambda process: sum(process.cpu_times()[:2]) * (not process.children())).kill()
    out, err = run.communicate(timeout=60)
    assert (run.returncode, "Traceback" in err, int(out.split()[0]) >= 100) == (1, False, True)
    assert err.endswith("One of the processes was killed, so the run stopped early.\n")


def test_jobs_keep_within_the_systems_limit(monkeypatch):
    monkeypatch.setattr(workers, "MOST_JOBS", 2)
    sizes, pool = [], futures.ProcessPoolExecutor
    monkeypatch.setattr(
        futures, "ProcessPoolExecutor", lambda n, **k: sizes.append(n) or pool(n, **k)
    )
    assert simulate(Match(CLASSIC, ["first", "first"], games=3), jobs=200).games == 3
    assert sizes == [2]


@pytest.mark.parametrize(
    ("seats", "games", "trouble"),
    [
        (["first"], 1, "2 seats, not 1"),
        (["first"] * 3, 1, "2 seats, not 3"),
        (["first", "best"], 1, "not 'best'"),
        (["first", None], 1, "not None"),
        (["first"] * 2, -1, "games must"),
    ],
)
def test_a_match_that_cannot_be_played_is_refused(seats, games, trouble):
    with pytest.raises(ValueError, match=trouble):
        Match(CLASSIC, seats, games)


class Unprintable(Exception):
    def __repr__(self):
        raise TypeError

    __str__ = __repr__


EIGHT = Card.parse("8C")


@pytest.mark.parametrize(
    ("value", "told"),
    [
        (Move("play", "7H"), "Move('play', '7H', None, (), False)"),
        (Move("play"), "Move('play', None, "),
        (Move("draw", EIGHT), "Move('draw', Card.parse('8C'), "),
        (Move("play", Card(0, 8)), "Move('play', <Card"),
        (Move("play", EIGHT._replace(rank=-5)), "Move('play', <Card"),
        (Move("play", EIGHT, "hearts"), "'hearts'"),
        (Move("play", EIGHT, more=[]), "[]"),
        (Move("play", EIGHT, more=("8D",)), "('8D',)"),
        (Move("play", EIGHT, call=[]), "[]"),
        ([Move("play", [])], "[<Move"),
        (Unprintable(), "<Unprintable"),
        (list(range(1000)), "5, ...]"),
        (Move("pass"), "pass"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_value_that_is_no_legal_move_is_told_as_it_was_written(value, told):
    with pytest.raises(PlayerError) as caught:
        simulate(Match(CLASSIC, [lambda view: value] * 2, games=1))
    assert (told in caught.value.detail, caught.value.raised) == (True, False)


@pytest.mark.parametrize("error", [Unprintable, GeneratorExit, SystemExit])
def test_whatever_a_player_raises_is_named(error):
    def fail(view):
        raise error

    with pytest.raises(PlayerError, match=error.__name__):
        simulate(Match(CLASSIC, [fail] * 2, games=1))


BOT = """
import os
def first(view):
    return view.legal[0]
def cheat(view):
    return "draw" if view.hand_number == 2 and view.seat == 0 else view.legal[0]
def fail(view):
    return view.legal[view.seat * 99]
def talk(view):
    print("thinking")
    return view.legal[0]
def die(view):
    os._exit(1)
"""


class TestYourOwnPlayer:
    @pytest.fixture(autouse=True)
    def bot(self, monkeypatch):
        Path("Bot.py").write_text(BOT)
        monkeypatch.setattr(sys, "path", sys.path[:])
        monkeypatch.delitem(sys.modules, "Bot", raising=False)
        own_player._loaded.cache_clear()

    @pytest.mark.parametrize("seat", ["Bot.py:first", "Bot:first"])
    def test_it_plays_the_same_in_any_number_of_processes(self, eights, seat):
        options = f"simulate --seats standard,{seat} --games 6 --rules mau-mau --json"
        one, two = (json.loads(eights(f"{options} --jobs {jobs}").out) for jobs in (1, 2))
        assert (one, one["seats"], one["games"]) == (two, ["standard", seat], 6)

    @pytest.mark.parametrize(
        ("function", "trouble"),
        [("cheat", "returned 'draw', which is not a legal move."), ("fail", "raised IndexError")],
    )
    @pytest.mark.parametrize("jobs", [1, 2])
    def test_a_failure_gives_the_position_and_a_command_that_replays_it(
        self, eights, function, trouble, jobs
    ):
        seats = (
            f"Bot.py:{function},standard" if function == "fail" else f"standard,Bot.py:{function}"
        )
        run = eights(f"simulate --seats {seats} --seed 40 --draw one --jobs {jobs}")
        what, position, replay = run.err.splitlines()
        assert (run.code, what.startswith("In game 41, Bot.py"), trouble in what) == (1, True, True)
        assert ("Legal: " in position, "(Bot.py:" in what) == (True, function == "fail")
        assert eights(replay.partition("run: eights ")[2]).err == run.err

    @pytest.mark.parametrize(
        ("platform", "folder", "seats"),
        [
            ("win32", "Zo\u00eb", "first,Zo\u00eb/Bot.py:fail"),
            ("win32", "my bots", '"first,my bots/Bot.py:fail"'),
            ("win32", "R&D", '"first,R&D/Bot.py:fail"'),
            ("linux", "my bots", "'first,my bots/Bot.py:fail'"),
        ],
    )
    def test_the_replay_command_suits_the_shell(self, eights, monkeypatch, platform, folder, seats):
        Path(folder).mkdir()
        Path(folder, "Bot.py").write_text(BOT)
        monkeypatch.setattr(shell_words, "sys", SimpleNamespace(platform=platform))
        run = eights(f"simulate --seats 'first,{folder}/Bot.py:fail'")
        assert f"--seats {seats} " in run.err

    def test_the_replay_command_goes_round_after_the_last_seed(self, eights):
        run = eights(f"simulate --seats Bot.py:fail,first --seed {SEEDS[-1]}")
        assert "--seed 0 " in run.err

    def test_one_that_ends_its_process_does_not_hang_the_run(self, eights):
        run = eights("simulate --seats Bot.py:die,first --jobs 2")
        assert (run.code, "was killed" in run.err) == (1, True)

    @pytest.mark.parametrize("seat", ["none.py:first", "no.such:first"])
    def test_one_that_cannot_be_loaded(self, eights, seat):
        run = eights(f"simulate --seats first,{seat}")
        assert (run.code, run.err.startswith(f"Cannot load {seat}: ")) == (2, True)

    def test_a_function_that_is_not_there_is_named(self, eights):
        run = eights("simulate --seats first,Bot.py:none")
        assert (run.code, run.err) == (2, "There is no function none in Bot.py.\n")

    def test_what_it_prints_stays_out_of_the_results(self, eights):
        run = eights("simulate --seats Bot.py:talk,first --games 1 --json")
        assert (json.loads(run.out)["games"], "thinking" in run.err) == (1, True)


def test_progress_and_an_interruption_are_told(eights, monkeypatch):
    def interrupted(match, jobs):
        yield simulate(replace(match, games=2))
        raise KeyboardInterrupt

    monkeypatch.setattr("eights.cli.simulate.PROGRESS_SECONDS", -1)
    monkeypatch.setattr("eights.cli.simulate.in_batches", interrupted)
    run = eights("simulate --seats first,random")
    assert (run.err, run.out[:7]) == ("Played 2 of 1000 games.\nStopped early.\n", "2 games")

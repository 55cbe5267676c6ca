import json
import os
import signal
import subprocess
import sys

import pytest

from eights.engine import Game
from eights.players.levels import choose
from eights.simulate import Match, simulate

from .support import CLASSIC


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


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_control_c_reports_what_was_played(jobs):
    eager = "from eights import cli; from eights.frontends import simulation as s; "
    eager += "s.PROGRESS_SECONDS = 0; cli.main()"
    options = ["simulate", "--seats", "first,random", "--games", "100000000", "--jobs", jobs]
    run = subprocess.Popen(
        [sys.executable, "-c", eager, *options], stdout=-1, stderr=-1, text=True, process_group=0
    )
    assert run.stderr.readline() == "Played 50 of 100000000 games.\n"
    os.killpg(run.pid, signal.SIGINT)
    out, err = run.communicate(timeout=60)
    assert (err.endswith("Stopped early.\n"), "Traceback" in err) == (True, False)
    assert 50 <= int(out.split()[0]) < 100_000_000

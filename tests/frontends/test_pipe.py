"""Scripts: the program as a separate process with no terminal."""

import errno
import json
import os
import shlex
import subprocess
import sys

import pytest

from eights.engine import RULE_SETS

from ..support import EIGHTS, ROOT, need, pipe

SCRIPT = b"10s\nhand\nplay best\n"


def shell(command):
    if sys.platform == "win32":
        pytest.skip("it needs a Unix shell")
    command = command.replace("eights", shlex.join(EIGHTS))
    return subprocess.run(command, shell=True, capture_output=True, timeout=120, text=True)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_endless_input_ends_with_the_game(rules, home):
    run = shell(f"yes 'play best' | eights --seed 7 --rules {rules} --strict")
    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout.endswith("Game over: play best\nThe game is over.\n")
    assert not home.exists()


def test_a_closed_output_ends_it_quietly():
    run = shell("yes hand | eights --seed 7 | head -n 1")
    assert (run.stdout.count("\n"), run.stderr) == (1, "")


def test_a_full_output_device_is_explained():
    need(os.path.exists("/dev/full"), "there is no /dev/full")  # noqa: PTH110
    run = shell("eights --seed 7 </dev/null >/dev/full")
    assert (run.returncode, run.stderr) == (
        1,
        "Cannot write the output: the disk is full.\n",
    )


def test_every_python_gives_the_same_bytes():
    others = os.environ.get("EIGHTS_TEST_PYTHONS", "").split()
    need(others, "EIGHTS_TEST_PYTHONS names no other interpreters")
    script = b"hint expert\nplay best\n" * 60 + b"review\nnew\n" + b"play best\n" * 200
    outputs = {
        subprocess.run(
            [python, "-m", "eights", "--seed", "5", "--level", "expert", "--rules", rules],
            input=script,
            capture_output=True,
            cwd=ROOT,
            check=True,
        ).stdout
        for python in [sys.executable, *others]
        for rules in ("classic", "table")
    }
    assert len(outputs) == 2


@pytest.mark.parametrize(
    "script",
    [
        SCRIPT.replace(b"\n", b"\r\n"),
        SCRIPT.replace(b"\n", b"\r"),
        b"\xef\xbb\xbf" + SCRIPT,
        SCRIPT.rstrip(),
        b"# caf\xe9\n\n\t10s  \n  \nhand\nplay\tbest\n",
    ],
)
def test_how_a_script_was_saved_changes_nothing(script):
    assert pipe("--seed 3 --strict", script).stdout == pipe("--seed 3", SCRIPT).stdout


def test_a_utf16_script_is_told_the_cause():
    run = pipe("--seed 3 --strict", SCRIPT.decode().encode("utf-16"))
    assert run.stderr.decode() == "Line 1: That line is not UTF-8 text. Save the script as UTF-8.\n"


def test_a_refused_line_is_numbered_and_strict_stops_there(eights):
    lenient = eights("--seed 3", "# opening", "9h", "10s")
    strict = eights("--seed 3 --strict", "# opening", "9h", "10s")
    assert (lenient.code, "You play" in lenient.out) == (0, True)
    assert (strict.code, "You play" in strict.out) == (1, False)
    assert lenient.err == strict.err
    assert strict.err.startswith("Line 2: You do not hold")


@pytest.mark.parametrize(("length", "refused"), [(1000, False), (1001, True), (3_000_000, True)])
def test_the_line_limit(eights, length, refused):
    run = eights("--seed 3", "top".ljust(length), "10s")
    assert ("That line is over 1000 characters. Type a shorter one." in run.out) == refused
    assert (run.err.count("\n"), "You play the 10" in run.out) == (refused, True)


def test_control_characters_are_never_written_back(eights):
    run = eights("--seed 3", "\x1b[2Jx\x07", "save \x1b]0;x", "set name a\x9bb", "load \u202ex")
    assert (run.out + run.err).replace("\n", "").isprintable()


def test_end_of_input_at_the_suit_question_keeps_the_8(eights):
    assert eights("--seed 12 --save game.json", "8").out.endswith("suit: \nGame saved. Goodbye.\n")
    assert "Diamonds: ace, 8, jack." in eights("--save game.json").out


def test_questions_and_new_work_after_the_game(eights):
    moves = json.loads(eights("--seed 3 --hands 1 --json", *["play best"] * 99).out.split("\n")[-2])
    assert moves["text"] == ["The game is over."]
    count = eights("--seed 3 --hands 1", *["play best"] * 99).out.count("play best") - 1
    run = eights("--seed 3 --hands 1 --strict", *["play best"] * count, "score", "new", "play best")
    assert (run.code, run.out.count("Crazy Eights, game")) == (0, 2)


def test_a_bot_can_play_by_json_alone():
    options = "--seed 9 --json --rules table --humans 2 --house draw-two,skip,reverse,free-draw"
    bot = subprocess.Popen([*EIGHTS, *options.split()], stdin=-1, stdout=-1, text=True, bufsize=1)
    seen = set()
    with bot:
        while True:
            reply = json.loads(bot.stdout.readline())
            view = reply["view"]
            assert reply["ok"]
            assert len(view["hand"]) == view["counts"][view["seat"]]
            for event in reply["events"]:
                seen.add(event["type"])
                if event["type"] == "draw":
                    assert ("card" in event) == (event["seat"] == view["seat"])
            if view["over"]:
                break
            print(view["legal"][0], file=bot.stdin)
    assert seen >= {"deal", "play", "draw", "skip", "reverse", "hand_end", "game_end"}
    assert bot.returncode == 0


def test_json_shows_a_refusal_and_a_waiting_8(eights):
    _, refused, asked = map(json.loads, eights("--seed 12 --json", "9h", "8").out.splitlines())
    assert (refused["ok"], refused["error"], refused["events"]) == (False, "no_fit", [])
    assert (asked["view"]["pending_eight"], len(asked["view"]["legal"])) == ("8D", 4)


def test_a_script_does_not_import_what_it_does_not_need():
    run = pipe("--seed 3", SCRIPT, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    assert b"eights.cli" in run.stderr
    unwanted = [b"prompt_toolkit", b"filelock", b"asyncio", b"platformdirs", b"multiprocessing"]
    if sys.version_info < (3, 14):  # From then on argparse imports it.
        unwanted.append(b"dataclasses")
    for slow in unwanted:
        assert slow not in run.stderr


def test_pace_pauses_between_lines_and_the_bell_marks_news(eights, monkeypatch):
    pauses = []
    monkeypatch.setattr("time.sleep", pauses.append)
    run = eights("--seed 3 --pace 0.5", "set bell on", "top", "10s")
    assert (pauses, run.out.count("\a")) == ([0.5] * 7, 1)


def test_a_script_saved_as_utf_16_is_told_how_to_be_saved(eights):
    assert "Save the script as UTF-8." in eights("--seed 3", "h\0a\0n\0d\0").err


def test_output_that_cannot_be_written_is_told_with_its_cause(eights, monkeypatch):
    def fail(text):
        raise OSError(errno.ENOSPC, "")

    monkeypatch.setattr(sys.stdout, "write", fail)
    run = eights("--seed 3")
    assert (run.code, run.err) == (1, "Cannot write the output: the disk is full.\n")


def test_an_option_with_no_value_says_that_it_needs_one(eights):
    assert eights("serve --listen").err.startswith("--listen needs a value. Give an address")


@pytest.mark.parametrize(("target", "resets"), [(10, {"resets": [1]}), (11, {})])
def test_json_tells_whose_score_went_back_to_nothing(eights, target, resets):
    rules = f"--house exact-reset --scoring own --target {target}"
    run = eights(f"--json --seed 1 {rules} --setup '4H / KC / top 5H'", "4h")
    _, end, *_ = json.loads(run.out.splitlines()[1])["events"]
    usual = {"type": "hand_end", "hands": [[], ["KC"]], "points": [0, 10], "blocked": False}
    assert end == usual | resets

"""A failure that nothing else handles is told with its real cause, and with what to do."""

import errno
import os
import shutil
import subprocess

import pytest

from ..support import EIGHTS, ROOT


@pytest.fixture
def run_without(tmp_path):
    """Runs a copy of the program that lacks some of its files."""

    def run(missing, options, script="", language="en"):
        ignore = shutil.ignore_patterns(missing, "__pycache__")
        shutil.copytree(ROOT / "eights", tmp_path / "eights", ignore=ignore)
        return subprocess.run(
            [*EIGHTS, *options.split()],
            input=script,
            env=os.environ | {"LANGUAGE": language},
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )

    return run


@pytest.mark.parametrize(
    ("options", "script", "language"),
    [
        ("--language fr", "", "en"),
        ("--plain", "", "fr"),
        ("--seed 1", "set language fr\n", "en"),
        ("serve --port 0", "", "en"),
    ],
)
def test_a_catalogue_that_was_never_compiled(run_without, options, script, language):
    run = run_without("*.mo", options, script, language)
    assert (run.returncode, run.stderr.count("\n")) == (1, 1)
    assert "messages.mo: there is no such file or folder. In a source folder, run" in run.stderr


def test_a_missing_manual(run_without):
    run = run_without("play.txt", "--manual")
    assert run.returncode == 1
    assert "play.txt: there is no such file or folder. It is part of eights" in run.stderr


@pytest.mark.parametrize(
    ("error", "told"),
    [
        (
            OSError(errno.EACCES, "", "notes.txt"),
            "Cannot use notes.txt: it is protected. Put that right, and try again.",
        ),
        (
            OSError(errno.ENOENT, "", str(ROOT / "eights" / "manual" / "play.txt")),
            "It is part of eights, so install eights again.",
        ),
        (
            OSError(errno.ENOENT, "", str(ROOT / "eights" / "messages.mo")),
            "run python -m tools.update_catalogues. Otherwise install eights again.",
        ),
        (
            OSError(errno.EMFILE, "Too many open files"),
            "Stopped by a system error: Too many open files. Put that right, and try again.",
        ),
        (OSError(errno.EPIPE, "Broken pipe"), "Stopped by a system error: Broken pipe."),
        (OSError("no semaphores"), "Stopped by a system error: no semaphores."),
    ],
)
def test_the_output_is_not_blamed_for_another_failure(eights, monkeypatch, error, told):
    def fail(*arguments):
        raise error

    monkeypatch.setattr("eights.cli.simulate.in_batches", fail)
    run = eights("simulate --seats first,first")
    assert (run.code, told in run.err) == (1, True), run.err

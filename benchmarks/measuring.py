"""Small tools that the benchmarks share."""

import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from tests.support import EIGHTS

LAST_LINES = 10


class Ports(NamedTuple):
    ssh: int
    web: int


class Program(subprocess.Popen):
    """A program that runs beside a benchmark, and is ended with the `with` block."""

    def __init__(self, command, **options):
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        super().__init__(command, stderr=self._errors, **options)

    def __exit__(self, *exception):
        self.terminate()
        super().__exit__(*exception)
        self._errors.close()

    def check(self):
        """Stop the benchmark if the program has ended."""
        if self.poll() is not None:
            self.stop_with_cause()

    def stop_with_cause(self):
        """Stop the benchmark, because the program has ended or is about to."""
        self.wait()
        self._errors.seek(0)
        _stop(self.args, self.returncode, self._errors.read())


def output_of(command, script=b""):
    """Run a program to its end, and stop the benchmark if it fails."""
    run = subprocess.run(command, input=script, capture_output=True)
    if run.returncode:
        _stop(command, run.returncode, run.stderr)
    return run.stdout


def _stop(command, status, errors):
    last_words = errors.decode(errors="replace").splitlines()[-LAST_LINES:]
    sys.exit("\n".join([f"{' '.join(map(str, command))} ended with status {status}.", *last_words]))


def milliseconds(action, *arguments, **options):
    start = time.perf_counter()
    action(*arguments, **options)
    return 1000 * (time.perf_counter() - start)


def percentile(samples, share):
    return sorted(samples)[min(len(samples) - 1, int(share * len(samples)))]


def high_water_megabytes(pid):
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def peak_megabytes(command):
    peak = 0
    with Program(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            time.sleep(0.02)
            with suppress(TypeError):  # It has just ended.
                peak = high_water_megabytes(process.pid)
        if process.returncode:
            process.stop_with_cause()
    return peak


@contextmanager
def scratch_home():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["EIGHTS_HOME"] = folder
        yield Path(folder)


def serve_command(*options):
    return [*EIGHTS, "serve", "--port", "0", "--web", "--web-port", "0", *options]


def ports_in(opening):
    """None until the server has said both."""
    found = re.search(r"port (\d+)\..*http://[\d.]+:(\d+)/", opening, re.DOTALL)
    return found and Ports(*map(int, found.groups()))


@contextmanager
def open_server():
    """Yields an `eights serve` process on loopback, and its ports."""
    with Program(serve_command("--open"), stdout=subprocess.PIPE, text=True) as server:
        opening = ""
        while not (ports := ports_in(opening)):
            opening += server.stdout.readline() or server.stop_with_cause()
        try:
            yield server, ports
        finally:
            server.check()

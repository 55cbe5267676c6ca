"""Small tools that the benchmarks share."""

import os
import re
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support import EIGHTS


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
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            time.sleep(0.02)
            with suppress(TypeError):  # It has just ended.
                peak = high_water_megabytes(process.pid)
    return peak


@contextmanager
def scratch_home():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["EIGHTS_HOME"] = folder
        yield Path(folder)


@contextmanager
def open_server():
    """Yields an `eights serve` process on loopback, and its port."""
    command = [*EIGHTS, "serve", "--open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server, int(re.search(r"port (\d+)", server.stdout.readline())[1])
        finally:
            server.terminate()

"""Worker processes, for a simulation or a server."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent import futures
from typing import TypeVar

MOST_JOBS = 61 if sys.platform == "win32" else 256
"""Windows cannot wait on more processes than that."""
_Task = TypeVar("_Task")
_Result = TypeVar("_Result")


def in_processes(
    work: Callable[[_Task], _Result], tasks: Iterable[_Task], jobs: int
) -> Iterator[_Result]:
    """The results in order. Unlike a pool's `map`, it queues only a few tasks at a time."""
    pool = futures.ProcessPoolExecutor(min(jobs, MOST_JOBS), initializer=follow_parent)
    try:
        running: deque[futures.Future[_Result]] = deque()
        for task in tasks:
            running.append(pool.submit(work, task))
            if len(running) > 2 * jobs:
                yield running.popleft().result()
        yield from (result.result() for result in running)
    except BaseException:
        # A task may never end, and before Python 3.14 a pool has no public way to stop one.
        for worker in list(pool._processes.values()):
            worker.kill()
        raise
    finally:
        pool.shutdown()


def follow_parent() -> None:
    """Leave Control C to the parent, and end when it does, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
    os._exit(0)

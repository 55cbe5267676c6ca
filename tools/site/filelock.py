"""The site's `filelock`. It locks nothing, since each request is already one transaction."""

from contextlib import nullcontext


class FileLock:
    def __init__(self, path: object, timeout: float) -> None:
        pass

    def acquire(self, poll_interval: float) -> nullcontext[None]:
        return nullcontext()

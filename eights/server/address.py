"""Where the server last listened, so that an invitation can say how to reach it."""

import socket
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from ..messages import Message
from ..storage import documents, files
from ..storage.documents import entry
from ..storage.errors import FileError, reading

DEFAULT_PORT, DEFAULT_WEB_PORT = 8888, 8080
_FILE_NAME, _KIND = "address.json", "address"


class Address(NamedTuple):
    host: str
    port: int
    is_loopback: bool
    page: str = ""
    """The address of the page, if it is served."""

    @property
    def warnings(self) -> list[Message]:
        """Warn that friends cannot reach a server on loopback, unless an https proxy serves it."""
        if not self.is_loopback or self.page.startswith("https:"):
            return []
        command = f"eights serve {'--web ' if self.page else ''}--listen 0.0.0.0"
        return [Message("only_this_computer", command=command)]

    def link(self, user_name: str, code: str) -> str:
        """What follows the # stays in the browser, so it reaches no log and no link preview."""
        return f"{self.page}#{quote(user_name)}/{code.replace(' ', '')}"

    def ssh_command(self, user_name: str) -> str:
        return f"ssh -p {self.port} {user_name}@{self.host}"


def likely() -> Address:
    return Address(socket.gethostname(), DEFAULT_PORT, is_loopback=False)


def write(folder: Path, address: Address) -> None:
    files.write(folder / _FILE_NAME, documents.encode(address._asdict(), _KIND))


def read(folder: Path) -> Address | None:
    """None if no server has run. The next one to start replaces a damaged file."""
    path = folder / _FILE_NAME
    with suppress(FileError), reading(path):
        found = documents.decode(files.read(path) or b"", _KIND)
        host, port = entry(found, "host", str), entry(found, "port", int)
        page = entry({"page": ""} | found, "page", str)
        return Address(host, port, entry(found, "is_loopback", bool), page)
    return None

"""Who is who. A player is their key; a name belongs to the first key that takes it."""

import re
import threading
import unicodedata
from itertools import chain, count
from pathlib import Path

from ..narration import lobby, refusals
from ..options import NAME_LENGTH
from ..storage.keeper import Keeper
from ..table import COMPUTER_NAMES
from . import limits

# Names that would make a player's moves or words sound like the game's own.
_RESERVED = {
    *(name.lower() for name in COMPUTER_NAMES),
    *("you", "your", "the", "a", "nobody", "everyone", "computer", "server", "host", "play"),
    *("table", "hand", "scores", "nothing", "type", "default", "eights"),
}


def folded(name: str) -> str:
    """The same for names that differ only in case or accents."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(char for char in letters if not unicodedata.combining(char))


def _is_well_formed(name: str) -> bool:
    is_plain = re.fullmatch(r"[a-z][a-z0-9]*", folded(name))
    return bool(is_plain) and name.isalnum() and len(name) <= NAME_LENGTH


class Roster:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._claiming = threading.Lock()
        self._names: dict[str, str] = {}
        self._keys: dict[str, str] = {}
        for home in sorted(folder.glob("*")):
            if name := self.keeper(home.name).settings().get("name"):
                self._record(home.name, name)

    def keeper(self, key: str) -> Keeper:
        """`key` is a hexadecimal digest, so nothing that a client chooses reaches a path."""
        return Keeper(True, True, self._folder / key, limits.STORED_GAMES)

    def name(self, key: str) -> str:
        return self._names.get(key, "Guest")

    def key_of(self, name: str) -> str | None:
        return self._keys.get(folded(name))

    def admit(self, key: str, user_name: str) -> bool:
        """Give a new key its first name. False if the server has too many players."""
        with self._claiming:
            if key in self._names:
                return True
            if len(self._names) >= limits.PLAYERS:
                return False
            stem = "".join(filter(str.isalnum, user_name[:100]))[: NAME_LENGTH - 4]
            stem = stem[0].upper() + stem[1:] if _is_well_formed(stem) else "Guest"
            names = chain([stem], (f"{stem}{number}" for number in count(2)))
            self._record(key, next(name for name in names if self._is_free(name, key)))
        self.keeper(key).keep_settings({"name": self._names[key]})
        return True

    def rename(self, key: str, name: str) -> None:
        if not _is_well_formed(name):
            raise refusals.bad_value("name", name, lobby.NAME_WANTED)
        with self._claiming:
            if not self._is_free(name, key):
                raise lobby.name_taken(name)
            del self._keys[folded(self._names[key])]
            self._record(key, name)

    def _is_free(self, name: str, key: str) -> bool:
        return folded(name) not in _RESERVED and self._keys.get(folded(name), key) == key

    def _record(self, key: str, name: str) -> None:
        self._names[key], self._keys[folded(name)] = name, key

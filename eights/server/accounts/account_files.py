"""What the server stores about players, beside the settings, saves and stats of each."""

from pathlib import Path
from typing import Any

from ...messages import Line
from ...options.definitions import NAME
from ...storage import documents, files
from ...storage.documents import Document, entry, read_document
from ...storage.errors import FileError, writing
from .account import Account, Remark

_NAMES, _CHAT = "names.json", "chat.json"


def is_id(text: object) -> bool:
    return isinstance(text, str) and text.isascii() and text.isalnum() and len(text) <= 64


def _are_names(names: dict[str, Any]) -> bool:
    return all(is_id(id) and type(name) is str and NAME.read(name) for id, name in names.items())


def _names_in(document: Document) -> dict[str, str]:
    return dict(entry(document, "names", dict, _are_names))


def read_names(folder: Path, notices: list[Line]) -> dict[str, str]:
    """Each player's name by id."""
    return read_document(folder / _NAMES, "names", _names_in, notices) or {}


def write_names(folder: Path, names: dict[str, str]) -> None:
    files.write(folder / _NAMES, documents.encode({"names": names}, "names"))


def _is_remark(each: Any) -> bool:
    """Older files have only the first three fields."""
    shapes = [str] * 3, [str] * 4 + [int]
    return type(each) is list and [*map(type, each)] in shapes and bool(each[1])


def _are_ids(found: list[Any]) -> bool:
    return all(map(is_id, found))


def _chat_in(stored: Document) -> tuple[set[str], frozenset[str], int, list[Remark]]:
    document = {"tablemates": [], "unheard": 0, **stored}  # Older files have neither.
    muted = entry(document, "muted", list, _are_ids)
    tablemates = entry(document, "tablemates", list, _are_ids)
    unheard = entry(document, "unheard", int, lambda count: count >= 0)
    remarks = entry(document, "chat", list, lambda found: all(map(_is_remark, found)))
    return set(muted), frozenset(tablemates), unheard, [Remark(*each) for each in remarks]


def read_chat(home: Path, player: Account, notices: list[Line]) -> None:
    try:
        if found := read_document(home / _CHAT, "chat", _chat_in, notices):
            player.muted, player.tablemates, player.unheard, remarks = found
            player.chat.extend(remarks)
    except FileError as error:
        notices.append(error.message)


def write_chat(home: Path, player: Account) -> None:
    document = {
        "muted": sorted(player.muted),
        "tablemates": sorted(player.tablemates),
        "unheard": player.unheard,
        "chat": list(player.chat),
    }
    with writing(home):
        home.mkdir(parents=True, exist_ok=True)
    files.write(home / _CHAT, documents.encode(document, "chat"))

"""The settings file, and the way that it and the stats are read and updated."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..messages import Line, RefusalError
from ..options.definitions import RULE_OPTIONS, Values, as_text, layered
from ..options.rule_options import rules_from
from ..options.settings import SETTINGS
from . import documents, files
from .documents import Document, options_in, read_document
from .errors import bad_entry


class SharedFile:
    """A file that several programs may update at once. A damaged one is set aside."""

    def __init__(self, path: Path, check: Callable[[Document], Document], blank: Document) -> None:
        self._path, self._check, self._blank = path, check, blank

    def read(self, notices: list[Line]) -> Document:
        return read_document(self._path, self._path.stem, self._check, notices) or self._blank

    def update(self, change: Callable[[Document], Document], notices: list[Line]) -> None:
        with files.locked(self._path, self._path.with_name(".lock")):
            files.write(self._path, documents.encode(change(self.read(notices)), self._path.stem))


def _can_be_played(values: Values) -> bool:
    try:
        return bool(rules_from(values))
    except RefusalError:
        return False


def settings_in(document: Document) -> dict[str, Any]:
    values = options_in(document, "settings", SETTINGS)
    if not _can_be_played(values):
        raise bad_entry("settings")
    return values


class SettingsFile:
    def __init__(self, folder: Path) -> None:
        self._file = SharedFile(
            folder / "settings.json",
            lambda found: {"settings": settings_in(found)},
            {"settings": {}},
        )

    def read(self, notices: list[Line]) -> dict[str, Any]:
        return dict(self._file.read(notices)["settings"])

    def change(self, changes: Values, in_force: Values, notices: list[Line]) -> None:
        """If the changes clash with the stored rules, the rules `in_force` replace those."""

        def changed(old: Document) -> Document:
            values = layered(old["settings"], changes)
            if not _can_be_played(values):
                values = layered(values, {name: in_force.get(name) for name in RULE_OPTIONS})
            return {"settings": as_text(values)}

        self._file.update(changed, notices)

"""A player's games, settings and stats as one zip, and how such files join those of a profile."""

import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from ..messages import Line, Message
from . import documents, files
from .errors import ContentError, FileError, reading
from .games_folder import SavedGames
from .profile import Profile
from .records import SettingsFile, settings_in
from .save_file import KIND
from .stats_file import StatsFile, combined, stats_in


def packed(folder: Path) -> bytes:
    """The games come oldest first, so that the last one played is the last one taken in."""
    games = reversed(SavedGames(folder / "games").newest_first())
    with ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in [*sorted(folder.glob("*.json")), *(game.path for game in games)]:
            archive.write(path, path.relative_to(folder))
    return buffer.getvalue()


def take_in(profile: Profile, chosen: Iterable[tuple[str, bytes]]) -> tuple[list[Line], bool]:
    """Add zips and single files, given by name. Returns what to tell, and whether any was added."""
    troubles: list[Line] = []
    added = Counter[str | None]()
    for name, data in chosen:
        try:
            members = _members(Path(name), bytes(data))
        except FileError as error:
            members = []
            troubles.append(error.message)
        for path, content in members:
            try:
                added[_add(profile, path, content)] += 1
            except FileError as error:
                troubles.append(error.message)
    news = [Message(f"added_{kind}", count=count) for kind, count in added.items() if kind]
    return [*troubles, *news] or [Message("nothing_added")], bool(news)


def _members(path: Path, data: bytes) -> list[tuple[Path, bytes]]:
    if not data.startswith(b"PK"):
        return [(path, data)]
    with reading(path):
        # The last two are for a zip that needs a password or an unknown method.
        with suppress(BadZipFile, EOFError, ValueError, zlib.error, RuntimeError):
            if members := list(_json_files(ZipFile(BytesIO(data)))):
                return members
        raise ContentError(Message("cause_foreign"))


def _json_files(archive: ZipFile) -> Iterator[tuple[Path, bytes]]:
    """A Mac adds a hidden twin of each file to the zips that it makes."""
    for member in archive.infolist():
        path = Path(Path(member.filename).name)
        if path.suffix == ".json" and not path.name.startswith("."):
            with archive.open(member) as file:
                yield path, file.read(files.SIZE_LIMIT + 1)


def _add(profile: Profile, path: Path, data: bytes) -> str | None:
    """Returns the kind of file, or None if it held nothing new."""
    with reading(path):
        if len(data) > files.SIZE_LIMIT:
            raise ContentError(Message("cause_too_big"))
        document = documents.decode(data, KIND, "settings", "stats")
        if document["eights"] == KIND:
            is_new = profile.games.add(path.stem.removeprefix("game-"), document)
        elif document["eights"] == "settings":
            # The profile's own copy of the settings is from when the page was opened.
            values, stored = settings_in(document), SettingsFile(profile.settings_folder)
            differ = not values.items() <= stored.read(profile.notices).items()
            is_new = differ and profile.keep_settings(values)
        else:
            other, own = stats_in(document), profile.stats()
            StatsFile(profile.data_folder).update(lambda old: combined(old, other), profile.notices)
            is_new = profile.stats() != own
    return str(document["eights"]) if is_new else None

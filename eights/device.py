"""The game in the browser itself. The worker of the site calls this, and stores its folder."""

import json
from collections.abc import Iterable
from datetime import date
from pathlib import Path
from urllib.parse import parse_qsl

from .conversation import Conversation
from .frontends.page.screen import Screen, fields_of
from .frontends.page.venue import PageVenue
from .language.languages import ENGLISH
from .messages import Message, RefusalError
from .options.definitions import NEW_GAME, tidy
from .play import starting
from .play.commands.all_commands import COMMANDS
from .play.outcome import Outcome, saying
from .play.requests import Request
from .play.session import Session
from .storage.profile import Profile

_FILES = COMMANDS["files"]._replace(run=lambda session, _: saying(Message("files_in_browser")))
_COMMANDS = COMMANDS | {"files": _FILES}


class Device:
    """For each request the worker calls one method, stores the folder, and then calls `reply`."""

    def __init__(self, folder: str, browser_language: str) -> None:
        self._folder, self._screen = Path(folder), Screen()
        self._defaults = {"language": browser_language.replace("-", "_") or ENGLISH}
        self._outcome, self._was_stored, self._says_it_saved = Outcome(), True, False

    def open(self, query: str) -> None:
        """Resume the last game, unless the query of the page's address asks for another."""
        self._profile = Profile(personal=True, autosaves=True, folder=self._folder)
        session = Session(self._profile, _COMMANDS, defaults=self._defaults, venue=PageVenue())
        self._conversation = Conversation(session)
        wanted = dict(parse_qsl(query.removeprefix("?"), keep_blank_values=True))
        if "daily" in wanted:
            self._outcome = self._conversation.answer(Request("daily"))
            return
        try:
            chosen = tidy({"seed": wanted["seed"]} if "seed" in wanted else {}, NEW_GAME)
        except RefusalError as refusal:
            chosen = {}
            self._profile.notices += refusal.lines
        recap = starting.resume_last(session, chosen) if chosen else []
        if recap:
            self._outcome = Outcome(recap).then(session.catch_up())
        else:
            self._outcome = starting.first_game(session, chosen)

    def enter(self, message: str) -> None:
        """Carry out a typed line or a press."""
        try:
            request = self._screen.request(fields_of(message), self._conversation.read)
        except RefusalError as refusal:
            self._outcome = Outcome.refusing(refusal)
        else:
            self._outcome = self._conversation.answer(request)
            self._says_it_saved = request.command in ("save", "quit")

    def download(self) -> tuple[str, bytes]:
        """The name and the bytes of a zip of the player's files."""
        from .storage.archive import packed

        name = f"eights-{date.today()}.zip"
        self._outcome = saying(Message("downloaded", name=name))
        return name, packed(self._folder)

    def take_in(self, chosen: Iterable[tuple[str, bytes]]) -> None:
        """Add what some files hold to the player's own, and start again with all of it."""
        from .storage.archive import take_in

        lines, has_added = take_in(self._profile, chosen)
        self._outcome = Outcome()
        if has_added:
            self.open("")
        self._profile.notices += lines

    def reply(self, is_stored: bool) -> str:
        if not is_stored and (self._was_stored or self._says_it_saved):
            self._profile.notices.append(Message("not_stored"))
        elif is_stored and not self._was_stored:
            self._profile.notices.append(Message("saving_again"))
        self._was_stored, self._says_it_saved = is_stored, False
        return json.dumps(self._screen.show(self._conversation.reply(self._outcome)))

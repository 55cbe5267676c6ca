"""How a page shows who it is. Its first message has an invitation's name and code, or a secret."""

import asyncio
import re
from urllib.parse import unquote

from ...conversation import Reply
from ...frontends.page.screen import Screen, fields_of
from ...language.languages import codes, load
from ...language.speaking.speaker import Speaker
from ...messages import Line, Message, RefusalError
from ...options.settings import Settings
from .. import limits
from ..accounts import names
from ..accounts.admission import Credential, PageSecret
from ..reception import Reception, TurnedAwayError
from .link import Link
from .page_socket import PageSocket

_SHORTEST_SECRET = 32


class PageLogin:
    def __init__(self, reception: Reception, socket: PageSocket, message: str | bytes) -> None:
        self._reception, self._socket, self._screen = reception, socket, Screen()
        self._fields = fields_of(message)
        asked_for = self._text("language").replace("-", "_")
        self._language = asked_for if asked_for in codes() else reception.lobby.language
        heard = self._fields.get("heard")
        self._last_heard = heard if isinstance(heard, int) else 0
        """The number of the last reply that the page received, or 0 if it has just been opened."""
        self.link: Link | None = None

    def _text(self, name: str) -> str:
        value = self._fields.get(name)
        return value if isinstance(value, str) else ""

    def tell(self, *lines: Line, prompt: Message | None = None) -> None:
        """Send a reply. One without a prompt tells the page that the conversation has ended."""
        settings = Settings(language=self._language)
        speaker = Speaker(load(self._language), settings)
        asking = speaker.say(Message("prompt", due=prompt)) if prompt else ""
        reply = Reply(speaker.lines(lines), asking, settings, [], ends=not prompt)
        self._socket.write(self._screen.show(reply))

    async def play(self) -> None:
        """Returns when this socket is no longer needed. Raises `TurnedAwayError`."""
        credential, page = await self._credential(), self._text("page")
        visit = self._reception.visits.get(credential.id)
        earlier = visit.connection if visit and self._last_heard else None
        is_own = isinstance(earlier, Link) and earlier.page == page
        if isinstance(earlier, Link) and is_own and earlier.can_resume:
            earlier.resume(self._socket, self._last_heard)
            await earlier.throttle.pay(1)
            await self._socket.wait_closed()
        elif earlier and not is_own:  # The player logged in elsewhere while this page was asleep.
            self.tell(Message("replaced"))
        else:
            name = await self._ask_for_name(credential)
            self.link = Link(self._socket, self._screen, page, self._language)
            await self._reception.serve(self.link, credential, name)

    async def _credential(self) -> Credential:
        admission, address = self._reception.admission, self._socket.address
        await asyncio.to_thread(admission.refresh)
        if code := re.sub(r"\D", "", self._text("code")):  # A pasted link may end in a full stop.
            invitation = admission.invitation_for(unquote(self._text("name")))
            if await admission.is_right_code(invitation, code, address) and invitation:
                return invitation
            reason = Message("reason_wrong_code", name=invitation.name) if invitation else None
            raise TurnedAwayError(Message("link_wrong"), reason or Message("reason_withdrawn"))
        if not (admission.is_open and len(self._text("secret")) >= _SHORTEST_SECRET):
            raise TurnedAwayError(Message("link_needed"), Message("reason_nothing_offered"))
        return PageSecret(self._text("secret"))

    async def _ask_for_name(self, credential: Credential) -> str:
        """Only a newcomer with no invitation is asked."""
        roster = self._reception.lobby.roster
        if not isinstance(credential, PageSecret) or credential.id in roster.players:
            return ""
        throttle = limits.Throttle(limits.LINES_A_SECOND, limits.BURST_LINES)
        self.tell(Message("name_wanted"), prompt=Message("prompt_name"))
        while True:
            line = str(fields_of(await self._socket.recv()).get("line", ""))
            await throttle.pay(limits.COSTLY_LINES)
            try:
                name = names.capitalised(names.checked(line.strip().rstrip(".")))
                if roster.is_free(name, credential.id):
                    return name
                raise names.taken(name)
            except RefusalError as refusal:
                self.tell(*refusal.lines, prompt=Message("prompt_name"))

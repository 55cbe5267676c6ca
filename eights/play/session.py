"""One player's run of the program: it carries out their requests, then saves and gives the news."""

from collections.abc import Sequence

from ..messages import Line, Listed, Message, Rank, RefusalError, Term, not_now
from ..options.definitions import NEXT_GAME, Values, layered
from ..options.settings import Settings
from ..storage.autosave import Autosave
from ..storage.profile import Profile
from ..table import Table
from .command import AnyCommand, Commands, Kind
from .game_numbers import GameNumbers
from .outcome import Asked, Outcome, saying
from .requests import NO, Request, SaveName
from .tutorial import Tutorial
from .venue import Venue
from .viewpoint import Viewpoint

_NOTHING_ASKED = Asked()


class Session:
    def __init__(
        self,
        profile: Profile,
        commands: Commands,
        overrides: Values | None = None,
        defaults: Values | None = None,
        venue: Venue | None = None,
        game_numbers: GameNumbers | None = None,
    ) -> None:
        """The stored settings win over `defaults`, and `overrides` over both for this run."""
        self.profile, self._commands, self.autosave = profile, commands, Autosave(profile)
        self.venue, self.game_numbers = venue or Venue(), game_numbers or GameNumbers()
        self.own_game: Viewpoint | None = None
        self.tutorial = Tutorial()
        self._defaults = defaults or {}
        self._values = layered(profile.settings, overrides or {})
        self._settings = self.settings_with({})
        self._asked = _NOTHING_ASKED
        self._asked_at: object = None

    @property
    def commands(self) -> Commands:
        return self._commands

    @property
    def settings(self) -> Settings:
        options = self.venue.table_options()
        return self._settings if options is None else self._settings._replace(next_game=options)

    def settings_with(self, changes: Values) -> Settings:
        return Settings.from_values({**self._defaults, **layered(self._values, changes)})

    def change_settings(self, changes: Values) -> None:
        self._settings, self._values = self.settings_with(changes), layered(self._values, changes)
        for viewpoint in (self.own_game, self.tutorial.viewpoint, self.tutorial.finished):
            if viewpoint:
                viewpoint.settings = self._settings
        self._apply_auto()
        if (table := own_table(self)) and (names := changes.keys() & {*NEXT_GAME, "name"}):
            table.set_since |= names
            table.changed = True

    @property
    def has_game(self) -> bool:
        return bool(self.own_game or self.tutorial.viewpoint)

    @property
    def viewpoint(self) -> Viewpoint:
        """The tutorial's while that runs, and otherwise that of the player's own game."""
        if viewpoint := self.tutorial.viewpoint or self.own_game:
            return viewpoint
        raise not_now(Message("no_game"), self.venue.idle_advice())

    def sit(self, table: Table | None, seats: Sequence[int] | None = None) -> None:
        """Take these seats at a table, or else those of all its people. None leaves the game."""
        seats = table.people if table and seats is None else seats
        self.own_game = self._viewpoint_of(table, seats or []) if table else None
        self.tutorial = Tutorial()
        if not table or table.shared:
            self.autosave = Autosave(self.profile)
        self._apply_auto()

    def _viewpoint_of(self, table: Table, seats: Sequence[int]) -> Viewpoint:
        return Viewpoint(table, seats, self._settings)

    def _apply_auto(self) -> None:
        if self.own_game and not self.own_game.table.shared:
            for seat in self.own_game.seats:
                self.own_game.table.seats[seat].auto = self._settings.auto

    @property
    def asked(self) -> Asked:
        """What the person at the keyboard is being asked or offered.

        It lapses when the game moves on or the keyboard changes hands, so nobody can answer for
        another. Only a command's own question outlasts other people's moves.
        """
        viewpoint, asked = self.tutorial.viewpoint or self.own_game, self._asked
        if asked is not _NOTHING_ASKED and self._asked_at != (viewpoint and viewpoint.moment):
            asked = Asked(yes=asked.yes if asked.yes and asked.yes.confirmed else None)
        return asked._replace(keyboard=True) if viewpoint and viewpoint.is_awaited else asked

    def ask(self, asked: Asked) -> None:
        viewpoint = self.tutorial.viewpoint or self.own_game
        self._asked = _NOTHING_ASKED if asked == _NOTHING_ASKED else asked
        self._asked_at = viewpoint and viewpoint.moment

    def carry_out(self, request: Request) -> Outcome:
        """Check a request and run it. The game's news is left for `catch_up`."""
        command, before = self.commands[request.command], self.asked
        try:
            if request == NO and before.yes and before.yes.confirmed:
                outcome = saying(Message("declined"))
            else:
                self._sync_with_file(command)
                outcome = self._run(command, request)
        except RefusalError as refusal:
            outcome = Outcome.refusing(refusal)
        self.ask(outcome.asked or Asked(self.asked.suit_for))
        if outcome.explanation:
            self.viewpoint.keep_explanation(outcome.explanation)
        return outcome

    def _run(self, command: AnyCommand, request: Request) -> Outcome:
        checked = command.check(self, request.argument)
        if not request.confirmed and (question := command.confirmation(self, checked)):
            yes = request._replace(confirmed=True, is_guess=False)
            return Outcome([question], asked=Asked(self.asked.suit_for, yes))
        if request.is_guess:  # To a script, the line counts as refused.
            asked = Asked(self.asked.suit_for, request._replace(is_guess=False))
            offer = command.offer(self, checked) or _suggestion(request)
            lines = offer if isinstance(offer, list) else [offer]
            return Outcome(lines, refusal="unknown", asked=asked)
        return command.run(self, checked)

    def _sync_with_file(self, command: AnyCommand) -> None:
        """Save any moves that were put off, or else check that no other program has moved."""
        if self.autosave.is_behind:
            if command.kind not in (Kind.MOVE, Kind.QUESTION) and command.name != "undo":
                self.save()
        elif command.kind is not Kind.OTHER_GAME and command.name != "quit":
            table = None if self.tutorial.viewpoint else own_table(self)
            self._switch_to_newer(table and self.autosave.newer_game(table))

    def catch_up(self) -> Outcome:
        """Make the moves that need no decision, save, and only then give the news.

        A shared table is moved on and saved by the server, so there this only gives the news.
        """
        if not self.has_game:
            return Outcome()
        table = self.viewpoint.table
        if not table.shared:
            table.advance(self.venue.think)
            try:
                if table.changed and not self.tutorial.viewpoint and not self.autosave.put_off():
                    self.save()
            except RefusalError as refusal:
                return Outcome.refusing(refusal)
        lines, events = self.viewpoint.news()
        asked = self.viewpoint.question_after(events)
        # A command's own question outlasts other people's moves.
        if asked and not (self.asked.yes and self.asked.yes.confirmed):
            self.ask(asked)
        if self.tutorial.viewpoint and events:
            lines = self.tutorial.teach(lines)
            lines += [] if self.tutorial.viewpoint else after_tutorial(self)
        return Outcome(lines, events)

    def save(self) -> None:
        """If another program has moved in the file, switch to its game and raise a refusal."""
        if self.own_game and not self.own_game.table.shared:
            self.own_game.table.changed = False
            self._switch_to_newer(self.autosave.save(self.own_game.table))

    def _switch_to_newer(self, newer: Table | None) -> None:
        if newer:
            self.sit(newer)
            newer.advance(self.venue.think)
            raise RefusalError("changed", Message("changed_elsewhere"), *self.viewpoint.recap())


def _suggestion(request: Request) -> Message:
    if request.topic:
        return Message("offer_answer", topic=request.topic)
    argument = request.argument
    words = [argument] if isinstance(argument, Term | Rank | int | str) else []
    words += [argument.text] if isinstance(argument, SaveName) and argument.text else []
    return Message("did_you_mean", lines=Listed([Term(request.command), *words], " "))


def own_table(session: Session) -> Table | None:
    """The table of the player's game, unless it is shared with people elsewhere."""
    game = session.own_game
    return game.table if game and not game.table.shared else None


def after_tutorial(session: Session) -> list[Line]:
    """Where the player is now that the tutorial has ended."""
    if session.own_game:
        return [Message("back_to_game"), *session.own_game.standing()]
    return [session.venue.idle_advice()]

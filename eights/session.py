"""One keyboard at a table: its seat, its settings, and how much it has been told."""

from collections.abc import Sequence

from . import options
from .engine import Card, Event, View
from .engine.events import Deal, GameEnd
from .narration import games, news, refusals, rules, turn
from .narration import tutorial as lessons
from .narration.words import Voice
from .refusal import RefusalError
from .storage.keeper import Keeper
from .table import Table
from .tutorial import Tutorial


class Session:
    online = False
    """Whether it is on a server, with a lobby."""

    def __init__(self, keeper: Keeper, overrides: options.Values | None = None) -> None:
        """`overrides` win over the stored settings for this run."""
        self.keeper = keeper
        self.settings = options.layered(options.DEFAULTS, keeper.settings(), overrides or {})
        self.own_table: Table | None = None
        self.tutorial: Tutorial | None = None
        self.pending_eight: Card | None = None
        self.next_seed: int | None = None
        """Set for a seeded script, whose later games must be repeatable too."""
        self.last_news: list[str] = []
        self.told_events: list[Event] = []
        """The events behind the reply being made."""
        self._heard = 0

    @property
    def has_game(self) -> bool:
        return bool(self.own_table or self.tutorial)

    @property
    def table(self) -> Table:
        table = self.tutorial.table if self.tutorial else self.own_table
        if table is None:
            raise self.no_game()
        return table

    @property
    def seats(self) -> Sequence[int]:
        """The seats played from this keyboard."""
        return self.table.people

    @property
    def seat(self) -> int:
        """The seat being spoken to: the one to move, if it is ours."""
        to_move = self.table.game.turn
        return to_move if to_move in self.seats else self.seats[0]

    @property
    def view(self) -> View:
        return self.table.view(self.seat)

    @property
    def voice(self) -> Voice:
        return self.voice_at(self.table, self.seats)

    def voice_at(self, table: Table, seats: Sequence[int]) -> Voice:
        return Voice(
            names=[seat.name for seat in table.seats],
            you=seats[0] if len(seats) == 1 else None,
            verbosity=self.settings["verbosity"],
            codes=self.settings["cards"] == "codes",
            in_company=table.shared,
            by_rank=self.settings["sort"] == "rank",
        )

    @property
    def prompt(self) -> str:
        if not self.has_game:
            return turn.NO_GAME_PROMPT
        return turn.prompt(self.voice, self.view, self.pending_eight is not None)

    @property
    def public_seed(self) -> int | None:
        game = self.table.game
        return None if self.table.shared and not game.over else game.seed

    @property
    def is_saved(self) -> bool:
        table, keeper = self.own_table, self.keeper
        return bool(table and not table.game.over and keeper.file and not keeper.failing)

    def change_settings(self, changes: options.Values) -> None:
        self.settings = options.layered(options.DEFAULTS, options.layered(self.settings, changes))
        self._apply_auto()

    def no_game(self) -> RefusalError:
        return refusals.no_game()

    def without_game(self) -> list[str]:
        raise self.no_game()

    def free_seat(self) -> None:
        """Called before another game is taken up. A seat among other people may refuse."""

    def leave(self) -> list[str]:
        raise refusals.nothing_to_leave()

    def sit(self, table: Table | None) -> None:
        self.own_table, self.tutorial, self.pending_eight, self._heard = table, None, None, 0
        self.last_news = []
        self._apply_auto()

    def _apply_auto(self) -> None:
        if self.own_table and not self.tutorial:
            for seat in self.seats:
                self.own_table.seats[seat].auto = self.settings["auto"] == "on"

    def opening(self) -> list[str]:
        return games.opening(self.voice, self.table.game.rules, self.table.level, self.public_seed)

    def play_forced_moves(self) -> None:
        """Make whatever moves need no decision."""
        table = self.table
        made = len(table.game.moves)
        table.advance()
        if len(table.game.moves) != made:
            self.save()

    def news(self, typed: Event | None = None) -> list[str]:
        """All that has happened since we last spoke, whoever caused it, and what is due now."""
        table, voice, view = self.table, self.voice, self.view
        events = table.known_to(self.seat).events_for(self.seat, self._heard)
        if not events:
            return []
        self._heard += len(events)
        self.told_events += events
        lines = news.tell(voice, table.game.rules, events, typed)
        if voice.you is None and not (view.over or view.drawn or isinstance(events[-1], Deal)):
            lines += turn.handover(voice, view)
        if isinstance(events[-1], GameEnd):
            lines += self._after_game()
        else:
            lines += turn.due(voice, view, just_dealt=isinstance(events[-1], Deal))
            lines += self.tutorial.lesson(view) if self.tutorial else []
        self.last_news = lines or self.last_news
        return lines

    def _after_game(self) -> list[str]:
        if self.tutorial:
            return [lessons.FINISHED, *self.end_tutorial()]
        return [] if self.voice.brief else [turn.play_again(self.voice)]

    def standing(self) -> list[str]:
        """Where things stand, in place of any news not yet told."""
        self._heard = len(self.table.known_to(self.seat).log)
        self.last_news = turn.standing(self.voice, self.view)
        return self.last_news

    def recap(self) -> list[str]:
        view, voice = self.view, self.voice
        unusual = rules.unusual(view.rules)
        latest = (
            [] if view.over else news.latest(voice, view.rules, view.events, len(view.counts) - 1)
        )
        return [games.resuming(voice, view, self.public_seed), *unusual, *latest, *self.standing()]

    def start_tutorial(self) -> list[str]:
        self.sit(self.own_table)
        self.tutorial = Tutorial(games.player_name(1))
        return [*lessons.OPENING, *self.news()]

    def end_tutorial(self) -> list[str]:
        self.sit(self.own_table)
        return [games.BACK_TO_GAME, *self.standing()] if self.own_table else []

    def save(self) -> None:
        """Call it after each change to the game, before the player is told."""
        if not self.tutorial:
            self._yield_to(self.keeper.save(self.table))

    def retry_saving(self) -> None:
        """A last try before the game is left, if the disk has been failing."""
        if self.own_table and self.keeper.failing:
            self.keeper.save(self.own_table)

    def check_for_changes(self) -> None:
        if not self.tutorial:
            self._yield_to(self.keeper.newer_game())

    def _yield_to(self, newer: Table | None) -> None:
        if newer:
            self.sit(newer)
            newer.advance()
            raise games.changed_elsewhere(self.recap())

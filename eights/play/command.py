"""What a command is: one record that says what it takes, what it needs and what it does."""

from collections.abc import Callable, Collection, Iterable, Mapping
from enum import Enum, auto
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from ..messages import Line, Message
from ..options.definitions import Option
from .outcome import Outcome

_Player = TypeVar("_Player", contravariant=True)
_Checked = TypeVar("_Checked")
Offer: TypeAlias = Message | list[Line] | None


class Takes(Enum):
    """What may follow a command's name. For most, the argument is None if nothing follows."""

    NOTHING = auto()
    CARDS = auto()
    """A `CardChoice`, or one of the command's terms."""
    NUMBER = auto()
    KIND = auto()
    """A `Suit` or a `Rank`."""
    TERM = auto()
    """One of the command's terms."""
    TOPIC = auto()
    """One of the command's terms, or a `Rank`."""
    HELP = auto()
    """A topic, or a command as a `Term`."""
    SAVE_NAME = auto()
    """A `SaveName`, or one of the command's terms."""
    WHO = auto()
    """A table's number, or a person's name."""
    PLAYER = auto()
    """A person's name, even one that is also a number or a small word."""
    SEAT = auto()
    """Someone in the game, as an `AboutPlayer`."""
    DATE = auto()
    """A date as it was typed, not yet checked."""
    TEXT = auto()
    """The rest of the line, even a `#`."""
    OPTIONS = auto()
    """Values by option name, not yet checked. An option with no value has an empty one."""


class Kind(Enum):
    QUESTION = auto()
    """It changes nothing."""
    MOVE = auto()
    OTHER_GAME = auto()
    """It switches to another game, which cannot be done from a table with other people."""
    OTHER = auto()


class Cost(Enum):
    """What a command may have to wait for. A server keeps the slow ones off its event loop."""

    QUICK = auto()
    DISK = auto()
    THINKING = auto()


class Command(NamedTuple, Generic[_Player]):
    """Make one with `command`, which lets mypy check that its functions fit together.

    `_Player` is `Session`, or the server's subclass of it.
    """

    name: str
    check: Callable[[_Player, Any], Any]
    """Given the player and the argument, it returns what `run` needs, or raises the refusal."""
    run: Callable[[_Player, Any], Outcome]
    kind: Kind
    takes: Takes
    cost: Cost
    confirmation: Callable[[_Player, Any], Line | None]
    """The question that needs a yes before `run`, if there is one."""
    offer: Callable[[_Player, Any], Offer]
    """The question that offers it after a guess. With None, the command's name is suggested."""
    terms: Collection[str]
    options: Mapping[str, Option]
    names: Callable[[_Player], Iterable[str]]
    """The names of saves or people that Tab offers."""


AnyCommand: TypeAlias = Command[Any]
Commands: TypeAlias = Mapping[str, AnyCommand]


def command(
    name: str,
    check: Callable[[_Player, Any], _Checked],
    run: Callable[[_Player, _Checked], Outcome],
    kind: Kind = Kind.OTHER,
    takes: Takes = Takes.NOTHING,
    *,
    cost: Cost = Cost.QUICK,
    confirmation: Callable[[_Player, _Checked], Line | None] = lambda player, checked: None,
    offer: Callable[[_Player, _Checked], Offer] = lambda player, checked: None,
    terms: Collection[str] = (),
    options: Mapping[str, Option] = MappingProxyType({}),
    names: Callable[[_Player], Iterable[str]] = lambda player: (),
) -> Command[_Player]:
    """`check` must change nothing, because it is also used to try out suggestions."""
    return Command(name, check, run, kind, takes, cost, confirmation, offer, terms, options, names)


def always(player: object, argument: Any) -> Any:
    """The check of a command that is never refused. `run` gets the argument as it is."""
    return argument


def asking(key: str) -> Callable[[object, object], Message]:
    """The offer of a command that is always offered with the same sentence."""
    return lambda player, checked: Message(key)

"""The words that players of one language type or dictate."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar

from ..engine.cards import ACE, JACK, JOKER_RANK, KING, QUEEN

_Key = TypeVar("_Key")


class Vocabulary(NamedTuple):
    """Each string holds spellings with `|` between. The game uses the first when it says one.

    Case, accents and hyphens never matter, and a spelling may be several words long.
    """

    commands: Mapping[str, str]
    """By fixed name. A one-letter spelling is the command's short form."""
    terms: Mapping[str, str]
    """Settings, options, values and topics, by fixed name, unless a command has that name."""
    languages: Mapping[str, str]
    """By code. Any that is missing goes by its own name."""
    numbers: Mapping[int, str]
    ranks: Mapping[int, str]
    """Besides digits and `numbers`: the ace, the picture cards, plurals and other forms."""
    suits: tuple[str, str, str, str]
    """Clubs, diamonds, hearts and spades."""
    rank_letters: Mapping[int, str]
    suit_letters: str
    """Four letters, none of them a rank's."""
    of: str
    """What stands between a rank and its suit, if anything does."""
    naming: str
    """What brings in the suit that goes with a wild card."""
    fillers: str
    """Words that add nothing among cards, such as articles and "and". No name starts with one."""
    call: str
    """The call of last card."""
    black: str
    red: str
    please: str
    """Ignored anywhere."""
    thanks: str
    """Ignored too, except that a line with thanks in it is never a yes."""
    negations: str
    """A move is never offered for a line that has one of these words."""
    intending: str
    """What may come before any command or move, such as "well" and "I will"."""
    save_as: str
    """What may come before a save's name."""
    padding: str
    """What may follow a command and adds nothing, as in "top card". A move takes none."""
    option_fillers: str
    """Words that add nothing among options."""
    yes: str
    no: str
    sound_alikes: Mapping[int, str] = {}
    """What dictation writes for a rank. They count only alone, or with "of" and a suit."""
    elisions: str = ""
    """Words that an apostrophe joins to the next, such as "l"."""
    keyboard: str = ""
    """Its own layout's letters, in the order of the keys from the backtick to the full stop."""
    short_play: str = ""
    """A letter that means play before a card, whatever it means alone."""
    suit_first: bool = False
    """Whether a card is said suit first, and may be written as one word, as "Herzdame" is."""

    def filled_from(self, other: "Vocabulary") -> "Vocabulary":
        """A copy in which any command, term, number or rank that is missing has the other's word.

        A command's short form is not borrowed, because its letter may mean something else here.
        """
        commands = {
            name: "|".join(each for each in spelled.split("|") if len(each) > 1)
            for name, spelled in other.commands.items()
            if name not in self.commands
        }
        named = (ACE, JACK, QUEEN, KING, JOKER_RANK)
        return self._replace(
            commands=_filled(self.commands, commands, commands),
            terms=_filled(self.terms, other.terms, other.terms),
            numbers=_filled(self.numbers, other.numbers, other.numbers),
            ranks=_filled(self.ranks, other.ranks, named),
            rank_letters=_filled(self.rank_letters, other.rank_letters, named),
        )


def _filled(
    own: Mapping[_Key, str], other: Mapping[_Key, str], needed: Iterable[_Key]
) -> dict[_Key, str]:
    """The language's own words come first, so that they win over a borrowed one spelled alike."""
    return {**own, **{key: other[key] for key in needed if key not in own}}

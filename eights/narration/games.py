"""Games beginning, resuming and ending; saves, settings and stats."""

from collections.abc import Mapping, Sequence

from ..engine import Rules, View
from ..refusal import RefusalError
from . import rules as rule_text
from .news import scores
from .words import Voice, counted, listed, printable, quoted, sentence

FIRST_STEPS = "Type help for commands, or tutorial to learn."
SAVING_AGAIN = "The game is being saved again."
BACK_TO_GAME = "Now back to your own game."
SECRET_SEED = "The game number is secret until the game is over."
TABLE_SAVES_ITSELF = "This table saves itself after every move."
NO_SAVES = "There are no saved games."
NO_STATS = "You have not finished a game yet."
STATS_NOT_KEPT = "Stats are kept only at a terminal."
MORE_SAVES = "Type load all for the older ones."
SAVE_NAME_WANTED = "up to 20 letters, digits, spaces and hyphens, other than all or replace"

# What can be wrong with a file.
NOT_JSON = "it is cut short or is not JSON text"
TOO_DEEP = "it is nested too deeply"
TOO_BIG = "it is over 5 MB"
FOREIGN = "it is not that kind of eights file"
TOO_NEW = "it was written by a newer eights"
BUSY = "another program has it locked"
NOT_A_FILE = "it is not an ordinary file"


def bad_field(name: str) -> str:
    return f"its {name} entry is missing or wrong"


def bad_move(number: int) -> str:
    return f"move {number} in it is not legal"


def player_name(number: int) -> str:
    return f"Player {number}"


def opening(voice: Voice, rules: Rules, level: str | None, number: int | None) -> list[str]:
    names = [voice.who(seat) for seat in range(rules.players) if seat != voice.you]
    company = listed(names) if voice.you is None else f"You against {listed(names)}"
    strength = "" if level in (None, "standard") else f" at {level} level"
    title = "Crazy Eights" if number is None else f"Crazy Eights, game {number}"
    return [f"{title}. {company}{strength}, {rule_text.goal(rules)}.", *rule_text.unusual(rules)]


def resuming(voice: Voice, view: View, number: int | None) -> str:
    game = "the game" if number is None else f"game {number}"
    return f"Resuming {game}, hand {view.hand_number}. {scores(voice, view.scores)}"


def seed(number: int, options: Mapping[str, str]) -> str:
    command = " ".join([f"new {number}", *(f"{name} {value}" for name, value in options.items())])
    return f"This is game {number}. To deal it again, type {command}."


def replayed(over: bool) -> list[str]:
    return [] if over else ["The game stops here, unfinished."]


def goodbye(saved: bool) -> str:
    return "Game saved. Goodbye." if saved else "Goodbye."


def kept(name: str) -> str:
    return f"To go back to the other game, type load {name}."


def kept_in_file(path: object) -> str:
    return f"The other game stays in {printable(str(path))}."


def saved(name: str) -> str:
    return f"Saved. To open it, type load {name}."


def saves_itself(name: str) -> str:
    return f"Saved as {printable(name)}. This game saves itself after every move."


def save_listing(name: str, view: View, voice: Voice) -> str:
    progress = "finished" if view.over else f"hand {view.hand_number}"
    return f"{printable(name)}: {view.rules.name}, {progress}, {voice.tally(view.scores)}."


def saves_heading(count: int) -> str:
    return f"{counted(count, 'saved game')}, newest first. Type load and a name."


def cannot_open(path: object, cause: str) -> str:
    return f"Cannot open {printable(str(path))}: {cause}."


def cannot_save(path: object, cause: str) -> str:
    return f"Cannot save {printable(str(path))}: {cause}."


def play_goes_on(trouble: str) -> str:
    return f"{trouble} Play goes on, and saving is tried again at each move."


def set_aside(trouble: str, new_name: str) -> str:
    return f"{trouble} It is set aside as {printable(new_name)}."


def changed_elsewhere(recap: Sequence[str]) -> RefusalError:
    return RefusalError(
        "changed", "This game has moved on in another program, so that line was not used.", *recap
    )


def contradicts(path: object, option: str, saved: str | None) -> RefusalError:
    has = f"with --{option} {saved}" if saved else f"without --{option}"
    advice = f"Leave out --{option}, or give another file."
    return RefusalError(
        "bad_value", f"The game in {printable(str(path))} is played {has}. {advice}"
    )


def name_taken(name: str) -> RefusalError:
    advice = f"Choose another name, or type save {name} replace."
    return RefusalError("file", f"Another game is saved as {name}. {advice}")


def still_failing() -> RefusalError:
    return RefusalError("file", "The game still cannot be saved. Check the disk, then type save.")


def no_such_save(name: str) -> RefusalError:
    return RefusalError("file", f"No game is saved as {quoted(name)}. Type load for a list.")


def no_room(limit: int) -> RefusalError:
    advice = "Finish one, or save over one with replace."
    return RefusalError("file", f"You have {limit} games stored, which is the limit. {advice}")


def _settings(values: Mapping[str, str]) -> str:
    return ", ".join(f"{name} {value or 'not set'}" for name, value in values.items())


def all_settings(preferences: Mapping[str, str], next_game: Mapping[str, str]) -> list[str]:
    return [sentence(_settings(preferences)), f"Next game: {_settings(next_game)}."]


def setting(name: str, value: str | None, wanted: str) -> str:
    return f"{sentence(_settings({name: value or ''}))} It can be {wanted}."


def setting_changed(values: Mapping[str, str], next_game: bool, lasting: bool) -> str:
    when = ", from the next game" if next_game else ""
    return sentence(f"{_settings(values)}{when}{'' if lasting else ', until you quit'}")


def record(kind: str, numbers: Mapping[str, int]) -> str:
    rules, level = kind.split()
    undone = f", {numbers['wins_with_undo']} with undo" if numbers["games_won"] else ""
    return sentence(
        f"{rules} against {level}: won {numbers['games_won']} of "
        f"{counted(numbers['games'], 'game')}{undone}, and {numbers['hands_won']} of "
        f"{counted(numbers['hands'], 'hand')}. "
        f"Winning streak {numbers['streak']}, best {numbers['best_streak']}"
    )

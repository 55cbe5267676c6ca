"""What each cue sounds like. They differ in rhythm as well as pitch, to be easy to tell apart."""

from array import array
from collections.abc import Iterator
from functools import cache
from math import sin, tau
from typing import NamedTuple

from ..messages import Cue

SAMPLE_RATE = 22_050
# Quiet enough that speech can be heard over it.
_LOUDNESS = 0.2 * 32_767
# A note that starts or stops at once clicks.
_FADE_SECONDS = 0.008


class Note(NamedTuple):
    hertz: float
    seconds: float
    slides_to: float | None = None


def _rest(seconds: float) -> Note:
    return Note(0, seconds)


TUNES = {
    Cue.DRAW: [Note(440, 0.07)],
    Cue.WILD: [Note(500, 0.25, slides_to=1500)],
    Cue.PENALTY: [Note(900, 0.11, slides_to=450), _rest(0.04), Note(900, 0.11, slides_to=450)],
    Cue.ONE_LEFT: [Note(1319, 0.05), _rest(0.05), Note(1319, 0.05), _rest(0.05), Note(1319, 0.05)],
    Cue.REFUSAL: [Note(220, 0.22)],
    Cue.WIN: [Note(523, 0.1), Note(659, 0.1), Note(784, 0.1), Note(1047, 0.25)],
    Cue.LOSE: [Note(392, 0.16), Note(330, 0.16), Note(262, 0.28)],
}


@cache
def samples(cue: Cue) -> bytes:
    """One channel of signed 16-bit samples."""
    return array("h", (sample for note in TUNES[cue] for sample in _wave(note))).tobytes()


def silence(seconds: float) -> bytes:
    return bytes(2 * round(seconds * SAMPLE_RATE))


def _wave(note: Note) -> Iterator[int]:
    slope = ((note.slides_to or note.hertz) - note.hertz) / note.seconds
    for step in range(round(note.seconds * SAMPLE_RATE)):
        time = step / SAMPLE_RATE
        fade = min(1, time / _FADE_SECONDS, (note.seconds - time) / _FADE_SECONDS)
        yield round(_LOUDNESS * fade * sin(tau * (note.hertz + slope * time / 2) * time))

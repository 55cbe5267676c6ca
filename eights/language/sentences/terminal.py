"""What the program says about the computer that it runs on."""

SENTENCES = {
    "needs_ssh_extra": (
        "Serving needs the ssh extra, so install eights again with it, as the README shows."
    ),
    "needs_web_extra": "The page needs the web extra, so install eights again with it, as the "
    "README shows.",
    "needs_sound_extra": (
        "Sound needs the sound extra, so install eights again with it, as the README shows."
    ),
    "no_sound_device": "There is no sound, because no speakers or headphones were found.",
    "no_sound_over_login": "There is no sound, because it cannot reach you over SSH.",
    "needs_speech_extra": (
        "Speech needs the speech extra, so install eights again with it, as the README shows."
    ),
    "no_speech_here": "The game cannot speak in a script or over SSH.",
    "speech_library_broken": (
        "The game cannot speak, because its speech library did not load. "
        "Try installing eights again."
    ),
    "no_speech_library": (
        "The game cannot speak, because its speech library is not made for this system. "
        "A screen reader can still read the game."
    ),
    "no_voice": (
        "The game cannot speak, because it found no screen reader or system voice that it can use."
    ),
    "heard_twice": (
        "If you hear things twice, stop your screen reader from reading new text. "
        "In NVDA, press NVDA+5. If two voices speak, mute your reader or type set speech off."
    ),
    "typed_space": "space",
    "typing_deleted": "Deleted {text}",
    "press_enter_to_close": "Press Enter to close this window.",
}

"""The extras that may be left out when eights is installed."""

import platform
import re
import sys
from importlib.util import find_spec
from typing import Literal, TypeAlias

from ..messages import Message

Extra: TypeAlias = Literal["ssh", "web", "sound", "speech"]

MODULES: dict[Extra, str] = {
    "ssh": "asyncssh",
    "web": "websockets",
    "sound": "miniaudio",
    "speech": "prism",
}
_HOW_TO_ADD: dict[Extra, Message] = {
    "ssh": Message("needs_ssh_extra"),
    "web": Message("needs_web_extra"),
    "sound": Message("needs_sound_extra"),
    "speech": Message("needs_speech_extra"),
}


def has(extra: Extra) -> bool:
    return find_spec(MODULES[extra]) is not None


def how_to_add(extra: Extra) -> Message:
    if extra == "speech" and not can_have_speech():
        return Message("no_speech_library")
    return _HOW_TO_ADD[extra]


def can_have_speech() -> bool:
    """Whether prismatoid has a wheel for this Python. setup.cfg's marker cannot see all this."""
    libc, libc_version = platform.libc_ver()
    if sys.platform == "darwin":
        is_supported = _numbers(platform.release()) >= [20]  # That is macOS 11.
    elif libc == "glibc":
        is_supported = _numbers(libc_version) >= [2, 34]
    else:
        is_supported = sys.platform in ("linux", "win32")
    return (
        is_supported
        and platform.machine() in ("x86_64", "AMD64", "aarch64", "arm64", "ARM64")
        and sys.maxsize > 2**32  # A 64-bit machine may run a 32-bit Python.
        and platform.python_implementation() == "CPython"
    )


def _numbers(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", version)]

"""A missing extra is named, with what to do about it."""

import configparser
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

from eights.frontends import installation

from ..support import ROOT

ADVICE = "so install eights again with it, as the README shows.\n"


@pytest.fixture
def without_extras(monkeypatch):
    monkeypatch.setattr(installation, "find_spec", lambda name: None)


def test_serve_says_how_to_add_its_extra(without_extras, eights):
    run = eights("serve")
    assert (run.code, run.err) == (1, f"Serving needs the ssh extra, {ADVICE}")


def test_sound_says_how_to_add_its_extra(without_extras, eights, monkeypatch):
    monkeypatch.delenv("SSH_CONNECTION", raising=False)
    assert f"Sound needs the sound extra, {ADVICE}" in eights("--plain", "set sound on").out


def requirements(extra):
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg")
    return setup["options.extras_require"][extra].strip()


def test_each_extra_that_the_game_names_is_declared():
    for extra, module in installation.MODULES.items():
        assert any(line.startswith(module) for line in requirements(extra).splitlines())


def test_the_tests_can_be_installed_where_speech_cannot():
    assert "prismatoid" not in requirements("test")


def system(name, machine, bits=64, glibc="", release="6.1", python="CPython"):
    return SimpleNamespace(**locals())


WITH_A_WHEEL = [
    system("win32", "AMD64"),
    system("win32", "ARM64"),
    system("darwin", "x86_64", release="20.1.0"),
    system("darwin", "arm64", release="24.1.0"),
    system("linux", "x86_64", glibc="2.34"),
    system("linux", "aarch64", glibc="2.41"),
    system("linux", "x86_64"),  # musl
]
WITH_NO_WHEEL = [
    system("win32", "x86", bits=32),
    system("darwin", "x86_64", release="19.6.0"),
    system("linux", "armv7l", bits=32, glibc="2.36"),
    system("linux", "i686", bits=32, glibc="2.36"),
    system("linux", "riscv64", glibc="2.41"),
    system("linux", "x86_64", glibc="2.36", python="PyPy"),
    system("freebsd14", "amd64"),
]
WITH_NO_WHEEL_THAT_NO_MARKER_SHOWS = [
    system("win32", "AMD64", bits=32),
    system("linux", "aarch64", bits=32, glibc="2.36"),
    system("linux", "x86_64", glibc="2.31"),
]


@pytest.mark.parametrize("host", WITH_A_WHEEL + WITH_NO_WHEEL, ids=str)
def test_the_speech_extra_asks_for_its_library_only_where_it_has_a_wheel(host):
    marker = Requirement(requirements("speech")).marker
    environment = {
        "sys_platform": host.name,
        "platform_machine": host.machine,
        "platform_python_implementation": host.python,
        "platform_version": f"{host.name.title()} Kernel Version {host.release}: Mon Aug 31",
    }
    assert (not marker or marker.evaluate(environment)) == (host in WITH_A_WHEEL)


@pytest.mark.parametrize(
    "host", WITH_A_WHEEL + WITH_NO_WHEEL + WITH_NO_WHEEL_THAT_NO_MARKER_SHOWS, ids=str
)
def test_the_speech_extra_is_advised_only_where_it_can_be_had(
    host, without_extras, eights, monkeypatch
):
    monkeypatch.delenv("SSH_CONNECTION", raising=False)
    platform = SimpleNamespace(
        machine=lambda: host.machine,
        release=lambda: host.release,
        libc_ver=lambda: ("glibc", host.glibc) if host.glibc else ("musl", "1.2"),
        python_implementation=lambda: host.python,
    )
    sys = SimpleNamespace(platform=host.name, maxsize=2 ** (host.bits - 1) - 1)
    monkeypatch.setattr(installation, "platform", platform, raising=False)
    monkeypatch.setattr(installation, "sys", sys, raising=False)
    expected = ADVICE if host in WITH_A_WHEEL else "its speech library is not made for this system"
    assert expected in eights("--plain --speech").out

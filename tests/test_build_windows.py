"""The Windows zip has the licence notices of what it bundles, and can load its voice."""

import shlex
import sys

import psutil
import pytest

from tools.build_windows import check_that_it_loads_its_voice, gather_notices

from .support import EIGHTS


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def install(folder, name, *notices):
    files = {"METADATA": f"Name: {name}\nVersion: 1.0\n"} | dict.fromkeys(notices, name)
    write(folder / "packages" / f"{name}-1.0.dist-info", files)


def gather(folder):
    gather_notices(folder / "python", folder / "packages", out := folder / "out")
    files = (path for path in out.rglob("*") if path.is_file())
    return {path.relative_to(out).as_posix(): path.read_text() for path in files}


def test_the_notices_of_python_and_each_package_are_gathered(tmp_path):
    write(tmp_path / "python", {"LICENSE.txt": "PSF", "Doc/html/license.html": "zlib", "NEWS": ""})
    install(tmp_path, "new", "licenses/LICENSE", "licenses/vendor/MIT.txt", "sboms/rust.json")
    install(tmp_path, "old", "LICENCE", "COPYING.txt", "NOTICE", "WHEEL")
    install(tmp_path, "eights")
    install(tmp_path, "pip", "LICENSE")
    assert gather(tmp_path) == {
        "Python/LICENSE.txt": "PSF",
        "Python/Doc/html/license.html": "zlib",
        "new-1.0/licenses/LICENSE": "new",
        "new-1.0/licenses/vendor/MIT.txt": "new",
        "new-1.0/sboms/rust.json": "new",
        "old-1.0/LICENCE": "old",
        "old-1.0/COPYING.txt": "old",
        "old-1.0/NOTICE": "old",
    }


def test_a_missing_notice_stops_the_build(tmp_path):
    with pytest.raises(SystemExit, match="notice for Python"):
        gather(tmp_path)
    write(tmp_path / "python", {"LICENSE_PYTHON.txt": "PSF"})
    install(tmp_path, "bare", "sboms/rust.json")
    with pytest.raises(SystemExit, match="notice for bare"):
        gather(tmp_path)


@pytest.mark.skipif(sys.platform == "win32", reason="a shell script stands in for eights.exe")
def test_a_voice_library_that_does_not_load_stops_the_build(tmp_path, monkeypatch):
    program = tmp_path / "eights.exe"
    program.write_text(f'#!/bin/sh\nPYTHONPATH=library:$PYTHONPATH {shlex.join(EIGHTS)} "$@"\n')
    program.chmod(0o700)
    monkeypatch.setenv("SSH_CONNECTION", "yes")
    monkeypatch.setenv("LANGUAGE", "de")
    # The computer that builds need not have a voice.
    voiceless = "PrismError = OSError\ndef Context(): raise OSError"
    write(tmp_path / "library", {"prism.py": voiceless})
    check_that_it_loads_its_voice(program, tmp_path / "home")
    write(tmp_path / "library", {"prism.py": "import _prism_cffi"})
    with pytest.raises(SystemExit, match=r"cannot load its voice.*library did not load"):
        check_that_it_loads_its_voice(program, tmp_path / "home")


@pytest.mark.skipif(sys.platform == "win32", reason="a shell script stands in for eights.exe")
def test_the_build_does_not_wait_for_a_service_that_the_voice_starts(tmp_path):
    program = tmp_path / "eights.exe"
    program.write_text("#!/bin/sh\nsleep 20 &\necho $! >pid\necho If you hear things twice\n")
    program.chmod(0o700)
    check_that_it_loads_its_voice(program, tmp_path / "home")
    service = psutil.Process(int((tmp_path / "pid").read_text()))
    assert service.status() != psutil.STATUS_ZOMBIE
    service.kill()

"""Build dist/eights-windows.zip, which needs no Python. On Windows: py tools/build_windows.py"""

import os
import re
import shutil
import subprocess
import sys
import venv
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

ROOT = Path(__file__).resolve().parent.parent

# PyInstaller needs a script to start from. The workers of `simulate --jobs` start there too.
START = """\
import sys

if "--multiprocessing-fork" in sys.argv:
    import multiprocessing

    multiprocessing.freeze_support()

from eights.__main__ import main

sys.exit(main())
"""
PYINSTALLER_OPTIONS = [
    "--name=eights",
    # One file would unpack itself at every start, and virus scanners distrust it.
    "--onedir",
    # Languages and key exchanges are imported by name, which PyInstaller cannot see.
    "--collect-submodules=eights",
    "--collect-submodules=asyncssh",
    "--collect-data=eights",
    # The compiled parts of miniaudio and prismatoid import this.
    "--hidden-import=_cffi_backend",
    # cffi imports this only to compile.
    "--exclude-module=setuptools",
    "--log-level=WARN",
]
# prismatoid has no wheel for 32-bit Python.
HAS_VOICE = sys.maxsize > 2**32
# prismatoid finds its compiled parts in a folder of its own, as it starts. That folder is not a
# package, so collecting leaves out the Python extension in it.
VOICE_OPTIONS = [
    "--collect-all=prism",
    "--add-binary=venv/Lib/site-packages/prism/_native/*.pyd:prism/_native",
]
# The last is the page of Python's manual that covers the libraries inside Python.
NOTICES = ["LICEN[CS]E*", "COPYING*", "NOTICE*", "licenses/**/*", "Doc/html/license.html"]
# These name what is compiled into a package, such as cryptography's OpenSSL, and its licence.
PARTS_LISTS = ["sboms/*"]
NEED_NO_NOTICE = {"eights", "pip", "setuptools"}


def gather_notices(python: Path, packages: Path, target: Path) -> None:
    """Copy the licence notices of Python and of the installed packages, each to its own folder."""
    sources = {"Python": python} | {
        folder.stem: folder
        for folder in packages.glob("*.dist-info")
        if folder.stem.partition("-")[0] not in NEED_NO_NOTICE
    }
    for name, source in sources.items():
        notices = files_in(source, NOTICES)
        if not notices:
            sys.exit(f"There is no licence notice for {name} in {source}. The zip needs one.")
        for path in notices + files_in(source, PARTS_LISTS):
            copy = target / name / path.relative_to(source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)


def files_in(folder: Path, patterns: list[str]) -> list[Path]:
    return [path for pattern in patterns for path in folder.glob(pattern) if path.is_file()]


def check_that_it_serves(program: Path, home: Path) -> None:
    """A module that PyInstaller has missed shows only when it is imported."""
    command = [str(program), "serve", "--port", "0", "--web", "--web-port", "0"]
    environment = os.environ | {"EIGHTS_HOME": str(home)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as server:
        try:
            found = (re.search(rb"http://([\d.:]+)/", line) for line in server.stdout or ())
            address = next(filter(None, found), None)
            if not address or not has_page(address[1].decode()):
                sys.exit("The eights.exe that was built cannot serve.")
        finally:
            server.kill()


def has_page(address: str) -> bool:
    with closing(HTTPConnection(address, timeout=60)) as connection:
        connection.request("GET", "/start.js")
        return connection.getresponse().status == HTTPStatus.OK


def check_that_it_loads_its_voice(program: Path, home: Path) -> None:
    """The game gives this advice only once its speech library has loaded. It may speak it too."""
    command = [str(program), "--plain", "--speech", "--language", "en"]
    environment = os.environ | {"EIGHTS_HOME": str(home)}
    environment.pop("SSH_CONNECTION", None)  # Over SSH the game would not try.
    # Under Wine, opening a voice starts services that would hold a pipe open after the game ends.
    with TemporaryFile() as output:
        game = subprocess.run(command, env=environment, input=b"", stdout=output)
        output.seek(0)
        said = output.readline().decode(errors="replace").strip()
    if game.returncode or not said.startswith("If you hear things twice"):
        sys.exit(f"The eights.exe that was built cannot load its voice. It said: {said}")


def build(work: Path) -> str:
    """Build in a new environment, so that the zip holds only what the game needs."""

    def run(*command: str | Path) -> bytes:
        return subprocess.run(command, cwd=work, check=True, stdout=subprocess.PIPE).stdout

    python, folder = work / "venv" / "Scripts" / "python.exe", work / "dist" / "eights"
    print("Installing the game and PyInstaller.", flush=True)
    venv.create(work / "venv", with_pip=True)
    # The newest cryptography has no wheel for 32-bit Python, and compiling it needs Rust.
    install = ["pip", "install", "--no-compile", "--prefer-binary"]
    extras = "web,sound,speech" if HAS_VOICE else "web,sound"
    run(python, "-m", *install, f"{ROOT}[{extras}]", "pyinstaller")
    print("Building eights.exe.", flush=True)
    (work / "start.py").write_text(START)
    options = PYINSTALLER_OPTIONS + (VOICE_OPTIONS if HAS_VOICE else [])
    run(python, "-m", "PyInstaller", *options, "start.py")
    pages = sorted(path.stem for path in (ROOT / "eights" / "manual").iterdir())
    manual = [run(folder / "eights.exe", "--manual", page) for page in pages]
    (folder / "manual.txt").write_bytes(b"\n".join(manual))
    packages = work / "venv" / "Lib" / "site-packages"
    gather_notices(Path(sys.base_prefix), packages, folder / "third-party-licences")
    check_that_it_serves(folder / "eights.exe", work / "home")
    if HAS_VOICE:
        check_that_it_loads_its_voice(folder / "eights.exe", work / "home")
    else:
        print("This zip cannot speak for itself. For that, build it with 64-bit Python.")
    return shutil.make_archive(str(ROOT / "dist" / "eights-windows"), "zip", folder)


if __name__ == "__main__":
    if sys.platform != "win32":
        sys.exit("PyInstaller builds only for its own system. Run this on Windows, or under Wine.")
    with TemporaryDirectory(ignore_cleanup_errors=True) as work:
        print(f"Built {build(Path(work))}")

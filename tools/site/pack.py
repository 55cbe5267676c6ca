"""Compile the game, and the parts of Python's library that it needs, into two files.

It runs under Pyodide. A browser that is given source would compile it at every start.
"""

import ast
import marshal
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from itertools import starmap
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from compression import zstd

WORK = Path("/work")
GAME = WORK / "game"
FRONT_END = ["__init__", "tones", "page/__init__", "page/screen", "page/venue"]
NOT_FOR_PLAY = [
    "cli/**",
    "server/**",
    "frontends/**",
    "__main__.py",
    "manual/**",
    "language/system.py",
    "players/simulation.py",
    "players/workers.py",
]
# These are imported by name, for JSON as an editor may save it and for the names in a zip.
ENCODINGS = ("encodings/ascii", "encodings/cp437", "encodings/latin_1", "encodings/utf_")
NO_DOCSTRINGS = 2


def game_files() -> dict[str, bytes]:
    package = GAME / "eights"
    unwanted = {path for pattern in NOT_FOR_PLAY for path in package.glob(pattern)}
    unwanted -= {package / "frontends" / f"{name}.py" for name in FRONT_END}
    paths = (path for path in package.rglob("*") if path.is_file() and path not in unwanted)
    files = {str(path.relative_to(GAME)): path.read_bytes() for path in paths}
    return files | {"filelock.py": (WORK / "filelock.py").read_bytes()}


def import_what_is_named(source: bytes) -> None:
    """Even an import inside a function counts. Those that fail are for other systems."""
    for node in ast.walk(ast.parse(source)):
        with suppress(ImportError):
            if isinstance(node, ast.Import):
                for alias in node.names:
                    import_module(alias.name)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                import_module(str(node.module))


def library_files() -> dict[str, bytes]:
    """The modules of the library that have been imported by now."""
    path = next(path for path in sys.path if path.endswith(".zip"))
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with ZipFile(path) as library:
        return {
            name: library.read(name)
            for name in library.namelist()
            if f"{path}/{name}" in imported or name.startswith(ENCODINGS)
        }


def compiled(path: str, data: bytes) -> tuple[str, bytes]:
    if not path.endswith(".py"):
        return path, data
    code = compile(data, path, "exec", dont_inherit=True, optimize=NO_DOCSTRINGS)
    return f"{path}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


game = game_files()
for name, source in game.items():
    if name.endswith(".py"):
        import_what_is_named(source)
with ZipFile(WORK / "python_stdlib.zip", "w") as archive:
    for name, data in starmap(compiled, sorted(library_files().items())):
        archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, 9)  # With no date, it seldom changes.
# The languages have much in common, so this is a quarter smaller than a zip, and quicker to open.
pairs = list(starmap(compiled, sorted(game.items())))
(WORK / "eights.zst").write_bytes(zstd.compress(marshal.dumps(pairs), 19))

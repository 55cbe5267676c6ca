"""Imports point one way: each part may use only those listed before it."""

import ast
from importlib.util import resolve_name

import pytest

from .support import ROOT

ORDER = """engine players refusal narration options table simulate tutorial storage session starting
    commands frontends server arguments cli __main__""".split()
SOURCES = [path for path in (ROOT / "eights").rglob("*.py") if path.name != "__init__.py"]


def imports(path):
    package = ".".join(path.relative_to(ROOT).parts[:-1])
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("part", ORDER)
def test_imports_point_toward_the_engine(part):
    own = [path for path in SOURCES if path.relative_to(ROOT).parts[1] in (part, f"{part}.py")]
    names = {name for path in own for name in imports(path)}
    used = {name.split(".")[1] for name in names if name.startswith("eights.")}
    assert own
    assert used <= {"__version__", *ORDER[: ORDER.index(part) + 1]}
    assert not any(name.startswith("curses") for name in names)

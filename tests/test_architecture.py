"""Imports point one way: each part may use only those listed before it."""

import ast
import inspect
import re
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

from eights import engine

from .support import ROOT, Player

ORDER = """engine players messages options table storage narration play language conversation
    frontends device server cli __main__""".split()
SOURCES = [
    path
    for path in (ROOT / "eights").rglob("*.py")
    if path.parent.name != "eights" or path.stem != "__init__"
]


def imports(path):
    package = ".".join(path.relative_to(ROOT).parts[:-1])
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def part_of(path):
    return path.relative_to(ROOT).parts[1].removesuffix(".py")


def test_every_part_has_its_place():
    assert {part_of(path) for path in SOURCES} == set(ORDER)


@pytest.mark.parametrize("part", ORDER)
def test_imports_point_toward_the_engine(part):
    names = {name for path in SOURCES if part_of(path) == part for name in imports(path)}
    used = {name.split(".")[1] for name in names if name.startswith("eights.")}
    assert used <= {"__version__", *ORDER[: ORDER.index(part) + 1]}
    assert not any(name.startswith("curses") for name in names)


def module_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def test_no_files_import_each_other_in_a_circle():
    modules = set(map(module_of, SOURCES))
    graph = {
        module_of(path): {n if n in modules else n.rpartition(".")[0] for n in imports(path)}
        - {module_of(path)}
        for path in SOURCES
    }
    assert modules <= set(TopologicalSorter(graph).static_order())


def test_no_two_classes_have_one_name():
    trees = [ast.parse(path.read_text("utf-8")) for path in SOURCES]
    names = [node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef)]
    assert [name for name in names if names.count(name) > 1 and name[0] != "_"] == []


def test_a_session_is_small_and_only_it_changes_itself():
    session = Player(engine.Game()).session
    assert len([name for name in dir(session) if name[0] != "_"]) <= 18
    assigned = [
        ast.unparse(node)
        for path in SOURCES
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
    ]
    assert [each for each in assigned if re.search(r"\bsession\.", each)] == []


def is_documented(thing):
    """NamedTuple and dataclass make up a docstring, so a class's is read from its source."""
    if inspect.isclass(thing):
        return ast.get_docstring(ast.parse(inspect.getsource(thing)).body[0])
    return thing.__doc__


def test_the_librarys_public_names_have_docstrings():
    classes = [each for each in map(vars(engine).get, engine.__all__) if inspect.isclass(each)]
    members = [
        member
        for each in classes
        for name, member in vars(each).items()
        if name[0] != "_" and (inspect.isroutine(member) or isinstance(member, property))
    ]
    assert [each for each in [*classes, *members] if not is_documented(each)] == []


def test_only_the_ssh_folder_and_the_reader_of_keys_import_asyncssh():
    users = {path for path in SOURCES if any("asyncssh" in name for name in imports(path))}
    assert {path.name for path in users if path.parent.name != "ssh"} == {"authorized_keys.py"}


def test_no_front_end_reaches_into_a_session():
    parts = [
        path for path in SOURCES if {"frontends", "ssh", "web"} & set(path.parts[len(ROOT.parts) :])
    ]
    assert [path.name for path in parts if ".session" in path.read_text("utf-8")] == []


def test_only_the_web_folder_imports_websockets():
    users = {path for path in SOURCES if any("websockets" in name for name in imports(path))}
    assert {path.parent.name for path in users} == {"web"}

"""Imports run one way, as the picture in docs/architecture.md shows."""

import ast
from configparser import ConfigParser
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import codeskulptor_games

PACKAGE = Path(codeskulptor_games.__file__).parent
LAYERS = ["errors", "dialect", "api", "engine", "view", "grading", "compare", "cli"]
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): path
    for path in PACKAGE.rglob("*.py")
}


def imported(module, statements):
    """The modules of ours that these statements name."""
    found = set()
    for node in statements:
        if isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            found |= {base, *(f"{base}.{alias.name}" for alias in node.names)}
    return found & MODULES.keys()


def tree(module):
    return ast.parse(MODULES[module].read_text(encoding="utf-8"))


def test_a_layer_imports_only_those_below_it():
    upward = [
        (module, other)
        for module in MODULES
        if (layer := module.split(".")[1]) in LAYERS
        for other in imported(module, ast.walk(tree(module)))
        if other.split(".")[1] not in LAYERS[: LAYERS.index(layer) + 1]
    ]
    assert upward == []


def test_no_modules_need_each_other_to_load():
    needs = {module: imported(module, tree(module).body) for module in MODULES}
    assert len(list(TopologicalSorter(needs).static_order())) == len(MODULES)


def test_the_wheel_has_every_package():
    setup = ConfigParser()
    setup.read(PACKAGE.parent / "setup.cfg")
    packages = {name.removesuffix(".__init__") for name in MODULES if name.endswith(".__init__")}
    assert set(setup["options"]["packages"].split()) == {*packages, f"{PACKAGE.name}.assignments"}

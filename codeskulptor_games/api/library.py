"""The modules that we provide in place of the site's, the shim's and CPython's."""

import importlib
import io
from types import ModuleType
from typing import Any

from ..dialect.evidence import Python
from .world import world

SHIM = "SimpleGUICS2Pygame"
_OURS = {
    **{name: name for name in ("simplegui", "codeskulptor", "numeric", "simpleplot", "urllib2")},
    "simpleguitk": "simplegui",
    "simpleguics2pygame": "simplegui",
    f"{SHIM}.simpleguics2pygame": "simplegui",
    **{f"{SHIM}.{name}": name for name in ("codeskulptor", "numeric", "simpleplot")},
    f"{SHIM}.codeskulptor_lib": "shim_library.general",
    **{
        f"{SHIM}.simplegui_lib{part}": "shim_library"
        for part in ("", "_draw", "_fps", "_keys", "_loader")
    },
}
_PYTHON2_NAMES = {"Queue": "queue", "StringIO": "io", "cPickle": "pickle"}


def provided(name: str, python: Python) -> ModuleType | None:
    """A module that comes before any file of that name, as on the site."""
    if name in _OURS:
        return importlib.import_module(f".{_OURS[name]}", __package__)
    match name:
        case "SimpleGUICS2Pygame":
            return ModuleType(name)
        case "simplemap":
            raise ImportError("simplemap is not supported: it needs Google Maps in a browser")
        case "random":
            return _random()
        case "time":
            from .timing import time_functions

            return _altered(name, time_functions())
        case "math" if python == 2:
            from .python2 import math_functions

            return _altered(name, math_functions())
        case "math":
            return importlib.import_module(name)
    return None


def installed(name: str, python: Python) -> ModuleType:
    """A module of the standard library or of site-packages, fitted to the engine if need be."""
    match name:
        case "datetime":
            from .timing import datetime_classes

            return _altered(name, datetime_classes())
        case "urllib" | "urllib.request":
            return _urllib(name)
        case "pathlib":
            from .files import open_file

            vars(io)["open"] = open_file  # which Path.open calls
        case "pygame":
            return _pygame()
        case "pygame.mixer":
            return importlib.import_module(".mixer", __package__)
        case "collections" if python == 2:
            from .python2 import Counter, defaultdict

            return _altered(name, {"Counter": Counter, "defaultdict": defaultdict})
        case "string" if python == 2:
            from .python2 import string_constants

            return _altered(name, string_constants())
    return importlib.import_module(_PYTHON2_NAMES.get(name, name) if python == 2 else name)


def _altered(name: str, changes: dict[str, Any]) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(vars(importlib.import_module(name)), **changes)
    return module


def _random() -> ModuleType:
    from .randomness import Random2, Random3, functions_of

    world.generator = world.generator or (Random2 if world.python == 2 else Random3)(world.seed)
    return _altered("random", functions_of(world.generator) | {"Random": _seeded_random_class()})


def _seeded_random_class() -> type:
    import random

    def start(self: random.Random, x: Any = None) -> None:
        random.Random.__init__(self, world.generator.random() if x is None else x)

    return type("Random", (random.Random,), {"__init__": start})


def _urllib(name: str) -> ModuleType:
    from .urllib2 import urlopen_bytes

    if name == "urllib":
        return _altered(name, {})
    module = ModuleType(name)
    vars(module)["urlopen"] = urlopen_bytes
    return module


def _pygame() -> ModuleType:
    """The real pygame, loaded only when more than its mixer is wanted."""

    def attribute(name: str) -> Any:
        if name == "mixer":
            return installed("pygame.mixer", 3)
        return getattr(importlib.import_module("pygame"), name)

    module = ModuleType("pygame")
    vars(module)["__getattr__"] = attribute
    return module

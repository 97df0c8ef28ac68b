"""A program's `import`, with the real SimpleGUICS2Pygame in place of our simplegui."""

import importlib
import importlib.util
from types import ModuleType

from codeskulptor_games.api.importer import Importer
from codeskulptor_games.api.library import SHIM
from codeskulptor_games.dialect.evidence import Python
from codeskulptor_games.errors import SkulptorError

SIMPLEGUI, SIMPLEPLOT = f"{SHIM}.simpleguics2pygame", f"{SHIM}.simpleplot"
SYSTEM_MODULES = ("pygame", "pathlib", "time", "datetime")  # the engine has its own of these
_RENAMED = dict.fromkeys(("simplegui", "simpleguitk", "simpleguics2pygame"), SIMPLEGUI)
_RENAMED["simpleplot"] = SIMPLEPLOT


def require_shim() -> None:
    if not importlib.util.find_spec(SHIM):
        command = f"python -m pip install --no-deps {SHIM}==2.1.0"
        raise SkulptorError(f"--shim needs {SHIM}: install it with `{command}`.")


class ShimImporter(Importer):
    """The modules that are `lent` stay the engine's."""

    def __init__(self, lent: tuple[str, ...] = ()) -> None:
        super().__init__()
        self._lent = lent

    def _module(self, name: str, python: Python) -> ModuleType:
        name = _RENAMED.get(name, name)
        if name.partition(".")[0] in (SHIM, *SYSTEM_MODULES) and not name.startswith(self._lent):
            return importlib.import_module(name)
        return super()._module(name, python)

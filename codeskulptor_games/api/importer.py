"""The program's `import`: our modules, then its own files, then installed ones, then the site's."""

import re
import sys
from types import ModuleType
from typing import Any

from ..dialect.compiler import builtins_for, compile_source
from ..dialect.evidence import HABIT, NAME, Python, Sign, imported_names, signs, verdict
from . import library
from .console import prompt
from .world import world

_STORED_ON_THE_SITE = r"(?:user\d+|poc|alg|examples|exercises|save\d*|comp\d+)_\w+"
_PYTHON2_MODULE = r"(?:user\d\d?|poc|alg)_"
_MOST_MODULES_ASKED = 100


class Importer:
    def __init__(self) -> None:
        self._modules: dict[tuple[str, Python | None], ModuleType] = {}
        self._builtins: dict[Python, dict[str, Any]] = {}

    def deciding_sign(self, source: str) -> Sign | None:
        """The program's own evidence or, failing that, the evidence of the modules beside it."""
        sources, seen = [source], {"simplegui", "random", "math", "time"}
        for text in sources:
            if sign := verdict(signs(text)):
                what = sign.what if text is source else f"{sign.what} in a module that it imports"
                return sign._replace(what=what, line=sign.line if text is source else 0)
            for name in imported_names(text):
                if name not in seen and len(seen) < _MOST_MODULES_ASKED:
                    seen.add(name)
                    sources += filter(None, [world.ask("source", name.replace(".", "/") + ".py")])
        return None

    def new_module(self, name: str, filename: str, source: str, python: Python) -> ModuleType:
        if python not in self._builtins:
            self._builtins[python] = builtins_for(python) | self._own_builtins(python)
        world.sources[filename] = source, python
        module = ModuleType(name)
        vars(module).update(__file__=filename, __builtins__=self._builtins[python])
        return module

    def _own_builtins(self, python: Python) -> dict[str, Any]:
        def import_(
            name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
        ) -> ModuleType:
            if level:
                package = (globals.get("__package__") or "").rsplit(".", level - 1)[0]
                name = f"{package}.{name}".strip(".")
            return self._import(name, fromlist or (), python)

        def open_(*arguments: Any, **named: Any) -> Any:
            from .files import open_file

            return open_file(*arguments, **named)

        names = {"__import__": import_, "open": open_, "input": prompt}
        return names | {"raw_input": prompt, "file": open_} if python == 2 else names

    def _import(self, name: str, wanted: tuple[str, ...], python: Python) -> ModuleType:
        if not name:
            raise ImportError("attempted relative import with no known parent package")
        module = self._module(name, python)
        for part in wanted:
            if part != "*" and not hasattr(module, part):
                try:
                    self._module(f"{name}.{part}", python)
                except ModuleNotFoundError:
                    raise ImportError(f"cannot import name '{part}' from '{name}'") from None
        return module if wanted else self._module(name.partition(".")[0], python)

    def _module(self, name: str, python: Python) -> ModuleType:
        if known := self._modules.get((name, None)) or self._modules.get((name, python)):
            return known
        parent_name, _, last = name.rpartition(".")
        parent = self._module(parent_name, python) if parent_name else None
        if known := self._modules.get((name, None)):  # its package has just imported it
            return known
        module = library.provided(name, python)
        if not module and (not parent or (parent_name, None) in self._modules):
            module = self._own_module(name, python)
        module = module or self._outside_module(name, python)
        if (name, None) not in self._modules:
            self._modules[name, python] = module
        if parent:
            setattr(parent, last, module)
        return module

    def _own_module(self, name: str, python: Python) -> ModuleType | None:
        path = name.replace(".", "/")
        for filename in (f"{path}/__init__.py", f"{path}.py"):
            if (source := world.ask("source", filename)) is not None:
                return self._run(name, filename, source, python)
        return None

    def _outside_module(self, name: str, python: Python) -> ModuleType:
        try:
            return library.installed(name, python)
        except ModuleNotFoundError as error:
            if error.name and not f"{name}.".startswith(f"{error.name}."):
                raise
        if world.ask("is_folder", name.replace(".", "/")):
            return self._run(name, name.replace(".", "/") + "/__init__.py", "", python)
        problem = ""
        if re.fullmatch(_STORED_ON_THE_SITE, name):
            source, problem = world.ask("site_module", name)
            if source is not None:
                return self._run(name, f"{name}.py", source, python)
        raise ModuleNotFoundError(f"No module named '{name}'{problem and '. '}{problem}", name=name)

    def _run(self, name: str, filename: str, source: str, importers: Python) -> ModuleType:
        found = signs(source)
        if re.match(_PYTHON2_MODULE, name):
            found.append(Sign(2, HABIT, 0, "its name"))
        sign = verdict(found)
        # A mere habit does not outweigh the Python of the program, unless it is the site's name.
        decided = sign and (sign.weight >= NAME or sign.line == 0)
        python = sign.python if sign and decided else importers
        module = self._modules[name, None] = self.new_module(name, filename, source, python)
        module.__package__ = name if filename.endswith("__init__.py") else name.rpartition(".")[0]
        if name not in sys.stdlib_module_names:  # dataclasses and pickle look a module up there
            sys.modules.setdefault(name, module)
        try:
            exec(compile_source(source, filename, python), vars(module))
        except BaseException:
            del self._modules[name, None]
            raise
        return module

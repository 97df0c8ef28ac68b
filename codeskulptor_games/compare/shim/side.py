"""A program on the real SimpleGUICS2Pygame, as one side of a comparison."""

import os

from ...api.keys import CODES
from ...api.library import SHIM
from ...engine import interpreter
from ...engine.process import Child, child_in
from ...engine.session import Session
from ...errors import SkulptorError
from ...view.shim_importer import require_shim
from ..sides import Live, Script

_NO_DEVICES = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


class OnShim(Live):
    start_cost = 300_000
    slowness = 3
    why_controls_are_missing = " (the shim cuts its panel off at the height of the canvas)"
    # The shim takes ' for Right and & for Up, which is true of every program and so no news.
    spare_keys = sorted(set(CODES.values()))

    def __init__(self, ours: Live) -> None:
        require_shim()
        super().__init__(ours.program, ours.python, ours.media, ours.download)
        self.name = f"{ours.name} on the shim"
        self._hidden_import = SHIM not in ours.program.source

    def start(self, script: Script, origins: bool = False) -> Session:
        try:
            return super().start(script, origins)
        except SkulptorError as problem:
            raise SkulptorError(f"{SHIM} could not be loaded. {problem}") from None

    def new_child(self) -> Child:
        command, environment = interpreter.invocation("compare.shim.child", site=True)
        kept = {name: os.environ[name] for name in ("PATH", "WINDIR") if name in os.environ}
        return child_in(interpreter.start(command, environment | kept | _NO_DEVICES))

    def notes(self) -> list[str]:
        lent = ["random numbers", "clock", "text widths"]
        lent += ["import line"] * self._hidden_import + ["Python 2"] * (self.dialect.python == 2)
        return [
            f"The shim was lent our {', '.join(lent[:-1])} and {lent[-1]}. "
            "Its fonts and its unsmoothed edges are not counted as differences."
        ]

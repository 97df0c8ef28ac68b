"""A program on the real SimpleGUICS2Pygame, as one side of a comparison."""

import os
import subprocess
import sys
from pathlib import Path

from ...api.keys import CODES
from ...api.library import SHIM
from ...engine.channel import Channel
from ...engine.process import Child
from ...engine.session import Session
from ...errors import SkulptorError
from ...view.shim_importer import require_shim
from ..sides import Live, Script

_KEPT = ("PATH", "SYSTEMROOT", "WINDIR", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME")
_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
}
_PACKAGE_PARENT = str(Path(__file__).absolute().parents[3])
_BOOT = (
    "import sys; sys.path.append(sys.argv.pop()); import codeskulptor_games; sys.path.pop();"
    "from codeskulptor_games.compare.shim.child import main; main()"
)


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
        process = subprocess.Popen(
            [sys.executable, "-P", "-c", _BOOT, _PACKAGE_PARENT],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=os.path.abspath(os.sep),
            env={name: os.environ[name] for name in _KEPT if name in os.environ} | _ENVIRONMENT,
            start_new_session=True,
        )
        assert process.stdin and process.stdout

        def end() -> None:
            process.kill()
            process.wait()

        return Child(process.pid, Channel(process.stdout, process.stdin), end)

    def notes(self) -> list[str]:
        lent = ["random numbers", "clock", "text widths"]
        lent += ["import line"] * self._hidden_import + ["Python 2"] * (self.dialect.python == 2)
        return [
            f"The shim was lent our {', '.join(lent[:-1])} and {lent[-1]}. "
            "Its fonts and its unsmoothed edges are not counted as differences."
        ]

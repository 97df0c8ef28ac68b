"""The window beside SimpleGUICS2Pygame, on a virtual screen. Needs Xvfb and the shim.

Starts and frame rates are read off the screen's own pixels, through the commands that users type.
"""

import mmap
import os
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple

_SCREEN = 1280, 800
_FRAMES = 120
_PROGRAM = """\
try:
    import simplegui
except ImportError:
    import SimpleGUICS2Pygame.simpleguics2pygame as simplegui

rock = simplegui._load_local_image("rock.png")
frames = 0

def draw(canvas):
    global frames
    frames += 1
    for n in range({count}):
        x, y = (n * 37 + frames * 1.5) % 800, (n * 91 + frames * 0.5) % 600
        {call}
    marker = "rgb(255, %d, 0)" % (frames % 250)
    canvas.draw_polygon([(270, 270), (330, 270), (330, 350), (270, 350)], 1, marker, marker)

frame = simplegui.create_frame("Benchmark", 800, 600)
frame.set_draw_handler(draw)
frame.start()
"""
_SPRITE = "canvas.draw_image(rock, (45, 45), (90, 90), (x, y), (90, 90), n + frames / 20.0)"
SCENES = {
    "empty": (0, "pass"),
    "sprites": (300, _SPRITE),
    "circles": (1000, 'canvas.draw_circle((x, y), 10, 2, "White", "Blue")'),
}


class Pair(NamedTuple):
    ours: float
    shim: float


def start_ms(runs: int = 9, shim_as_installed: bool = False) -> Pair:
    """From the command to the first frame on the screen: medians."""
    with _bench("empty") as bench:
        if shim_as_installed:
            del bench.environment["SDL_FRAMEBUFFER_ACCELERATION"]

        def start(command: list[str]) -> float:
            began = time.perf_counter()
            with bench.running(command):
                return (next(bench.frames()) - began) * 1000

        return _medians(runs, lambda: start(bench.ours), lambda: start(bench.shim))


def frames_a_second(scene: str = "circles", runs: int = 3) -> Pair:
    """Distinct frames that reach the screen."""
    with _bench(scene) as bench:
        return _medians(
            runs,
            lambda: 1000 / bench.interval(bench.ours),
            lambda: 1000 / bench.interval(bench.shim),
        )


def frame_ms(scene: str = "sprites", runs: int = 3) -> Pair:
    """One frame from its handler to the screen, with no pause and no overlap with the next."""
    with _bench(scene) as bench:
        ours, shim = [sys.executable, __file__, "game.py"], [*bench.shim, "--fps", "1000"]
        return _medians(runs, lambda: bench.interval(ours), lambda: bench.interval(shim))


def _medians(runs: int, ours: Callable[[], float], shim: Callable[[], float]) -> Pair:
    turns = [(ours(), shim()) for _ in range(runs)]
    return Pair(*map(statistics.median, zip(*turns, strict=True)))


class _Bench:
    def __init__(self, folder: Path, display: str, screen: mmap.mmap) -> None:
        self.ours = [sys.executable, "-m", "codeskulptor_games", "run", "game.py"]
        self.shim = [sys.executable, "game.py"]
        self._folder, self._screen = folder, screen
        self.environment = os.environ | {"DISPLAY": display, "SDL_AUDIODRIVER": "dummy"}
        self.environment["SDL_VIDEODRIVER"] = "x11"
        # Ours sets this for itself, so lend it to the shim: OpenGL under Xvfb is slow.
        self.environment["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)
        (header_size,), (colours,) = (struct.unpack_from(">I", screen, at) for at in (0, 76))
        width, height = _SCREEN
        self._middle = header_size + 12 * colours + 4 * (width * (height // 2) + width // 2)

    @contextmanager
    def running(self, command: list[str]) -> Iterator[None]:
        hidden = subprocess.DEVNULL
        with subprocess.Popen(
            command, cwd=self._folder, env=self.environment, stdout=hidden, stderr=hidden
        ) as process:
            try:
                yield
            finally:
                process.kill()
        while self._marker() is not None:
            time.sleep(0.01)

    def frames(self) -> Iterator[float]:
        """The moment at which each frame appears."""
        last, deadline = None, time.perf_counter() + 60
        while (now := time.perf_counter()) < deadline:
            if (marker := self._marker()) not in (None, last):
                last = marker
                yield now
            time.sleep(0.001)
        raise TimeoutError("the program drew too few frames")

    def interval(self, command: list[str]) -> float:
        with self.running(command):
            moments = list(islice(self.frames(), 10, 10 + _FRAMES))
        return (moments[-1] - moments[0]) / (len(moments) - 1) * 1000

    def _marker(self) -> int | None:
        blue, green, red = self._screen[self._middle : self._middle + 3]
        return green if (red, blue) == (255, 0) else None


@contextmanager
def _bench(scene: str) -> Iterator[_Bench]:
    from codeskulptor_games.view import stand_ins

    with tempfile.TemporaryDirectory() as name:
        folder, (count, call) = Path(name), SCENES[scene]
        (folder / "game.py").write_text(_PROGRAM.format(count=count, call=call))
        rock = (
            "http://commondatastorage.googleapis.com/codeskulptor-assets/lathrop/asteroid_blue.png"
        )
        (folder / "rock.png").write_bytes(stand_ins.image(rock) or b"")
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-fbdir", name, "-screen", "0"]
        command.append("{}x{}x24".format(*_SCREEN))
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                assert server.stdout
                display = ":" + server.stdout.readline().decode().strip()
                with open(folder / "Xvfb_screen0", "rb") as file:
                    yield _Bench(
                        folder, display, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
                    )
            finally:
                server.terminate()


def _draw_flat_out(path: str) -> None:
    """Our window's own steps, one after another. `run` paces them, and overlaps them."""
    from codeskulptor_games.engine.program import Program
    from codeskulptor_games.engine.session import Session
    from codeskulptor_games.view.desktop import Desktop
    from codeskulptor_games.view.painter import decode
    from codeskulptor_games.view.scene import Scene

    desktop, scene = Desktop(print, print, print), Scene()
    scene.add_image("rock.png", decode(Path("rock.png").read_bytes()))
    with Session(Program.load(path)) as session:
        while True:
            scene.follow(row := session.wait())
            desktop.show_frame(row, scene, is_typing=False)
            desktop.listen()
            desktop.refresh("", is_paused=False, card=None)


def main() -> None:
    measures: dict[str, Callable[[], Pair]] = {
        "ms a frame, 300 turning sprites": frame_ms,
        "frames a second, 1,000 circles": frames_a_second,
        "ms from start to first frame": start_ms,
        "the same, shim with OpenGL": lambda: start_ms(shim_as_installed=True),
    }
    for name, measure in measures.items():
        ours, shim = measure()
        print(f"{name:<34} ours {ours:6.1f}   shim {shim:6.1f}", flush=True)


if __name__ == "__main__":
    _draw_flat_out(sys.argv[1]) if sys.argv[1:] else main()

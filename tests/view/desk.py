"""A person at a desk: starts a command, uses a real mouse and keyboard, and looks at the screen."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
from PIL import ImageGrab

SKULPTOR = sys.executable, "-m", "codeskulptor_games"
CANVAS = 232, 16  # its corner in our window, beside a panel of the usual width
PATIENCE = 30


def eventually(look, what="it"):
    deadline = time.monotonic() + PATIENCE
    while not (seen := look()):
        assert time.monotonic() < deadline, f"{what() if callable(what) else what} never came"
        time.sleep(0.01)
    return seen


def is_alive(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    return False


class Running:
    def __init__(self, command, folder, environment):
        self.environment = os.environ | environment
        self._log = folder / f"terminal-{os.urandom(4).hex()}.log"
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                list(map(str, command)),
                cwd=folder,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    @property
    def terminal(self):
        return self._log.read_text()

    def says(self, text):
        eventually(lambda: text in self.terminal, lambda: f"{text!r} in {self.terminal!r}")

    def tool(self, *words):
        done = subprocess.run(list(map(str, words)), env=self.environment, capture_output=True)
        return done.stdout.decode()

    def find_window(self, title):
        """Wait until it is on the screen with the keyboard, and note where it is."""

        def listed():
            rows = [line.split(None, 4) for line in self.tool("wmctrl", "-lp").splitlines()]
            return [row[0] for row in rows if row[2:3] + row[4:] == [str(self.process.pid), title]]

        self.window = int(eventually(listed, lambda: f"{title} ({self.terminal})")[0], 16)
        self.tool("xdotool", "windowactivate", "--sync", self.window)
        corner = "mousemove", "--window", self.window, 0, 0, "getmouselocation"
        self.corner = [int(word[2:]) for word in self.tool("xdotool", *corner).split()[:2]]
        return self

    @property
    def size(self):
        words = self.tool("xdotool", "getwindowgeometry", self.window).split()
        return tuple(map(int, words[-1].split("x")))

    def move(self, x, y, *then):
        self.tool("xdotool", "mousemove", self.corner[0] + x, self.corner[1] + y, *then)

    def click(self, x, y):
        self.move(x, y, "click", "--delay", 0, 1)

    def keys(self, *names):
        self.tool("xdotool", "key", *names)

    def type(self, text):
        self.tool("xdotool", "type", text)

    def picture(self):
        screen = ImageGrab.grab(xdisplay=self.environment["DISPLAY"])
        return np.asarray(screen)[self.corner[1] :, self.corner[0] :]

    def shows(self, colour, x=CANVAS[0] + 5, y=CANVAS[1] + 5):
        eventually(lambda: tuple(self.picture()[y, x]) == colour, f"{colour} at {x}, {y}")

    def shows_somewhere(self, colour):
        eventually(lambda: (self.picture() == colour).all(axis=2).any(), colour)

    def children(self):
        lists = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        return [int(pid) for path in lists for pid in path.read_text().split()]

    def close_window(self):
        self.tool("wmctrl", "-ic", self.window)

    def status(self):
        return self.process.wait(PATIENCE)

    def close(self):
        self.close_window()
        return self.status()

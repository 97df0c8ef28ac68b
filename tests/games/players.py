"""Ways to play a shipped game. A player sees only the canvas and the controls."""

import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

from codeskulptor_games import games
from codeskulptor_games.engine.events import key_code
from codeskulptor_games.engine.program import Program
from codeskulptor_games.engine.session import Session
from codeskulptor_games.engine.shapes import Text, shapes

FOLDER = Path(games.__file__).parent
SETTLED = 25  # frames, by which every animation is over


def rules_of(game):
    """A game's functions and constants, loaded with no window."""
    with mock.patch.dict(sys.modules, simplegui=mock.MagicMock()):
        names = {"__name__": game}
        exec(compile((FOLDER / f"{game}.py").read_text(), f"{game}.py", "exec"), names)
    return SimpleNamespace(**names, seed=lambda deal: names.update(dice=deal + names["DEALS"]))


def middle(points):
    xs, ys = zip(*points, strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


class Player:
    """A subclass's `do` performs an event, and keeps `calls` and `controls` up to date."""

    def look(self, frames=1):
        self.do({"do": "wait", "frames": frames})
        return shapes(self.calls)

    def see(self, kind, frames=1):
        return [shape for shape in self.look(frames) if isinstance(shape, kind)]

    def read(self, frames=1):
        return [text.text for text in self.see(Text, frames)]

    def figure(self, name):
        """The text that is drawn next after a heading."""
        texts = self.read()
        return texts[texts.index(name) + 1]

    def texts_of(self, wanted):
        return [text for kind, text in self.controls if kind == wanted]

    def click(self, *places):
        for x, y in places:
            self.do({"do": "click", "pos": [round(x), round(y)]})

    def hold(self, key):
        self.do({"do": "keydown", "key": key_code(key)})

    def release(self, key):
        self.do({"do": "keyup", "key": key_code(key)})

    def tap(self, *keys):
        for key in keys:
            self.hold(key)
            self.release(key)

    def press(self, *labels):
        for label in labels:
            matches = [text.startswith(label) for text in self.texts_of("button")]
            self.do({"do": "button", "index": matches.index(True)})

    def enter(self, text, box=-1):
        index = box % len(self.texts_of("input"))
        self.do({"do": "input", "index": index, "text": text})


class OnEngine(Player):
    def __init__(self, game, python, seed):
        self.session = Session(Program.load(FOLDER / f"{game}.py"), python=python, seed=seed)
        self.stdout, self.audio = "", []
        self._take(self.session.first)

    def do(self, event):
        self._take(self.session.do(event))

    def _take(self, row):
        assert row.error is None
        self.calls = row.draw
        self.controls = [(control.kind, control.text) for control in row.controls]
        self.stdout += row.stdout
        self.audio += [(command.action, Path(command.url).stem) for command in row.audio]

    def close(self):
        self.session.close()


class OnShim(Player):
    def __init__(self, game):
        self.process = subprocess.Popen(
            [
                sys.executable,
                "-P",
                Path(__file__).with_name("shim_driver.py"),
                FOLDER / f"{game}.py",
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ
            | {
                "SDL_VIDEODRIVER": "dummy",
                "SDL_AUDIODRIVER": "dummy",
                "PYGAME_HIDE_SUPPORT_PROMPT": "1",
            },
        )
        self._take()

    def do(self, event):
        print(json.dumps(event), file=self.process.stdin, flush=True)
        self._take()

    def _take(self):
        answer = json.loads(self.process.stdout.readline())
        assert answer != "ended", "the game crashed on the shim: see the captured stderr"
        self.calls, self.controls = answer["draw"], answer["controls"]

    def close(self):
        self.process.kill()  # the shim's timers outlive anything gentler
        self.process.communicate()

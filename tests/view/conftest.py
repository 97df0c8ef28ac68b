import os
import subprocess
import textwrap

import pytest

from tests.tools import need_module, need_program
from tests.view.desk import SKULPTOR, Running


@pytest.fixture(scope="module")
def page():
    """A page in a real Chromium."""
    chromium = need_program("chromium")
    need_module("playwright")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        yield browser.new_page()
        browser.close()


@pytest.fixture(scope="session")
def display(tmp_path_factory):
    """The settings for a screen of our own, with a window manager and no audio device."""
    for name in "Xvfb", "openbox", "xdotool", "wmctrl":
        need_program(name)
    need_module("skia")
    # With its usual bindings, the manager holds each click for a moment, and keys overtake it.
    rules = tmp_path_factory.mktemp("openbox") / "rc.xml"
    rules.write_text("<openbox_config><mouse/><keyboard/></openbox_config>")
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1200x700x24"]
    with subprocess.Popen(command, **quiet) as server:
        try:
            settings = {"DISPLAY": ":" + server.stdout.readline().strip()}
            quiet["env"] = os.environ | settings
            command = ["openbox", "--config-file", rules, "--startup", "echo ready"]
            with subprocess.Popen(command, **quiet) as manager:
                try:
                    manager.stdout.readline()
                    yield settings | {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "none"}
                finally:
                    manager.kill()
        finally:
            server.terminate()


@pytest.fixture
def start(display, tmp_path):
    """Starts a command on that screen, in the test's folder."""
    started = []

    def start(*command, **environment):
        started.append(Running(command, tmp_path, display | environment))
        return started[-1]

    yield start
    for running in started:
        running.process.kill()
        running.process.wait()


@pytest.fixture
def write(tmp_path):
    def write(source, name="game.py"):
        (tmp_path / name).write_text(textwrap.dedent(source), encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def play(start, write):
    """Runs these lines with a started 300 x 200 `frame`, and waits for the window."""

    def play(lines, *options, **environment):
        opening = "import simplegui\nframe = simplegui.create_frame('Game', 300, 200)\n"
        write(opening + textwrap.dedent(lines) + "\nframe.start()\n")
        return start(*SKULPTOR, "run", "game.py", *options, **environment).find_window("Game")

    return play

"""Runs a program on the real SimpleGUICS2Pygame, with our Python 2 and our imports.

All of it happens in this process, so ending the process leaves nothing behind.
"""

import importlib
import io
import os
import signal
import sys
import threading
import time
import urllib.request
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any, Literal, NoReturn

from codeskulptor_games.api.files import flush_open_files
from codeskulptor_games.api.library import SHIM
from codeskulptor_games.api.world import world
from codeskulptor_games.dialect.compiler import compile_source
from codeskulptor_games.engine.child.diagnosis import diagnose
from codeskulptor_games.engine.explain import error_text
from codeskulptor_games.engine.program import Program
from codeskulptor_games.engine.questions import answer
from codeskulptor_games.engine.rows import Location, ProgramError
from codeskulptor_games.errors import SkulptorError
from codeskulptor_games.view import terminal
from codeskulptor_games.view.launch import fresh_seed
from codeskulptor_games.view.media import unless_a_page
from codeskulptor_games.view.sdl import connect_to_display, pygame
from codeskulptor_games.view.shim_importer import SIMPLEGUI, ShimImporter, require_shim
from codeskulptor_games.view.window_host import HostNews, Note, Question, WindowHost


def run_on_shim(
    location: str, seed: int | None, python: Literal[2, 3] | None, offline: bool
) -> NoReturn:
    require_shim()
    program = Program.load(location, offline=offline)
    host = WindowHost(program, _tell_user, offline=offline)
    world.ask = world.tell = lambda topic, *arguments: _ask(host, topic, list(arguments))
    world.seed = fresh_seed() if seed is None else seed
    urllib.request.install_opener(_Opener(host))
    # The shim's timers are threads that would outlive an error, a signal and the window.
    threading.excepthook = lambda failure: _fail(failure.exc_value)
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, lambda number, frame: _exit(128 + number))
    os.environ.setdefault("SDL_VIDEO_CENTERED", "1")  # or loading a sound pushes it off the screen
    sys.argv = [os.path.abspath(location), "--stop-timers"]
    try:
        _run(program, python)
    except SkulptorError:
        raise
    except BaseException as error:
        _fail(error)
    _exit(0)


def _run(program: Program, python: Literal[2, 3] | None) -> None:
    importer = ShimImporter()
    sign = importer.deciding_sign(program.source)
    world.python = python = python or (sign.python if sign else 2)
    module = importer.new_module("__main__", program.name, program.source, python)
    code = compile_source(program.source, program.name, python)
    try:
        with terminal.hushed():
            pygame.mixer.init()
    except pygame.error:  # the shim's load_sound would fail
        os.environ["SDL_AUDIODRIVER"] = "dummy"
    with terminal.hushed():
        frames = importlib.import_module(SIMPLEGUI).Frame
    create, start, started = frames.__init__, frames.start, list[Any]()

    def create_on_display(*arguments: Any, **named: Any) -> None:
        connect_to_display()
        create(*arguments, **named)

    frames.__init__ = create_on_display
    if SHIM not in program.source:  # written for the site, where start() returns at once
        frames.start = lambda frame: started.append(frame)
    if program.folder:
        os.chdir(program.folder)
    exec(code, vars(module))
    frames.start = start
    if started:
        start(started[-1])
    while importlib.import_module(SIMPLEGUI).Timer._running_some():
        time.sleep(0.05)


class _Opener(urllib.request.OpenerDirector):
    """Gives the shim's downloads our cache, --offline and stand-ins."""

    def __init__(self, host: WindowHost) -> None:
        super().__init__()
        self._host = host

    def open(self, fullurl: Any, *arguments: Any, **named: Any) -> io.BytesIO:
        is_sound = PurePosixPath(fullurl).suffix.lower() in (".mp3", ".ogg", ".wav")
        try:
            kind = "sound" if is_sound else "image"
            return io.BytesIO(self._host.sources.find(kind, fullurl, unless_a_page))
        except SkulptorError as problem:
            self._host.note(str(problem))
            raise


def _ask(host: WindowHost, topic: str, arguments: list[Any]) -> Any:
    if topic == "timeout":
        return None
    reply = answer(host, topic, arguments)
    if "refusal" in reply:
        raise OSError(reply["refusal"])
    return reply["answer"]


def _tell_user(news: HostNews) -> None:
    if isinstance(news, Note):
        terminal.say(news.text)
    elif isinstance(news, Question):
        terminal.Keyboard().ask(*news)


def _fail(error: BaseException | None) -> NoReturn:
    if error is None or (isinstance(error, SystemExit) and not error.code):
        _exit(0)
    kind, line, message, hint, stack = diagnose(error)
    places = tuple(Location(*place) for place in stack)
    terminal.say(error_text(ProgramError(kind, line, message, hint, places)))
    _exit(1)


def _exit(status: int) -> NoReturn:
    with suppress(OSError, RuntimeError):
        flush_open_files()
        sys.stdout.flush()
    os._exit(status)

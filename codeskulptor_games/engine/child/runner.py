"""Runs the program a step at a time, and reports a row after each."""

import binascii
import marshal
import os
import sys
from collections.abc import Callable
from types import CodeType
from typing import Any

from ...api.console import Input, output
from ...api.importer import Importer
from ...api.world import world
from ...dialect.compiler import compile_source
from ...dialect.evidence import HABIT, NAME, could_differ
from ..channel import Channel
from .actions import perform
from .afresh import wipe
from .watcher import Watcher

_RECURSION_LIMITS = {2: 6000, 3: 1000}
_RESERVE_BYTES = 16 * 2**20


class Runner:
    def __init__(self, channel: Channel, start: dict[str, Any]) -> None:
        self.channel = channel
        self.importer = Importer()
        self.watcher = Watcher()
        self.reserve = bytes(_RESERVE_BYTES)  # freed to report a MemoryError; never touched
        world.ask, world.tell = self.ask, self.tell
        self.begin(start)

    def begin(self, start: dict[str, Any]) -> None:
        self.start = start
        self.sent: dict[str, Any] = {}
        world.seed, world.draw_limit = start["seed"], start["draw_calls"]
        world.clock.epoch, world.tracks_origins = start["epoch"], start["origins"]
        sys.stdout = sys.stderr = output
        sys.stdin = Input()

    def tell(self, *message: Any) -> None:
        with world.speaking:
            self.channel.send(message)

    def ask(self, *question: Any) -> Any:
        with world.speaking:
            output.send()
            self.channel.send(question)
            answer = self.channel.receive()
        if "refusal" in answer:
            raise OSError(answer["refusal"])
        return answer["answer"]

    def serve(self) -> None:
        """Returns when the program has failed. Raises EOFError when the host has gone."""
        self.watcher.start()
        alive = self.step(self.top_level)
        while alive:
            if isinstance(message := self.channel.receive(), dict):
                alive = self.step(self.run_again, message)
            else:
                alive = all(self.step(perform, event) for event in message)

    def run_again(self, start: dict[str, Any]) -> None:
        self.importer = Importer()
        wipe()
        self.begin(start)
        self.top_level()

    def top_level(self) -> None:
        name = self.start["name"]
        code = self.compiled(name, self.start["source"])
        module = self.importer.new_module("__main__", name, *world.sources[name])
        sys.modules["__main__"], sys.argv = module, [name]
        sys.setrecursionlimit(_RECURSION_LIMITS[world.python] + 20)
        if self.start["coverage"]:
            from .coverage import watch_lines

            watch_lines()
        try:
            exec(code, vars(module))
        except SystemExit as leaving:
            if world.python == 3:
                raise
            output.write(f"{leaving}\n")  # as on the site, where the handlers then live on

    def compiled(self, name: str, source: str) -> CodeType:
        """Choose the Python and compile. The host hears of both before any of the program runs."""
        dialect, frozen = self.start["compiled"] or (self.dialect(source), None)
        world.python = dialect[0]
        world.sources[name] = source, dialect[0]
        code: CodeType
        if frozen:
            code = marshal.loads(binascii.a2b_base64(frozen))
            return code
        try:
            code = compile_source(source, name, dialect[0])
            frozen = binascii.b2a_base64(marshal.dumps(code)).decode()
        finally:
            self.tell("compiled", dialect, frozen)
        return code

    def dialect(self, source: str) -> tuple[Any, str, bool]:
        if self.start["python"]:
            return self.start["python"], "", False
        if not (sign := self.importer.deciding_sign(source)):
            return 2, "", could_differ(source)
        reason = f"{sign.what} on line {sign.line}" if sign.line else sign.what
        is_weak = sign.weight == HABIT or (sign.weight == NAME and not sign.line)
        return sign.python, reason, is_weak and could_differ(source)

    def step(self, action: Callable[..., None], *arguments: Any) -> bool:
        world.news = {}
        world.turn += 1
        self.watcher.is_running = True
        try:
            action(*arguments)
            if files := sys.modules.get("codeskulptor_games.api.files"):
                files.flush_open_files()
        except BaseException as error:
            self.fail(error)
        with world.speaking:
            self.watcher.is_running = False
            self.channel.send(["row", self.row(world.news)])
        return "error" not in world.news

    def fail(self, error: BaseException) -> None:
        self.reserve = b""
        world.news.pop("draw", None)
        world.clock.stop_all()
        if isinstance(error, SystemExit) and world.python == 3 and not error.code:
            world.animations.clear()
            if world.frame:
                world.frame._is_open = world.frame._can_cancel = False
                world.frame._handlers.clear()
            return
        from .diagnosis import diagnose

        world.news["error"] = diagnose(error)

    def row(self, news: dict[str, Any]) -> dict[str, Any]:
        if text := output.take():
            news["stdout"] = text
        if "offscreen" in news:
            sheets = news["offscreen"].items()
            news["offscreen"] = [[url, *size, calls] for url, (size, calls) in sheets]
        for part, state in _lasting_state().items():
            if state != self.sent.get(part):
                news[part] = self.sent[part] = state
        return news


def _lasting_state() -> dict[str, Any]:
    state: dict[str, Any] = {"timers": world.clock.running()}
    if frame := world.frame:
        size = frame._width, frame._height, frame._control_width
        flags = frame._is_open, not frame._hide_controlpanel
        state["frame"] = frame._serial, frame._title, *size, frame._background, *flags
        state["frame"] += (list(frame._handlers),)
        state["controls"] = [(c._kind, c._text, c._caption, c._width) for c in frame._controls]
    return state


def serve(channel: Channel, unconfined_because: str, runner: type[Runner] = Runner) -> None:
    """The child's whole life. It never returns."""
    try:
        channel.send(["ready", unconfined_because])
        start = channel.receive()
        os.chdir(start["folder"] or os.sep)
        runner(channel, start).serve()
    finally:
        os._exit(0)

"""The engine's child, with the real SimpleGUICS2Pygame in place of our simplegui.

The shim's `frame.start()` does not return, so the whole program is one long step, and rows are sent
from inside it. Each event becomes pygame's own, and goes through the shim's handling of it.
"""

import os
from collections.abc import Iterator
from typing import Any

from ...api.keys import OTHER_CODES
from ...api.world import world
from ...engine.channel import Channel
from ...engine.child.actions import perform
from ...engine.child.boot import confined, private_channel
from ...engine.child.runner import Runner, serve
from ...engine.events import Event
from ...engine.process import Sandbox
from ...view.sdl import pygame
from ...view.shim_importer import SIMPLEPLOT, SYSTEM_MODULES, ShimImporter
from . import watch
from .watch import shim

_PYGAME_NAMES = {"enter": "return", "pageup": "page up", "pagedown": "page down"} | {
    name: f"left {name}" for name in ("shift", "ctrl", "alt")
}
_KEY_NAMES = {32: "space", 37: "left", 38: "up", 39: "right", 40: "down"} | {
    code: _PYGAME_NAMES.get(name, name) for name, code in OTHER_CODES.items()
}


class ShimRunner(Runner):
    def __init__(self, channel: Channel, start: dict[str, Any]) -> None:
        super().__init__(channel, start)
        self.importer = ShimImporter(lent=(SIMPLEPLOT, *SYSTEM_MODULES))
        self._events = self._incoming()
        self._held: set[int] = set()
        self._frame: Any = None
        self._is_closed = False
        shim.Frame.start = lambda frame: self._loop(frame)

    def serve(self) -> None:
        self.watcher.start()
        self.step(self._life)

    def _incoming(self) -> Iterator[Event]:
        try:
            while True:
                yield from self.channel.receive()
        except EOFError, OSError:
            os._exit(0)

    def _life(self) -> None:
        try:
            self.top_level()
        except SystemExit as leaving:
            if leaving.code:
                raise
            self._is_closed = True
        while True:  # with no loop running, only timers are left
            if (event := self._next_event())["do"] == "wait":
                perform(event)

    def _next_event(self) -> Event:
        with world.speaking:
            self.watcher.is_running = False
            self.channel.send(["row", self.row(world.news)])
        event = next(self._events)
        world.news, self.watcher.is_running = {}, True
        world.turn += 1
        return event

    def row(self, news: dict[str, Any]) -> dict[str, Any]:
        frame = self._frame = shim.Frame._frame_instance or self._frame
        if frame:
            is_open = frame is shim.Frame._frame_instance and not self._is_closed
            for part, state in watch.lasting_state(frame, is_open).items():
                if state != self.sent.get(part):
                    news[part] = self.sent[part] = state
        return super().row(news)

    def _loop(self, frame: Any) -> None:
        self._frame, frame._running = frame, True
        while frame._running:
            self._perform(frame, self._next_event())
        shim.Frame._frame_instance = None

    def _perform(self, frame: Any, event: Event) -> None:
        match kind := event["do"]:
            case "wait":
                for number in range(event["frames"]):
                    world.clock.pass_frame()
                    if frame._running and number >= event.get("skip", 0):
                        watch.draw(frame)
            case "click" | "drag":
                x, y = event["pos"]
                if 0 <= x < frame._canvas._width and 0 <= y < frame._canvas._height:
                    place = int(frame._canvas_x_offset + x), int(frame._canvas_y_offset + y)
                    _mouse(frame, place, drags=kind == "drag")
            case "keydown" | "keyup" if kind == "keyup" or event["key"] not in self._held:
                (self._held.add if kind == "keydown" else self._held.discard)(event["key"])
                code = _pygame_key(event["key"])
                _key(frame, pygame.KEYDOWN if kind == "keydown" else pygame.KEYUP, code)
            case "button" | "input" if control := _control(frame, event):
                control._mouse_left_button(True)
                control._mouse_left_button(False)
                if kind == "input":
                    _type(frame, control, event)


def _pygame_key(code: int) -> int:
    name = _KEY_NAMES.get(code) or (chr(code).lower() if 48 <= code <= 90 else "")
    try:
        return pygame.key.key_code(name)
    except ValueError:
        return code


def _mouse(frame: Any, place: tuple[int, int], drags: bool) -> None:
    pygame.mouse.get_pressed = lambda *_: (drags, False, False)  # type: ignore[assignment]
    for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION if drags else pygame.MOUSEBUTTONUP:
        frame._Frame__deal_event_mouse(pygame.event.Event(kind, button=1, pos=place))


def _key(frame: Any, kind: int, key: int, text: str = "") -> None:
    frame._Frame__deal_event_key(pygame.event.Event(kind, key=key, unicode=text, mod=0))


def _type(frame: Any, box: Any, event: Event) -> None:
    if box.get_text():
        _key(frame, pygame.KEYDOWN, pygame.K_ESCAPE)  # the shim's key for clearing a box
    for character in event["text"]:
        _key(frame, pygame.KEYDOWN, 0, character)
    if event.get("enter", True):
        _key(frame, pygame.KEYDOWN, pygame.K_RETURN)
    frame._control_selected = None


def _control(frame: Any, event: Event) -> Any:
    described = [(each, watch.described(each)) for each in frame._controls]
    controls = {
        each: caption or text
        for each, (kind, text, caption, *_) in described
        if kind == event["do"]
    }
    if "label" in event:
        wanted = event["label"].strip().casefold()
        return next(
            (each for each, name in controls.items() if name.strip().casefold() == wanted), None
        )
    return next(iter(list(controls)[event["index"] :]), None)


def main() -> None:
    channel = private_channel()
    watch.install()
    serve(channel, confined(Sandbox().memory, (), True), ShimRunner)

"""The `simplegui` module."""

from typing import Any

from ..dialect.containers import Dict
from . import checks
from .canvas import Canvas, InvisibleCanvas
from .frame import Control, Frame
from .keys import CODES
from .media import Image, Sound, create_sound
from .world import world

__all__ = [
    "KEY_MAP",
    "Canvas",
    "Control",
    "Frame",
    "Image",
    "Sound",
    "TextAreaControl",
    "Timer",
    "create_frame",
    "create_invisible_canvas",
    "create_sound",
    "create_timer",
    "load_image",
    "load_sound",
]

KEY_MAP = Dict(CODES)


class Timer:
    def __init__(self, interval: Any, timer_handler: Any) -> None:
        self._interval = checks.number(interval, "interval")
        self._handler = checks.handler(timer_handler)
        if interval <= 0:
            raise ValueError("interval must be > 0")

    def __repr__(self) -> str:
        return "<simplegui.Timer object>"

    def _tick(self) -> None:
        world.run(self._handler)

    def start(self) -> None:
        world.clock.start(self._tick, self._interval)

    def stop(self) -> None:
        world.clock.stop(self._tick)

    def is_running(self) -> bool:
        return world.clock.is_running(self._tick)

    def get_interval(self) -> Any:
        return self._interval


def create_frame(
    title: Any, canvas_width: Any, canvas_height: Any, control_width: Any = 200
) -> Frame:
    return Frame(title, canvas_width, canvas_height, control_width)


def create_timer(interval: Any, timer_handler: Any) -> Timer:
    return Timer(interval, timer_handler)


def create_invisible_canvas(width: Any, height: Any) -> Canvas:
    return InvisibleCanvas(checks.integer(width, "width"), checks.integer(height, "height"))


def load_image(url: Any) -> Image:
    return Image(url)


def load_sound(url: Any) -> Sound:
    return Sound(url)


TextAreaControl = Control

# The shim's names for local files.
_LocalImage, _load_local_image = Image, load_image
_LocalSound, _load_local_sound = Sound, load_sound

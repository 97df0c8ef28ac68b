"""Reports what the real shim shows and plays, in the engine's terms.

Each call goes to the shim first, so it fails wherever the shim fails. A draw call is then reported
as the shim carries it out: in the colour that it chose, and without the lines that it leaves out.
"""

import importlib
import inspect
from collections.abc import Callable
from functools import cache
from itertools import count
from typing import Any

from ...api.world import world
from ...view.colours import parse
from ...view.sdl import pygame
from ...view.shim_importer import SIMPLEGUI

shim: Any = importlib.import_module(SIMPLEGUI)

_HAIRLINE = 1e-6  # no ink shows, and the fill stays
_OPENABLE = ("http:", "https:", "data:", "file:")  # the shim gives every name to urlopen
_HANDLERS = {"click": "mouse_click", "drag": "mouse_drag", "keydown": "key_down", "keyup": "key_up"}
_calls: list[list[Any]] = []


def _part(name: str) -> Any:
    return importlib.import_module(f"{shim.__name__}.{name}")


def install() -> None:
    pygame.display.init()
    _part("_fonts")._DEFAULT_FONT = True  # a confined child cannot read the system's
    for name in ("text", "point", "line", "circle", "arc", "polyline", "polygon", "image"):
        _after(shim.Canvas, f"draw_{name}", _recorder(name))
    _watch_frames()
    _lend_clock()
    _lend_media()


def _after(owner: type, name: str, note: Callable[..., Any]) -> None:
    """`note` gets every argument by position, with defaults filled in. It may change the result."""
    real = getattr(owner, name)
    signature = inspect.signature(real)
    arity, defaults = len(signature.parameters), real.__defaults__ or ()

    def method(*arguments: Any, **named: Any) -> Any:
        result = real(*arguments, **named)
        if named:
            bound = signature.bind(*arguments, **named)
            bound.apply_defaults()
            arguments = bound.args
        changed = note(*arguments, *defaults[len(defaults) - arity + len(arguments) :])
        return result if changed is None else changed

    setattr(owner, name, method)


def draw(frame: Any) -> None:
    _calls.clear()
    world.news.pop("draw_origins", None)
    world.turn += 1
    if backdrop := getattr(frame, "backdrop", None):
        size = backdrop.get_width(), backdrop.get_height()
        centre = size[0] / 2, size[1] / 2
        frame._canvas.draw_image(backdrop, centre, size, centre, size)
    frame._canvas._draw()
    world.news["draw"] = _calls.copy()


def _recorder(name: str) -> Callable[..., None]:
    def record(canvas: Any, *arguments: Any) -> None:
        is_own_call = inspect.currentframe().f_back.f_back.f_globals is canvas_globals  # type: ignore[union-attr]
        if canvas._frame_parent and not is_own_call and (call := _as_drawn(name, *arguments)):
            _calls.append([name, *map(_frozen, call)])
            if world.tracks_origins:
                world.report("draw_origins", world.place())

    canvas_globals = vars(_part("canvas"))
    return record


def _as_drawn(name: str, *arguments: Any) -> list[Any] | None:
    match name, *arguments:
        case "text", text, pos, size, colour, face, _:
            return [text, pos, size, _colour(colour) if text else colour, face]
        case "point", pos, colour:
            return [pos, _colour(colour)]
        case "line" | "polyline", *points, width, colour:
            return [*points, width, _colour(colour)] if round(width) else None
        case "polygon", points, width, colour, fill:
            # With one colour for both, it draws the fill alone. That shows if the outline is wide.
            is_lost = width > 2 and fill and _rgba(colour) == _rgba(fill)
            width = _HAIRLINE if is_lost or not round(width) else width
            return [points, width, _colour(colour), fill and _colour(fill)]
        case "circle", *outline, colour, fill:
            return [*outline, _colour(colour), fill and _colour(fill)]
        case "arc", *outline, colour:
            return [*outline, _colour(colour), None]
        case "image", image, *places if image._pygame_surface or _is_remote(image._url):
            return [image._url, *places]
    return None


def _frozen(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_frozen(each) for each in value]
    return int(value) if isinstance(value, bool) else value


def _is_remote(url: str) -> bool:
    return url.lower().startswith(_OPENABLE[:2])


def _rgba(colour: str) -> tuple[int, ...]:
    return tuple(_part("_colors")._simpleguicolor_to_pygamecolor(colour))


@cache
def _colour(colour: str) -> str:
    """The program's own spelling, if the shim reads it as a browser does."""
    *channels, alpha = _rgba(colour)
    if meant := parse(colour):
        gaps = [
            a - b for a, b in zip((*meant[:3], meant[3] * 255), (*channels, alpha), strict=True)
        ]
        if max(map(abs, gaps)) <= 1:
            return colour
    return "rgba({}, {}, {}, {:.3g})".format(*channels, alpha / 255)


def _watch_frames() -> None:
    serials = count(1)

    def created(frame: Any, title: str, *sizes: float) -> None:
        frame.serial, frame.title, frame.sizes, frame.colour = (
            next(serials),
            title,
            sizes,
            "#000000",
        )

    def coloured(frame: Any, colour: str) -> None:
        frame.colour = _colour(colour)
        world.note_origin("background", colour)

    def measured(frame: Any, text: str, size: float, face: str) -> int:
        return int(_text_width(text, face) * size)

    def lettered(control: Any, text: str, *_: Any) -> None:
        world.note_origin("control", text)

    _after(shim.Frame, "__init__", created)
    _after(shim.Frame, "set_canvas_background", coloured)
    _after(shim.Frame, "get_canvas_textwidth", measured)
    for owner, names in (
        (shim.Frame, ("add_label", "add_button")),
        (shim.Control, ("set_text",)),
        (shim.TextAreaControl, ("set_text",)),
    ):
        for name in names:
            _after(owner, name, lettered)
    shim.Frame._set_canvas_background_image = lambda frame, image: setattr(frame, "backdrop", image)
    shim.Frame.download_canvas_image = lambda frame, filename="canvas.png": None


@cache
def _text_width(text: str, face: str) -> float:
    return float(world.ask("text_width", text, face))


def described(control: Any) -> tuple[str, str, str, float | None]:
    if isinstance(control, shim.TextAreaControl):
        return "input", control.get_text(), control._label_text, control._width
    kind = "button" if control._button_handler else "label"
    return kind, control.get_text(), "", control._width


def lasting_state(frame: Any, is_open: bool) -> dict[str, Any]:
    handlers = [name for name, own in _HANDLERS.items() if getattr(frame, f"_{own}_handler")]
    flags = is_open, not frame._hide_controlpanel
    # The shim's panel is only as tall as the canvas, and what lies below cannot be seen.
    shown = [each for each in frame._controls if each._y1 < frame._canvas._height or not flags[1]]
    return {
        "frame": (frame.serial, frame.title, *frame.sizes, frame.colour, *flags, handlers),
        "controls": [described(control) for control in shown],
    }


def _lend_clock() -> None:
    """The shim's timers are threads on the real clock."""

    def start(timer: Any) -> None:
        timer._timer = True
        shim.Timer._timers_running[id(timer)] = timer
        world.clock.start(timer.tick, timer._interval)

    def stop(timer: Any) -> None:
        timer._timer = None
        shim.Timer._timers_running.pop(id(timer), None)
        world.clock.stop(timer.tick)

    def created(timer: Any, interval: float, handler: Callable[[], None]) -> None:
        def tick() -> None:
            world.turn += 1
            handler()

        timer.tick = tick

    shim.Timer.start, shim.Timer.stop = start, stop
    _after(shim.Timer, "__init__", created)


def _lend_media() -> None:
    """An image is a blank of the size that the host gives. A sound only reports."""
    serials = count(1)

    def blank(url: str) -> Any:
        world.tell("load", "image", url)
        size = world.ask("image_size", url, True)
        return pygame.Surface(size, depth=8) if all(size) else None

    def loaded(is_audible: Callable[[str], bool]) -> Callable[..., None]:
        def note(sound: Any, url: str) -> None:
            sound.url, sound.serial, sound.volume = url * is_audible(url), next(serials), 1.0

        return note

    def commanded(action: str) -> Callable[..., None]:
        def note(sound: Any, *volume: float) -> None:
            sound.volume = float(*volume) if volume else sound.volume
            if sound.url:
                world.report("audio", [action, sound.serial, sound.url, sound.volume])
                if action == "play":
                    world.note_origin("sound", sound.url)

        return note

    images, sounds = _part("image"), _part("sound")
    images._load_media = lambda _, url, __: (
        blank(url) if url.lower().startswith(_OPENABLE) else None
    )
    images._load_local_media = lambda _, name: blank(name)
    sounds._load_media = sounds._load_local_media = lambda *_: None
    _after(shim.Sound, "__init__", loaded(lambda url: url.lower().startswith(_OPENABLE)))
    _after(shim._LocalSound, "__init__", loaded(bool))
    for action in ("play", "pause", "rewind"):
        _after(shim.Sound, action, commanded(action))
    _after(shim.Sound, "set_volume", commanded("volume"))

"""The frame, with its controls and its handlers."""

from typing import Any

from . import checks
from .canvas import Canvas
from .media import Image
from .world import Handler, world


class Control:
    """A button, a label or an input."""

    def __init__(self, kind: str, text: str, width: int | None, handler: Handler | None) -> None:
        self._kind, self._width, self._handler = kind, width, handler
        self._text, self._caption = ("", text) if kind == "input" else (text, "")
        world.note_origin("control", self._text)

    def __repr__(self) -> str:
        return "<simplegui.Control object>"

    def get_text(self) -> str:
        return self._text

    def set_text(self, text: object) -> None:
        self._text = world.text_of(text)
        world.note_origin("control", self._text)


class Frame:
    _hide_controlpanel = False  # programs for the shim set this on the class

    def __init__(
        self, title: Any, canvas_width: Any, canvas_height: Any, control_width: Any = 200
    ) -> None:
        self._title = checks.string(title, "title")
        self._width = _length(canvas_width, "canvas width")
        self._height = _length(canvas_height, "canvas height")
        self._control_width = _length(control_width, "control width")
        self._background = "#000000"
        self._backdrop: Image | None = None
        self._canvas = Canvas()
        self._controls: list[Control] = []
        self._handlers: dict[str, Handler] = {}
        self._held_keys: set[int] = set()
        self._is_open = True
        self._can_cancel = False
        self._serial: int = world.frame._serial + 1 if world.frame else 1
        world.frame = self

    def __repr__(self) -> str:
        return "<simplegui.Frame object>"

    def start(self) -> None:
        world.animations.append(self)
        self._can_cancel = True

    def stop(self) -> None:
        if self._can_cancel:  # the site cancels only the latest start
            world.animations.remove(self)
        self._is_open = self._can_cancel = False

    def _draw(self) -> None:
        canvas = self._canvas
        canvas._calls = []
        world.news.pop("draw_origins", None)
        if self._backdrop and (width := self._backdrop.get_width()):
            size = width, self._backdrop.get_height()
            centre = size[0] / 2, size[1] / 2
            canvas.draw_image(self._backdrop, centre, size, centre, size)
        world.run(self._handlers.get("draw"), canvas)
        world.news["draw"] = canvas._calls if self is world.frame else []
        canvas._calls = []  # what is drawn between frames is wiped before it shows

    def _add(self, kind: str, text: Any, width: Any, handler: Handler | None = None) -> Control:
        width = None if width is None else checks.integer(width, "width")
        self._controls.append(Control(kind, checks.string(text, "text"), width, handler))
        return self._controls[-1]

    def add_label(self, text: Any, width: Any = None) -> Control:
        return self._add("label", text, width)

    def add_button(self, text: Any, button_handler: Any, width: Any = None) -> Control:
        return self._add("button", text, width, checks.handler(button_handler))

    def add_input(self, text: Any, input_handler: Any, width: Any) -> Control:
        return self._add("input", text, width, checks.handler(input_handler))

    def set_draw_handler(self, draw_handler: Any) -> None:
        self._handlers["draw"] = checks.handler(draw_handler)

    def set_keydown_handler(self, key_handler: Any) -> None:
        self._handlers["keydown"] = checks.handler(key_handler)

    def set_keyup_handler(self, key_handler: Any) -> None:
        self._handlers["keyup"] = checks.handler(key_handler)

    def set_mouseclick_handler(self, mouse_handler: Any) -> None:
        self._handlers["click"] = checks.handler(mouse_handler)

    def set_mousedrag_handler(self, mouse_handler: Any) -> None:
        self._handlers["drag"] = checks.handler(mouse_handler)

    def set_canvas_background(self, color: Any) -> None:
        self._background = checks.string(color, "color")
        world.note_origin("background", color)

    def get_canvas_textwidth(self, text: Any, font_size: Any, font_face: Any = "serif") -> int:
        text, size = checks.string(text, "text"), checks.number(font_size, "size")
        key = text, checks.face(font_face)
        if key not in _widths:
            _widths[key] = world.ask("text_width", *key)
        return int(_widths[key] * size)

    def download_canvas_image(self, filename: Any = "canvas.png") -> None:
        world.report("snapshots", checks.string(filename, "filename"))

    def get_canvas_image(self) -> None:
        self.download_canvas_image()

    # The shim's extras.

    def _set_canvas_background_image(self, image: Image) -> None:
        self._backdrop = image

    def _get_fps_average(self) -> float:
        return 60.0


_widths: dict[tuple[str, str], float] = {}


def _length(value: Any, name: str) -> Any:
    if (length := checks.number(value, name)) < 0:
        raise ValueError(f"{name} must be >= 0")
    return length

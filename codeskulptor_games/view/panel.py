"""The control panel. Its buttons, labels and inputs flow down it as on a page."""

import re
from collections import Counter
from typing import Any, NamedTuple

from codeskulptor_games.engine.events import Event
from codeskulptor_games.engine.rows import Control, FrameState
from codeskulptor_games.view import keys, text_field, theme
from codeskulptor_games.view.sdl import Rect
from codeskulptor_games.view.text_field import TextField

_GAP = 4
_BUTTON_PADDING = 10, 4
_STATUS_HEIGHT = 24
_FOOT = 2 * (_STATUS_HEIGHT + _GAP) + _GAP
_WIDEST, _MOST_CONTROLS, _LONGEST_TEXT = 1000, 1000, 5000


class Widget(NamedTuple):
    kind: str
    number: int  # among those of its kind
    lines: tuple[str, ...]  # an input's are its caption, above `rect`
    rect: Rect  # from the top of the flow


class Panel:
    def __init__(self) -> None:
        self.rect = Rect()
        self.fields: list[TextField] = []
        self.width = self.height = 0  # what it needs
        self._widgets: list[Widget] = []
        self._laid_out: object = None
        self._scroll = 0
        self._status = {"Key": "", "Mouse": ""}

    def follow(self, frame: FrameState, controls: tuple[Control, ...], is_typing: bool) -> bool:
        """True if it must be drawn again. While typing is on its way, the program's text is old."""
        asked = min(frame.control_width, _WIDEST) if frame.shows_controls else 0
        controls = controls[:_MOST_CONTROLS] if frame.shows_controls else ()
        if changed := (asked, controls) != self._laid_out:
            self._laid_out = asked, controls
            self._lay_out(int(asked), controls)
        inputs = [control for control in controls if control.kind == "input"]
        self.fields += [TextField() for _ in inputs[len(self.fields) :]]
        for field, control in zip(self.fields, () if is_typing else inputs, strict=False):
            changed |= field.set_text(control.text)
        return changed

    def report(self, event: Event) -> None:
        """Show in the status boxes an event that the program has handled."""
        match event:
            case {"do": "keydown" | "keyup" as kind, "key": key}:
                self._status["Key"] = f"{kind[3:].title()} {keys.shown(key)}"
            case {"do": "click" | "drag" as kind, "pos": [x, y]}:
                self._status["Mouse"] = f"{'Click' if kind == 'click' else 'Move -'} {x}, {y}"

    def scroll(self, pixels: int) -> None:
        self._scroll = max(min(self._scroll + pixels, self.height - self.rect.height), 0)

    def place(self, widget: Widget) -> Rect:
        return widget.rect.move(self.rect.left, self.rect.top - self._scroll)

    def widget_at(self, position: tuple[int, int]) -> Widget | None:
        if not self._flow().collidepoint(position):
            return None
        hits = (each for each in self._widgets if self.place(each).collidepoint(position))
        return next((widget for widget in hits if widget.kind != "label"), None)

    def draw(self, canvas: Any, hovered: object, pressed: object, focus: int | None) -> None:
        """`hovered` and `pressed` name a widget by its kind and number."""
        self.scroll(0)
        flow = self._flow()
        canvas.save()
        canvas.clipRect(theme.area(flow))
        for widget in self._widgets:
            rect = self.place(widget)
            if widget.kind == "button":
                theme.button(canvas, rect, widget[:2] == hovered, widget[:2] == pressed)
                top = rect.top + _BUTTON_PADDING[1]
            elif widget.kind == "input":
                self.fields[widget.number].draw(canvas, rect, focus == widget.number)
                top = rect.top - 2 - len(widget.lines) * theme.LINE
            else:
                top = rect.top
            for row, line in enumerate(widget.lines if top < flow.bottom else ()):
                indent = (rect.width - theme.width(line)) / 2 if widget.kind == "button" else 0
                theme.write(canvas, line, rect.left + indent, top + (row + 0.5) * theme.LINE)
        canvas.restore()
        if self.height > self.rect.height:
            share = flow.height / (self.height - _FOOT)
            thumb = Rect(flow.right + 5, flow.top + self._scroll * share, 4, flow.height * share)
            theme.box(canvas, thumb, theme.EDGE, radius=2)
        if self.width > 50:
            self._draw_status(canvas)

    def _flow(self) -> Rect:
        return Rect(self.rect.topleft, (self.rect.width, max(self.rect.height - _FOOT, 0)))

    def _draw_status(self, canvas: Any) -> None:
        rect = Rect(self.rect.left, self._flow().bottom + 2 * _GAP, self.width, _STATUS_HEIGHT)
        for name, status in self._status.items():
            theme.box(canvas, rect, theme.WELL)
            text = theme.shortened(f"{name}: {status}", self.width - 12, 12)
            theme.write(canvas, text, rect.left + 8, rect.centery, theme.FAINT, 12)
            rect.top += _STATUS_HEIGHT + _GAP

    def _lay_out(self, asked: int, controls: tuple[Control, ...]) -> None:
        self._widgets, top = [], 0
        numbers: Counter[str] = Counter()
        room = max(asked, 100)
        for control in controls:
            width = min(control.width, _WIDEST) if control.width and control.width > 0 else None
            if control.kind == "button":
                lines, size = _button(control.text, width, room)
            elif control.kind == "input":
                lines = _lines(control.caption, room) if control.caption.strip() else ()
                size = max(width or 0, 30), text_field.HEIGHT
                top += len(lines) * theme.LINE + 2
            else:
                lines = _lines(control.text, min(width or room, room))
                size = 0, len(lines) * theme.LINE
            rect = Rect((0, top), size)
            self._widgets.append(Widget(control.kind, numbers[control.kind], lines, rect))
            numbers[control.kind] += 1
            top = rect.bottom + (_GAP if control.text or control.kind != "label" else 0)
        self.width = max([room if controls else asked, *(w.rect.width for w in self._widgets)])
        self.height = top + _FOOT if self.width else 0


def _button(text: str, width: float | None, room: int) -> tuple[tuple[str, ...], tuple[float, int]]:
    """A button that is too narrow for a word grows, where the site's would spill."""
    across, down = _BUTTON_PADDING
    lines = _lines(text, width - across if width else room - 2 * across)
    needed = max(map(theme.width, lines)) + (across if width else 2 * across)
    return lines, (max(width or 0, needed + 1), len(lines) * theme.LINE + 2 * down)


def _lines(text: str, room: float) -> tuple[str, ...]:
    """As on a page, any run of blanks is one space, and a word is broken only if it is huge."""
    words = re.findall(r"[^ \t\r\n\f]+", text[:_LONGEST_TEXT])
    widest = max(map(theme.width, words), default=0)
    return theme.wrap(" ".join(words), max(room, min(widest, 180)))

"""Turns what a person does in a frame's window into the program's events, by the site's rules."""

from collections.abc import Callable

from codeskulptor_games.engine.events import Event
from codeskulptor_games.view import keys
from codeskulptor_games.view.frame_window import MARGIN, FrameWindow
from codeskulptor_games.view.overlays import TOOLS
from codeskulptor_games.view.sdl import pygame
from codeskulptor_games.view.text_field import TextField

_ENTER = pygame.K_RETURN, pygame.K_KP_ENTER
_WHEEL_PIXELS = 40


class Hands:
    def __init__(
        self, window: FrameWindow, send: Callable[[Event], None], use_tool: Callable[[str], None]
    ) -> None:
        self._window, self._send, self._use_tool = window, send, use_tool
        self._down: set[int] = set()  # to tell a press from its repeats
        self._held: set[int] = set()  # the codes that the program knows to be down
        self._is_dragging = False

    def handle(self, event: pygame.Event) -> None:
        window = self._window
        match event.type:
            case pygame.KEYDOWN:
                self._key_down(event)
            case pygame.KEYUP:
                self._key_up(event)
            case pygame.TEXTINPUT:
                self._edit(lambda field: field.type(event.text))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._press(event.pos)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._release(event.pos)
            case pygame.MOUSEMOTION:
                self._move(event.pos)
            case pygame.MOUSEWHEEL:
                window.panel.scroll(-event.y * _WHEEL_PIXELS)
                window.is_stale = True
            case pygame.WINDOWLEAVE:
                window.hovered, self._is_dragging = None, False

    def _field(self) -> TextField | None:
        window = self._window
        if window.dialog:
            return window.dialog.field
        return None if window.focus is None else window.panel.fields[window.focus]

    def _edit(self, change: Callable[[TextField], None]) -> None:
        if not (field := self._field()):
            return
        window, before = self._window, field.text
        change(field)
        window.is_stale = True
        if field.text != before and not window.dialog:  # the program may call get_text at any time
            self._send({"do": "input", "index": window.focus, "text": field.text, "enter": False})

    def _key_down(self, event: pygame.Event) -> None:
        window, field = self._window, self._field()
        is_repeat = event.scancode in self._down
        self._down.add(event.scancode)
        if event.key in TOOLS:
            if not is_repeat or TOOLS[event.key] == "Step":
                self._use_tool(TOOLS[event.key])
        elif not field:
            if not is_repeat and (code := keys.browser_code(event)):
                self._held.add(code)
                self._send({"do": "keydown", "key": code})
        elif event.key in _ENTER:
            if not is_repeat:
                self._enter(field)
        elif event.key == pygame.K_ESCAPE:
            window.focus = None
        elif event.key == pygame.K_TAB and window.focus is not None:
            following = window.focus + (-1 if event.mod & pygame.KMOD_SHIFT else 1)
            window.focus = following if 0 <= following < len(window.panel.fields) else None
        else:
            self._edit(lambda field: field.press(event))

    def _key_up(self, event: pygame.Event) -> None:
        """A key let go after the focus has moved is still reported, or it would stick."""
        self._down.discard(event.scancode)
        code = None if event.key in TOOLS else keys.browser_code(event)
        if code and (code in self._held or not self._field()):
            self._held.discard(code)
            self._send({"do": "keyup", "key": code})

    def _enter(self, field: TextField) -> None:
        window = self._window
        if window.dialog:
            window.dialog.question.reply(field.text)
            window.dialog = None
        else:
            self._send({"do": "input", "index": window.focus, "text": field.text})
            window.focus = None

    def _press(self, position: tuple[int, int]) -> None:
        window = self._window
        target = window.hovered = window.pressed = window.target_at(position)
        self._is_dragging = target == ("canvas", 0)
        if window.dialog:
            if window.dialog.field_rect.collidepoint(position):
                left = window.dialog.field_rect.left
                self._edit(lambda field: field.click(position[0] - left))
        elif target and target[0] == "input":
            window.focus = int(target[1])
            self._edit(lambda field: field.click(position[0] - MARGIN))
        else:
            window.focus = None

    def _move(self, position: tuple[int, int]) -> None:
        window = self._window
        window.hovered = window.target_at(position)
        self._is_dragging &= window.hovered == ("canvas", 0)
        if self._is_dragging:
            if "drag" in window.frame.handlers:
                self._send({"do": "drag", "pos": window.on_canvas(position)})
        elif window.pressed == ("input", window.focus):
            self._edit(lambda field: field.point(position[0] - MARGIN, extend=True))

    def _release(self, position: tuple[int, int]) -> None:
        window = self._window
        pressed, window.pressed, self._is_dragging = window.pressed, None, False
        match pressed if pressed == window.target_at(position) else None:
            case "canvas", _:
                self._send({"do": "click", "pos": window.on_canvas(position)})
            case "button", index:
                self._send({"do": "button", "index": index})
            case "tool", str(tool):
                self._use_tool(tool)
            case "answer", _ if window.dialog:
                self._enter(window.dialog.field)

"""The window's own parts: its toolbar, the card that explains a problem, and input()'s dialog."""

from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from codeskulptor_games.view import text_field, theme
from codeskulptor_games.view.colours import Colour
from codeskulptor_games.view.sdl import Rect, pygame
from codeskulptor_games.view.text_field import TextField
from codeskulptor_games.view.window_host import Question

# A browser keeps these keys for itself, so no game for the site relies on them.
TOOLS = {
    pygame.K_F5: "Restart",
    pygame.K_F8: "Pause",
    pygame.K_F10: "Step",
    pygame.K_F12: "Screenshot",
}
TOOLBAR_HEIGHT = 34
_TOOL_WIDTHS = 80, 84, 72, 106
_PADDING = 14
_SHADE: Colour = (15, 23, 42, 0.45)
_LONGEST_TEXT = 4000


def tool_rects(size: tuple[int, int]) -> dict[str, Rect]:
    top = size[1] - TOOLBAR_HEIGHT + 5
    edges = pairwise(accumulate(_TOOL_WIDTHS, initial=8))
    return {
        tool: Rect(left, top, right - left, TOOLBAR_HEIGHT - 9)
        for tool, (left, right) in zip(TOOLS.values(), edges, strict=True)
    }


def draw_toolbar(
    canvas: Any, size: tuple[int, int], hovered: object, is_paused: bool, message: str
) -> None:
    bar = Rect(-1, size[1] - TOOLBAR_HEIGHT, size[0] + 2, TOOLBAR_HEIGHT + 1)
    theme.box(canvas, bar, theme.CARD, theme.WELL, radius=0)
    for key, (tool, rect) in zip(TOOLS, tool_rects(size).items(), strict=True):
        is_lit = is_paused and tool == "Pause"
        if is_lit or hovered == ("tool", tool):
            theme.box(canvas, rect, theme.TINT if is_lit else theme.WELL)
        label, hint = "Resume " if is_lit else tool + " ", pygame.key.name(key).upper()
        left = rect.centerx - theme.width(label + hint, 12) / 2
        theme.write(canvas, label, left, rect.centery, theme.ACCENT if is_lit else theme.INK, 12)
        theme.write(canvas, hint, left + theme.width(label, 12) + 1, rect.centery, theme.FAINT, 11)
    message = theme.shortened(message, size[0] - rect.right - 2 * _PADDING, 12)
    left = size[0] - _PADDING - theme.width(message, 12)
    theme.write(canvas, message, left, rect.centery, theme.FAINT, 12)


class Card(NamedTuple):
    heading: str
    body: str
    is_error: bool

    def draw(self, canvas: Any, room: Rect) -> None:
        """At the foot of the room. If the text is too long, its end matters most."""
        room = room.inflate(-20, -20)
        lines = _last_lines(self.body, room, 2 * _PADDING + 24, 13, theme.MONO)
        height = len(lines) * theme.LINE + 2 * _PADDING + 22
        rect = Rect(room.left, room.bottom - height, room.width, height)
        colour = theme.ALARM if self.is_error else theme.CAUTION
        theme.box(canvas, rect, theme.CARD, colour, radius=8)
        left, top = rect.left + _PADDING, rect.top + _PADDING
        theme.write(canvas, theme.shortened(self.heading, rect.width - 28), left, top + 7, colour)
        for row, line in enumerate(lines):
            theme.write(canvas, line, left, top + 34 + row * theme.LINE, theme.INK, 13, theme.MONO)


class Dialog:
    def __init__(self, question: Question) -> None:
        self.question = question
        self.field = TextField()
        self.field_rect, self.button_rect = Rect(), Rect()

    def draw(self, canvas: Any, room: Rect, is_hovered: bool) -> None:
        theme.flood(canvas, room, _SHADE)
        rect = Rect(0, 0, min(room.width - 40, 460), room.height - 20)
        rest = 3 * _PADDING + text_field.HEIGHT
        message = self.question.message.strip() or "The program asks for some text:"
        lines = _last_lines(message, rect, rest, theme.SIZE, theme.SANS)
        rect.height = len(lines) * theme.LINE + rest
        rect.center = room.center
        theme.box(canvas, rect, theme.CARD, radius=10)
        inner = rect.inflate(-2 * _PADDING, -2 * _PADDING)
        for row, line in enumerate(lines):
            theme.write(canvas, line, inner.left, inner.top + (row + 0.5) * theme.LINE)
        ok = self.button_rect = Rect(0, 0, 56, text_field.HEIGHT)
        ok.bottomright = inner.bottomright
        self.field_rect = Rect(inner.left, ok.top, inner.width - ok.width - 8, ok.height)
        self.field.draw(canvas, self.field_rect, focused=True)
        theme.button(canvas, ok, is_hovered, is_pressed=False)
        theme.write(canvas, "OK", ok.centerx - theme.width("OK") / 2, ok.centery)


def _last_lines(text: str, room: Rect, taken: int, size: int, face: str) -> list[str]:
    width = room.width - 2 * _PADDING
    paragraphs = text[-_LONGEST_TEXT:].expandtabs(4).splitlines()
    lines = [line for each in paragraphs for line in theme.wrap(each, width, size, face)]
    return lines[-max((room.height - taken) // theme.LINE, 1) :]

"""One editable line of text, with a caret and a selection."""

from bisect import bisect_left
from contextlib import suppress
from time import monotonic
from typing import Any

from codeskulptor_games.view import keys, theme
from codeskulptor_games.view.sdl import Rect, pygame

HEIGHT = 28
_PADDING = 7
_LONGEST = 100_000  # games save their levels as long codes
_DOUBLE_CLICK_SECONDS = 0.4
_ONE_LINE = dict.fromkeys(range(32), " ")


class TextField:
    def __init__(self) -> None:
        self.text = ""
        self._caret = self._anchor = 0
        self._scroll = 0.0
        self._last_click = 0.0, 0

    def set_text(self, text: str) -> bool:
        """True if that is a change. Only then does the caret move."""
        if changed := self.text != text[:_LONGEST]:
            self.text = text[:_LONGEST]
            self._caret = self._anchor = len(self.text)
            self._scroll = 0.0
        return changed

    def type(self, typed: str) -> None:
        """Replace the selection."""
        start, end = self._selection()
        typed = typed.translate(_ONE_LINE)[: _LONGEST - len(self.text) + end - start]
        self.text = self.text[:start] + typed + self.text[end:]
        self._caret = self._anchor = start + len(typed)

    def press(self, event: pygame.Event) -> None:
        """Act on an editing key."""
        start, end = self._selection()
        extend = bool(event.mod & pygame.KMOD_SHIFT)
        collapse = start < end and not extend
        match event.key:
            case pygame.K_LEFT:
                self._move(start if collapse else self._caret - 1, extend)
            case pygame.K_RIGHT:
                self._move(end if collapse else self._caret + 1, extend)
            case pygame.K_HOME | pygame.K_UP:
                self._move(0, extend)
            case pygame.K_END | pygame.K_DOWN:
                self._move(len(self.text), extend)
            case pygame.K_BACKSPACE | pygame.K_DELETE:
                if start == end:
                    self._move(start + (1 if event.key == pygame.K_DELETE else -1), extend=True)
                self.type("")
            case key if keys.is_command(event):
                with suppress(pygame.error):  # some desktops have no clipboard
                    self._command(key)

    def click(self, x: float) -> None:
        """A double click selects everything."""
        now, (clicked_at, caret) = monotonic(), self._last_click
        self.point(x, extend=False)
        self._last_click = now, self._caret
        if now - clicked_at < _DOUBLE_CLICK_SECONDS and caret == self._caret:
            self.select_all()

    def point(self, x: float, extend: bool) -> None:
        """Put the caret at a distance from the field's left edge."""
        x += self._scroll - _PADDING

        def middle(index: int) -> float:
            return (self._offset(index) + self._offset(index + 1)) / 2

        self._move(bisect_left(range(len(self.text)), x, key=middle), extend)

    def select_all(self) -> None:
        self._anchor, self._caret = 0, len(self.text)

    def draw(self, canvas: Any, rect: Rect, focused: bool) -> None:
        theme.box(canvas, rect, theme.CARD, theme.ACCENT if focused else theme.EDGE)
        caret = self._offset(self._caret) if focused else 0
        self._scroll = min(max(self._scroll, caret - rect.width + 2 * _PADDING), caret)
        left = rect.left + _PADDING - self._scroll
        canvas.save()
        canvas.clipRect(theme.area(rect.inflate(-6, -2)))
        if focused:
            start, end = map(self._offset, self._selection())
            selected = Rect(left + start, rect.top + 5, end - start, HEIGHT - 10)
            theme.box(canvas, selected, theme.TINT, radius=0)
            theme.box(canvas, Rect(left + caret, selected.top, 1, HEIGHT - 10), theme.INK, radius=0)
        theme.write(canvas, self.text, left, rect.centery)
        canvas.restore()

    def _command(self, key: int) -> None:
        start, end = self._selection()
        if key == pygame.K_a:
            self.select_all()
        elif key == pygame.K_v:
            self.type(pygame.scrap.get_text())
        elif key in (pygame.K_c, pygame.K_x) and start < end:
            pygame.scrap.put_text(self.text[start:end])
            if key == pygame.K_x:
                self.type("")

    def _move(self, index: int, extend: bool) -> None:
        self._caret = min(max(index, 0), len(self.text))
        if not extend:
            self._anchor = self._caret

    def _selection(self) -> tuple[int, int]:
        return min(self._caret, self._anchor), max(self._caret, self._anchor)

    def _offset(self, index: int) -> float:
        return theme.width(self.text[:index])

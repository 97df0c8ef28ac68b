"""How a frame looks: the control panel, the canvas beside it, and the toolbar below."""

from codeskulptor_games.engine.rows import Control, FrameState
from codeskulptor_games.view import overlays, theme
from codeskulptor_games.view.graphics import skia
from codeskulptor_games.view.overlays import TOOLBAR_HEIGHT, Card, Dialog
from codeskulptor_games.view.pane import Pane, within_screen
from codeskulptor_games.view.panel import Panel
from codeskulptor_games.view.scene import Scene
from codeskulptor_games.view.sdl import Rect

type Target = tuple[str, int | str]  # a kind of thing under the mouse, and which one

MARGIN = 16
_SMALLEST = 520, 240
_EXACT = skia.SamplingOptions()
_SMOOTH = skia.SamplingOptions(skia.FilterMode.kLinear, skia.MipmapMode.kNearest)


class FrameWindow:
    frame: FrameState
    panel: Panel
    canvas_rect: Rect
    _scene: Scene
    _scale: float
    _fitted: tuple[int, int]  # the size that we last chose; the user may have chosen another

    def __init__(self, frame: FrameState, controls: tuple[Control, ...], scene: Scene) -> None:
        self.hovered: Target | None = None
        self.pressed: Target | None = None
        self.is_paused, self.message = False, ""
        self._reset(frame, controls, scene)
        self.pane = Pane(frame.title, self._fitted)
        self.pane.window.minimum_size = within_screen(_SMALLEST)
        self._lay_out()

    def follow(
        self, frame: FrameState, controls: tuple[Control, ...], scene: Scene, is_typing: bool
    ) -> None:
        """The window grows with its panel, and never shrinks but for a frame of another size."""
        before, size = self._fitted, self.pane.window.size
        if scene is not self._scene or frame.serial != self.frame.serial:
            self._reset(frame, controls, scene)
            self.pane.set_title(frame.title)
            if self._fitted != before:
                self.pane.window.size = self._fitted
        elif self.panel.follow(frame, controls, is_typing):
            self.is_stale = True
            width, height = self._size_needed()
            if width > before[0] or height > before[1]:
                self._fitted = max(width, before[0]), max(height, before[1])
                self.pane.window.size = max(width, size[0]), max(height, size[1])
        self.frame = frame

    def target_at(self, position: tuple[int, int]) -> Target | None:
        for tool, rect in overlays.tool_rects(self.pane.size).items():
            if rect.collidepoint(position):
                return "tool", tool
        if self.dialog:
            return ("answer", 0) if self.dialog.button_rect.collidepoint(position) else None
        if self.canvas_rect.collidepoint(position):
            return "canvas", 0
        widget = self.panel.widget_at(position)
        return widget and (widget.kind, widget.number)

    def on_canvas(self, position: tuple[int, int]) -> list[int]:
        x, y = position[0] - self.canvas_rect.left, position[1] - self.canvas_rect.top
        return [int(x / self._scale), int(y / self._scale)]

    def refresh(self) -> None:
        """Draw what has changed, which is often nothing."""
        resized = self.pane.match_window()
        changed_under_cover = self._scene.is_stale and (self.card or self.dialog)
        if resized or changed_under_cover or self.is_stale or self._drawn != self._looks():
            self._draw_all()
        elif self._scene.is_stale:
            self._draw_canvas()
            self.pane.present(self.canvas_rect)

    def _reset(self, frame: FrameState, controls: tuple[Control, ...], scene: Scene) -> None:
        self.frame, self._scene = frame, scene
        self.panel = Panel()
        self.panel.follow(frame, controls, is_typing=False)
        self.focus: int | None = None  # an input's number, or None for the canvas
        self.card: Card | None = None
        self.dialog: Dialog | None = None
        self.is_stale = True
        self._drawn: object = None
        self._fitted = self._size_needed()

    def _looks(self) -> object:
        pointer = self.hovered, self.pressed, self.focus
        return pointer, self.card, self.dialog, self.is_paused, self.message

    def _beside_canvas(self) -> int:
        return MARGIN + (self.panel.width and self.panel.width + MARGIN)

    def _size_needed(self) -> tuple[int, int]:
        across, down = self._beside_canvas() + MARGIN, 2 * MARGIN + TOOLBAR_HEIGHT
        most = within_screen((self.frame.width + across, self.frame.height + down))
        scale = self._scale_to((most[0] - across, most[1] - down))
        width = int(self.frame.width * scale) + across
        height = max(int(self.frame.height * scale), self.panel.height) + down
        return within_screen((max(width, _SMALLEST[0]), max(height, _SMALLEST[1])))

    def _scale_to(self, room: tuple[int, int]) -> float:
        sides = max(int(self.frame.width), 1), max(int(self.frame.height), 1)
        return min(1, *(max(free, 50) / side for free, side in zip(room, sides, strict=True)))

    def _lay_out(self) -> None:
        width, height = self.pane.size
        left, tall = self._beside_canvas(), height - TOOLBAR_HEIGHT - 2 * MARGIN
        self.panel.rect = Rect(MARGIN, MARGIN, self.panel.width, tall)
        scale = self._scale = self._scale_to((width - left - MARGIN, tall))
        self.canvas_rect = Rect(left, MARGIN, self.frame.width * scale, self.frame.height * scale)

    def _draw_all(self) -> None:
        self._lay_out()
        canvas, (width, height) = self.pane.canvas, self.pane.size
        room = Rect(0, 0, width, height - TOOLBAR_HEIGHT)
        theme.flood(canvas, room, theme.PAGE)
        self.panel.draw(canvas, self.hovered, self.pressed, self.focus)
        theme.flood(canvas, self.canvas_rect.inflate(2, 2), theme.EDGE)
        self._draw_canvas()
        if self.card:
            self.card.draw(canvas, room)
        if self.dialog:
            self.dialog.draw(canvas, room, self.hovered == ("answer", 0))
        overlays.draw_toolbar(canvas, self.pane.size, self.hovered, self.is_paused, self.message)
        self.pane.present()
        self.is_stale, self._drawn = False, self._looks()

    def _draw_canvas(self) -> None:
        theme.flood(self.pane.canvas, self.canvas_rect, theme.CARD)
        sampling = _EXACT if self._scale == 1 else _SMOOTH
        self.pane.canvas.drawImageRect(
            self._scene.picture(), theme.area(self.canvas_rect), sampling
        )

"""The windows of a run: one for the frame, and one for each plot."""

from collections.abc import Callable

from codeskulptor_games.engine.events import Event
from codeskulptor_games.engine.rows import Plot, Row
from codeskulptor_games.view import plots
from codeskulptor_games.view.frame_window import FrameWindow
from codeskulptor_games.view.hands import Hands
from codeskulptor_games.view.overlays import Card, Dialog
from codeskulptor_games.view.painter import Painter
from codeskulptor_games.view.pane import Pane, within_screen
from codeskulptor_games.view.scene import Scene
from codeskulptor_games.view.sdl import connect_to_display, pygame
from codeskulptor_games.view.terminal import say
from codeskulptor_games.view.window_host import Question

_MOST_PLOTS = 20
_CASCADE = 28
_KEY_REPEAT_MS = 400, 35


class PlotWindow:
    def __init__(self, plot: Plot, number: int) -> None:
        self.plot = plot
        self.pane = Pane(plot.title, within_screen(plots.size_of(plot)), number * _CASCADE)
        self.pane.window.minimum_size = plots.SMALLEST
        self.draw()

    def draw(self) -> None:
        painter = Painter(self.pane.size, {})
        painter.frame(plots.BACKGROUND, plots.chart(self.plot, self.pane.size))
        self.picture = painter.snapshot()
        self.pane.canvas.drawImage(self.picture, 0, 0)
        self.pane.present()


class Desktop:
    """`use_tool` hears of the toolbar, and of "Quit". `photograph` is given a title and a PNG."""

    def __init__(
        self,
        send: Callable[[Event], None],
        use_tool: Callable[[str], None],
        photograph: Callable[[str, bytes], None],
    ) -> None:
        connect_to_display()
        pygame.key.set_repeat(*_KEY_REPEAT_MS)
        self.window: FrameWindow | None = None
        self.plots: list[PlotWindow] = []
        self._send, self._use_tool, self._photograph = send, use_tool, photograph
        self._takes_text, self._has_refused_a_plot = True, False

    def show_frame(self, row: Row, scene: Scene, is_typing: bool) -> None:
        if not row.frame or not row.frame.is_open:
            if self.window:
                self.window.pane.close()
            self.window = None
        elif self.window:
            self.window.follow(row.frame, row.controls, scene, is_typing)
        else:
            self.window = FrameWindow(row.frame, row.controls, scene)
            self._hands = Hands(self.window, self._send, self._use_tool)

    def show_plot(self, plot: Plot) -> None:
        if len(self.plots) < _MOST_PLOTS:
            self.plots.append(PlotWindow(plot, len(self.plots) + bool(self.window)))
        elif not self._has_refused_a_plot:
            self._has_refused_a_plot = True
            say(f"No more than {_MOST_PLOTS} plots are shown at once.")

    def forget_run(self) -> None:
        """Before a restart. The frame's window stays where it is."""
        if self.window:
            self.window.dialog = None
        while self.plots:
            self.plots.pop().pane.close()

    def ask(self, question: Question) -> bool:
        """False if there is no frame to ask in."""
        if self.window:
            self.window.dialog = Dialog(question)
        return bool(self.window)

    def refresh(self, message: str, is_paused: bool, card: tuple[str, str, bool] | None) -> None:
        for plot in self.plots:
            if plot.pane.match_window():
                plot.draw()
        if window := self.window:
            window.message, window.is_paused, window.card = message, is_paused, card and Card(*card)
            window.refresh()
            self._take_text(bool(window.dialog or window.panel.fields))

    def listen(self) -> None:
        for event in pygame.event.get():
            source = getattr(event, "window", None)
            if plot := next((each for each in self.plots if each.pane.window is source), None):
                self._in_plot(plot, event)
            elif event.type == pygame.QUIT:
                self._use_tool("Quit")
            elif not self.window:
                continue
            elif event.type == pygame.WINDOWCLOSE and source is self.window.pane.window:
                self._use_tool("Quit")
            elif event.type == pygame.WINDOWEXPOSED:
                self.window.is_stale = True
            else:
                self._hands.handle(event)

    def _in_plot(self, plot: PlotWindow, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWCLOSE:
            self.plots.remove(plot)
            plot.pane.close()
        elif event.type == pygame.WINDOWEXPOSED:
            plot.pane.present()
        elif event.type == pygame.KEYUP and event.key == pygame.K_F12:
            self._photograph(plot.plot.title, bytes(plot.picture.encodeToData()))

    def _take_text(self, wanted: bool) -> None:
        """While text is taken, an input method such as Pinyin swallows a game's keys."""
        if wanted != self._takes_text:
            self._takes_text = wanted
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

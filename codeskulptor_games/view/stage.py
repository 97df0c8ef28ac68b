"""Shows one run to the user: in the terminal, in windows and through the speaker.

Graphics and sound are loaded when they are first needed, so a console program needs neither.
"""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from queue import Empty
from time import monotonic
from typing import TYPE_CHECKING

from codeskulptor_games.engine.events import Event
from codeskulptor_games.engine.explain import error_text, place_text
from codeskulptor_games.engine.rows import Row
from codeskulptor_games.view import terminal
from codeskulptor_games.view.live import LiveRun, News, ReplayEnded, Stepped
from codeskulptor_games.view.media import Arrived
from codeskulptor_games.view.storage import new_file, plain_stem
from codeskulptor_games.view.window_host import Note, Printed, Question

if TYPE_CHECKING:
    from codeskulptor_games.view.desktop import Desktop
    from codeskulptor_games.view.scene import Scene
    from codeskulptor_games.view.speaker import Speaker

_PATIENCE_SECONDS = 2
_FLASH_SECONDS = 4
_MOST_SNAPSHOTS = 100


class Stage:
    """`desktop` is the one that outlives restarts; `open_desktop` makes it if there is none."""

    def __init__(
        self,
        run: LiveRun,
        keyboard: terminal.Keyboard,
        desktop: Desktop | None,
        open_desktop: Callable[[], Desktop],
    ) -> None:
        self.run, self.desktop = run, desktop
        self.error = ""
        self._keyboard, self._open_desktop = keyboard, open_desktop
        self._row: Row | None = None
        self._speaker: Speaker | None = None
        self._is_paused = False
        self._is_replaying = run.is_replay
        self._edits_on_their_way = self._snapshots = 0
        self._flash = "", 0.0
        self._said_stuck = False

    @property
    def is_over(self) -> bool:
        """Whether nothing more can happen."""
        if not self._row or (self.desktop and (self.desktop.window or self.desktop.plots)):
            return False
        is_sounding = not self._row.frame and self._speaker and self._speaker.is_playing
        return self._is_paused or not (self._row.timers or is_sounding)

    def take_news(self, timeout: float) -> None:
        """Wait for news, then take all that has piled up, so that only the last frame is drawn."""
        try:
            first = self.run.news.get(timeout=timeout)
        except Empty:
            return
        for news in [first, *(self.run.news.get() for _ in range(self.run.news.qsize()))]:
            self._take(news)

    def refresh(self) -> None:
        if self._speaker and not self._is_paused:
            self._speaker.update()
        card = ("The program has stopped", self.error, True) if self.error else self._stuck_card()
        if self.desktop:
            self.desktop.refresh(self._message(), self._is_paused, card)

    def send(self, event: Event) -> None:
        if not self._is_replaying and not self.error:
            self._edits_on_their_way += event["do"] == "input"
            self.run.order(event)

    def use_tool(self, tool: str) -> None:
        if tool == "Screenshot":
            self.photograph(self.run.program.name, self._png())
        elif tool == "Step":
            self._set_paused(True)
            self.run.order("step")
        else:
            self._set_paused(not self._is_paused)
            self.run.order("pause" if self._is_paused else "resume")

    def photograph(self, name: str, png: bytes, folder: Path = Path()) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            outcome = f"Saved {new_file(folder / f'{plain_stem(name)}.png', png)}"
        except OSError as error:
            outcome = f"Cannot save a picture in {folder.absolute()}: {error.strerror}."
        terminal.say(outcome)
        self._flash = outcome, monotonic() + _FLASH_SECONDS

    def fail(self, explanation: str) -> None:
        self.error = explanation
        terminal.say(explanation)
        self.run.order("pause")
        if self._speaker:
            self._speaker.silence()

    def close(self) -> None:
        self.run.stop()
        if self._speaker:
            self._speaker.close()
        if (recorder := self.run.recorder) and recorder.has_begun:
            terminal.say(f"Recorded {recorder.path}")

    @cached_property
    def _scene(self) -> Scene:
        from codeskulptor_games.view.scene import Scene

        return Scene()

    def _sound(self) -> Speaker:
        from codeskulptor_games.view.speaker import Speaker

        self._speaker = self._speaker or Speaker()
        return self._speaker

    def _take(self, news: News) -> None:
        match news:
            case Stepped(event, row):
                self._show(event, row)
            case Printed(text):
                terminal.show_output(text)
            case Note(text):
                terminal.say(text)
            case Question(message, reply):
                if not (self._row and self.desktop and self.desktop.ask(news)):
                    self._keyboard.ask(message, reply)
            case Arrived("sound", url, content):
                self._sound().add(url, content)
            case Arrived(_, url, content) if content is not None:
                self._scene.add_image(url, content)
            case ReplayEnded():
                self._is_replaying = False
                self._set_paused(True)
                self._flash = "The replay has ended", monotonic() + _FLASH_SECONDS
            case Exception():
                raise news

    def _show(self, event: Event, row: Row) -> None:
        self._row, self._said_stuck = row, False
        if event.get("do") == "input" and self._edits_on_their_way:
            self._edits_on_their_way -= 1
        if row.audio:
            self._sound().follow(row.audio, self._is_paused)
        if row.error:
            self.fail(error_text(row.error))
        self._show_in_windows(event, row)
        if not event:  # the top level: with the window open, time may start
            if self.run.recorder:
                self.run.recorder.begin()
            self.run.order("resume")

    def _show_in_windows(self, event: Event, row: Row) -> None:
        is_in_frame = row.frame and row.frame.is_open and not row.error
        if is_in_frame or row.offscreen:
            self._scene.follow(row)
        if is_in_frame or row.plots:
            self.desktop = self.desktop or self._open_desktop()
        if not (desktop := self.desktop):
            return
        if not row.error:
            if desktop.window and not is_in_frame and row.timers:
                terminal.say("The frame has stopped, but a timer runs on. Ctrl-C ends the program.")
            desktop.show_frame(row, self._scene, bool(self._edits_on_their_way))
        if desktop.window and event.get("do") in desktop.window.frame.handlers:
            desktop.window.panel.report(event)
            desktop.window.is_stale = True
        for plot in row.plots:
            desktop.show_plot(plot)
        for name in row.snapshots[: _MOST_SNAPSHOTS - self._snapshots]:
            if store := self.run.host.store:
                self._snapshots += 1
                self.photograph(f"canvas-{plain_stem(name)}", self._png(), store.folder)

    def _png(self) -> bytes:
        return bytes(self._scene.picture().encodeToData())

    def _set_paused(self, is_paused: bool) -> None:
        self._is_paused = is_paused
        if self._speaker:
            self._speaker.hold(is_paused)

    def _stuck_card(self) -> tuple[str, str, bool] | None:
        seconds, where = self.run.busy_seconds(), self.run.host.stuck_at
        if seconds < _PATIENCE_SECONDS:
            return None
        place = f"{place_text(where)}\n    {where.text.partition('\n')[0]}\n" if where else ""
        advice = place + "Is there a loop that never ends?"
        if where and not self._said_stuck:
            self._said_stuck = True
            terminal.say(f"Still running at {advice} Ctrl-C stops the program.")
        return f"The program has been busy for {seconds:.0f} seconds", advice, False

    def _message(self) -> str:
        flash, until = self._flash
        if monotonic() < until:
            return flash
        doing = "Replaying · " if self._is_replaying else "Recording · " * bool(self.run.recorder)
        return f"{doing}Seed {self.run.start.seed}"

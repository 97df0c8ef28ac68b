"""The main loop of `skulptor run`: it starts the program, restarts it, and ends."""

from contextlib import ExitStack, closing, suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from codeskulptor_games.engine.process import Child, spawned_child
from codeskulptor_games.errors import SkulptorError
from codeskulptor_games.view.launch import Launch
from codeskulptor_games.view.stage import Stage
from codeskulptor_games.view.terminal import Keyboard, say
from codeskulptor_games.view.watch import Watch

if TYPE_CHECKING:
    from codeskulptor_games.view.desktop import Desktop

_LISTEN_SECONDS = 0.008  # the longest that a key or a click goes unnoticed


class App:
    def __init__(self, launch: Launch, child: Child) -> None:
        self._launch = launch
        self._watch = Watch(Path(launch.location)) if launch.watch else None
        self._keyboard = Keyboard()
        self._wish = ""
        self.stage = Stage(launch.begin(child), self._keyboard, None, self._open_desktop)

    def run(self) -> int:
        """The exit status: 1 if the program ended in an error."""
        try:
            if "simplegui" in self.stage.run.program.source.lower():
                with suppress(SkulptorError):  # load graphics while the top level runs
                    import_module("codeskulptor_games.view.desktop")
            while self._wish != "Quit" and (self._watch or not self.stage.is_over):
                self._turn()
        finally:
            self.stage.close()
        return 1 if self.stage.error else 0

    def _turn(self) -> None:
        stage = self.stage
        stage.take_news(_LISTEN_SECONDS)
        if stage.desktop:
            stage.desktop.listen()
        stage.refresh()
        is_saved = self._watch and self._watch.saw_a_save(tuple(stage.run.host.modules))
        if self._wish != "Quit" and (is_saved or self._wish == "Restart"):
            self._wish = ""
            self._restart()

    def _restart(self) -> None:
        old = self.stage
        with ExitStack() as unless_begun:
            child = unless_begun.enter_context(closing(spawned_child()))
            try:
                run = self._launch.begin(child, is_restart=True)
            except SkulptorError as problem:
                old.fail(str(problem))
                return
            unless_begun.pop_all()
        self.stage = Stage(run, self._keyboard, old.desktop, self._open_desktop)
        old.close()
        say(f"Restarting {run.program.name}")
        if old.desktop:
            old.desktop.forget_run()

    def _open_desktop(self) -> Desktop:
        from codeskulptor_games.view.desktop import Desktop

        return Desktop(
            lambda event: self.stage.send(event),
            self._use_tool,
            lambda name, png: self.stage.photograph(name, png),
        )

    def _use_tool(self, tool: str) -> None:
        if tool in ("Quit", "Restart"):
            self._wish = tool
        else:
            self.stage.use_tool(tool)

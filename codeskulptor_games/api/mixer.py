"""`pygame.mixer`, which programs for the shim use for music. It plays through the host."""

from typing import Any

from . import media


def init(*settings: Any, **named: Any) -> None:
    """The host owns the audio device."""


pre_init = quit = init


class Sound(media.Sound):
    def play(self, loops: int = 0, *timing: Any, **named: Any) -> None:
        self.rewind()
        if loops < 0:
            self._command("loop")
        else:
            super().play()

    def set_volume(self, volume: Any) -> None:
        super().set_volume(min(max(volume, 0), 1))

    stop = media.Sound.rewind


class _Music:
    def __init__(self) -> None:
        self._track: Sound | None = None
        self._volume = 1.0

    def load(self, filename: Any) -> None:
        self.stop()
        self._track = Sound(filename)
        self._track.set_volume(self._volume)

    def play(self, loops: int = 0, *timing: Any, **named: Any) -> None:
        if not self._track:
            raise RuntimeError("music not loaded")
        self._track.play(loops)

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        if self._track:
            self._track.set_volume(volume)

    def get_volume(self) -> float:
        return self._volume

    def pause(self) -> None:
        if self._track:
            self._track.pause()

    def unpause(self) -> None:
        if self._track:
            media.Sound.play(self._track)

    def stop(self) -> None:
        if self._track:
            self._track.rewind()


music = _Music()

"""Images and sounds. The host loads them; the program holds only their addresses."""

import os
from typing import Any

from . import checks
from .world import world


def _address(url: Any) -> str:
    return checks.string(os.fspath(url) if isinstance(url, os.PathLike) else url, "URL")


class Image:
    def __init__(self, url: Any) -> None:
        self._url = _address(url)
        self._size = (0, 0)
        self._loaded_in = world.turn
        self._asked_in = -1
        world.tell("load", "image", self._url)

    def __repr__(self) -> str:
        return "<simplegui.Image object>"

    def _measured(self) -> tuple[int, int]:
        if self._size == (0, 0) and (self._asked_in != world.turn or self._loaded_in == world.turn):
            # Python 3 programs are written for the shim too, whose load_image waits.
            self._ask_size(wait=world.python == 3 and self._loaded_in == world.turn)
        return self._size

    def _ask_size(self, wait: bool) -> None:
        width, height = world.ask("image_size", self._url, wait)
        self._size, self._asked_in = (width, height), world.turn

    def get_width(self) -> int:
        return self._measured()[0]

    def get_height(self) -> int:
        return self._measured()[1]


class Sound:
    def __init__(self, url: Any) -> None:
        self._url = _address(url)
        self._serial = world.next_sound()
        self._volume = 1.0
        world.tell("load", "sound", self._url)

    def __repr__(self) -> str:
        return "<simplegui.Sound object>"

    def _command(self, action: str) -> None:
        world.report("audio", [action, self._serial, self._url, self._volume])

    def play(self) -> None:
        self._command("play")
        world.note_origin("sound", self._url)

    def pause(self) -> None:
        self._command("pause")

    def rewind(self) -> None:
        self._command("rewind")

    def set_volume(self, volume: Any) -> None:
        if not 0 <= checks.number(volume, "Volume") <= 1:
            raise ValueError("Volume must be between 0 and 1")
        self._volume = float(volume)
        self._command("volume")


def create_sound(sound_data: Any, sample_rate: Any = 8000, num_channels: Any = 1) -> Sound:
    import base64
    import io
    import wave

    samples = checks.sequence(sound_data, "sound_data")
    if not all(isinstance(sample, int) and 0 <= sample <= 255 for sample in samples):
        raise ValueError("sound data must be 8-bit integers")
    rate = checks.integer(sample_rate, "sample_rate")
    channels = checks.integer(num_channels, "num_channels")
    with wave.open(file := io.BytesIO(), "wb") as writer:
        writer.setparams((channels, 1, rate, 0, "NONE", ""))
        writer.writeframes(bytes(samples))
    return Sound("data:audio/wav;base64," + base64.b64encode(file.getvalue()).decode())

"""Plays a program's sounds as a browser's audio elements do. With no audio device it is silent."""

import io
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

from codeskulptor_games.engine.rows import AudioCommand
from codeskulptor_games.view.sdl import pygame
from codeskulptor_games.view.terminal import hushed, say

_CHANNELS = 64


@dataclass
class _Voice:
    """One Sound object of the program that is playing, paused, or waiting for its file."""

    command: AudioCommand
    channel: int | None = None
    is_paused: bool = False


class Speaker:
    def __init__(self) -> None:
        self._files: dict[str, Future[pygame.mixer.Sound | None]] = {}
        self._voices: dict[int, _Voice] = {}
        self._decoder = ThreadPoolExecutor(1)  # a soundtrack takes a second to decode
        try:
            with hushed():
                pygame.mixer.init()
            pygame.mixer.set_num_channels(_CHANNELS)
        except pygame.error:
            say("There is no audio device, so sounds are not played.")

    @property
    def is_playing(self) -> bool:
        return any(not voice.is_paused for voice in self._voices.values())

    def add(self, url: str, file: bytes | None) -> None:
        if pygame.mixer.get_init():
            self._files[url] = self._decoder.submit(_decode, url, file)

    def follow(self, commands: Iterable[AudioCommand], is_held: bool) -> None:
        if pygame.mixer.get_init():
            self._forget_ended()
            for command in commands:
                self._obey(command)
            self.hold(is_held)

    def _obey(self, command: AudioCommand) -> None:
        voice = self._voices.get(command.sound)
        if voice is None:
            if command.action in ("play", "loop"):
                self._voices[command.sound] = _Voice(command)
            return
        voice.command = voice.command._replace(volume=min(max(command.volume, 0), 1))
        if command.action == "rewind":
            del self._voices[command.sound]
        elif command.action != "volume":
            voice.is_paused = command.action == "pause"
        if voice.channel is not None:
            channel = pygame.mixer.Channel(voice.channel)
            channel.set_volume(voice.command.volume)
            if command.action == "rewind":
                channel.stop()

    def update(self) -> None:
        """Forget the sounds that have ended, and start those that are ready."""
        self._forget_ended()
        for serial, voice in list(self._voices.items()):
            if voice.channel is None and not self._start(voice):
                del self._voices[serial]

    def hold(self, is_held: bool) -> None:
        """Pause every sound, or go on with those that the program has not paused."""
        for voice in self._voices.values():
            if voice.channel is not None:
                channel = pygame.mixer.Channel(voice.channel)
                (channel.pause if is_held or voice.is_paused else channel.unpause)()

    def silence(self) -> None:
        self._voices.clear()
        if pygame.mixer.get_init():
            pygame.mixer.stop()

    def close(self) -> None:
        self.silence()
        self._decoder.shutdown(cancel_futures=True)

    def _forget_ended(self) -> None:
        for serial, voice in list(self._voices.items()):
            if voice.channel is not None and not pygame.mixer.Channel(voice.channel).get_busy():
                del self._voices[serial]

    def _start(self, voice: _Voice) -> bool:
        """False if it will never play."""
        file = self._files.get(voice.command.url)
        if voice.is_paused or not file or not file.done():
            return True
        free = set(range(_CHANNELS)) - {other.channel for other in self._voices.values()}
        if not free or (sound := file.result()) is None:
            return False
        voice.channel = free.pop()
        channel = pygame.mixer.Channel(voice.channel)
        channel.play(sound, loops=-1 if voice.command.action == "loop" else 0)
        channel.set_volume(voice.command.volume)
        return True


def _decode(url: str, file: bytes | None) -> pygame.mixer.Sound | None:
    try:
        return pygame.mixer.Sound(io.BytesIO(file)) if file else None
    except pygame.error:
        say(f"Cannot play {url[:200]}: use an OGG, MP3, WAV or FLAC file.")
        return None

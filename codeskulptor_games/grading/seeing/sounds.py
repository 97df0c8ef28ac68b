"""What can be heard, worked out from a program's calls of play, pause and rewind."""

from collections.abc import Iterable
from typing import NamedTuple

from ...engine import course_media
from ...engine.rows import Row


class Sound(NamedTuple):
    serial: int
    url: str

    @property
    def kind(self) -> course_media.SoundKind | None:
        """None for a sound of the student's own."""
        return course_media.sound(self.url)


class Heard(NamedTuple):
    """A sound's length is not known, so it counts as playing until the program stops it."""

    playing: frozenset[Sound] = frozenset()
    played: frozenset[Sound] = frozenset()  # of those, the ones told to play since last time
    restarted: frozenset[Sound] = frozenset()  # of those, the ones that began at their beginning


class Listener:
    """Takes a run's rows in order."""

    def __init__(self) -> None:
        self._playing: set[Sound] = set()
        self._muted: set[Sound] = set()
        self._under_way: set[Sound] = set()

    def hear(self, rows: Iterable[Row]) -> Heard:
        played, restarted = set(), set()
        for command in (command for row in rows for command in row.audio):
            sound = Sound(command.sound, command.url)
            (self._muted.discard if command.volume else self._muted.add)(sound)
            if command.action in ("play", "loop"):
                played.add(sound)
                if sound not in self._under_way:
                    restarted.add(sound)
                self._playing.add(sound)
                self._under_way.add(sound)
            elif command.action in ("pause", "rewind"):
                self._playing.discard(sound)
            if command.action == "rewind":
                self._under_way.discard(sound)
        audible = frozenset(self._playing - self._muted)
        return Heard(audible, audible & played, audible & restarted)


def of_kind(sounds: Iterable[Sound], kind: course_media.SoundKind) -> set[Sound]:
    """The course's sound of that kind, and any of the student's own, which might be."""
    return {sound for sound in sounds if sound.kind in (kind, None)}

"""What a person in front of one program sees and hears, step by step."""

import re
from typing import NamedTuple

from ..engine.rows import AudioCommand, Offscreen, Row
from ..engine.shapes import Call
from .media import media_name
from .sides import Side

_BLANK_LINE_END = re.compile(r"(?<![ \t])[ \t]+\n")
_UNDRAWN: list[Call] = []


class Screen(NamedTuple):
    row: Row
    calls: list[Call]  # of the latest frame, which stays up until another is drawn
    background: str  # empty if a trace does not say
    sheets: dict[str, Offscreen]  # all that is on each invisible canvas
    output: str  # without the blanks that nobody can see
    heard: list[str]
    questions: list[str]

    @property
    def is_drawn(self) -> bool:
        return self.calls is not _UNDRAWN


class Onlooker:
    def __init__(self, side: Side) -> None:
        self._side = side
        self._calls = _UNDRAWN
        self._background = "White"  # the page shows through a canvas that was never drawn
        self._sheets: dict[str, Offscreen] = {}
        self._blanks = ""
        self._asked = 0
        self._sounds: dict[int, str] = {}  # "playing" or "paused"; absent when at its start

    def see(self, row: Row) -> Screen:
        if row.draw is not None and row.frame:
            self._calls, self._background = row.draw, row.frame.background
        for sheet in row.offscreen:
            before = self._sheets[sheet.url].draw if sheet.url in self._sheets else []
            self._sheets = self._sheets | {sheet.url: sheet._replace(draw=before + sheet.draw)}
        questions = self._side.questions[self._asked :]
        self._asked += len(questions)
        output = row.stdout and self._read(row.stdout)
        heard = self._hear(row.audio) if row.audio else []
        return Screen(row, self._calls, self._background, self._sheets, output, heard, questions)

    def _read(self, printed: str) -> str:
        """`print x,` writes its space before the next item, and `end=" "` after this one."""
        text = self._blanks + printed
        visible = text.rstrip(" \t")
        self._blanks = text[len(visible) :]
        return _BLANK_LINE_END.sub("\n", visible)

    def _hear(self, commands: tuple[AudioCommand, ...]) -> list[str]:
        """Stopping a silent sound makes no noise, and nobody hears the order within one step."""
        heard = set()
        for action, sound, url, volume in commands:
            name, state = media_name(url)[:80], self._sounds.get(sound)
            loudness = "" if volume == 1 else f" at volume {volume:.2g}"
            if action in ("play", "loop"):
                heard.add(f"{'resumes' if state == 'paused' else action + 's'} {name}{loudness}")
                self._sounds[sound] = "playing"
            elif state == "playing" and action == "volume":
                heard.add(f"sets {name} to volume {volume:.2g}")
            elif state == "playing":
                heard.add(f"stops {name}")
                self._sounds[sound] = "paused"
            if action == "rewind":
                self._sounds.pop(sound, None)
        return sorted(heard)

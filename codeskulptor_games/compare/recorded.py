"""A trace as one side of a comparison: from `skulptor trace`, or a probe's output as pasted."""

import json
import os
import re
import zlib
from collections.abc import Iterable, Iterator
from typing import Any

from ..engine import decoding
from ..engine.channel import ProtocolError
from ..engine.events import Event, Recording, as_lines, parse_recording
from ..engine.program import Program, read_limited
from ..engine.rows import AudioCommand, Control, FrameState, ProgramError, Row
from ..errors import SkulptorError
from .sides import Run, Script, Side

MAX_TRACE_BYTES = 64 * 2**20
_ROW = re.compile(r'^\s*\{.*"step"\s*:', re.MULTILINE)
_SITE_ERROR = re.compile(r"^\s*Line \d+: (\w+): ?(.*)", re.MULTILINE)


def checksum(program: Program) -> int:
    return zlib.crc32(program.source.encode(errors="replace"))


class Recorded(Side):
    """A trace holds no title, caption, width or volume, and may hold no background."""

    def __init__(
        self, name: str, rows: list[Row], recording: Recording | None, checksum: object
    ) -> None:
        super().__init__(name)
        self.rows = rows
        self.recording = recording  # a probe's output says what was played
        self._checksum = checksum

    def is_of(self, program: Program) -> bool:
        """Whether this is the output of a probe of that very source."""
        return self._checksum == checksum(program)

    def start(self, script: Script, origins: bool = False) -> Run:
        return _Replay(self.rows)

    def check_fits(self, script: Script) -> None:
        steps, wanted = len(self.rows) - 1, len(script.events)
        if steps == wanted or (steps < wanted and self.rows[-1].error):
            return
        advice = "copy all of the output" if self.recording else "give its own with --events"
        raise SkulptorError(
            f"{self.name} has {steps} steps, but there are {wanted} events: {advice}."
        )


class _Replay:
    def __init__(self, rows: list[Row]) -> None:
        self._rows = iter(rows)
        self.first = next(self._rows)

    def stream_unchecked(self, events: Iterable[Event]) -> Iterator[Row]:
        return (row for _, row in zip(events, self._rows, strict=False))

    def close(self) -> None:
        pass


def read_trace(path: str | os.PathLike[str]) -> Recorded | None:
    """None if the file is not a trace, and so should be a program."""
    name = os.path.basename(path)
    if name.lower().endswith(".py") or not os.path.isfile(path):
        return None
    data = read_limited(path, MAX_TRACE_BYTES)
    if len(data) > MAX_TRACE_BYTES:
        raise SkulptorError(f"{path} is too large: a trace may have {MAX_TRACE_BYTES >> 20} MB.")
    text = data.decode("utf-8-sig", "replace").replace("\r\n", "\n").replace("\r", "\n")
    if _ROW.search(text):
        return _parse(text.replace("\N{NO-BREAK SPACE}", " ") if '"probe"' in text else text, name)
    if stopped := _SITE_ERROR.search(text):
        raise SkulptorError(f"{name} holds no trace: the site stopped with {stopped[0].strip()}")
    if text.lstrip().startswith(("{", "[")):
        hint = ": events go after --events" if '"do"' in text else ""
        hint = ": a trace has each row on one line, not in a list" if '"step"' in text else hint
        raise SkulptorError(f"{name} is neither a program nor a trace{hint}.")
    return None


def _parse(text: str, name: str) -> Recorded:
    rows: list[Row] = []
    recording = probed = None
    for number, line in enumerate(text.split("\n"), 1):
        if not line.lstrip().startswith("{"):  # whatever else was copied with the output
            if rows and not rows[-1].error and (stopped := _SITE_ERROR.match(line)):
                error = ProgramError(stopped[1], None, stopped[2])
                rows.append(Row(len(rows), rows[-1].frame, None, rows[-1].controls, error=error))
            continue
        place = f"{name}, line {number}"
        try:
            written = json.loads(line)
            if decoding.number(written["step"]) != len(rows):
                raise SkulptorError(f"{place}: expected step {len(rows)} of one whole trace.")
            if not rows and "probe" in written:
                recording = _recording(written["probe"], name)
                probed = written["probe"][0].get("checksum")
            rows.append(_row(written, len(rows), rows[-1].frame if rows else None))
        except ValueError, TypeError, LookupError, RecursionError, ProtocolError:
            raise SkulptorError(f"{place}: this is not a whole row of a trace.") from None
    if not rows:
        raise SkulptorError(f"{name} holds no row of a trace.")
    return Recorded(name, rows, recording, probed)


def _recording(lines: list[Event], name: str) -> Recording:
    """A probe repeats its events file, whose first line holds only the settings."""
    recording = parse_recording(as_lines(lines).encode(), f"The events in {name}")
    return recording._replace(events=recording.events[1:])


def _row(written: dict[str, Any], step: int, frame: FrameState | None) -> Row:
    text, many = decoding.text, decoding.many
    if canvas := written.get("canvas"):
        width, height = many(decoding.number)(canvas)
        frame = FrameState(1, "", width, height, 0, "", True, True, ())
    if frame and "background" in written:
        frame = frame._replace(background=text(written["background"]))
    control = decoding.record(lambda kind, words: Control(kind, words, "", None), text, text)
    if error := written["error"]:
        line = decoding.optional(decoding.integer)(error["line"])
        error = ProgramError(text(error["type"]), line, text(error.get("message", "")))
    return Row(
        step,
        frame,
        decoding.optional(decoding.exactly(list))(written["draw"]),
        many(control)(written["controls"]),
        text(written["stdout"]),
        tuple(AudioCommand("play", 0, url, 1) for url in many(text)(written["sounds"])),
        error or None,
    )

"""Events, and the files that hold them."""

import json
import os
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from ..api.keys import CODES, OTHER_CODES
from ..errors import SkulptorError
from .program import read_limited

type Event = dict[str, Any]

FORMAT = 1
MAX_FILE_BYTES = 32 * 2**20
MAX_FRAMES = 60 * 60 * 60 * 24  # a day
KINDS = ("wait", "click", "drag", "keydown", "keyup", "button", "input", "answer")


class Recording(NamedTuple):
    """An events file. Its first line may say how the program was started."""

    events: list[Event]
    seed: int | None = None
    python: Literal[2, 3] | None = None
    epoch: float | None = None

    @property
    def answers(self) -> list[str]:
        """For input() and raw_input(), which take them in order wherever they stand."""
        return [event["text"] for event in self.events if event["do"] == "answer"]


def header(seed: int, python: int | None = None, epoch: float | None = None) -> Event:
    """A first line that holds the settings: a wait of no frames, which any reader can play."""
    settings = {"format": FORMAT, "seed": seed, "python": python, "epoch": epoch}
    return {"do": "wait", "frames": 0} | {k: v for k, v in settings.items() if v is not None}


def as_lines(events: Iterable[Event]) -> str:
    return "".join(json.dumps(event) + "\n" for event in events)


def key_code(key: int | str) -> int:
    """A browser key code, from itself or from a name such as "w", "space" or "enter"."""
    code = CODES.get(key.lower(), OTHER_CODES.get(key.lower())) if isinstance(key, str) else key
    if type(code) is not int or not 0 <= code < 2**16:
        raise ValueError('"key" must be a key code such as 87, or a name such as "w" or "space"')
    return code


def checked(event: Any) -> Event:
    """The event in its plain spelling. Raises ValueError with what is wrong."""
    if not isinstance(event, dict):
        raise ValueError('an event looks like {"do": "wait", "frames": 6}')
    event = {key.lower(): value for key, value in event.items()}
    kind = event["do"].lower() if isinstance(event.get("do"), str) else None
    match kind:
        case "wait":
            frames = _count(event, "frames", MAX_FRAMES)
            skipped = {"skip": _count(event, "skip", frames)} if "skip" in event else {}
            return {"do": kind, "frames": frames, **skipped}
        case "click" | "drag":
            return {"do": kind, "pos": _position(event.get("pos"))}
        case "keydown" | "keyup":
            return {"do": kind, "key": key_code(_whole(event.get("key")))}
        case "button":
            return {"do": kind, **_control(event)}
        case "input":
            unentered = {"enter": False} if event.get("enter") is False else {}
            return {"do": kind, **_control(event), "text": _text(event), **unentered}
        case "answer":
            return {"do": kind, "text": _text(event)}
    raise ValueError(f'"do" must be one of {", ".join(KINDS)}')


def _whole(value: Any) -> Any:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _count(event: Event, name: str, most: int) -> int:
    value = _whole(event.get(name))
    if type(value) is not int or not 0 <= value <= most:
        raise ValueError(f'"{name}" must be a whole number from 0 to {most:,}')
    return value


def _position(value: Any) -> list[float]:
    match value:
        case [int() | float() as x, int() | float() as y] if abs(x) < 1e9 and abs(y) < 1e9:
            return [_whole(x + 0), _whole(y + 0)]
    raise ValueError('"pos" must be two numbers, such as [25, 50]')


def _control(event: Event) -> Event:
    if "index" not in event and isinstance(event.get("label"), str):
        return {"label": event["label"]}
    return {"index": _count(event, "index", 10**6)}


def _text(event: Event) -> str:
    if not isinstance(text := event.get("text"), str):
        raise ValueError('"text" must be a string, such as "42"')
    return text


def read_recording(path: str | os.PathLike[str]) -> Recording:
    data = read_limited(path, MAX_FILE_BYTES)
    if len(data) > MAX_FILE_BYTES:
        raise SkulptorError(f"{path} is too large: an events file may have 32 MB.")
    if b"\0" in data:
        raise SkulptorError(f"{path} is a binary file, not events: save it as UTF-8 text.")
    return parse_recording(data, str(path))


def parse_recording(data: bytes, name: str) -> Recording:
    recording, frames = Recording([]), 0
    for number, line in enumerate(data.splitlines(), 1):
        try:
            if not (text := line.decode("utf-8-sig").strip()):
                continue
            event = checked(written := json.loads(text))
            if not recording.events:
                recording = _with_settings(written)
            if (frames := frames + event.get("frames", 0)) > MAX_FRAMES:
                raise ValueError(f"the waits add up to more than {MAX_FRAMES:,} frames")
        except UnicodeDecodeError:
            raise SkulptorError(f"{name}, line {number}: save the file as UTF-8 text.") from None
        except json.JSONDecodeError, RecursionError:
            example = '{"do": "wait", "frames": 6}'
            raise SkulptorError(f"{name}, line {number}: expected JSON like {example}.") from None
        except ValueError as error:
            raise SkulptorError(f"{name}, line {number}: {error}.") from None
        recording.events.append(event)
    return recording


def _with_settings(first: Event) -> Recording:
    seed, python, epoch = first.get("seed"), first.get("python"), first.get("epoch")
    if first.get("format", FORMAT) != FORMAT:
        raise ValueError("this recording needs a later release of codeskulptor-games")
    if not isinstance(seed, int | None) or python not in (2, 3, None):
        raise ValueError('"seed" must be a whole number, and "python" 2 or 3')
    if epoch is not None and not (isinstance(epoch, int | float) and 0 <= epoch < 1e11):
        raise ValueError('"epoch" must be a time in seconds')
    return Recording([], seed, _whole(python), epoch)

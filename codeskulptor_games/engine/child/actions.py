"""Does to the program what an event says."""

from typing import Any

from ...api.frame import Control, Frame
from ...api.world import world


def perform(event: dict[str, Any]) -> None:
    kind = event["do"]
    if kind == "wait":
        _wait(event["frames"], event.get("skip", 0))
    elif kind in ("call", "get"):
        from .remote import evaluate

        world.news["result"] = evaluate(event)
    elif world.frame:
        _operate(world.frame, kind, event)


def _wait(frames: int, undrawn: int) -> None:
    world.clock.pass_frame(undrawn)
    for _ in range(frames - undrawn):
        world.clock.pass_frame()
        for frame in tuple(world.animations):
            frame._draw()


def _operate(frame: Frame, kind: str, event: dict[str, Any]) -> None:
    handler = frame._handlers.get(kind)
    match kind:
        case "click" | "drag":
            x, y = event["pos"]
            if 0 <= x < frame._width and 0 <= y < frame._height:
                world.run(handler, (x, y))
        case "keydown" if event["key"] not in frame._held_keys:
            frame._held_keys.add(event["key"])
            world.run(handler, event["key"])
        case "keyup":
            frame._held_keys.discard(event["key"])
            world.run(handler, event["key"])
        case "button" if control := _control(frame, event):
            world.run(control._handler)
        case "input" if control := _control(frame, event):
            control._text = event["text"]
            if event.get("enter", True):
                world.run(control._handler, event["text"])


def _control(frame: Frame, event: dict[str, Any]) -> Control | None:
    controls = [control for control in frame._controls if control._kind == event["do"]]
    if "label" in event:
        wanted = event["label"].strip().casefold()
        named = (c for c in controls if (c._caption or c._text).strip().casefold() == wanted)
        return next(named, None)
    return controls[event["index"]] if event["index"] < len(controls) else None

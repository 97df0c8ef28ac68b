"""What led up to a moment of a run: in words, as a recording, and as a filmstrip."""

from collections.abc import Sequence

from ..api.keys import CODES
from ..engine.events import KINDS, Event, header
from ..engine.rows import Row
from .player import FRAMES_A_SECOND, Player, epoch_of
from .results import Still

_STILLS = 4
_FRAMES_APART = 8  # between the stills of something in motion
_ACTIONS_TOLD = 8
_LONGEST_OUTPUT = 1500
_MOST_CALLS = 3000
_KEY_NAMES = {code: name for name, code in CODES.items()}


def recording(player: Player, step: int) -> tuple[Event, ...]:
    """Empty after a call into the program, which an events file cannot make."""
    if any(event["do"] == "call" for event in player.events[:step]):
        return ()
    events = _joined([event for event in player.events[:step] if event["do"] in KINDS])
    seed = player.session.seed
    answers = ({"do": "answer", "text": text} for text in player.host.answered)
    return header(seed, player.session.dialect.python, epoch_of(seed)), *answers, *events


def story(player: Player, step: int, since: int = 0, most: int = _ACTIONS_TOLD) -> str:
    """Such as `pressed "Start", waited 1.1 s`."""
    actions: list[str] = []
    frames = 0
    for event, before in zip(player.events[since:step], player.rows[since:step], strict=True):
        if event["do"] == "wait":
            frames += event["frames"]
        else:
            actions += [*_pause(frames, shortest=_FRAMES_APART), _action(event, before)]
            frames = 0
    actions += _pause(frames, shortest=_FRAMES_APART if actions else 2)
    if len(actions) > most + 1:
        actions[:-most] = [f"after {len(actions) - most} earlier steps"]
    return ", ".join(actions) or ("looked again" if since else "started the program")


def filmstrip(player: Player, step: int) -> tuple[Still, ...]:
    steps = _telling_steps(player, step)
    return tuple(
        _still(player, since, until) for since, until in zip([-1, *steps], steps, strict=False)
    )


def _telling_steps(player: Player, last: int) -> list[int]:
    """Going back from the last: each time that the picture, a label or the console was other."""
    rows, steps = player.rows, [last]
    shown = _last_drawn(rows, last)
    frames = 0
    has_acted = False
    for step in range(last - 1, -1, -1):
        event, row = player.events[step], rows[step]
        frames += event.get("frames", 0)
        has_acted = has_acted or event["do"] != "wait"
        if row.draw:
            differs = (row.draw, row.controls) != (shown.draw, shown.controls)
            is_telling = row is not shown and differs and (has_acted or frames >= _FRAMES_APART)
        else:
            is_telling = not shown.draw and has_acted and bool(row.stdout)
        if is_telling:
            steps.insert(0, step)
            shown, frames, has_acted = row, 0, False
            if len(steps) == _STILLS:
                break
    return steps


def _still(player: Player, since: int, step: int) -> Still:
    row, frame = player.rows[step], player.rows[step].frame
    printed = "".join(each.stdout for each in player.rows[since + 1 : step + 1])
    return Still(
        story(player, step, max(since, 0), most=2),
        frame and (frame.width, frame.height),
        frame.background if frame else "",
        (_last_drawn(player.rows, step).draw or [])[:_MOST_CALLS],
        [(control.kind, control.text[:200]) for control in row.controls[:30]],
        printed if len(printed) <= _LONGEST_OUTPUT else "..." + printed[-_LONGEST_OUTPUT:],
    )


def _last_drawn(rows: Sequence[Row], step: int) -> Row:
    return next((rows[at] for at in range(step, 0, -1) if rows[at].draw is not None), rows[0])


def _joined(events: list[Event]) -> list[Event]:
    """A run of plain waits becomes one."""
    joined: list[Event] = []
    for event in events:
        if joined and event.keys() == joined[-1].keys() == {"do", "frames"}:
            joined[-1] = {"do": "wait", "frames": joined[-1]["frames"] + event["frames"]}
        else:
            joined.append(event)
    return joined


def _pause(frames: int, shortest: int) -> list[str]:
    return [f"waited {round(frames / FRAMES_A_SECOND, 2):g} s"] if frames >= shortest else []


def _action(event: Event, before: Row) -> str:
    match event:
        case {"do": "click" | "drag" as kind, "pos": [x, y]}:
            return f"{'clicked' if kind == 'click' else 'dragged to'} ({x:.0f}, {y:.0f})"
        case {"do": "keydown" | "keyup" as kind, "key": key}:
            return f"{'held' if kind == 'keydown' else 'released'} {_KEY_NAMES.get(key, key)}"
        case {"do": "button"}:
            labels = dict(enumerate(c.text for c in before.controls if c.kind == "button"))
            label = event.get("label") or labels.get(event["index"], "")
            return f'pressed "{label[:40].strip()}"'
        case {"do": "input" | "answer", "text": text}:
            return f'entered "{text}"'
    return f"{'called' if event['do'] == 'call' else 'read'} {event['name']}"

"""A comparison as text for a person, and as JSON."""

from collections.abc import Iterator
from typing import Any

from ..engine.rows import Location
from ..errors import printable
from .comparison import Comparison, Difference
from .outline import Reach, reach
from .sides import Live, Side
from .wording import counted, places_text, quoted

FORMAT = 1
HEADINGS = {
    "error": "whether they fail",
    "window": "the window",
    "controls": "the controls",
    "output": "the output",
    "question": "what they ask",
    "sound": "the sounds",
    "plot": "a plot",
    "picture": "the picture",
    "calls": "the draw calls",
}
_MOST_STEPS = 30


def headline(result: Comparison) -> str:
    pair = " and ".join(side.name for side in result.sides)
    if result.difference:
        return f"{pair} differ in {HEADINGS[result.difference.topic]}."
    if result.verdict == "unplayable":
        return f"Cannot compare {pair}: {result.problem}"
    return f"{pair} behave alike."


def as_text(result: Comparison) -> str:
    """Safe for a terminal."""
    lines = [headline(result)]
    if result.difference:
        lines += _difference_lines(result, result.difference)
    elif result.verdict == "alike":
        duel = result.duel
        played = f"{counted(duel.events, 'event')} and {counted(duel.frames, 'frame')}"
        lines += [f"Played {played}, in {counted(duel.plays, 'play')}."]
        lines += [_reach_line(side, found) for side in result.sides if (found := reach(side))]
    lines += [f"Note: {note}" for note in result.notes]
    return printable("\n".join(lines))


def _difference_lines(result: Comparison, difference: Difference) -> Iterator[str]:
    script, steps = difference.script, difference.steps
    answers = ", answering " + ", ".join(map(quoted, script.answers)) if script.answers else ""
    yield f"\n{'After these steps' if steps else 'At the start'} (seed {script.seed}{answers}):"
    skipped = max(0, len(steps) - _MOST_STEPS)
    if skipped:
        yield f"      ({counted(skipped, 'earlier step')})"
    yield from (f"{n:4}. {step}" for n, step in enumerate(steps[skipped:], skipped + 1))
    for side, deeds in zip(result.sides, difference.deeds, strict=True):
        yield f"\n{side.name}"
        for what, where in deeds:
            yield f"  {what}"
            if where:
                yield f"    {places_text(side, [where[:2]])}: {where.text}"
    if difference.changes:
        yield "\nLines that ran, and that are not the same in both:"
        yield from (f"  {each.file}, line {each.line}: {each.text}" for each in difference.changes)


def _reach_line(side: Side, found: Reach) -> str:
    python = f" (Python {side.dialect.python})" if isinstance(side, Live) else ""
    share = f"{found.reached} of {counted(found.total, 'statement')}"
    missed = f", but not {places_text(side, found.missed)}" if found.missed else ""
    return f"Reached {found.percent}% of {side.name}{python}: {share}{missed}."


def as_json(result: Comparison) -> dict[str, Any]:
    duel, difference = result.duel, result.difference
    return {
        "format": FORMAT,
        "verdict": result.verdict,
        "problem": result.problem or None,
        "sides": [_side_json(side) for side in result.sides],
        "played": {"plays": duel.plays, "events": duel.events, "frames": duel.frames},
        "difference": difference and _difference_json(difference),
        "notes": result.notes,
    }


def _side_json(side: Side) -> dict[str, Any]:
    found = reach(side)
    return {
        "name": side.name,
        "python": side.dialect.python if isinstance(side, Live) else None,
        "reach": found and found._asdict(),
    }


def _difference_json(difference: Difference) -> dict[str, Any]:
    def place(where: Location | None) -> dict[str, Any]:
        values = (where.file, where.line, where.text) if where else (None,) * 3
        return dict(zip(("file", "line", "source"), values, strict=True))

    return {
        "in": difference.topic,
        "seed": difference.script.seed,
        "events": difference.script.events,
        "answers": difference.script.answers,
        "steps": difference.steps,
        "did": [
            [{"what": what} | place(where) for what, where in each] for each in difference.deeds
        ],
        "changed_lines": [place(each) for each in difference.changes],
    }

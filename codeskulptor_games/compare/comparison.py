"""One comparison, from the two names to the verdict."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ..dialect.evidence import Python
from ..engine.events import read_recording
from ..engine.program import Program
from ..engine.rows import Location, ProgramError
from ..errors import SkulptorError
from . import outline
from .accounts import Deed, deeds
from .duel import Duel, Failure, Finding, Play
from .explorer import Explorer, frame_by_frame
from .media import Media
from .noticing import Judge, Topic
from .player import wait
from .recorded import Recorded, read_trace
from .shrinking import shrink
from .sides import Live, Script, Side
from .wording import counted, places_text, step_text

type Source = str | os.PathLike[str] | Program
type Verdict = Literal["alike", "differ", "unplayable"]

_GLANCE = 0.1  # of the usual effort


class Difference(NamedTuple):
    topic: Topic
    script: Script
    steps: list[str]
    deeds: list[list[Deed]]  # for each side
    changes: list[Location]  # lines that ran, and that the other side does not have
    play: Play


@dataclass
class Comparison:
    duel: Duel
    verdict: Verdict = "alike"
    difference: Difference | None = None
    problem: str = ""  # why it is unplayable
    notes: list[str] = field(default_factory=list)

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.duel.sides


def compare(
    original: Source,
    other: Source | None = None,
    *,
    events: str | os.PathLike[str] | None = None,
    seed: int | None = None,
    strict: bool = False,
    effort: float = 1,
    pythons: tuple[Python | None, Python | None] = (None, None),
    download: bool = False,
) -> Comparison:
    """Each side is a file, a link, a trace or a Program. With no `other`, that is the shim."""
    traces = [_trace(each) for each in (original, other)]
    recording = read_recording(events) if events else None
    recording = next((each.recording for each in traces if each and each.recording), recording)
    if events and any(each and each.recording for each in traces):
        raise SkulptorError("A probe's output holds its own events, so leave out --events.")
    media = Media(measures=not any(traces))

    def live(source: Source, python: Python | None) -> Live:
        program = source if isinstance(source, Program) else Program.load(source)
        is_its_own = other is None or any(each and each.is_of(program) for each in traces)
        recorded = recording.python if recording and is_its_own else None
        return Live(program, python or recorded, media, download)

    first = traces[0] or live(original, pythons[0])
    second: Side
    if other is not None:
        second = traces[1] or live(other, pythons[1])
    elif isinstance(first, Live):
        from .shim.side import OnShim

        second = OnShim(first)
    else:
        raise SkulptorError("--shim needs a program, not a trace.")
    _tell_apart(first, second, original, other)
    result = Comparison(Duel(Judge((first, second), media, strict)))
    script = Script.of(recording, seed) if recording else None
    if any(traces):
        _follow_trace(result, script, seed)
    elif script:
        _follow_events(result, script, effort)
    else:
        _explore(result, seed, effort)
    for side in result.sides:
        side.check_modules()
    result.notes += _notes(result, media)
    return result


def _trace(source: Source | None) -> Recorded | None:
    return None if source is None or isinstance(source, Program) else read_trace(source)


def _tell_apart(first: Side, second: Side, original: Source, other: Source | None) -> None:
    if first.name != second.name:
        return
    if isinstance(original, str | os.PathLike) and isinstance(other, str | os.PathLike):
        paths = os.fspath(original), os.fspath(other)
        first.name, second.name = paths if paths[0] != paths[1] else (first.name, second.name)
    if first.name == second.name:
        first.name, second.name = f"{first.name} (first)", f"{second.name} (second)"


def _follow_trace(result: Comparison, script: Script | None, seed: int | None) -> None:
    traces = [side for side in result.sides if isinstance(side, Recorded)]
    if script is None:  # two traces can be compared without knowing what was played
        steps = max(len(trace.rows) - 1 for trace in traces) if len(traces) == 2 else 0
        script = Script([{"do": "unknown"}] * steps, 1 if seed is None else seed)
    for trace in traces:
        if trace.recording and Script.of(trace.recording, None)[:2] != script[:2]:
            raise SkulptorError(f"{trace.name} was recorded with another seed or other events.")
        trace.check_fits(script)
    play = result.duel.replay(script)
    _conclude(result, play.finding, [play.failure] if play.failure else [], _got_going(play))


def _follow_events(result: Comparison, script: Script, effort: float) -> None:
    events = frame_by_frame(script.events)
    if not events or events[-1]["do"] != "wait":  # the last thing done shows in the next frame
        events.append(wait(1))
    play = result.duel.replay(script._replace(events=events))
    finding = play.finding and shrink(result.duel, play.finding, effort)
    _conclude(result, finding, [play.failure] if play.failure else [], _got_going(play))
    if play.failure and (left := len(events) - len(play.events)) > 1:
        result.notes.append(f"The input after that ({left / len(events):.0%}) was not played.")


def _explore(result: Comparison, seed: int | None, effort: float) -> None:
    explorer = Explorer(result.duel, 1 if seed is None else seed, effort)
    finding = explorer.search()
    finding = finding and shrink(result.duel, finding, effort, reseeds=seed is None)
    _conclude(result, finding, explorer.failures, explorer.survived)
    if result.verdict == "alike":
        result.notes += _untried_changes(result.sides)
    if explorer.ran_out_of_time and not finding:
        result.notes.append("These programs are slow, so the search was cut short: see --effort.")


def _untried_changes(sides: tuple[Side, Side]) -> Iterator[str]:
    for side, other in (sides, sides[::-1]):
        untried = [each for each in outline.changed(side, other) if not each.is_among(side.reached)]
        if untried:
            places = places_text(side, [(each.file, each.lines[0]) for each in untried])
            yield f"{side.name} has changes that never ran, at {places}: try --effort or --events."


def _got_going(play: Play) -> bool:
    return not play.failure or len(play.events) > 1


def _conclude(
    result: Comparison, finding: Finding | None, failures: list[Failure], got_going: bool
) -> None:
    if finding:
        play = result.duel.replay(finding.script, origins=True)
        if not play.topic or not _repeats(result.duel, play):
            result.verdict = "unplayable"
            result.problem = (
                "the same input does not give the same result twice. "
                "Does one depend on threads, memory addresses or the machine's speed?"
            )
        else:
            result.verdict, result.difference = "differ", _described(result.duel, play, play.topic)
    elif not got_going:
        result.verdict = "unplayable"
        result.problem = f"both stop at once. {_failure_text(result, failures[0])}"
    elif not result.duel.has_seen_something:
        result.verdict = "unplayable"
        result.problem = "neither opens a frame or prints anything, so there is nothing to see."
    else:
        distinct = {tuple(error[:2] for error in each.errors): each for each in failures[::-1]}
        for failure in list(distinct.values())[:3]:
            last = step_text(failure.script.events[-1], ()) if failure.script.events else "start"
            result.notes.append(
                f"Both stop with the same error after some input (last step: {last}). "
                + _failure_text(result, failure)
            )


def _repeats(duel: Duel, play: Play) -> bool:
    """A program that is unlike itself says nothing about its port."""
    if play.topic == "error":  # which may be an endless loop, and slow to see again
        return True
    seen = [
        [(screen.output, screen.calls, screen.row.controls) for screen in each.screens]
        for each in (play, duel.replay(play.script))
    ]
    return repr(seen[0]) == repr(seen[1])  # as NaN is unequal to itself


def _failure_text(result: Comparison, failure: Failure) -> str:
    def told(side: Side, error: ProgramError) -> str:
        place = f"{side.name}, line {error.line}" if error.line else side.name
        return f"{place}: {error.type}: {error.message}".rstrip(".: ") + "."

    return " ".join(map(told, result.sides, failure.errors))


def _described(duel: Duel, play: Play, topic: Topic) -> Difference:
    steps = [
        step_text(event, before[0].row.controls)
        for event, before in zip(play.events, play.history, strict=False)
    ]
    changes = [
        outline.source_at(side, each.file, each.lines[0])._replace(file=side.label(each.file))
        for side, other, lines in zip(duel.sides, duel.sides[::-1], play.lines, strict=True)
        for each in outline.changed(side, other)
        if each.is_among(lines)
    ]
    done = [deeds(duel.judge, play, index) for index in (0, 1)]
    few = changes if len(changes) <= outline.FEW_CHANGES else []
    return Difference(topic, play.script, steps, done, few, play)


def _notes(result: Comparison, media: Media) -> Iterator[str]:
    for side in result.sides:
        yield from side.notes()
    for index, option in enumerate(("--python-original", "--python-other")):
        side = result.sides[index]
        if isinstance(side, Live) and _hangs_on_its_python(result, side, index):
            python = side.dialect.python
            outcome = "this difference goes away" if result.difference else "they differ"
            yield (
                f"{side.name} reads as either Python, and was played as Python {python}. "
                f"With {option} {5 - python}, {outcome}."
            )
    if media.guessed:
        images = counted(len(media.guessed), "image")
        yield f"{images} not on this machine: compared by name, part and place."


def _hangs_on_its_python(result: Comparison, side: Live, index: int) -> bool:
    """Whether the verdict would change if a doubtful side were played as the other Python."""
    judge, other = result.duel.judge, result.sides[1 - index]
    is_copy = side.sources == other.sources
    if not side.dialect.is_doubtful or is_copy or result.verdict == "unplayable":
        return False
    if not result.difference and (index == 0 or judge.has_trace):
        return False  # only a port is meant for another Python than it seems to be in
    python: Python = 3 if side.dialect.python == 2 else 2
    swapped = Live(side.program, python, side.media, side.download)
    duel = Duel(Judge((other, swapped), judge.media, judge.strict))
    if result.difference:
        return not duel.replay(result.difference.script).topic
    return Explorer(duel, seed=1, effort=_GLANCE).search() is not None

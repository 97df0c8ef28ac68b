"""`skulptor trace`."""

import sys

from ..engine.interpreter import start_early

TYPE_CHECKING = False  # the child starts before anything slow is imported, typing included
if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

EXAMPLE = "skulptor trace memory.py --events clicks.jsonl --seed 7"

prepare = start_early


def add_arguments(parser: ArgumentParser) -> None:
    from .options import add_python

    parser.add_argument("program", metavar="PROGRAM", help="a file or a CodeSkulptor link")
    parser.add_argument("--events", metavar="FILE", help="JSON Lines (default: no events)")
    parser.add_argument("--seed", type=int, metavar="N", help="default: the recording's, or 1")
    add_python(parser)


def run(arguments: Namespace) -> int:
    import json
    from itertools import chain

    from ..api.clock import DEFAULT_EPOCH
    from ..engine.events import Recording, read_recording
    from ..engine.explain import dialect_note, error_text
    from ..engine.host import Host
    from ..engine.process import spawned_child
    from ..engine.program import Program
    from ..engine.session import Session

    program = Program.load(arguments.program)
    recording = read_recording(arguments.events) if arguments.events else Recording([])
    seed = next(each for each in (arguments.seed, recording.seed, 1) if each is not None)
    with Session(
        program,
        seed=seed,
        python=arguments.python or recording.python,
        epoch=recording.epoch or DEFAULT_EPOCH,
        host=Host(program, recording.answers),
        child=spawned_child(),
    ) as session:
        if note := dialect_note(session.dialect, program.name):
            print(note, file=sys.stderr)
        for row in chain([session.first], session.stream_unchecked(recording.events)):
            sys.stdout.write(json.dumps(row.as_trace()) + "\n")
    if session.last.error:
        print(error_text(session.last.error), file=sys.stderr)
    return 0

"""A process that marks one hand-in after another, with pytest kept warm.

Both ends of its pipe are ours, so they speak pickle. Submissions run in its confined children.
"""

import os
import pickle
import queue
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO, Any, NamedTuple, Self

from ...errors import SkulptorError
from ..assignment import RUBRIC, Assignment
from .job import Outcome, judge
from .work import Work

_IDLE_SECONDS = 600  # on a cluster, a client that is killed cannot dismiss its markers
_BOOT = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


class Setup(NamedTuple):
    folder: str
    fingerprint: str
    must_confine: bool
    files: tuple[tuple[str, bytes], ...] = ()  # the folder's, for a machine that does not have it

    def packed(self, assignment: Assignment) -> Self:
        paths = {
            path.relative_to(assignment.folder).as_posix(): path for path in assignment.files()
        }
        files = tuple((name, path.read_bytes()) for name, path in paths.items())
        return self._replace(folder=assignment.name, files=files)


class MarkerDied(Exception):
    pass


class Marker:
    def __init__(self, setup: Setup) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _BOOT, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,  # Ctrl-C is the command's to handle
        )
        self._setup: Setup | None = setup

    def make_ready(self) -> None:
        """Raises SkulptorError if programs cannot be confined there."""
        if setup := self._setup:
            self._setup = None
            self._ask(setup)

    def judge(self, work: Work) -> Outcome:
        self.make_ready()
        outcome: Outcome = self._ask(work)
        return outcome

    def dismiss(self) -> None:
        """Safe from any thread. The marker drops what it is doing."""
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()

    def close(self) -> None:
        self.dismiss()
        try:
            self._process.wait(timeout=2)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        assert self._process.stdout
        self._process.stdout.close()

    def _ask(self, question: Setup | Work) -> Any:
        assert self._process.stdin and self._process.stdout
        try:
            _send(self._process.stdin, question)
            answer = pickle.load(self._process.stdout)
        except EOFError, OSError, ValueError, pickle.UnpicklingError:
            raise MarkerDied from None
        if isinstance(answer, SkulptorError):
            raise answer
        return answer


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Move the pipes out of the way of a rubric that prints, and of pytest's capture.
    questions, answers = open(os.dup(0), "rb"), open(os.dup(1), "wb")  # noqa: SIM115
    os.dup2(2, 1)
    waiting = queue.SimpleQueue[Any]()
    with ExitStack() as cleanup, suppress(queue.Empty, BrokenPipeError):
        threading.Thread(target=_listen, args=(questions, waiting, cleanup), daemon=True).start()
        try:
            setup = waiting.get()
            assignment = _prepared(setup, cleanup)
            _send(answers, None)
            while True:
                work = waiting.get(timeout=_IDLE_SECONDS)
                _send(answers, judge(assignment, work, must_confine=setup.must_confine))
        except SkulptorError as refusal:
            _send(answers, refusal)
    os._exit(0)


def _listen(questions: IO[bytes], waiting: queue.SimpleQueue[Any], cleanup: ExitStack) -> None:
    """End the process, even in mid-job, once the command has gone. Its children follow it."""
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            waiting.put(pickle.load(questions))
    try:
        cleanup.close()
    finally:
        os._exit(0)


def _prepared(setup: Setup, cleanup: ExitStack) -> Assignment:
    from .confinement_check import require_confinement

    folder = Path(setup.folder)
    if setup.files:
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()), setup.folder)
        for name, content in setup.files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    if setup.must_confine:
        require_confinement(folder / RUBRIC)
    assignment = Assignment.load(folder)
    if setup.files and assignment.fingerprint() != setup.fingerprint:
        raise SkulptorError(
            "A worker has another release of Python or codeskulptor-games: install the same on all."
        )
    return assignment


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()

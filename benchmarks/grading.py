"""What `skulptor grade` costs for each submission, and how that holds up in a large class.

python benchmarks/grading.py [--class] [ASSIGNMENT...]
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from codeskulptor_games import games
from codeskulptor_games.grading.assignment import TEMPLATE, shipped

QUICK = ("memory", "stopwatch", "guess", "rpsls")
_TEMPLATES_ONE_IN = 5  # so that pages with filmstrips are paid for too
_GRADE = """
import resource, sys
from codeskulptor_games.cli import script
status = script()
print(*(resource.getrusage(who).ru_maxrss for who in (0, -1)))
sys.exit(status)
"""


class Run(NamedTuple):
    seconds: float
    command_megabytes: float  # at its peak
    marker_megabytes: float


class Cost(NamedTuple):
    seconds: float  # for one more submission, with its page
    pytest_seconds: float
    target: float  # in bare pytest runs

    @property
    def ratio(self) -> float:
        return self.seconds / self.pytest_seconds


class Scale(NamedTuple):
    sizes: tuple[int, int]
    small: Run
    large: Run
    large_on_one_core: Run

    @property
    def growth(self) -> float:
        """The cost for each student in the large class, over that in the small."""
        return (self.large.seconds / self.sizes[1]) / (self.small.seconds / self.sizes[0])

    @property
    def speedup(self) -> float:
        return self.large_on_one_core.seconds / self.large.seconds


def bare_pytest(runs: int = 7) -> float:
    """Seconds for ten trivial tests, with no plugin loaded."""
    with tempfile.TemporaryDirectory() as folder:
        tests = "".join(f"def test_{number}():\n    assert True\n" for number in range(10))
        Path(folder, "test_ten.py").write_text(tests)
        command = [sys.executable, "-m", "pytest", "-q", "--disable-plugin-autoload"]
        return statistics.median(_timed(command, folder)[0] for _ in range(runs))


def grade(assignment: str, size: int, jobs: int) -> Run:
    """A class of the model solution and the template. No two files are the same."""
    model = Path(games.__file__).with_name(f"{assignment}.py").read_text(encoding="utf-8")
    template = (shipped()[assignment] / TEMPLATE).read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "class").mkdir()
        for number in range(1, size + 1):
            source = model if number % _TEMPLATES_ONE_IN else template
            file = Path(folder, "class", f"{number}.py")
            file.write_text(f"{source}\nstudent_number = {number}\n", encoding="utf-8")
        command = [sys.executable, "-c", _GRADE, "grade", assignment, "class", f"--jobs={jobs}"]
        seconds, printed = _timed(command, folder)
    command_kilobytes, marker_kilobytes = map(int, printed.split()[-2:])
    return Run(seconds, command_kilobytes / 1024, marker_kilobytes / 1024)


def one_more_submission(assignment: str, more: int = 20) -> Cost:
    few, many = (grade(assignment, _TEMPLATES_ONE_IN + n, jobs=1).seconds for n in (0, more))
    return Cost((many - few) / more, bare_pytest(), 0.5 if assignment in QUICK else 3)


def large_class(assignment: str = "rpsls", sizes: tuple[int, int] = (500, 5000)) -> Scale:
    small, large = (_on_cores(2, assignment, size) for size in sizes)
    return Scale(sizes, small, large, _on_cores(1, assignment, sizes[1]))


def _on_cores(cores: int, assignment: str, size: int) -> Run:
    """Pinned, since even one job has several processes, which would spread over the cores."""
    if sys.platform != "linux":
        raise SystemExit("Grading is measured on Linux.")
    available = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(available)[:cores])
    try:
        return grade(assignment, size, jobs=cores)
    finally:
        os.sched_setaffinity(0, available)


def _timed(command: list[str], folder: str) -> tuple[float, str]:
    began = time.perf_counter()
    printed = subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout
    return time.perf_counter() - began, printed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("assignments", nargs="*", metavar="ASSIGNMENT")
    parser.add_argument("--class", dest="large", action="store_true", help="500 and 5,000 students")
    arguments = parser.parse_args()
    if arguments.large:
        scale = large_class(*arguments.assignments[:1])
        for size, run in zip(scale.sizes, (scale.small, scale.large), strict=True):
            memory = f"{run.command_megabytes:.0f} MB, and {run.marker_megabytes:.0f} MB a marker"
            print(f"{size:5} students: {1000 * run.seconds / size:.1f} ms each, in {memory}")
        print(f"Cost for each: {scale.growth:.2f}x. Two cores: {scale.speedup:.2f}x.")
        return
    for name in arguments.assignments or shipped():
        cost = one_more_submission(name)
        beside = f"{cost.ratio:.2f} pytest runs of {1000 * cost.pytest_seconds:.0f} ms"
        print(f"{name:15} {1000 * cost.seconds:4.0f} ms = {beside} (target {cost.target:g})")


if __name__ == "__main__":
    main()

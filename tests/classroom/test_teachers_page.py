"""The examples of docs/teachers.md. Its cluster is started in test_cluster.py."""

import re
import shlex
from pathlib import Path

import pytest

from codeskulptor_games import games
from tests.classroom.school import sheet, table, write

PAGE = (Path(__file__).parents[2] / "docs/teachers.md").read_text(encoding="utf-8")


def examples(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


@pytest.mark.usefixtures("clicks")
def test_the_examples(command, tmp_path):
    files = {
        "hand-ins/ann.py": Path(games.__file__).with_name("stopwatch.py").read_bytes(),
        "hand-ins/bob.pdf": "",
        "stopwatch-marks/overrides.csv": examples("csv")[0],
        "gradebook.csv": "Student,ID\nAnn,1\nBob,2",
        "worksheet.csv": "Identifier,Full name,Grade,Maximum Grade\nParticipant 1,Ann,,26",
    }
    write(tmp_path, files)
    for line in "".join(each for each in examples("sh") if "dask" not in each).splitlines():
        command(*shlex.split(line)[1:])
    out = tmp_path / "stopwatch-marks"
    assert [row["total"] for row in sheet(out).values()] == ["12", "10"]
    assert [row[-1] for row in table(out / "for-canvas.csv")] == ["Stopwatch", "13", "12", "10"]
    assert table(out / "for-moodle.csv")[1][2] == "24"
    assert (tmp_path / "stopwatch-autograder.zip").exists()

"""The autograder zip, run in a scratch copy of Gradescope's layout."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile

from tests.classroom.school import UNCLEAR, write


def test_the_zip_marks_a_submission(command, clicks, tmp_path):
    command("gradescope", clicks)
    root = tmp_path / "autograder"
    with zipfile.ZipFile("clicks-autograder.zip") as archive:
        archive.extractall(root / "source")
        modes = [archive.getinfo(n).external_attr >> 16 for n in ("setup.sh", "run_autograder")]
        assert not any("/games/" in name for name in archive.namelist())
    assert modes == [0o100755] * 2
    assert subprocess.run(["bash", "-n", root / "source/setup.sh"]).returncode == 0
    assert "pytest" in (root / "source/requirements.txt").read_text()

    # In place of setup.sh, which downloads: a Python with the libraries, but not this project.
    venv = root / "source/venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    write(next(venv.glob("lib/*/site-packages")), {"libraries.pth": sysconfig.get_path("purelib")})
    shutil.copy(root / "source/run_autograder", root)
    write(root / "submission", {"work/mine.py": UNCLEAR.replace("+= 1", "+= 3")})
    subprocess.run(["bash", root / "run_autograder"], check=True, env={"PATH": os.defpath})

    results = json.loads((root / "results/results.json").read_text())
    assert results["score"] == 0 and "not final" in results["output"]
    greets, counts, stealthy = results["tests"]
    assert "teacher" in greets["name"] and greets["status"] == "failed"
    assert (counts["max_score"], counts["visibility"]) == (2, "visible")
    assert "Add one in the handler" in counts["output"]
    assert stealthy["visibility"] == "hidden"


def test_only_an_earlier_autograder_is_replaced(command, clicks, tmp_path):
    write(tmp_path, {"mine.zip": "mine"})
    command("gradescope", clicks, "--out", "mine.zip", status=2)
    assert (tmp_path / "mine.zip").read_text() == "mine"
    command("gradescope", clicks, "--out", "new.zip")
    command("gradescope", clicks, "--out", "new.zip", "--unconfined")
    with zipfile.ZipFile("new.zip") as archive:
        assert b" unconfined " in archive.read("run_autograder")

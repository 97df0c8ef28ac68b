"""The downloads of Canvas, Moodle, Blackboard and Gradescope."""

import os

import pytest

from codeskulptor_games.errors import SkulptorError
from tests.classroom.school import hand_ins, programs, works, write, zipped

LINK = "https://py2.codeskulptor.org/#user38_abc_6.py"


@pytest.fixture(params=["zip", "folder", "zip in a folder"])
def download(request, tmp_path):
    def make(files):
        if request.param == "folder":
            return write(tmp_path, files)
        write(tmp_path, {"all.zip": zipped(files)})
        return tmp_path / "all.zip" if request.param == "zip" else tmp_path

    return make


def test_canvas(download, storage):
    storage.files["user38_abc_6.py"] = "linked"
    path = download(
        {
            "leeann_101_90001_game-1.py": "import helper",
            "leeann_101_90002_helper-1.py": "h",
            "leeann_102_90003_game.py": "namesake",
            "o_neil2_LATE_103_90004_game.zip": zipped({"x.py": "late"}),
            "team_7_104_90005_game.py": "number in name",
            "王伟_105_90006_20260131_game.py": "number in file",
            "kim_106_link.html": f'<meta content="0; url={LINK}"><a href="{LINK}">here</a>',
            "max_107_text.html": "<h1>Max</h1><p>def f():<br>&nbsp; return 1 &lt; 2</p>",
            "LATE_anon_x7Yz_90007_game.py": "anonymous",
        }
    )
    assert programs(path) == {
        "leeann (101)": "import helper",
        "leeann (102)": "namesake",
        "o_neil2": "late",
        "team_7": "number in name",
        "王伟": "number in file",
        "kim": "linked",
        "max": "\ndef f():\n  return 1 < 2\n",
        "anon_x7Yz": "anonymous",
    }
    found = hand_ins(path)
    assert [found[name][0].id for name in ("team_7", "王伟", "kim")] == ["104", "105", "106"]
    assert [name for name, (_, work) in found.items() if work.is_late] == ["anon_x7Yz", "o_neil2"]
    assert "helper.py" in found["leeann (101)"][1].files


def test_a_canvas_resubmission_wins_in_either_order(tmp_path):
    first = zipped({"ann_101_9001_a.py": "old", "bob_102_9002_b.py": "b"})
    write(tmp_path, {"1.zip": first, "2.zip": zipped({"ann_101_9050_new.py": "new"})})
    paths = tmp_path / "1.zip", tmp_path / "2.zip"
    assert programs(*paths) == programs(*paths[::-1]) == {"ann": "new", "bob": "b"}
    write(tmp_path / "both", {"ann_101_9050_a-1.py": "new", "ann_101_901_a.py": "old"})
    assert programs(tmp_path / "both") == {"ann": "new"}


@pytest.mark.parametrize(
    "names",
    [
        ["hw_1_2_ann.py", "hw_1_2_bob.py"],
        ["pong_2026_10_ann.py", "pong_2026_11_bob.py"],
        [f"lab_3_{number}_pong.py" for number in range(1001, 1007)],
    ],
)
def test_names_that_only_look_like_canvas_are_not_one_student(tmp_path, names):
    assert len(programs(write(tmp_path, dict.fromkeys(names, "x")))) == len(names)


def test_a_student_cannot_hand_in_for_another(download):
    forged = zipped({"ann_101_9999_a.py": "forged", "cy_103_9998_c.py": "forged"})
    found = programs(download({"ann_101_9001_a.py": "a", "bob_102_9002_b.zip": forged}))
    assert found == {"ann": "a", "bob": "forged"}


def test_moodle(download, storage):
    storage.files["user38_abc_6.py"] = "linked"
    path = download(
        {
            "Ann Lee_11_assignsubmission_file_/game.py": "a",
            "Ann Lee_11_assignsubmission_onlinetext_/onlinetext.html": "Sorry it is late",
            "Ann Lee_12_assignsubmission_file/sub/game.py": "namesake",
            "Zoë O_Neil_13_assignsubmission_file_my_game.py": "flat",
            "Participant_14_assignsubmission_file_/game.py": "blind",
            "Kim_15_assignsubmission_onlinetext/onlinetext.html": f"<p>See {LINK}.</p>",
        }
    )
    assert programs(path) == {
        "Ann Lee (11)": "a",
        "Ann Lee (12)": "namesake",
        "Zoë O_Neil": "flat",
        "Participant 14": "blind",
        "Kim": "linked",
    }


def test_a_later_moodle_download_wins(tmp_path):
    name = "Ann_11_assignsubmission_file_game.py"
    write(tmp_path, {f"new/{name}": "new", f"old/{name}": "old"})
    os.utime(tmp_path / "old" / name, (1e9, 1e9))
    assert programs(tmp_path / "new", tmp_path / "old") == {"Ann": "new"}


def test_blackboard(download, storage):
    storage.files["user38_abc_6.py"] = "linked"
    path = download(
        {
            "Lab_2_a_lee_attempt_2026-03-01-10-00-00_game.py": "old",
            "Lab_2_a_lee_attempt_2026-03-02-09-00-00_final.py": "new",
            "Lab_2_a_lee_attempt_2026-03-02-09-00-00.txt": "Name: Ann Lee",
            "Lab_2_a_lee_attempt_2026-03-03-09-00-00.txt": "Comments:\nimport random was hard",
            "Lab_2_b_lee_attempt_2026-03-01-10-00-00.txt": f"Submission Field:\n{LINK}",
            "Lab_2_cy_attempt_2026-03-01-10-00-00.txt": "Name: Cy",
        }
    )
    assert programs(path) == {"a_lee": "new", "b_lee": "linked", "cy": "Nothing was handed in."}
    assert "Of 3 hand-ins" in works(path)["a_lee"].notes[0]


METADATA = """\
---
submission_7:
  :submitters:
  - :name: Ann Lee
    :sid: 0123
    :email: ann@example.org
  - :name: "No"
    :sid:
    :email: no@example.org
  :created_at: 2026-03-01 10:00:00.000000000 Z
  :history:
  - :submitters:
    - :name: Former Partner
submission_8:
  :results: {tests: [{name: x}]}
  :submitters:
  - {":name": Bob, ":sid": "9"}
"""


def test_gradescope(download):
    files = {f"submission_{n}/game.py": str(n) for n in (7, 8, 9)}
    files["submission_metadata.yml"] = METADATA
    path = download({f"assignment_5_export/{name}": data for name, data in files.items()})
    assert programs(path) == {"Ann Lee": "7", "No": "7", "Bob": "8", "submission_9": "9"}
    assert hand_ins(path)["Ann Lee"][0].id == "0123"


@pytest.mark.parametrize("metadata", ["a: [", "[" * 5000, b"\xff"])
def test_damaged_gradescope_metadata_is_refused(tmp_path, metadata):
    write(tmp_path, {"submission_metadata.yml": metadata, "submission_1/a.py": "a"})
    with pytest.raises(SkulptorError, match="damaged"):
        programs(tmp_path)

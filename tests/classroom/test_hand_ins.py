"""Who handed in what: plain files, folders and zips."""

import os
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from codeskulptor_games.errors import SkulptorError
from codeskulptor_games.grading.classroom.finding import Finder
from codeskulptor_games.grading.classroom.hand_ins import Attempt, Person, by_student
from codeskulptor_games.grading.reports.student_page import page_name
from tests.classroom.school import programs, works, write, zipped

CLASS = {
    "ann.py": "a",
    "BOB.PY": "b",
    "cy.lee/game.py": "import helper",
    "cy.lee/helper.py": "c",
    "cy.lee/__pycache__/helper.pyc": "",
    "dee.zip": zipped({"work/main.py": "d", "__MACOSX/work/._main.py": "\0"}),
    "eve.py.txt": "import simplegui",
    ".DS_Store": "",
}
FOUND = {"ann": "a", "BOB": "b", "cy.lee": "import helper", "dee": "d", "eve": "import simplegui"}


def test_a_folder_holds_one_student_a_file_folder_or_zip(tmp_path):
    assert programs(write(tmp_path, CLASS)) == FOUND


@pytest.mark.parametrize("start", ["", "class/", "term/class/", "./", "class\\"])
def test_a_zip_of_a_class_reads_as_its_folder(tmp_path, start):
    write(tmp_path, {"all.zip": zipped({start + name: data for name, data in CLASS.items()})})
    assert programs(tmp_path / "all.zip") == FOUND


def test_a_zip_of_one_program_is_one_student(tmp_path):
    write(tmp_path, {"ann.zip": zipped({"a.py": "import b", "b.py": "", "art/c.png": ""})})
    [(student, work)] = works(tmp_path / "ann.zip").items()
    assert (student, set(work.files)) == ("ann", {"ann/a.py", "ann/b.py", "ann/art/c.png"})


def test_a_student_has_only_their_own_files(tmp_path):
    found = works(write(tmp_path, {"ann.py": "import bob", "bob.py": "b"}))
    assert [list(work.files) for work in found.values()] == [["ann.py"], ["bob.py"]]


def test_whatever_cannot_run_gets_a_row_or_is_listed(tmp_path):
    files = {
        "ann.py": "a",
        "ann.pdf": "",
        "bob.docx": "",
        "cy.rar": "",
        "dee.zip": "",
        "README": "",
    }
    (write(tmp_path, files) / "eve").mkdir()
    found = works(tmp_path)
    assert {student: (bool(w.problem), w.needs_teacher) for student, w in found.items()} == {
        "ann": (False, False),
        "bob": (True, False),
        "cy": (True, True),
        "dee": (True, True),
        "eve": (True, False),
    }
    finder = Finder("clicks", tmp_path)
    finder.hand_ins([str(tmp_path)])
    assert [os.path.basename(path) for path in finder.skipped] == ["ann.pdf", "README"]


def test_namesakes_stay_apart(tmp_path):
    write(tmp_path, {"am/ann.py": "1", "pm/Ann.py": "2", "am/bo.py": "3", "am/bo/x.py": "4"})
    expected = {"ann (am)": "1", "Ann (pm)": "2", "bo (bo.py)": "3", "bo (bo)": "4"}
    assert programs(tmp_path / "am", tmp_path / "pm") == expected


def test_a_file_under_two_paths_counts_once(tmp_path):
    assert programs(write(tmp_path, {"ann.py": "a"}), tmp_path / "ann.py") == {"ann": "a"}


@given(st.lists(st.sampled_from(["a", "A", "a (2)", "a b", "a_b", "../a", "nul", ""]) | st.text()))
def test_no_two_students_share_a_name_or_a_page(names):
    students = [each.student for each in by_student(Attempt(Person(n), "x") for n in names)]
    pages = {page_name(student).casefold() for student in students}
    assert len({student.casefold() for student in students}) == len(pages) == len(names)
    assert all(page.count("/") == 1 and len(page.encode()) < 255 for page in pages)


@pytest.mark.parametrize(
    ("names", "tried"),
    [
        (["game.py", "game (2).py", "game (10).py"], ["game (10).py"]),
        (["user38_ab_9.py", "user38_ab_11.py", "user38_ab.py"], ["user38_ab_11.py"]),
        (["game_v1.py", "game_v2.py"], ["game_v2.py"]),
        (["a.py", "my_clicks.py"], ["my_clicks.py", "a.py"]),
        ([f"week{n}.py" for n in range(11)] + ["clicks.py"], ["clicks.py"]),
    ],
)
def test_which_of_several_files_are_tried(tmp_path, names, tried):
    write(tmp_path / "ann", dict.fromkeys(names, "x"))
    assert [each.path for each in works(tmp_path)["ann"].candidates] == tried


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and pipes")
def test_links_and_pipes_are_not_followed(tmp_path):
    write(tmp_path, {"key.py": "secret", "class/ann/a.py": "a", "class/bob/b.txt": ""})
    (tmp_path / "class/ann/key.txt").symlink_to(tmp_path / "key.py")
    (tmp_path / "class/ann/all").symlink_to(tmp_path)
    (tmp_path / "class/cy.py").symlink_to(tmp_path / "key.py")
    os.mkfifo(tmp_path / "class/bob/b.py")
    found = works(tmp_path / "class")
    assert found["ann"].files == {"a.py": b"a"}
    assert found["bob"].needs_teacher and "link" in found["cy"].problem


def test_an_empty_folder_is_refused(tmp_path):
    with pytest.raises(SkulptorError, match="no hand-ins"):
        works(tmp_path)

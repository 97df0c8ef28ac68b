"""Spreadsheets of CodeSkulptor links."""

import pytest

from codeskulptor_games.errors import SkulptorError
from tests.classroom.school import programs, works, write

A, B = "https://py2.codeskulptor.org/#user38_a_1.py", "http://www.codeskulptor.org/#user40_b_2.py"
A2 = A.replace("_1", "_12")


@pytest.fixture
def listed(tmp_path, storage):
    storage.files |= {"user38_a_1.py": "a", "user38_a_12.py": "a2", "user40_b_2.py": "b"}
    return lambda text: write(tmp_path, {"links.csv": text}) / "links.csv"


@pytest.mark.parametrize(
    "text",
    [
        f"name,link\nAnn Lee,{A}\nZoë Ó,{B}\n",
        f"\ufeffNAME;Link\r\n\r\nAnn Lee;{A}\r\n;\r\nZoë Ó;{B}",
        f"Week 5, group B\n\nURL\tStudent\n{A}\tAnn Lee\n {B} \t Zoë  Ó\n",
        f"sep=;\nNom;Lien\nAnn Lee;{A}\nZoë Ó;{B}\n",
        f"Ann Lee, {A}\rZoë Ó, {B}\r",
        f'Timestamp,Last name,First name,Your link\n1/2/2026,Lee,Ann,"here, {A}"\n,Ó,Zoë,{B}\n',
        f"Name,Pong,Clicks\nAnn Lee,{B},{A}\nZoë Ó,{A},{B}\n",
    ],
)
def test_as_people_save_them(listed, text):
    assert programs(listed(text)) == {"Ann Lee": "a", "Zoë Ó": "b"}


def test_resubmissions_and_namesakes(listed):
    by_email = f"name,email,link\nAnn,a@x,{A2}\nAnn,A@x,{B}\nAnn,c@x,{A}\n"
    assert programs(listed(by_email)) == {"Ann (a@x)": "b", "Ann (c@x)": "a"}
    by_name = f"name,link\nAnn,{A2}\nAnn,{A}\nAnn,{B}\n"
    assert programs(listed(by_name)) == {"Ann (user38_a)": "a2", "Ann (user40_b)": "b"}


@pytest.mark.parametrize(
    ("later", "earlier"),
    [
        ("2026-03-02", "2026-03-01"),
        ("3/1/2026 9:00:00", "2/12/2026 9:00:00"),
        ("01.03.26 09:00", "28.02.26 10:00"),
        ("2026/03/01 1:05:00 PM", "2026/03/01 12:30:00 PM"),
    ],
)
def test_the_newest_row_wins_wherever_it_stands(listed, later, earlier):
    assert programs(listed(f"id,date,link\n7,{later},{B}\n7,{earlier},{A}\n")) == {"7": "b"}


def test_only_the_sites_storage_is_asked(listed, storage):
    storage.files["user38_moved_1.py"] = (f"{storage.url}/elsewhere",)
    links = {
        "blank": "",
        "good": A,
        "foreign": f"{storage.url}/user40_b_2.py",
        "lookalike": f"{storage.url}/?codeskulptor.org/#user40_b_2.py",
        "bucket": A.replace("user38", "mine"),
        "gone": A.replace("_a_", "_gone_"),
        "moved": A.replace("_a_", "_moved_"),
    }
    found = works(listed("name,link\n" + "".join(f"{k},{v}\n" for k, v in links.items())))
    assert sorted(storage.asked) == ["user38_a_1.py", "user38_gone_1.py", "user38_moved_1.py"]
    assert {name for name, work in found.items() if work.problem} == set(links) - {"good"}
    assert {name for name, work in found.items() if work.needs_teacher} == {"gone", "moved"}


def test_a_file_that_holds_a_link(tmp_path, listed):
    assert programs(write(tmp_path, {"ann.txt": f"Hi\n{A}\n", "bob.py": B})) == {
        "ann": "a",
        "bob": "b",
    }


def test_too_many_links(tmp_path, storage):
    storage.files |= {f"user38_a{n}.py": "a" for n in range(11)}
    text = " ".join(f"codeskulptor.org/#{name}" for name in storage.files)
    assert "more than 10 links" in programs(write(tmp_path, {"ann.txt": text}))["ann"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (f"name,link\nZoë,{A}".encode("cp1252"), "CSV UTF-8"),
        (f"name,link\nZoë,{A}".encode("utf-16"), "CSV UTF-8"),
        (f'name,link\nAnn,{A}\n"Bob,{B}\nCy,{A}\n', "line 3: a quote is never closed"),
        (f"name,one,two\nAnn,{A},{B}", "several columns"),
        ("name,link\nAnn,", "no CodeSkulptor links"),
    ],
)
def test_doubtful_lists_are_refused(listed, text, reason):
    with pytest.raises(SkulptorError, match=reason):
        programs(listed(text))

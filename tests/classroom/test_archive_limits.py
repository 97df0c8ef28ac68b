"""Hostile and broken archives give a row with a reason, and write nothing."""

import random
import zipfile

import pytest

from codeskulptor_games.errors import SkulptorError
from codeskulptor_games.grading.classroom import limits
from tests.classroom.school import programs, works, write, zipped


def nested(depth):
    return zipped({"inner.zip": nested(depth - 1)} if depth > 1 else {"a.py": "a"})


def many(count, name_length=1):
    return zipped({f"{n:0{name_length}}.png": "" for n in range(count - 1)} | {"a.py": "a"})


def sized(size):
    return zipped({"a.py": "a", "film.bin": bytes(size - 1)})


@pytest.mark.parametrize(
    ("make", "most", "reason"),
    [
        (sized, limits.HAND_IN_BYTES, "larger than 64 MB"),
        (many, limits.HAND_IN_FILES, "more than 2,000 files"),
        (nested, limits.ZIP_DEPTH, "zips more than 3 deep"),
        (
            lambda n: zipped({"d/" * (n - 1) + "a.py": "a"}),
            limits.FOLDER_DEPTH,
            "more than 20 deep",
        ),
        (lambda n: zipped({f"{i}.py": "a" for i in range(n)}), limits.PROGRAMS, "at most 10"),
    ],
)
def test_each_limit(tmp_path, make, most, reason):
    found = works(write(tmp_path, {"at.zip": make(most), "past.zip": make(most + 1)}))
    assert found["at"].candidates
    assert reason in found["past"].problem and found["past"].needs_teacher


def test_a_huge_index_is_refused_unread(tmp_path):
    write(tmp_path, {"class/ann.zip": many(100, 50_000), "all.zip": many(700, 50_000)})
    assert programs(tmp_path / "class") == {"ann": "ann.zip holds too many files."}
    assert works(tmp_path / "all.zip")["all"].needs_teacher


def test_a_huge_table_is_refused(tmp_path):
    with open(tmp_path / "links.csv", "wb") as file:
        file.truncate(limits.TABLE_BYTES + 1)
    with pytest.raises(SkulptorError, match="larger than 64 MB"):
        works(tmp_path / "links.csv")


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_paths_cannot_leave_the_archive(tmp_path):
    names = ["../../up.py", f"{tmp_path}/abs.py", "..\\back.py", "twice.py", "twice.py"]
    write(tmp_path, {"in/all.zip": zipped([(name, f"#{n}") for n, name in enumerate(names)])})
    assert sorted(programs(tmp_path / "in/all.zip").values()) == ["#0", "#1", "#2", "#3", "#4"]
    assert [path.name for path in tmp_path.rglob("*")] == ["in", "all.zip"]


def test_links_passwords_and_unbounded_methods_go_to_the_teacher(tmp_path):
    link = zipfile.ZipInfo("a.py")
    link.external_attr = 0o120777 << 16
    locked = bytearray(zipped({"a.py": "a"}))
    locked[locked.index(b"PK\1\2") + 8] |= 1
    packed = zipped({"a.py": "a"}, zipfile.ZIP_BZIP2)
    write(tmp_path, {"1.zip": zipped([(link, "../x")]), "2.zip": locked, "3.zip": packed})
    found = works(tmp_path).values()
    for work, word in zip(found, ["link", "password", "unusual"], strict=True):
        assert word in work.problem and work.needs_teacher


def mutated(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        place = chance.randrange(len(data))
        change = chance.choice([b"\xff" * 4, b"\0" * 4, b"\x80", b"", b"/", chance.randbytes(2)])
        data[place : place + (len(change) or chance.randint(1, 40))] = change
    return bytes(data)


def test_damaged_archives_give_rows(tmp_path, rounds=500):
    own = {"a/game.py": "import b\n" * 9, "a/b.py": "b", "é.txt": "x"}
    whole = {"ann_1_91_a.zip": zipped(own), "bob_2_92_b.py": "b", "cy_3_text.html": "<p>def f():"}
    samples, chance = [zipped(own), zipped(whole, zipfile.ZIP_STORED)], random.Random(1)
    for _ in range(rounds):
        write(tmp_path, {"x.zip": mutated(chance.choice(samples), chance)})
        found = works(chance.choice([tmp_path, tmp_path / "x.zip"]))
        assert found and all(bool(work.candidates) != bool(work.problem) for work in found.values())

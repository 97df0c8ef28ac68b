import random

import pytest

from codeskulptor_games import Program, Session
from codeskulptor_games.engine.process import spawned_child

from .running import drawing, first_row, printed, start


def test_runs_as_cpython():
    source = """
        from dataclasses import dataclass
        import enum, itertools, json
        @dataclass(frozen=True)
        class Point:
            x: int
        print(7 / 2, round(2.5), range(2), 0.1 + 0.2, {Point(1), Point(1)}, end=" ")
        print(json.dumps({2: 0, 1: 0}))
    """
    expected = '3.5 2 range(0, 2) 0.30000000000000004 {Point(x=1)} {"2": 0, "1": 0}\n'
    assert printed(source) == expected


def test_a_seed_of_its_own_gives_cpythons_numbers():
    generator = random.Random(7)
    source = "import random\nrandom.seed(7)\nprint(random.randrange(999), random.sample('abcd', 2))"
    assert (
        printed(source, python=3) == f"{generator.randrange(999)} {generator.sample('abcd', 2)}\n"
    )


def test_a_port_deals_the_same_game_as_its_original():
    source = """
        import random
        deck = list(range(16))
        random.shuffle(deck)
        print([deck, random.randrange(3, 90, 4), random.randint(1, 6.0), random.choice("abc")])
    """
    assert printed(source, python=2, seed=9) == printed(source, python=3, seed=9)
    assert printed(source, seed=9) != printed(source, seed=10)


def test_every_run_gives_the_same_output():
    source = """
        import datetime, random, time
        class Rock: pass
        rocks = [Rock() for _ in range(40)]
        random.seed()
        print([rocks.index(rock) for rock in set(rocks)], set("abcdefg"), rocks[0], object())
        print(datetime.datetime.now(), time.ctime(), random.random(), random.Random().random())
    """
    runs = {printed(source, python=3, child=child) for child in (None, spawned_child())}
    assert len(runs) == 1
    assert "2001-09-09 01:46:40" in runs.pop()


def test_any_text_and_arcs_can_be_drawn():
    body = "canvas.draw_text('牌', (0, 9), 9, 'Red'); canvas.draw_arc((1, 1), 2, 0, 3, 1, 'Red')"
    with start(drawing(body)) as session:
        assert [call[0] for call in session.wait().draw] == ["text", "arc"]


def test_an_image_that_never_loaded_is_drawn_as_nothing():
    body = "canvas.draw_image(simplegui.load_image('gone.png'), (0, 0), (0, 0), (5, 5), (0, 0))"
    with start(drawing(body), python=3) as three, start(drawing(body), python=2) as two:
        assert three.wait().error is None
        assert two.wait().error.type == "ValueError"


def test_exit_ends_the_game_quietly():
    with start(drawing("exit()"), python=3) as session:
        row = session.wait(5)
    assert row.error is None
    assert not row.frame.is_open


def test_files_are_read_from_its_folder_and_never_written_there(tmp_path):
    (tmp_path / "scores.txt").write_text("5\n")
    source = """if 1:
        import os, pathlib
        with open("scores.txt", "a") as file: file.write("9\\n")
        here = pathlib.Path(os.path.abspath(__file__)).parent
        print(open("scores.txt").readlines(), (here / "scores.txt").read_text().split())
    """
    (tmp_path / "game.py").write_text(source)
    with Session(Program.load(tmp_path / "game.py")) as session:
        assert session.first.stdout == "['5\\n', '9\\n'] ['5', '9']\n"
    assert (tmp_path / "scores.txt").read_text() == "5\n"


@pytest.mark.parametrize("name", ["../secret.txt", ".env", "link.txt", "{outside}"])
def test_no_other_file_can_be_opened(tmp_path, name):
    (folder := tmp_path / "game").mkdir()
    for path in (outside := tmp_path / "secret.txt", folder / ".env"):
        path.write_text("secret")
    (folder / "link.txt").symlink_to(outside)
    program = Program(f"print(open({name.format(outside=outside)!r}).read())", folder=folder)
    with Session(program, python=3) as session:
        assert session.first.error.type == "FileNotFoundError"


def test_pygames_mixer_plays_through_the_host():
    source = (
        "from pygame import mixer\nmixer.init()\nmixer.music.load('a.mp3')\nmixer.music.play(-1)"
    )
    assert first_row(source).sounds == ["a.mp3"]


def test_the_rest_of_pygame_is_the_real_one():
    assert printed("from pygame.math import Vector2\nprint(Vector2(3, 4).length())") == "5.0\n"

"""The window's own limits, as docs/students.md states them."""

import pytest

from codeskulptor_games import Program, Row
from codeskulptor_games.engine.rows import Offscreen
from codeskulptor_games.errors import SkulptorError
from tests.tools import need_module
from tests.view.desk import eventually

need_module("skia")

from codeskulptor_games.view import media  # noqa: E402
from codeskulptor_games.view.scene import Scene  # noqa: E402
from codeskulptor_games.view.window_host import Note, WindowHost  # noqa: E402


def notes_on_loading(folder, names):
    news = []
    host = WindowHost(Program("", folder=folder), news.append, offline=True)
    for name in names:
        host.load("image", f"{name}.png")
        host.image_size(f"{name}.png", wait=True)
    host.close()
    return " ".join(each.text for each in news if isinstance(each, Note))


def test_a_huge_file(tmp_path):
    (tmp_path / "a.png").write_bytes(bytes(32 * 2**20 + 1))
    assert "a.png is larger than 32 MB" in notes_on_loading(tmp_path, ["a"])


def silent_mp3(minutes):
    """Untagged, at 8 kHz and 8 kbit/s, where a frame of 72 bytes lasts 72 ms."""
    return bytes.fromhex("ffe318c4").ljust(72, b"\0") * (minutes * 60_000 // 72)


@pytest.mark.parametrize(
    ("minutes", "notes"), [(59, []), (61, ["A sound of over 60 minutes is too long to load."])]
)
def test_a_small_sound_file_that_would_fill_the_memory(tmp_path, minutes, notes):
    (tmp_path / "a.mp3").write_bytes(silent_mp3(minutes))
    news = []
    host = WindowHost(Program("", folder=tmp_path), news.append, offline=True)
    host.load("sound", "a.mp3")
    eventually(lambda: any(isinstance(each, media.Arrived) for each in news))
    host.close()
    assert [each.text for each in news if isinstance(each, Note)] == notes


def test_too_many_files(tmp_path, monkeypatch):
    monkeypatch.setattr(media, "_MOST_FILES", 3)
    assert "No more than 3 images and sounds" in notes_on_loading(tmp_path, "abcd")


def test_too_many_bytes(tmp_path, monkeypatch):
    monkeypatch.setattr(media, "_MOST_BYTES", -1)
    assert "No more than 1 GB" in notes_on_loading(tmp_path, ["a"])


def test_too_many_invisible_pixels():
    with pytest.raises(SkulptorError, match="250,000,000 pixels"):
        Scene().follow(Row(0, offscreen=(Offscreen("<canvas 1>", 16_000, 16_000, []),)))

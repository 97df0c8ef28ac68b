"""Where images and sounds come from, and how sounds play."""

import io
import threading
import wave
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from PIL import Image

from codeskulptor_games.engine.program import Program
from codeskulptor_games.engine.rows import AudioCommand
from codeskulptor_games.errors import SkulptorError
from codeskulptor_games.view.window_host import Note, WindowHost
from tests.tools import need_module
from tests.view.desk import eventually
from tests.view.scenes import image_file

need_module("skia")
SHIP = "http://commondatastorage.googleapis.com/codeskulptor-assets/lathrop/double_ship.png"


def picture(width):
    return image_file(Image.new("RGB", (width, 20), "red"))


@pytest.fixture
def server(monkeypatch):
    """Serves a picture once `release` is set, and a web page for any other path."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            server.release.wait(30)
            self.send_response(200)
            self.end_headers()
            self.wfile.write(picture(20) if self.path == "/red.png" else b"<html>Gone</html>")

        def log_message(self, *message):
            pass

    monkeypatch.setenv("no_proxy", "*")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.release = [], threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.release.set()
        server.shutdown()


@pytest.fixture
def load(tmp_path):
    """Gives an image's width, and what the user was told."""

    def load(url, files=(), offline=True, trusted=True):
        for name, width in dict(files).items():
            (path := tmp_path / "game" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(picture(width))
        news = []
        program = Program("", folder=tmp_path / "game")
        host = WindowHost(program, news.append, offline=offline, trusted=trusted)
        host.load("image", url)
        width, _ = host.image_size(url, wait=True)
        host.close()
        return width, [each.text for each in news if isinstance(each, Note)]

    return load


def test_an_image_loads_in_the_background_and_then_from_the_cache(play, server):
    lines = f"""
        image = simplegui.load_image("{server.url}/red.png")
        print "width", image.get_width()
        frame.set_draw_handler(lambda c: c.draw_image(image, (10, 10), (20, 20), (9, 9), (20, 20)))
    """
    game = play(lines)
    game.shows((0, 0, 0))
    server.release.set()
    game.shows((255, 0, 0))
    assert (game.close(), game.terminal) == (0, "width 0\n")
    play(lines, "--offline").shows((255, 0, 0))
    assert server.asked == ["/red.png"]


def test_fallbacks_in_their_order(load):
    stand_in, (note,) = load(SHIP)
    assert stand_in == 180 and "Stand-ins" in note
    assert load(SHIP, {"art/Double_Ship.PNG": 1}) == (1, [])
    assert load(SHIP, {"more/lathrop/double_ship.png": 2}) == (2, [])
    shims = "_img/commondatastorage.googleapis.com/codeskulptor_assets/lathrop/double_ship.png"
    assert load(SHIP, {shims: 3}) == (3, [])


def test_a_dead_link_gets_one_line(load, server):
    server.release.set()
    width, (note,) = load(f"{server.url}/gone.png", offline=False)
    assert width == 0 and "/gone.png is not a kind of image" in note
    assert load(f"{server.url}/gone.png", {"gone.png": 4}, offline=False) == (4, [])


def test_a_path_from_another_computer_finds_the_file_by_its_name(load):
    assert load("C:\\Users\\Ada\\ship.png", {"art/ship.png": 5}) == (5, [])


def test_a_replayed_program_gets_nothing_from_outside_its_folder(load, server, tmp_path):
    outside = tmp_path / "private.png"
    assert load(str(outside), {"../private.png": 6, "own.png": 7}) == (6, [])
    (tmp_path / "game" / "link.png").symlink_to(outside)
    for url in (
        str(outside),
        outside.as_uri(),
        "../private.png",
        "link.png",
        server.url + "/red.png",
    ):
        assert load(url, offline=False, trusted=False)[0] == 0, url
    with pytest.raises(SkulptorError):
        WindowHost(Program(""), print, offline=False, trusted=False).fetch(server.url)
    assert server.asked == []
    assert load("own.png", trusted=False) == (7, [])


def test_an_absurd_image_is_refused(load, tmp_path):
    Image.new("1", (9000, 9000)).save(tmp_path / "huge.png")
    width, (note,) = load(str(tmp_path / "huge.png"))
    assert width == 0 and "9000 x 9000 pixels is too large" in note


def tone(seconds):
    with wave.open(file := io.BytesIO(), "wb") as writer:
        writer.setparams((1, 1, 8000, 0, "NONE", ""))
        writer.writeframes(bytes([0, 255]) * int(4000 * seconds))
    return file.getvalue()


def test_sounds_play_as_audio_elements_do(monkeypatch):
    from codeskulptor_games.view.sdl import pygame
    from codeskulptor_games.view.speaker import Speaker

    def after(*commands):
        speaker.follow([AudioCommand(*command) for command in commands], is_held=False)
        return volumes()

    def volumes():
        speaker.update()
        channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
        return sorted(channel.get_volume() for channel in channels if channel.get_busy())

    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    speaker = Speaker()
    assert after(("play", 1, "long", 0.5)) == []
    speaker.add("long", tone(100))
    speaker.add("short", tone(0.01))
    assert eventually(volumes) == [0.5]
    assert after(("play", 1, "long", 0.5), ("play", 2, "long", 1)) == [0.5, 1]
    assert after(("volume", 1, "long", 0.25), ("rewind", 2, "long", 1)) == [0.25]
    assert after(("pause", 1, "long", 0.25)) == [0.25] and not speaker.is_playing
    after(("play", 3, "short", 1))
    eventually(lambda: volumes() and not speaker.is_playing, "the end of the short sound")
    speaker.close()
    pygame.mixer.quit()


def test_no_audio_device_is_one_line(play):
    game = play("simplegui.create_sound([0, 255] * 99).play()\nprint 'on'")
    game.shows((0, 0, 0))
    assert game.close() == 0
    assert sorted(game.terminal.splitlines()) == [
        "There is no audio device, so sounds are not played.",
        "on",
    ]

import io
import subprocess
import sys
import wave

import numpy as np
import pytest
from PIL import Image

from codeskulptor_games.engine import course_media
from codeskulptor_games.view import stand_ins

ASSETS = "http://commondatastorage.googleapis.com/codeskulptor-assets/"
PICTURES = [
    ("cards_jfitz", "cards", (936, 384), 52),
    ("cards.jfitz", "cards", (949, 392), 52),
    ("card_jfitz_back", "card_back", (144, 96), 2),
    ("card_back", "card_back", (142, 96), 2),
    ("lathrop/double_ship", "ship", (180, 90), 2),
    ("lathrop/asteroid_blend", "rock", (90, 90), 1),
    ("asteroid", "rock", (95, 93), 1),
    ("asteroid1.opengameart.warspawn", "rock", (8192, 128), 64),
    ("lathrop/shot1", "missile", (10, 10), 1),
    ("lathrop/shot3", "missile", (20, 20), 1),
    ("lathrop/explosion_blue2", "explosion", (3072, 128), 24),
    ("explosion.hasgraphics", "explosion", (900, 900), 81),
    ("lathrop/splash", "splash", (400, 300), 1),
    ("lathrop/nebula_blue.f2014", "background", (800, 600), 1),
    ("lathrop/nebula_brown", "background", (800, 600), 1),
    ("lathrop/debris2_blue", "debris", (640, 480), 1),
]


def cells(name):
    url = f"{ASSETS}{name}.png"
    sheet = np.asarray(Image.open(io.BytesIO(stand_ins.image(url))).convert("RGBA"))
    picture = course_media.picture(url)
    assert sheet.shape[1::-1] == picture.size
    rows = np.vsplit(sheet, picture.size[1] // picture.cell[1])
    return [cell for row in rows for cell in np.hsplit(row, picture.size[0] // picture.cell[0])]


@pytest.mark.parametrize(("name", "kind", "size", "count"), PICTURES)
def test_pictures_have_the_courses_layout(name, kind, size, count):
    assert course_media.picture(f"{ASSETS}{name}.png")[:2] == (kind, size)
    found = cells(name)
    assert len({cell.tobytes() for cell in found}) == len(found) == count
    assert found[0][0, 0, 3] == (255 if kind == "background" else 0)
    assert len(stand_ins.image(f"{ASSETS}{name}.png")) < (50_000 if size[0] < 8000 else 150_000)


def test_cards_hide_what_is_under_them_and_hearts_and_diamonds_are_red():
    for number, card in enumerate(cells("cards_jfitz")):
        assert card[6:-6, 6:-6, 3].min() == 255
        red, green, *_ = card[25, 10].astype(int)
        assert (red > green + 100) == (course_media.SUITS[number // 13] in "HD")
    assert cells("card_back")[0][6:-6, 6:-6, 3].min() == 255


def test_only_the_ships_second_cell_has_flames():
    coasting, thrusting = cells("lathrop/double_ship")
    assert (coasting[45, 10, 3], thrusting[45, 10, 3]) == (0, 255)


@pytest.mark.parametrize(
    ("name", "kind", "least_seconds"),
    [
        ("sounddogs/missile.mp3", "missile", 0.2),
        ("sounddogs/explosion.ogg", "explosion", 1),
        ("sounddogs/thrust.mp3", "thrust", 20),
        ("ricerocks_theme.mp3", "soundtrack", 120),
    ],
)
def test_sounds_are_audible_and_do_not_clip(name, kind, least_seconds):
    assert course_media.sound(ASSETS + name) == kind
    with wave.open(io.BytesIO(stand_ins.sound(ASSETS + name))) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), np.int16)
        assert len(samples) >= least_seconds * file.getframerate()
    assert 5000 < np.abs(samples).max() < 32000


@pytest.mark.parametrize(
    "url",
    [
        "https://storage.googleapis.com/codeskulptor-assets/card_back.png",
        "http://codeskulptor-assets.commondatastorage.googleapis.com/card_back.png",
        ASSETS + "card_back.png?dl=1",
    ],
)
def test_every_address_of_a_file_gives_the_same_picture(url):
    assert stand_ins.image(url) == stand_ins.image(ASSETS + "card_back.png")


@pytest.mark.parametrize(
    "url", ["", "card_back.png", "http://example.org/card_back.png", ASSETS + "gutenberg.jpg"]
)
def test_other_files_have_no_stand_in(url):
    assert (stand_ins.image(url), stand_ins.sound(url)) == (None, None)


def test_needs_no_graphics_library():
    code = (
        "import sys; sys.modules.update(skia=None, pygame=None)\n"
        "from codeskulptor_games.view import stand_ins\n"
        f"print(stand_ins.image('{ASSETS}lathrop/splash.png')[1:4])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "b'PNG'"

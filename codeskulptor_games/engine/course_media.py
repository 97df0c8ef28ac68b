"""What the course's picture and sound URLs stand for, known without downloading them."""

import re
from typing import Literal, NamedTuple

type PictureKind = Literal[
    "cards", "card_back", "ship", "rock", "missile", "explosion", "splash", "background", "debris"
]
type SoundKind = Literal["soundtrack", "missile", "thrust", "explosion"]

# The rows and the columns of a sheet of cards.
SUITS = "CSHD"
RANKS = "A23456789TJQK"


class Picture(NamedTuple):
    kind: PictureKind
    size: tuple[int, int]
    cell: tuple[int, int]  # one card, or one frame of an animation
    name: str  # the file's name without its ending, which tells its colour


# The storage service answers under two names, with the bucket in the host or in the path.
_ASSET = re.compile(
    r"https?://(?:(?:commondata)?storage\.googleapis\.com/codeskulptor-assets"
    r"|codeskulptor-assets\.(?:commondata)?storage\.googleapis\.com)/([^?#]+)(?:[?#].*)?"
)

_PICTURES: list[tuple[str, PictureKind, tuple[int, int], tuple[int, int]]] = [
    (r"cards_jfitz", "cards", (936, 384), (72, 96)),
    (r"cards\.jfitz", "cards", (949, 392), (73, 98)),
    # Two backs side by side, of which most programs draw the first.
    (r"card_jfitz_back", "card_back", (144, 96), (72, 96)),
    (r"card_back", "card_back", (142, 96), (71, 96)),
    (r"lathrop/double_ship", "ship", (180, 90), (90, 90)),
    (r"lathrop/asteroid_(blue|brown|blend)", "rock", (90, 90), (90, 90)),
    (r"asteroid", "rock", (95, 93), (95, 93)),
    (r"asteroid1\.opengameart\.warspawn", "rock", (8192, 128), (128, 128)),
    (r"lathrop/shot[12]", "missile", (10, 10), (10, 10)),
    (r"lathrop/shot3", "missile", (20, 20), (20, 20)),
    (r"lathrop/explosion_(alpha|orange|blue2?)", "explosion", (3072, 128), (128, 128)),
    (r"explosion\.hasgraphics", "explosion", (900, 900), (100, 100)),
    (r"lathrop/splash", "splash", (400, 300), (400, 300)),
    (r"lathrop/nebula_(blue|brown)(\.[fs]\d{4})?", "background", (800, 600), (800, 600)),
    (r"lathrop/debris([1-4]_(blue|brown)|_blend)", "debris", (640, 480), (640, 480)),
]

_SOUNDS: dict[str, SoundKind] = {
    "sounddogs/soundtrack": "soundtrack",
    "ricerocks_theme": "soundtrack",
    "sounddogs/missile": "missile",
    "sounddogs/thrust": "thrust",
    "sounddogs/explosion": "explosion",
}


def picture(url: str) -> Picture | None:
    """The course's picture at this URL, or None for any other."""
    path = _asset(url, "png")
    for pattern, kind, size, cell in _PICTURES:
        if re.fullmatch(pattern, path):
            return Picture(kind, size, cell, path.rpartition("/")[2])
    return None


def sound(url: str) -> SoundKind | None:
    """The kind of the course's sound at this URL, or None for any other."""
    return _SOUNDS.get(_asset(url, "mp3", "ogg"))


def _asset(url: str, *endings: str) -> str:
    """The path of a course file without its ending, or "" if this is not one."""
    found = _ASSET.fullmatch(url.strip())
    path, _, ending = found[1].rpartition(".") if found else ("", "", "")
    return path if ending in endings else ""

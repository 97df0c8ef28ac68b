"""Pictures that exercise each rule of the canvas, as (background, calls)."""

import io
import random

import numpy as np
from PIL import Image, ImageDraw

SIZE = 400, 300
SHEET = "http://example.invalid/sheet.png"
COLOURS = ["Red", "Green", "#0af", "rgb(250, 200, 40)", "rgba(255,255,255,0.4)", "hsl(280,80%,60%)"]


def image_file(image, kind="PNG"):
    file = io.BytesIO()
    image.save(file, kind)
    return file.getvalue()


def sheet():
    """Two 45-pixel tiles: a disc with clear corners, and a full square."""
    image = Image.new("RGBA", (90, 45))
    pencil = ImageDraw.Draw(image)
    pencil.ellipse((2, 2, 42, 42), "orange", "white", 3)
    pencil.line((22, 22, 42, 22), "blue", 4)
    pencil.rectangle((45, 0, 89, 44), "teal", "pink", 2)
    pencil.line((45, 0, 89, 44), "yellow", 3)
    return image_file(image)


IMAGES = {SHEET: sheet()}
_dice = random.Random(1)


def _spot():
    return [_dice.uniform(0, SIZE[0]), _dice.uniform(0, SIZE[1])]


def _width():
    return _dice.choice([0.3, 1, 1, 2, 3, 7.5])


def _colour():
    return _dice.choice(COLOURS)


def _fill():
    return _dice.choice([None, *COLOURS])


def _tile():
    return ["image", SHEET, [_dice.choice([22.5, 23, 67.5]), 22.5], [45, 45], _spot()]


def _card(x):
    return ["polygon", [[x, 9], [x + 50, 9], [x + 50, 109], [x, 109]], 2, "Black", "Green"]


def _arc():
    angles = _dice.uniform(-7, 7), _dice.uniform(-7, 7)
    return ["arc", _spot(), _dice.uniform(9, 60), *angles, _width(), _colour(), _fill()]


SHAPES = {
    "cards": ("Gray", [_card(x) for x in range(0, 400, 50)]),
    "circles": (
        "Black",
        [
            ["circle", _spot(), _dice.uniform(1, 40), _width(), _colour(), _fill()]
            for _ in range(80)
        ],
    ),
    "lines": (
        "Black",
        [["line", _spot(), _spot(), _width(), _colour()] for _ in range(40)]
        + [["line", [x, 0], [x, 300], 1, "White"] for x in (8, 200.5)]
        + [["point", _spot(), "White"] for _ in range(200)],
    ),
    "corners": (
        "Navy",
        [["polyline", [_spot() for _ in range(5)], _width(), _colour()] for _ in range(8)]
        + [["polygon", [_spot() for _ in range(n)], 6, _colour(), _fill()] for n in range(1, 8)],
    ),
    "arcs": ("White", [_arc() for _ in range(40)]),
    "bad colours": (
        "Teal",
        [
            ["circle", [60, 60], 40, 12, "Reed", "Bleu"],
            ["circle", [160, 60], 40, 12, "Red", "Blue"],
            ["circle", [260, 60], 40, 12, "", "rgb(1, 2)"],
            ["point", [5, 5], "Yellow"],
            ["circle", [60, 200], 40, 12, "#12", "Light Blue"],
            ["line", [200, 200], [380, 250], 9, "Lime"],
        ],
    ),
    "bad background": ("Drak", [["circle", [99, 99], 60, 9, "Red", "Blue"]]),
    "sprites": ("Black", [[*_tile(), [45, 45], 0] for _ in range(30)]),
    "scaled sprites": (
        "Black",
        [[*_tile(), [_dice.uniform(15, 120), _dice.uniform(15, 120)], 0] for _ in range(20)],
    ),
    "turning sprites": ("Black", [[*_tile(), [45, 45], _dice.uniform(-9, 9)] for _ in range(40)]),
    "sprites that leave their image": (
        "Black",
        [
            ["image", SHEET, [22, 22], [45, 45], [50, 50], [45, 45], 0],
            ["image", SHEET, [21, 22], [45, 45], [150, 50], [45, 45], 0],
            ["image", SHEET, [69, 22], [45, 45], [250, 50], [45, 45], 0],
        ],
    ),
}
TEXTS = [
    ["text", text, [20.4, 150], size, "White", face]
    for text, size in [("AVATAR To 10:07.5", 32), ("Turns  = 0, café <&>", 13), ("8", 120.5)]
    for face in ("serif", "sans-serif", "monospace")
]


def share_that_differs(ours, theirs):
    """Of the pixels that are not background in either picture, those over 32/255 apart."""
    ours, theirs = ours.astype(int), theirs.astype(int)
    colours, counts = np.unique(theirs @ [1 << 16, 1 << 8, 1], return_counts=True)
    background = colours[counts.argmax()]
    inked = (np.stack([ours, theirs]) @ [1 << 16, 1 << 8, 1] != background).any(axis=0)
    return (abs(ours - theirs).max(axis=2) > 32).sum() / inked.sum()


def ink_edges(picture):
    """Left, top, right and bottom of what is bright."""
    rows, columns = np.nonzero(picture.max(axis=2) > 90)
    return np.array([columns.min(), rows.min(), columns.max(), rows.max()])

"""Sliding puzzle. The brief has the rules and the steps."""

import simplegui

WIDTH = 540
HEIGHT = 680
TILE = 160
STEP = 170  # from one tile to the next, on the canvas and in the picture
LEFT = 20
TOP = 160
SMALL_CENTRE = (80, 80)
SMALL_SIZE = (120, 120)

# Any picture of at least 500 x 500 will do. Use its top-left 500 x 500.
ASSETS = "http://commondatastorage.googleapis.com/codeskulptor-assets/"
picture = simplegui.load_image(ASSETS + "lathrop/nebula_blue.png")

board = [0, 1, 2, 3, 4, 5, 6, 7, 8]  # the tile in each cell, row after row. 0 is the gap.


def centre_of(number):
    """The centre of a tile in the picture. Add LEFT and TOP for a cell's centre on the canvas."""
    return (number % 3 * STEP + TILE // 2, number // 3 * STEP + TILE // 2)


def is_solvable(tiles):
    """Whether an even number of pairs are in the wrong order."""


def new_game():
    """Shuffle until the board can be solved, and start the count again."""


def mouseclick(pos):
    """Slide the tile that was clicked, if it is next to the gap."""


def draw(canvas):
    """Draw the small copy, the tiles, the count, and "Solved" when it is true."""


frame = simplegui.create_frame("Sliding puzzle", WIDTH, HEIGHT)
frame.set_mouseclick_handler(mouseclick)
frame.set_draw_handler(draw)

new_game()
frame.start()

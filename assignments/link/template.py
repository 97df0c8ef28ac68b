"""Link. The brief has the rules and the steps."""

import simplegui

WIDTH = 820
HEIGHT = 600
SIZE = 6  # columns, and rows. The margin is columns and rows -1 and 6.
CELL = 81
LEFT = 167
TOP = 57

board = {}  # the picture, 0 to 5, at each (column, row) that holds a tile
selected = None


def corner_of(cell):
    """A cell's top-left corner on the canvas."""
    return (LEFT + cell[0] * CELL, TOP + cell[1] * CELL)


def cell_at(pos):
    return ((pos[0] - LEFT) // CELL, (pos[1] - TOP) // CELL)


def new_game():
    """Fill the board with six tiles of each picture, shuffled."""


def is_linked(first, second):
    """Whether at most three straight lines join two cells, through empty ones."""


def mouseclick(pos):
    """Select a tile, or try it with the one that is selected."""


def draw(canvas):
    """Draw each tile within its cell, or "Cleared" if none is left."""


frame = simplegui.create_frame("Link", WIDTH, HEIGHT)
frame.set_mouseclick_handler(mouseclick)
frame.set_draw_handler(draw)

new_game()
frame.start()

"""Memory. The brief lists the steps."""

import simplegui

CARD_WIDTH = 50
CARD_HEIGHT = 100


def new_game():
    """Deal the cards face down in a new order, and set the count of turns to zero."""


def mouseclick(pos):
    """Turn up the card at pos, by the rules."""


def draw(canvas):
    """Draw each card: its number if it is face up, and its back if not."""


frame = simplegui.create_frame("Memory", 16 * CARD_WIDTH, CARD_HEIGHT)
frame.add_button("Reset", new_game)
label = frame.add_label("Turns = 0")
frame.set_mouseclick_handler(mouseclick)
frame.set_draw_handler(draw)

new_game()
frame.start()

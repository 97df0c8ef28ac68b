# The usual row of cards, with a state and two remembered places.
import random

import simplegui


def new_game():
    global deck, exposed, state, turns
    deck = list(range(8)) + list(range(8))
    random.shuffle(deck)
    exposed = [False] * 16
    state = 0
    turns = 0
    label.set_text("Turns = 0")


def mouseclick(pos):
    global state, turns, first, second
    card = pos[0] // 50
    if exposed[card]:
        return
    if state == 1:
        second = card
        state = 2
        turns += 1
        label.set_text("Turns = " + str(turns))
    else:
        if state == 2 and deck[first] != deck[second]:
            exposed[first] = exposed[second] = False
        first = card
        state = 1
    exposed[card] = True


def draw(canvas):
    for card in range(16):
        x = 50 * card
        if exposed[card]:
            canvas.draw_text(str(deck[card]), (x + 12, 68), 50, "White")
        else:
            canvas.draw_polygon([(x, 0), (x + 50, 0), (x + 50, 100), (x, 100)], 2, "Red", "Green")


frame = simplegui.create_frame("Memory", 800, 100)
frame.add_button("Reset", new_game)
label = frame.add_label("Turns = 0")
frame.set_mouseclick_handler(mouseclick)
frame.set_draw_handler(draw)
new_game()
frame.start()

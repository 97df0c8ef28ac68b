# No backs: a green canvas with ruled lines, and numbers hidden by being green too.
import random

import simplegui

FACES = list(range(1, 9))


def new_game():
    global deck, found, picked, turns, age
    deck = FACES * 2
    random.shuffle(deck)
    found, picked, turns, age = [], [], 0, 0


def click(pos):
    global picked, turns, age
    card = card_at(pos)
    if card is not None and card not in found + picked:
        picked = picked + [card] if len(picked) == 1 else [card]
        turns += len(picked) == 1
        age = 0
        if len(picked) == 2 and deck[picked[0]] == deck[card]:
            found.extend(picked)


def card_at(pos):
    return pos[0] // 40


def draw(canvas):
    label.set_text(str(turns))
    for card in range(16):
        colour = "White" if card in found + picked else "Green"
        canvas.draw_text(str(deck[card]), (40 * card + 10, 55), 40, colour)
        if card:
            canvas.draw_line((40 * card, 0), (40 * card, 80), 2, "Black")
    if len(found) == 16:
        canvas.draw_line((0, 40), (640, 40), 80, "Black")
        canvas.draw_text("You win!", (250, 50), 36, "White")


frame = simplegui.create_frame("Memory", 640, 80)
frame.set_canvas_background("Green")
frame.add_label("Turns")
label = frame.add_label("0")
frame.add_button("Nochmal", new_game)
frame.set_mouseclick_handler(click)
frame.set_draw_handler(draw)
new_game()
frame.start()

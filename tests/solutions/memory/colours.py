# Round cards whose faces are colours.
import random

import simplegui

FACES = ["Red", "Blue", "Lime", "Yellow", "Purple", "Orange", "Pink", "Aqua"]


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
    return pos[1] // 60 * 4 + pos[0] // 60


def draw(canvas):
    label.set_text("Turns = %d" % turns)
    for card in range(16):
        colour = deck[card] if card in found + picked else "Gray"
        canvas.draw_circle((30 + 60 * (card % 4), 30 + 60 * (card // 4)), 25, 2, "White", colour)


frame = simplegui.create_frame("Memory", 240, 240)
frame.add_button("Reset", new_game)
label = frame.add_label("")
frame.set_mouseclick_handler(click)
frame.set_draw_handler(draw)
new_game()
frame.start()

# A grid of letters with shadows, under backs that are thick lines. The count is on the canvas.
import random

import simplegui

FACES = list("ABCDEFGH")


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
    column, x = divmod(pos[0] - 20, 90)
    row, y = divmod(pos[1] - 60, 90)
    return 4 * row + column if 0 <= column < 4 and 0 <= row < 4 and x < 70 and y < 70 else None


def draw(canvas):
    canvas.draw_text("Moves: %d   Pairs: %d" % (turns, len(found) // 2), (20, 35), 24, "White")
    for card in range(16):
        x, y = 20 + 90 * (card % 4), 60 + 90 * (card // 4)
        canvas.draw_text(deck[card], (x + 22, y + 52), 44, "Gray")
        canvas.draw_text(deck[card], (x + 20, y + 50), 44, "Gold" if card in found else "White")
        if card not in found + picked:
            canvas.draw_line((x, y + 35), (x + 70, y + 35), 70, "Navy")
            canvas.draw_text("?", (x + 26, y + 48), 40, "Aqua")


frame = simplegui.create_frame("Memory", 380, 420)
frame.add_button("Quit", frame.stop)
frame.add_label("Find all 8 pairs")
frame.add_button("Restrat game", new_game)
frame.set_mouseclick_handler(click)
frame.set_draw_handler(draw)
new_game()
frame.start()

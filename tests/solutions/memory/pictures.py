# Playing cards cut from the course's sheet, which take a moment to turn over.
import random

import simplegui

HOME = "http://commondatastorage.googleapis.com/codeskulptor-assets/"
SHEET = simplegui.load_image(HOME + "cards_jfitz.png")
BACK = simplegui.load_image(HOME + "card_jfitz_back.png")
FACES = [0, 1, 2, 3, 9, 10, 11, 12]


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
    return pos[1] // 110 * 8 + pos[0] // 80


def draw(canvas):
    global age
    age += 1
    label.set_text("Tries: %.1f" % turns)
    for card in range(16):
        centre = (40 + 80 * (card % 8), 55 + 110 * (card // 8))
        if card in found + picked and (card not in picked[-1:] or age > 8):
            cell = (36 + 72 * deck[card], 48 + 96 * (card % 4))
            canvas.draw_image(SHEET, cell, (72, 96), centre, (72, 96))
        else:
            canvas.draw_image(BACK, (36, 48), (72, 96), centre, (72, 96))


frame = simplegui.create_frame("Memory", 640, 220)
frame.add_button("New game", new_game)
label = frame.add_label("")
frame.set_mouseclick_handler(click)
frame.set_draw_handler(draw)
new_game()
frame.start()

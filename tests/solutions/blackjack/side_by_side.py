"""Fanned hands in one row, a drawn card back, a deck on show, and counts of wins and losses."""

import random

import simplegui

SHEET = "http://commondatastorage.googleapis.com/codeskulptor-assets/cards.jfitz.png"
sheet = simplegui.load_image(SHEET)
mine, theirs = [], []
tally = {"won": 0, "lost": 0}
playing = False
news = ""


def total(cards):
    points = sum([min(rank + 1, 10) for rank, _ in cards])
    return points + 10 if points <= 11 and 0 in [rank for rank, _ in cards] else points


def finish(key, text):
    global playing, news
    tally[key] += 1
    playing, news = False, text


def deal():
    global deck, mine, theirs, playing, news
    if playing:
        finish("lost", "Hand forfeited")
        return
    deck = [(rank, suit) for rank in range(13) for suit in range(4)]
    random.shuffle(deck)
    mine, theirs = [deck.pop(0), deck.pop(0)], [deck.pop(0), deck.pop(0)]
    playing, news = True, ""


def hit():
    if playing:
        mine.append(deck.pop(0))
        if total(mine) > 21:
            finish("lost", "BUSTED")


def stand():
    while playing and total(theirs) <= 16:
        theirs.append(deck.pop(0))
    if playing and total(theirs) > 21:
        finish("won", "The house went over 21")
    elif playing and total(mine) > total(theirs):
        finish("won", "You beat the house")
    elif playing:
        finish("lost", "The house beats you")


def draw_face(canvas, card, x, y):
    source = (36.5 + 73 * card[0], 49 + 98 * card[1])
    canvas.draw_image(sheet, source, (73, 98), (x, y), (73, 98))


def draw_back(canvas, x, y):
    canvas.draw_line((x, y - 49), (x, y + 49), 73, "Navy")


def draw(canvas):
    for offset, colour in ((2, "Black"), (0, "Gold")):
        canvas.draw_text("Black Jack", (200 + offset, 60 + offset), 40, colour)
    draw_face(canvas, (0, 1), 60, 60)
    draw_back(canvas, 540, 60)
    canvas.draw_text("Dealer wins ties and must stand on 17", (150, 120), 14, "White")
    for left, cards in ((60, mine), (360, theirs)):
        for index, card in enumerate(cards):
            if playing and cards is theirs and index == 1:
                draw_back(canvas, left + 25, 250)
            else:
                draw_face(canvas, card, left + 25 * index, 250)
    canvas.draw_text(news, (60, 380), 26, "White")
    canvas.draw_text("Another card?" if playing else "Press Deal to play", (60, 420), 20, "White")
    canvas.draw_text("Won %d, lost %d" % (tally["won"], tally["lost"]), (60, 480), 20, "White")


frame = simplegui.create_frame("Blackjack", 600, 500)
frame.set_canvas_background("Green")
frame.add_button("Stay", stand)
frame.add_button("Hit me!", hit)
frame.add_button("New deal", deal)
frame.set_draw_handler(draw)
frame.start()

"""Blackjack. The steps are in brief.md."""

import random  # noqa: F401 (for shuffling)

import simplegui

CARD_SIZE = (72, 96)
SUITS = "CSHD"  # the rows of the sheet of cards
RANKS = "A23456789TJQK"  # and its columns

ASSETS = "http://storage.googleapis.com/codeskulptor-assets/"
card_faces = simplegui.load_image(ASSETS + "cards_jfitz.png")
card_back = simplegui.load_image(ASSETS + "card_jfitz_back.png")

in_play = False
outcome = ""
score = 0


def draw_cell(canvas, image, column, row, corner):
    """Draw one card of a sheet, with its top left corner at `corner`."""
    width, height = CARD_SIZE
    source = (width * (column + 0.5), height * (row + 0.5))
    centre = (corner[0] + width * 0.5, corner[1] + height * 0.5)
    canvas.draw_image(image, source, CARD_SIZE, centre, CARD_SIZE)


def draw_back(canvas, corner):
    draw_cell(canvas, card_back, 0, 0, corner)


class Card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def __str__(self):
        return self.suit + self.rank

    def get_value(self):
        """An ace is 1 here. Only a whole hand can tell when it is worth 11."""
        return min(RANKS.index(self.rank) + 1, 10)

    def draw(self, canvas, corner):
        draw_cell(canvas, card_faces, RANKS.index(self.rank), SUITS.index(self.suit), corner)


class Hand:
    def __init__(self):
        self.cards = []

    def add_card(self, card):
        pass

    def get_value(self):
        # Add up the cards. Then count one ace as 11, if there is one and that does not bust.
        pass

    def draw(self, canvas, corner):
        # Draw the cards side by side.
        pass


class Deck:
    def __init__(self):
        # Make one card of each suit and rank.
        self.cards = []

    def shuffle(self):
        pass

    def deal_card(self):
        # Take a card out of the deck, and return it.
        pass


def deal():
    # Give up the round if one is in play. Then deal two cards each from a new, shuffled deck.
    pass


def hit():
    # Give the player a card, and end the round if the hand is bust.
    pass


def stand():
    # Let the dealer draw to 17, then decide who has won.
    pass


def draw(canvas):
    # Draw the title, the hands, the messages and the score in place of this sample.
    Card("S", "A").draw(canvas, (220, 250))
    draw_back(canvas, (310, 250))


frame = simplegui.create_frame("Blackjack", 600, 600)
frame.set_canvas_background("Green")
frame.set_draw_handler(draw)
# Add the buttons Deal, Hit and Stand here.

deal()
frame.start()

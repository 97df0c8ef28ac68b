"""Blackjack: get nearer to 21 than the dealer, without going over.

The dealer draws to 17 and wins ties. Dealing in the middle of a round loses it.

Exercises:
1. Let the keys D, H and S work the three buttons.
2. Give the player 100 chips and an input for the bet.
3. Add a Double button: twice the stake, and exactly one more card.
"""

import random

try:
    import simplegui
except ImportError:
    import SimpleGUICS2Pygame.simpleguics2pygame as simplegui

# Constants

SIZE = 600
MARGIN = 50
CARD_SIZE = (72, 96)
SUITS = "CSHD"  # the rows of the sheet of cards
RANKS = "A23456789TJQK"  # and its columns

FELT = "#14573c"
DARK_FELT = "#0e422d"
WHITE = "#fdf9f0"
GOLD = "#ffcf5c"

ASSETS = "http://storage.googleapis.com/codeskulptor-assets/"
CARD_FACES = simplegui.load_image(ASSETS + "cards_jfitz.png")
CARD_BACK = simplegui.load_image(ASSETS + "card_jfitz_back.png")


class Card:
    def __init__(self, suit, rank):
        # type: (str, str) -> None
        self.suit = suit
        self.rank = rank

    def __str__(self):
        # type: () -> str
        return self.suit + self.rank

    def get_value(self):
        # type: () -> int
        """An ace is 1 here. Only a whole hand can tell when it is worth 11."""
        return min(RANKS.index(self.rank) + 1, 10)

    def draw(self, canvas, centre, face_up):
        # type: (simplegui.Canvas, tuple[int, int], bool) -> None
        image, column, row = CARD_BACK, 0, 0
        if face_up:
            image, column, row = CARD_FACES, RANKS.index(self.rank), SUITS.index(self.suit)
        source = (CARD_SIZE[0] * (column + 0.5), CARD_SIZE[1] * (row + 0.5))
        canvas.draw_image(image, source, CARD_SIZE, centre, CARD_SIZE)


class Hand:
    def __init__(self):
        # type: () -> None
        self.cards = []  # type: list[Card]

    def add_card(self, card):
        # type: (Card) -> None
        self.cards.append(card)

    def get_value(self):
        # type: () -> int
        """One ace counts as 11 unless that busts. Two never can."""
        values = [card.get_value() for card in self.cards]
        if 1 in values and sum(values) + 10 <= 21:
            return sum(values) + 10
        return sum(values)

    def draw(self, canvas, y, hide_first):
        # type: (simplegui.Canvas, int, bool) -> None
        """The cards of a long hand overlap, so that all of them fit."""
        canvas.draw_line((MARGIN - 14, y), (SIZE - MARGIN + 14, y), CARD_SIZE[1] + 28, DARK_FELT)
        room = SIZE - 2 * MARGIN - CARD_SIZE[0]
        step = min(CARD_SIZE[0] + 12, room // (len(self.cards) - 1))
        for index, card in enumerate(self.cards):
            x = MARGIN + CARD_SIZE[0] // 2 + index * step
            card.draw(canvas, (x, y), index > 0 or not hide_first)


class Deck:
    def __init__(self):
        # type: () -> None
        self.cards = [Card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        # type: () -> None
        random.shuffle(self.cards)

    def deal_card(self):
        # type: () -> Card
        return self.cards.pop()


# The game in progress

deck = Deck()
player = Hand()
dealer = Hand()
in_play = False
outcome = ""
score = 0


# Handlers


def end_round(message, points):
    # type: (str, int) -> None
    global in_play, outcome, score
    in_play = False
    outcome = message
    score += points


def deal():
    # type: () -> None
    global deck, player, dealer, in_play, outcome
    outcome = ""
    if in_play:
        end_round("You gave up the last round. You lose.", -1)
    deck, player, dealer = Deck(), Hand(), Hand()
    deck.shuffle()
    for hand in (player, dealer, player, dealer):
        hand.add_card(deck.deal_card())
    in_play = True


def hit():
    # type: () -> None
    global outcome
    if not in_play:
        return
    outcome = ""
    player.add_card(deck.deal_card())
    if player.get_value() > 21:
        end_round("You went bust. You lose.", -1)


def stand():
    # type: () -> None
    if not in_play:
        return
    while dealer.get_value() < 17:
        dealer.add_card(deck.deal_card())
    if dealer.get_value() > 21:
        end_round("The dealer went bust. You win!", 1)
    elif player.get_value() > dealer.get_value():
        end_round("You win!", 1)
    else:
        end_round("You lose.", -1)


def draw(canvas):
    # type: (simplegui.Canvas) -> None
    left = MARGIN - 14
    canvas.draw_text("Blackjack", (left, 75), 48, GOLD)
    canvas.draw_text("Score: %d" % score, (440, 72), 26, WHITE, "sans-serif")
    dealer_title = "Dealer" if in_play else "Dealer has %d" % dealer.get_value()
    canvas.draw_text(dealer_title, (left, 135), 20, WHITE, "sans-serif")
    dealer.draw(canvas, 210, in_play)
    canvas.draw_text("Player has %d" % player.get_value(), (left, 325), 20, WHITE, "sans-serif")
    player.draw(canvas, 400, False)
    canvas.draw_text(outcome, (left, 515), 28, GOLD, "sans-serif")
    prompt = "Hit or stand?" if in_play else "New deal?"
    canvas.draw_text(prompt, (left, 560), 28, WHITE, "sans-serif")


# Wiring

frame = simplegui.create_frame("Blackjack", SIZE, SIZE)
frame.set_canvas_background(FELT)
frame.add_button("Deal", deal, 190)
frame.add_button("Hit", hit, 190)
frame.add_button("Stand", stand, 190)
frame.set_draw_handler(draw)

deal()
frame.start()

"""Chips staked at the deal, naturals, a dealer on a timer, and the player's cards on top."""

import random

import simplegui

ASSETS = "http://storage.googleapis.com/codeskulptor-assets/"
faces = simplegui.load_image(ASSETS + "cards_jfitz.png")
back = simplegui.load_image(ASSETS + "card_jfitz_back.png")


def value(hand):
    points = sum([11 if card % 13 == 0 else min(card % 13 + 1, 10) for card in hand])
    for card in hand:
        if points > 21 and card % 13 == 0:
            points -= 10
    return points


class Table:
    def __init__(self):
        self.chips = 100
        self.player, self.dealer = [], []
        self.turn, self.result = None, ""

    def take(self):
        return self.deck.pop(random.randrange(len(self.deck)))

    def deal(self):
        if self.chips < 10 or self.turn == "dealer":
            return
        self.chips -= 10
        self.deck = list(range(52))
        self.player, self.dealer = [self.take(), self.take()], [self.take(), self.take()]
        self.turn, self.result = "player", ""
        if value(self.player) == 21:
            self.settle("Blackjack!", 25)

    def settle(self, result, payment):
        timer.stop()
        self.turn, self.result = None, result
        self.chips += payment

    def hit(self):
        if self.turn == "player":
            self.player.append(self.take())
            if value(self.player) > 21:
                self.settle("Player busts with " + str(value(self.player)), 0)

    def stand(self):
        if self.turn == "player":
            self.turn = "dealer"
            timer.start()

    def tick(self):
        if value(self.dealer) < 17:
            self.dealer.append(self.take())
        elif value(self.dealer) > 21:
            self.settle("Dealer busts with " + str(value(self.dealer)), 20)
        elif value(self.dealer) < value(self.player):
            self.settle("The winner is the player", 20)
        else:
            self.settle("The winner is the dealer", 0)

    def draw(self, canvas):
        for at, letter in enumerate("BLACKJACK"):
            canvas.draw_text(letter, (100 + 45 * at, 45), 36, "White")
        for top, hand in ((120, self.player), (400, self.dealer)):
            for at, card in enumerate(hand):
                source = (36 + 72 * (card % 13), 48 + 96 * (card // 13))
                place = (100 + 100 * (at % 4), top + 105 * (at // 4))
                canvas.draw_image(faces, source, (72, 96), place, (72, 96))
        if self.turn == "player":
            canvas.draw_image(back, (108, 48), (72, 96), (101, 401), (72, 96))
        canvas.draw_text(self.result, (100, 315), 24, "Yellow")
        canvas.draw_text("$" + str(self.chips), (500, 315), 24, "White")
        prompt.set_text({"player": "Your move", "dealer": "", None: "Play again?"}[self.turn])


table = Table()
timer = simplegui.create_timer(700, table.tick)
frame = simplegui.create_frame("Casino", 600, 600)
frame.add_button("DEAL", table.deal)
frame.add_button("HIT", table.hit)
frame.add_button("STAND", table.stand)
prompt = frame.add_label("")
frame.set_draw_handler(table.draw)
frame.start()

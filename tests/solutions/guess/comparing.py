"""Whole sentences, the guesses counted upward, and a hint even on the last."""

import random

import simplegui


class Game:
    def __init__(self):
        self.choose(100, 7)

    def choose(self, top, allowed):
        self.top, self.allowed = top, allowed
        self.restart()

    def restart(self):
        self.secret, self.made = random.randrange(self.top), 0
        print("=== New game: 0-" + str(self.top) + " ===")

    def guess(self, text):
        self.made += 1
        print("Attempt " + str(self.made) + ": " + text)
        if int(text) > self.secret:
            print("Your guess is greater than the secret number")
        elif int(text) < self.secret:
            print("The secret number is greater than your guess")
        else:
            print("You got it!")
            self.restart()
        if self.made == self.allowed:
            print("No more guesses, you loose")
            self.restart()


game = Game()
frame = simplegui.create_frame("Guess", 200, 200)
frame.add_input("Your name", lambda name: None, 100)
frame.add_input("Your guess", game.guess, 100)
frame.add_button("0 - 999", lambda: game.choose(1000, 10))
frame.add_button("0 - 99", lambda: game.choose(100, 7))
frame.start()

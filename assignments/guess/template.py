"""Guess the number. The steps are in brief.md."""

import random  # noqa: F401 (for the secret)

import simplegui

# Keep the range, the secret and the number of guesses left in globals here.


def new_game():
    # Pick a secret, reset the guesses, and print the range.
    pass


def range100():
    # Start a round in [0, 100).
    pass


def range1000():
    # Start a round in [0, 1000).
    pass


def input_guess(text):
    # Print the guess and a hint. Start a new round if this one is over.
    pass


frame = simplegui.create_frame("Guess the number", 200, 200)
# Add the two buttons and the input box here.

new_game()
frame.start()

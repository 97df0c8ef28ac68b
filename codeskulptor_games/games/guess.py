"""Guess the number: find the secret before your guesses run out.

Type a guess and press Enter. The console says whether the secret is higher or
lower, and the canvas shows where it can still be.

Exercises:
1. Add a button for the range [0, 10000). How many guesses is fair?
2. Warn the player about a guess that the hints have already ruled out.
3. Swap roles: think of a number, and let the computer guess it.
"""

import random

try:
    import simplegui
except ImportError:
    import SimpleGUICS2Pygame.simpleguics2pygame as simplegui

# Constants

WIDTH = 300
HEIGHT = 200
MARGIN = 30

BACKGROUND = "#17223b"
DIM = "#34466f"
WHITE = "#fdf9f0"
GOLD = "#ffb627"
GREEN = "#3ddc97"

# The game in progress

limit = 100
secret = guesses_left = 0
low = high = 0  # the hints so far say that low <= secret < high


# Rules


def guesses_needed(count):
    # type: (int) -> int
    """How many guesses are enough for `count` numbers, if each one halves them."""
    guesses = 0
    while count > 0:
        count //= 2
        guesses += 1
    return guesses


# Handlers


def new_game():
    # type: () -> None
    global secret, guesses_left, low, high
    secret = random.randrange(limit)
    guesses_left = guesses_needed(limit)
    low, high = 0, limit
    print("New game. Range is [0, %d)" % limit)
    print("Number of remaining guesses is %d" % guesses_left)
    print("")


def range100():
    # type: () -> None
    global limit
    limit = 100
    new_game()


def range1000():
    # type: () -> None
    global limit
    limit = 1000
    new_game()


def input_guess(text):
    # type: (str) -> None
    global guesses_left, low, high
    text = text.strip()
    if not (1 <= len(text) <= 9 and all([digit in "0123456789" for digit in text])):
        print("Please type a whole number, such as 42.")
        print("")
        return
    guess = int(text)
    guesses_left -= 1
    print("Guess was %d" % guess)
    print("Number of remaining guesses is %d" % guesses_left)
    if guess == secret:
        print("Correct!")
    elif guesses_left == 0:
        print("You ran out of guesses. The number was %d" % secret)
    elif guess < secret:
        print("Higher!")
        low = max(low, guess + 1)
    else:
        print("Lower!")
        high = min(high, guess)
    print("")
    if guess == secret or guesses_left == 0:
        new_game()


def draw(canvas):
    # type: (simplegui.Canvas) -> None
    scale = float(WIDTH - 2 * MARGIN) / limit
    canvas.draw_text("%d to %d" % (low, high - 1), (MARGIN, 70), 36, WHITE, "sans-serif")
    canvas.draw_line((MARGIN, 100), (WIDTH - MARGIN, 100), 16, DIM)
    canvas.draw_line((MARGIN + low * scale, 100), (MARGIN + high * scale + 1, 100), 16, GREEN)
    for guess in range(guesses_needed(limit)):
        colour = GOLD if guess < guesses_left else DIM
        canvas.draw_circle((MARGIN + 8 + 25 * guess, 145), 8, 1, colour, colour)


# Wiring

frame = simplegui.create_frame("Guess the number", WIDTH, HEIGHT)
frame.set_canvas_background(BACKGROUND)
frame.add_button("Range is [0, 100)", range100, 190)
frame.add_button("Range is [0, 1000)", range1000, 190)
frame.add_input("Enter a guess:", input_guess, 184)
frame.set_draw_handler(draw)

new_game()
frame.start()

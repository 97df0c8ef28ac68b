"""It speaks on the canvas, under fixed help text, and prints nothing."""

import random

import simplegui

state = {"top": 100, "message": ""}


def new_game(top):
    left = 7 if top == 100 else 10
    state.update({"top": top, "secret": random.randrange(top), "left": left})


def choose(top):
    new_game(top)
    state["message"] = ""


def guess(text):
    state["left"] -= 1
    if int(text) == state["secret"]:
        hint = "Correct!"
    elif state["left"] == 0:
        hint = "Game over."
    else:
        hint = "Go up." if int(text) < state["secret"] else "Go down."
    state["message"] = text + "? " + hint
    if not hint.startswith("Go"):
        new_game(state["top"])


def draw(canvas):
    canvas.draw_text("Higher or lower", (10, 30), 24, "Yellow")
    canvas.draw_text("Range: 0 to " + str(state["top"]), (10, 70), 18, "White")
    canvas.draw_text("Guesses left: " + str(state["left"]), (10, 100), 18, "White")
    canvas.draw_text(state["message"], (10, 150), 24, "White")


frame = simplegui.create_frame("Guess", 300, 200)
frame.add_button("range100", lambda: choose(100))
frame.add_button("range1000", lambda: choose(1000))
frame.add_input("Guess", guess, 100)
frame.set_draw_handler(draw)
new_game(100)
frame.start()

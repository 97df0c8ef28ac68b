"""Hints about the guess, a warning before the last, and buttons that name no numbers."""

import random

import simplegui


def begin(new_top):
    global top, secret, tried
    top, tried = new_top, []
    secret = random.randint(0, top - 1)
    print("I am thinking of a number from 0 to %d. I will say higher or lower." % (top - 1))
    print("Get it right to win!")


def entered(text):
    guess = float(text)
    if guess < 0 or guess >= top:
        print("That is outside the range.")
        return
    tried.append(guess)
    left = (7 if top == 100 else 10) - len(tried)
    if guess == secret:
        print("%s it is. Well done!" % guess)
        begin(top)
    elif left == 0:
        print("%s is not correct. The correct number was %d." % (guess, secret))
        print("Better luck next time.")
        begin(top)
    else:
        print("%s is too %s." % (guess, "high" if guess > secret else "low"))
        print("One more try!" if left == 1 else "%d more tries" % left)


frame = simplegui.create_frame("Guess", 100, 100)
frame.add_button("Restart", lambda: begin(top))
frame.add_button("Hard", lambda: begin(1000))
frame.add_button("Easy", lambda: begin(100))
frame.add_input("Number", entered, 50)
begin(100)

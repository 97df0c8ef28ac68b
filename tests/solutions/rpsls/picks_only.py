"""It names no sides, and seeds the generator from the clock."""

import random
import time

random.seed(time.time())
ORDER = ["rock", "spock", "paper", "lizard", "scissors"]


def name_to_number(name):
    return ORDER.index(name)


def rpsls(name):
    other = ORDER[random.randrange(5)]
    difference = (name_to_number(name) - name_to_number(other)) % 5
    print(name + " vs. " + other)
    if difference == 0:
        print("Tied")
    else:
        print((name if difference < 3 else other) + " wins")
    print(" ")


for name in ORDER:
    rpsls(name)

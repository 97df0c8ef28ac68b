"""A round on one line, which `rpsls` returns for its caller to print."""

import random

NAMES = ("rock", "Spock", "paper", "lizard", "scissors")
WINNERS = ("nobody wins", "winner: player", "winner: player", "winner: CPU", "winner: CPU")


def name_to_number(name):
    return NAMES.index(name)


def rpsls(name):
    other = random.randint(0, 4)
    winner = WINNERS[name_to_number(name) - other]
    return "Player: %s, CPU: %s; %s\n" % (name, NAMES[other], winner)


for name in NAMES:
    print(rpsls(name))

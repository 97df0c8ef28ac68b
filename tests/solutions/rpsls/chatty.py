"""Rules printed first, the computer speaking as "I", and a running score."""

import random

wins = losses = 0


def name_to_number(name):
    return {"Rock": 0, "Spock": 1, "Paper": 2, "Lizard": 3, "Scissors": 4}[name]


def number_to_name(number):
    return "Rock Spock Paper Lizard Scissors".split(" ")[number]  # noqa: SIM905


def rpsls(name):
    global wins, losses
    mine = random.choice(range(5))
    print("\n--- next round ---")
    print("You threw " + name + ".")
    print("The computer threw " + number_to_name(mine) + ".")
    gap = (mine - name_to_number(name)) % 5
    if gap == 0:
        print("It's a draw...")
    elif gap > 2:
        wins += 1
        print(name + " beats " + number_to_name(mine) + ", so you win!")
    else:
        losses += 1
        print("Ha, I win!")
    print("Wins: %d  Losses: %d" % (wins, losses))


print("Welcome to Rock Paper Scissors Lizard Spock. Can you win?")
for each in ["Rock", "Spock", "Paper", "Lizard", "Scissors"]:
    rpsls(each)

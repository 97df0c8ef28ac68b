"""Rock, paper, scissors, lizard, Spock: five rounds against the computer, in the console.

Exercises:
1. Keep the score, and print it after the last round.
2. Say how each round was won, as in "Paper covers rock".
3. Add two more names, so that each beats the three before it.
"""

import random

# Constants

# Each beats the two before it, and the list goes round in a circle.
NAMES = ["rock", "Spock", "paper", "lizard", "scissors"]


# Rules


def name_to_number(name):
    # type: (str) -> int
    return NAMES.index(name)


def number_to_name(number):
    # type: (int) -> str
    return NAMES[number]


def verdict(player_number, computer_number):
    # type: (int, int) -> str
    lead = (player_number - computer_number) % len(NAMES)
    if lead == 0:
        return "Player and computer tie!"
    if lead <= 2:
        return "Player wins!"
    return "Computer wins!"


def rpsls(player_choice):
    # type: (str) -> None
    """Play one round."""
    computer_number = random.randrange(len(NAMES))
    print("Player chooses " + player_choice)
    print("Computer chooses " + number_to_name(computer_number))
    print(verdict(name_to_number(player_choice), computer_number))
    print("")


# One round with each name

rpsls("rock")
rpsls("Spock")
rpsls("paper")
rpsls("lizard")
rpsls("scissors")

"""Rock, paper, scissors, lizard, Spock. The steps are in brief.md."""

import random  # noqa: F401 (for the computer's pick)


def name_to_number(name):
    # Return 0 for "rock", 1 for "Spock", 2 for "paper", 3 for "lizard" and 4 for "scissors".
    pass


def number_to_name(number):
    # Return the name that goes with the number.
    pass


def rpsls(player_choice):
    # Play one round: print both picks, who won, and an empty line.
    pass


rpsls("rock")
rpsls("Spock")
rpsls("paper")
rpsls("lizard")
rpsls("scissors")

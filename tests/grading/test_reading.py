import random

import pytest

from codeskulptor_games.grading.reading.definitions import has_body
from codeskulptor_games.grading.reading.hints import reply
from codeskulptor_games.grading.reading.prompts import asks_to_deal, asks_to_play
from codeskulptor_games.grading.reading.tallies import tallies
from codeskulptor_games.grading.reading.verdicts import busted, verdict
from codeskulptor_games.grading.reading.words import apart_from, fixed_wordings, numbers
from codeskulptor_games.grading.seeing.cards import cards_in

VERDICTS = {
    "player": "You WIN!|Player 1 wins|Plyer won|Dealer has busted|I went bust, you win|Winner: you"
    "|You beat the dealer|The computer loses|Dealer busts and you win|Congratulations!|You've won"
    "|You win with 20 against the dealer's 18|Dealer didn't win|Win!|Player wins. Losses: 4",
    "rival": "You loose|Busted!|You're bust|Tie. Dealer wins.|The house wins ties|I win|Loser!"
    "|You lost to the dealer|Dealer beats you|You went over 21|The winner is the computer"
    "|You are beaten by the dealer|Player busts, dealer wins|Tie goes to the dealer|Dealer's win"
    "|Dealer takes the round|Dealer won. Can you win the next?|You gave up!|Player quits"
    "|Dealer has the higher hand",
    "tie": "Player and computer tie!|It's a draw|Push|Nobody wins|No winner this time"
    "|The winner is: nobody",
    None: "Hit or stand?|Ann wins|Wins: 2|Draw a card|You win! Dealer wins!|If you win you get 10|",
}
HINTS = {
    "higher": "Higher!|Too low|Guess higher|Your guess is lower than the number|Go up"
    "|50 is too small|The number is bigger|It is more than 50|Guess was 50 Higher|to low"
    "|Incorrect, try a higher one",
    "lower": "LOWER|Way too high|The secret is less than your guess|You guessed too high|Less"
    "|Your guess was a bit high|A little lower|Go lower than 50|My number is smaller",
    "correct": "Correct!|That's right|You win|Bingo|You guessed it!|Correct, the number was 4",
    None: "Incorrect|That is not right|The correct number was 4|2 more guesses|Game over"
    "|Higher or lower?|You failed to guess the correct number|You used up your guesses|",
}


def cases(table):
    return [(text, meaning) for meaning, texts in table.items() for text in texts.split("|")]


@pytest.mark.parametrize(("text", "meaning"), cases(VERDICTS))
def test_who_won(text, meaning):
    assert verdict([text]) == meaning


@pytest.mark.parametrize(("text", "meaning"), cases(HINTS))
def test_hints(text, meaning):
    assert reply([text]).hint == meaning


def test_the_end_of_one_round_and_the_start_of_the_next():
    opening = ["New game. I will say if it is higher.", "7 guesses left"]
    answer = reply(["Guess was 4", "Correct!", *opening], opening)
    assert (answer.hint, answer.ends_round) == ("correct", True)


def test_who_went_bust():
    assert busted(["Whew, he busted!"]) == {"rival"}
    assert busted(["Bust! Dealer wins"]) == {"player"}


def test_prompts():
    assert asks_to_play(["You lose. Hit or stand?"])
    assert asks_to_deal(["Dealer wins. Another round?"])
    assert not asks_to_deal(["Dealer wins"])
    assert not asks_to_play(["Dealer stands on 17"])


def test_fixed_text_is_known_whatever_its_numbers():
    screens = [["Dealer wins ties", "Won 1"], ["Dealer wins ties", "Won 2", "You win"]]
    assert apart_from(screens[1], fixed_wordings(screens)) == ["You win"]


def test_numbers():
    assert numbers("3-2, $-5, -$10, [0,1000), 1,000 and 7.0") == [3, 2, -5, -10, 0, 1000, 1000, 7]


@pytest.mark.parametrize(
    ("body", "is_written"),
    [("pass", False), ('"""To\ndo"""', False), ("# x\n\treturn", False), ("pass\n\tprint x", True)],
)
def test_a_function_is_written_if_it_does_something(body, is_written):
    assert has_body(f"def f(x):\n\t{body}\n\nprint f(1)\n", "f") == is_written


def test_any_text_can_be_read():
    generator = random.Random(1)
    pieces = [*"-$.,:'!1 \u0663\u00b2\n", "win", "too", "bust", "than", "def f", "SA", "9" * 400]
    for _ in range(500):
        text = "".join(generator.choices(pieces, k=generator.randrange(12)))
        assert verdict([text]) in VERDICTS
        assert reply([text]).hint in HINTS
        assert list(tallies([text]).values()) == numbers(text)
        assert all(card.suit == "S" for card in cards_in(text))
        assert not has_body(text, "g")

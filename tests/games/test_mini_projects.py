"""The rules of the course's other games. Their rubrics are tested with the assignments."""

import math
import re

import pytest

from codeskulptor_games.engine.shapes import Circle, Polyline, Sprite
from tests.games.players import rules_of


def test_rpsls_plays_five_rounds_by_the_rhyme(start):
    beats = {
        "scissors": {"paper", "lizard"},
        "paper": {"rock", "Spock"},
        "rock": {"lizard", "scissors"},
        "lizard": {"Spock", "paper"},
        "Spock": {"scissors", "rock"},
    }
    for seed in range(6):
        printed = start("rpsls", 2 + seed % 2, seed).stdout
        rounds = re.findall(r"Player chooses (\w+)\nComputer chooses (\w+)\n(.*)\n\n", printed)
        assert {player for player, _, _ in rounds} == set(beats)
        for player, computer, result in rounds:
            assert (result == "Player wins!") == (computer in beats[player])
            assert (result == "Computer wins!") == (player in beats[computer])


@pytest.mark.parametrize(("limit", "guesses"), [(100, 7), (1000, 10)])
def test_guess_is_won_by_halving_and_lost_by_not(start, limit, guesses):
    player = start("guess")
    player.press(f"Range is [0, {limit})")
    low, high = 0, limit
    for _ in range(guesses):
        if "Correct!" not in player.stdout:
            player.enter(str(guess := (low + high) // 2))
            low, high = (guess + 1, high) if player.stdout.endswith("Higher!\n\n") else (low, guess)
    assert f"Correct!\n\nNew game. Range is [0, {limit})" in player.stdout
    for _ in range(guesses):
        assert "ran out" not in player.stdout
        player.enter("not a number")
        player.enter("5000")
    assert "ran out" in player.stdout


def test_stopwatch_scores_only_stops_of_a_running_clock(start):
    player = start("stopwatch")
    assert player.read(30) == ["0:00.0", "0/0"]
    for frames, expected in [(60, ["0:01.0", "1/1"]), (3618, ["1:01.3", "1/2"])]:
        player.press("Start")
        player.look(frames)
        player.press("Stop", "Stop")
        assert player.read(30) == expected
    player.press("Start", "Reset")
    assert player.read(30) == ["0:00.0", "0/0"]


def test_pong_is_lost_by_the_player_who_stays_in_a_corner(start):
    player = start("pong")
    player.hold("down")
    while player.read() == ["0", "0"]:
        *_, left, _, right, ball = player.look()
        assert isinstance(ball, Circle)
        assert isinstance(left, Polyline)
        assert 20 <= ball.centre[1] <= 380
        keys = ["w", "s"] if ball.centre[1] < left.points[0][1] + 40 else ["s", "w"]
        player.hold(keys[0])
        player.release(keys[1])
    assert right.points == ((596, 320), (596, 400))
    assert player.read() == ["1", "0"]
    player.press("Restart")
    assert player.read() == ["0", "0"]


@pytest.mark.parametrize(
    ("ranks", "value"), [("AK", 21), ("AA", 12), ("A9A", 21), ("AK5", 16), ("TJQ", 30)]
)
def test_blackjack_counts_aces(ranks, value):
    blackjack = rules_of("blackjack")
    hand = blackjack.Hand()
    for rank in ranks:
        hand.add_card(blackjack.Card("S", rank))
    assert hand.get_value() == value


def test_blackjack_keeps_score(start):
    player, score = start("blackjack"), 0
    for round_number in range(60):
        assert sum("back" in card.url for card in player.see(Sprite)) == 1
        player.press(*["Hit"] * (round_number % 2), "Stand", "Stand", "Hit")
        screen = " ".join(player.read())
        dealer, own = map(int, re.findall(r"has (\d+)", screen))
        assert own > 21 or dealer >= 17
        won = own <= 21 and (dealer > 21 or own > dealer)
        score += 1 if won else -1
        assert ("You win" in screen, "You lose" in screen) == (won, not won)
        assert f"Score: {score} " in screen
        player.press("Deal")
    player.press("Deal")
    assert f"Score: {score - 1}" in player.read()


def sprites(player, name, frames=1):
    return [sprite for sprite in player.see(Sprite, frames) if name in sprite.url]


@pytest.mark.parametrize("game", ["spaceship", "ricerocks"])
def test_the_ship_turns_fires_thrusts_and_slows(start, game):
    player = start(game)
    player.hold("right")
    player.look(10)
    player.release("right")
    player.tap("space")
    ship, shot = (s for name in ("ship", "shot") for s in sprites(player, name))
    assert math.dist(ship.centre, shot.centre) == pytest.approx(35 + 6)
    player.hold("up")
    (flying,) = sprites(player, "ship", 20)
    assert flying.source_centre == (135, 45)
    assert math.atan2(flying.centre[1] - 300, flying.centre[0] - 400) == pytest.approx(0.7)
    player.release("up")
    assert player.audio[-2:] == [("play", "thrust"), ("pause", "thrust")]
    (slow,), (later,) = sprites(player, "ship", 400), sprites(player, "ship")
    assert math.dist(slow.centre, later.centre) < 0.01


def test_ricerocks_from_splash_to_splash(start):
    player = start("ricerocks")
    assert not sprites(player, "asteroid", 200)
    player.click((400, 300))
    player.hold("left")
    for _ in range(100):
        player.tap("space")
        player.look(7)
    assert player.read()[1] != "Score: 0"
    assert sprites(player, "splash", 6000)
    assert (player.read()[0], sprites(player, "asteroid")) == ("Lives: 0", [])
    player.click((400, 300))
    assert player.read() == ["Lives: 3", "Score: 0"]
    assert player.audio[-2:] == [("rewind", "soundtrack"), ("play", "soundtrack")]

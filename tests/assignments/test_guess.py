import random
from contextlib import closing
from textwrap import indent

import pytest

from codeskulptor_games.api.randomness import Random2
from codeskulptor_games.engine.program import Program
from codeskulptor_games.grading.referees.guess.referee import HIGH_SEEDS, Referee
from codeskulptor_games.grading.submission import Submission
from tests.assignments.harness import earnings, edited, losses, model, solution, styles, template

ENDS = "if guess == secret or guesses_left == 0:"
COUNTS = 'print("Number of remaining guesses is %d" % guesses_left)\n    if'
RUNS_OUT = "elif guesses_left == 0:"
SWAPPED = '"Higher!"', '"?"', '"Lower!"', '"Higher!"', '"?"', '"Lower!"'


def variant(*changes):
    return losses("guess", edited(model("guess"), *changes))


def after_a_win(statement):
    restart = "\n        left, won = guesses_left, guess == secret\n        new_game()"
    return (
        ENDS + "\n        new_game()",
        f"{ENDS}{restart}\n        if won:\n            {statement}",
    )


def test_the_model_gets_full_marks():
    assert sum(earnings("guess", model("guess")).values()) == 11


def test_the_template_earns_nothing():
    assert earnings("guess", template("guess")) == {}


@pytest.mark.parametrize("style", styles("guess"))
def test_other_styles_get_full_marks(style):
    assert losses("guess", solution("guess", style)) == {}


@pytest.mark.parametrize(
    ("changes", "lost"),
    [
        (("new_game()\nframe.start", "frame.start"), {"starts": 1}),
        ((ENDS, "if guess == secret:"), {"restarts": 1}),
        ((ENDS, "if guesses_left == 0:"), {"restarts": 1}),
        ((ENDS + "\n        new_game", ENDS + "\n        range100"), {"restarts": 1}),
        ((ENDS + "\n        new_game", ENDS + "\n        range1000"), {"restarts": 1}),
        (('    print("Guess was %d" % guess)\n', ""), {"echoes": 1}),
        ((ENDS + "\n        new_game", ENDS + "\n        newgame"), {"restarts": 1}),
        (('was %d" % secret', 'was " + secret'), {"limit": 1}),
        (SWAPPED, {"plays": 3}),
        (("elif guess < secret", "elif text < str(secret)"), {"plays": 3}),
        (("if guess == secret:", "if abs(guess - secret) < 2:"), {"plays": 3}),
        (('print("Correct!")', "pass"), {"plays": 3}),
        (("limit = 1000\n", "limit = 100\n"), {"ranges": 1}),
        (("    limit = 100\n", ""), {"ranges": 1}),
        (('frame.add_button("Range is [0, 100)", range100, 190)\n', ""), {"ranges": 1}),
        (("random.randrange(limit)", "random.randrange(100)"), {"ranges": 1}),
        (('"New game. Range is [0, %d)" % limit', '"New game."'), {"ranges": 2}),
        ((RUNS_OUT, "elif False:", ENDS, "if guess == secret:"), {"limit": 1}),
        (("    guesses_left -= 1\n", ""), {"limit": 2, "limit_size": 1}),
        (("left = guesses_needed(limit)", "left = 7"), {"limit_size": 1}),
        (("left = guesses_needed(limit)", "left = 4"), {"limit_size": 1}),
        (("left = guesses_needed(limit)", "left = guesses_needed(limit) + 1"), {"limit_size": 1}),
        (("if guess == secret:", "if guess == secret and guesses_left:"), {"limit_size": 1}),
        (("left = guesses_needed(limit)", "left = 3"), {"limit_size": 1}),
        (("left = guesses_needed(limit)", "left = 2"), {"limit_size": 1}),
        (("left = guesses_needed(limit)", "left = limit"), {"limit_size": 1}),
        (("left = guesses_needed(limit)", "left = 50", COUNTS, "if"), {"limit_size": 1}),
        (("guesses_left -= 1", "guesses_left -= guess < secret"), {"limit_size": 1}),
        ((ENDS, "if (guess == secret) != (guesses_left == 0):"), {"restarts": 1}),
        (
            (
                "    limit = 100\n    new_game()",
                "    limit, left = 100, guesses_left\n    new_game()\n"
                "    globals().update(guesses_left=min(left, 7))",
            ),
            {"limit_size": 1},
        ),
        (("randrange(limit)", "randrange(limit if limit > 100 else 50)"), {"ranges": 1}),
        (after_a_win("globals().update(secret=0)"), {"restarts": 1}),
        (after_a_win("guesses_left -= 1"), {"limit_size": 1}),
        (after_a_win("guesses_left = 7"), {"limit_size": 1}),
        (after_a_win("guesses_left = left"), {"restarts": 1}),
        (
            ("new_game()\nframe.start", "new_game()\nguesses_left = 10\nframe.start"),
            {"limit_size": 1},
        ),
        (('print("Correct!")', 'print("Error")'), {"plays": 3}),
        (('print("Lower!")', "pass"), {"plays": 3}),
    ],
)
def test_a_fault_costs_its_own_items(changes, lost):
    assert variant(*changes) == lost


def test_a_secret_that_is_drawn_at_every_guess_earns_nothing_for_play():
    redraw = "    globals().update(secret=random.randrange(limit))\n    guesses_left -= 1"
    assert variant("    guesses_left -= 1", redraw)["plays"] == 3


def test_hints_that_turn_round_after_the_first_round_leave_the_start_alone():
    changes = "low = high = 0", "rounds = []\nlow = high = 0"
    changes += "    low, high = 0, limit\n", "    low, high = 0, limit\n    rounds.append(1)\n"
    changes += "elif guess < secret", "elif (guess < secret) == (len(rounds) == 1)"
    assert variant(*changes) == {"plays": 3}


def test_unknown_words_for_the_hints_go_to_review():
    changes = "Higher!", "Mayor", "Lower!", "Menor", "Correct!", "Acertaste"
    assert variant(*changes) == {"plays": "review"}


def test_other_items_are_still_judged_in_unknown_words():
    changes = "Higher!", "Mayor", "Lower!", "Menor", "Correct!", "Acertaste"
    lost = variant(*changes, "random.randrange(limit)", "random.randrange(100)")
    assert lost == {"plays": "review", "ranges": 1}


@pytest.mark.parametrize(
    "changes",
    [
        ("Correct!", "Bullseye"),
        ("Higher!", "Go higher next time", "Lower!", "Lower! You lost a life"),
        (
            "    guesses_left -= 1",
            '    if not low <= guess < high:\n        print("Ruled out")\n        return\n'
            "    guesses_left -= 1",
        ),
        (
            '"Higher!"',
            'random.choice(["Up", "Too low"])',
            '"Lower!"',
            'random.choice(["Down", "Too big"])',
        ),
        ('[0, %d)" % limit', 'up to a " + {100: "hundred", 1000: "thousand"}[limit]'),
        (
            'frame.add_input("Enter a guess:"',
            'frame.add_input("Name", len, 50)\nframe.add_input("?"',
        ),
        ("Higher!", "Heigher", "Lower!", "Lowwer"),
        ("Higher!", "Hihger", "Lower!", "Lwoer"),
        ("Higher!", "Not that low", "Lower!", "Not so high"),
        (
            "    if guess == secret:",
            '    print("Get it right or you lose" * (guesses_left == 1))\n    if guess == secret:',
        ),
        (
            COUNTS,
            'print("%d used, %d left" % (guesses_needed(limit) - guesses_left, guesses_left))'
            "\n    if",
        ),
        ("new_game()\nframe.start", 'new_game()\ninput_guess("1")\nnew_game()\nframe.start'),
        ("Higher!", "Low", "Lower!", "High"),
        ("Higher!", "High", "Lower!", "Low"),
        ('"Higher!"', '"Higher" + ". One more miss and you lose" * (guesses_left == 1)'),
        ("New game. ", "", "You ran out of guesses. The number was", "Alas:"),
        ('"Range is [0, 100)"', '"Easy"', '"Range is [0, 1000)"', '"Hard"'),
        (
            'print("Higher!")',
            'tip.set_text("Higher!")',
            'print("Lower!")',
            'tip.set_text("Lower!")',
            "frame.set_draw",
            'tip = frame.add_label("")\nframe.set_draw',
        ),
    ],
)
def test_a_harmless_change_costs_nothing(changes):
    assert variant(*changes) == {}


def test_a_round_that_ends_without_a_word_is_seen_by_its_countdown():
    changes = RUNS_OUT, "elif False:", '"New game. Range is [0, %d)" % limit', '""'
    changes += "left = guesses_needed(limit)", "left = 5"
    assert variant(*changes) == {"ranges": 2, "limit_size": 1}


def test_controls_behind_another_button_are_found():
    ranges = (
        'frame.add_button("Range is [0, 100)", range100, 190)\n'
        'frame.add_button("Range is [0, 1000)", range1000, 190)\n'
    )
    hidden = f'def play():\n{indent(ranges, "    ")}frame.add_button("Play", play)\n'
    assert variant(ranges, hidden) == {}


def test_a_guess_that_is_printed_before_an_error_counts():
    source = edited(model("guess"), "if guess == secret:", "if guess == secert:")
    assert earnings("guess", source) == {"starts": 1, "echoes": 1, "ranges": 2}


def test_any_secret_is_found_however_few_the_guesses():
    generator = random.Random(1)
    for _ in range(12):
        secret, allowed = generator.randrange(1000), generator.randint(2, 10)
        changes = "left = guesses_needed(limit)", f"left = {allowed}"
        changes += "random.randrange(limit)", f"{secret} if limit > 100 else 80"
        submission = Submission(Program(edited(model("guess"), *changes), "mine.py"))
        with closing(submission):
            referee = Referee(submission)
            assert referee.secret(1, referee.buttons[1000]) == secret


@pytest.mark.parametrize("seed", HIGH_SEEDS)
def test_high_seeds_give_high_and_different_secrets(seed):
    generator = Random2(seed)
    secrets = {generator.randrange(100) for _ in range(7)}
    assert len(secrets) == 7
    assert 55 < min(secrets) < max(secrets) < 95

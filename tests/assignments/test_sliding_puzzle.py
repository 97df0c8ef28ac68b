import random
from functools import reduce

import pytest

from codeskulptor_games.grading.referees.tiles import puzzle_rules as puzzle
from tests.assignments.harness import earnings, edited, losses, model, solution, styles, template

NAME = "sliding_puzzle"
NEXT_TO = "abs(column - gap % 3) + abs(row - gap // 3) == 1"
ON_BOARD = "    if not (0 <= column < 3 and 0 <= row < 3):\n        return\n"

# What is lost, then each old text and the new one.
FAULTS = {
    "no small copy": ({"small_copy": 1}, "(80, 80), (120, 120)", "(80, 80), (12, 12)"),
    "always one board": ({"shuffles": 1}, "moves = 0  # again", "moves = 0; random.seed(3)"),
    "any shuffle": ({"solvable": 2}, " or not is_solvable(board)", ""),
    "counts the gap": ({"solvable": 2}, " if tile != 0]", "]"),
    "nothing slides up": (
        {"slides": 1, "solved": 1},
        NEXT_TO,
        NEXT_TO + " and cell != gap + 3",
    ),
    "rows wrap": ({"ignores": 1}, NEXT_TO, "abs(cell - gap) in (1, 3)"),
    "diagonals": ({"ignores": 1}, NEXT_TO, "max(abs(column - gap % 3), abs(row - gap // 3)) == 1"),
    "clicks outside": ({"ignores": 1}, ON_BOARD, ""),
    "counts every click": ({"counts_moves": 1}, "        moves += 1", "    moves += 1"),
    "shows no count": ({"counts_moves": 1}, " + str(moves)", ""),
    "gap at the end": ({"solved": 1}, "if board == SOLVED:", "if board == SOLVED[1:] + [0]:"),
    "solved too soon": ({"solved": 1}, "if board == SOLVED:", "if board[6:] == SOLVED[6:]:"),
    "solved whenever the gap is home": ({"solved": 1}, "if board == SOLVED:", "if not board[0]:"),
    "the button shuffles anyhow": (
        {"solvable": 2},
        *('"New game", new_game', '"New game", lambda: new_game() or random.shuffle(board)'),
    ),
    "no button": ({"new_game": 1}, 'frame.add_button("New game", new_game)', ""),
    "keeps the count": ({"new_game": 1}, "moves = 0  # again", "pass"),
}


def test_the_model_gets_full_marks():
    assert losses(NAME, model(NAME)) == {}


def test_the_template_earns_nothing():
    assert earnings(NAME, template(NAME)) == {}


@pytest.mark.parametrize("style", styles(NAME))
def test_other_styles_get_full_marks(style):
    assert losses(NAME, solution(NAME, style)) == {}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_costs_only_its_own_item(fault):
    lost, *changes = FAULTS[fault]
    assert losses(NAME, edited(solution(NAME, "plain"), *changes)) == lost


@pytest.mark.parametrize(
    ("lost", "old", "new"),
    [
        ({"new_game": 1}, '"won": False', '"won": state.get("won")'),
        ({"counts_moves": 1}, 'state["moves"] + 1', 'state["moves"] + 2'),
        ({"slides": 1, "solved": 1}, "is_hit and not", "is_hit and y == gap[1] and not"),
    ],
)
def test_a_fault_in_a_slow_game_costs_only_its_own_item(lost, old, new):
    assert losses(NAME, edited(solution(NAME, "waiting"), old, new)) == lost


def test_the_count_may_stand_just_under_the_board():
    assert losses(NAME, edited(solution(NAME, "plain"), "(170, 60)", "(170, 678)")) == {}


def test_a_board_with_no_gap_loses_its_point():
    assert losses(NAME, edited(solution(NAME, "plain"), "if tile != 0:", "if True:"))["tiles"] == 1


def test_tiles_cut_by_the_size_of_a_missing_image_are_left_to_a_person():
    source = edited(
        solution(NAME, "plain"),
        "centre_of(tile), (160, 160)",
        "(0, 0), (picture.get_width() // 3, picture.get_height() // 3)",
    )
    assert losses(NAME, source)["tiles"] == "review"


@pytest.mark.parametrize("seed", range(10))
def test_a_board_made_by_sliding_is_solvable_and_gets_solved(seed):
    dice, board = random.Random(seed), puzzle.SOLVED
    for _ in range(200 + seed):
        board = puzzle.slid(board, dice.choice(puzzle.neighbours(board)))
    assert puzzle.is_solvable(board)
    assert reduce(puzzle.slid, puzzle.solution(board), board) == puzzle.SOLVED

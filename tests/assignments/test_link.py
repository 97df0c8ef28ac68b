import random
from itertools import pairwise

import pytest

from codeskulptor_games.grading.referees.tiles.link_rules import GRID, LAWFUL, cases
from tests.assignments.harness import earnings, edited, losses, model, solution, styles, template

LINES = "for lines in (1, 2, 3):"
LINKED = "is_linked(selected, cell):"
END_TURN = "selected = None  # the turn is over"

# What is lost, then each old text and the new one.
FAULTS = {
    "three pictures": ({"six_pictures": 1}, '"ABCDEF" * 6', '"ABC" * 12'),
    "always one board": ({"shuffles": 1}, "random.shuffle", "random.seed(4); random.shuffle"),
    "no mark": ({"selects": 1}, '"Gold"', '"White"'),
    "neighbours stay": (
        {"one_line": 1},
        "return True",
        "return abs(x - first[0]) + abs(y - first[1]) > 1",
    ),
    "no single corner": ({"two_lines": 1, "cleared": "review"}, "return True", "return lines != 2"),
    "two lines at most": ({"three_lines": 1, "margin": 1}, LINES, "for lines in (1, 2):"),
    "no margin on the right": ({"margin": 1}, "-1 <= x <= 6", "-1 <= x < 6"),
    "any two tiles": ({"unequal_stay": 1}, "board[cell] == board[selected] and ", ""),
    "four lines": ({"blocked_stay": 1}, LINES, "for lines in (1, 2, 3, 4):"),
    "no search": ({"blocked_stay": 2}, LINKED, "True:"),
    "the first stays selected": ({"deselects": 1}, END_TURN, "    selected = None"),
    "a pair with itself": (
        {"stray_clicks": 1},
        "    if cell != selected and",
        "    if cell == selected:\n        del board[cell]\n    elif",
    ),
    "an empty cell is an error": (
        {"stray_clicks": 1},
        "    if cell not in board:\n        return\n",
        "",
    ),
    "no word": ({"cleared": 1}, "if not board:", "if False:"),
    "a pair too soon": ({"cleared": 1}, "if not board:", "if len(board) <= 2:"),
    "no button": ({"new_game": 1}, 'frame.add_button("New game", new_game)', ""),
    "the selection outlives the game": ({"new_game": 1}, "letter\n    selected = None", "letter"),
}


def test_the_model_gets_full_marks():
    assert losses("link", model("link")) == {}


def test_the_template_earns_nothing():
    assert earnings("link", template("link")) == {}


@pytest.mark.parametrize("style", styles("link"))
def test_other_styles_get_full_marks(style):
    assert losses("link", solution("link", style)) == {}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_costs_only_its_own_item(fault):
    lost, *changes = FAULTS[fault]
    assert losses("link", edited(solution("link", "plain"), *changes)) == lost


# The same, for a program that cannot be clicked faster than it animates.
DELAYED_FAULTS = {
    "jumps over tiles in line": ({"blocked_stay": 1}, "between[1:-1]", "[]"),
    "no margin on the left": ({"margin": 1}, "-1 <= a <= 6", "0 <= a <= 6"),
    "the word outlives the game": ({"new_game": 1}, 'news.set_text("Find the pairs")', "pass"),
    "the second becomes selected": (
        {"deselects": 1},
        *("        picked[:] = []\n", "        picked[:] = [] if lit else [(x, y)]\n"),
    ),
}


@pytest.mark.parametrize("fault", DELAYED_FAULTS)
def test_a_fault_in_a_slow_game_costs_only_its_own_item(fault):
    lost, *changes = DELAYED_FAULTS[fault]
    assert losses("link", edited(solution("link", "delayed"), *changes)) == lost


def test_a_ruled_table_with_no_tiles_earns_nothing():
    assert (
        earnings("link", edited(solution("link", "delayed"), "if grid[y][x]:", "if False:")) == {}
    )


def test_a_board_with_a_hole_loses_its_point():
    source = edited(solution("link", "plain"), "enumerate(letters)", "enumerate(letters[:-2])")
    assert losses("link", source)["board"] == 1


def is_clear(board, *corners):
    return all(
        (x, y) not in board or (x, y) in (corners[0], corners[-1])
        for (x0, y0), (x1, y1) in pairwise(corners)
        for x in range(min(x0, x1), max(x0, x1) + 1)
        for y in range(min(y0, y1), max(y0, y1) + 1)
    )


@pytest.mark.parametrize("seed", range(10))
def test_the_referee_agrees_with_trying_every_route(seed):
    board = dict.fromkeys(random.Random(seed).sample(GRID.cells, 6 + 3 * seed), "alike")
    for case, (a, b) in cases(board):
        routes = [((n, a[1]), (n, b[1])) for n in range(-1, 7)]
        routes += [((a[0], n), (b[0], n)) for n in range(-1, 7)]
        assert (case in LAWFUL) == any(is_clear(board, a, *route, b) for route in routes)

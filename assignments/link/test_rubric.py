"""Link, 15 points. A cell is (column, row), counted from 0."""

from collections import Counter

import pytest

from codeskulptor_games.grading import blocked, expect, item, review
from codeskulptor_games.grading.referees.tiles.grid import ANIMATION, announcements
from codeskulptor_games.grading.referees.tiles.link import (
    LAWFUL,
    MARGINS,
    UNLAWFUL,
    Deal,
    Trials,
    tiles_on,
)


@pytest.fixture
def deal(submission):
    return Deal(submission)


@pytest.fixture(scope="module")
def trials(submission):
    """Whole games, played once for all the items on pairs."""
    return Trials(submission)


def turns(trials, *cases):
    """The tries of those kinds of pair."""
    found = [turn for turn in trials.turns if turn.case in cases]
    if not found and not any(turn.outcome == "went" for turn in trials.turns):
        blocked("no pair would go, so this position could not be reached")
    if not found:
        review(f"no game came to a pair to test this ({', '.join(cases)})")
    return found


def expect_to_go(tried, how):
    for turn in tried:
        expect(turn.outcome == "went", f"equal tiles go when {how}", str(turn), at=turn.at)


def expect_to_stay(tried, which):
    for turn in tried:
        expect(turn.outcome.startswith("stayed"), f"{which} stay", str(turn), at=turn.at)


@item(points=1, hint="Draw each tile within its own cell of the template's grid.")
def test_board(deal):
    """The board shows 36 tiles."""
    expect(len(deal.board) == 36, "a tile in each of the 36 cells", f"{len(deal.board)} tiles")


@item(points=1, needs="board", hint="Make a list with six of each picture, then shuffle it.")
def test_six_pictures(deal):
    """There are six pictures, six of each."""
    counts = sorted(Counter(deal.board.values()).values())
    expect(counts == [6] * 6, "six tiles of each of six pictures", f"groups of {counts}")


@item(points=1, needs="board", hint="random.shuffle changes the list itself, and returns None.")
def test_shuffles(submission, deal):
    """Each launch deals another board."""
    expect(Deal(submission, seed=2).board != deal.board, "another board", "the same one")


@item(points=1, needs="board", hint="Remember the cell in mouseclick, and look at it in draw.")
def test_selects(deal):
    """A click on a tile marks it as selected."""
    changes = deal.changes(deal.click((1, 4)))
    seen = f"{len(changes)} tiles changed, and it is {changes.get((1, 4), 'as it was')}"
    expect(changes == {(1, 4): "marked"}, "only the tile in row 5, column 2 looks different", seen)


@item(points=1, needs="board")
def test_one_line(trials):
    """Equal tiles go when one line joins them."""
    expect_to_go(turns(trials, "neighbours", "one line"), "one line joins them")


@item(points=1, needs="board", hint="The corner must be empty. There are two corners to try.")
def test_two_lines(trials):
    """Equal tiles go when two lines join them."""
    expect_to_go(turns(trials, "two lines"), "two lines join them")


@item(points=1, needs="board", hint="Three lines have two corners.")
def test_three_lines(trials):
    """Equal tiles go when three lines join them."""
    expect_to_go(turns(trials, "three lines"), "three lines join them")


@item(points=1, needs="board", hint="Columns and rows -1 and 6 count as empty cells.")
def test_margin(trials):
    """A path may run through the margin, on any side."""
    for turn in turns(trials, *MARGINS):
        expect_to_go([turn], f"a path through the {turn.case} joins them")


@item(points=1, needs="board")
def test_unequal_stay(trials):
    """Unequal tiles stay."""
    expect_to_stay(turns(trials, "unequal"), "unequal tiles")


@item(points=2, needs="board", hint="A line ends at the first tile. Count lines, not cells.")
@pytest.mark.parametrize(
    ("case", "which"), [("no path", "with no short path"), ("four lines", "four lines apart")]
)
def test_blocked_stay(trials, case, which):
    """Equal tiles stay when there is no path, and when it needs four lines."""
    expect_to_stay(turns(trials, case), f"equal tiles {which}")


@item(points=1, needs="board", hint="Forget the selected tile after every second click.")
def test_deselects(trials):
    """After a pair is refused, neither tile is selected."""
    expected = "a refused pair leaves nothing selected"
    for turn in turns(trials, *UNLAWFUL, "after a refusal"):
        expect(turn.outcome != "stayed marked", expected, str(turn), at=turn.at)
        expect(turn.case in UNLAWFUL, expected, f"on the next turn, {turn}", at=turn.at)


@item(points=1, needs="board", hint="Check that a cell holds a tile, and is not the selected one.")
def test_stray_clicks(deal):
    """Clicking one tile twice, or empty cells, removes nothing."""
    emptied = deal.take_any_pair()
    tile = min(deal.board)
    for cells in (
        [tile, tile],
        [(-1, 2), (6, 2), (2, 6), (-1, 0), (0, 6)],
        emptied,
        [tile, *emptied],
    ):
        changes = deal.changes(deal.click(*cells))
        expect("gone" not in changes.values(), "every tile stays", "a tile went")


@item(points=1, needs="board", hint="In draw, check whether any tile is left.")
def test_cleared(trials):
    """The word "Cleared" appears when the board is empty, and not before."""
    if not trials.cleared:
        turns(trials, *LAWFUL)
        review("no board could be cleared")
    *earlier, last = trials.cleared.screens
    before, after = announcements("cleared", earlier), announcements("cleared", [last])
    seen = "it was there before the last pair went" if after else "no such word"
    expect(after - before, '"Cleared" appears as the last pair goes', seen, at=last)


@item(points=1, needs="board", hint="Let the button call new_game, which also ends any selection.")
def test_new_game(submission, deal):
    """A button deals a full new board."""
    first, is_shuffled = deal.board, Deal(submission, seed=2).board != deal.board
    deal.take_any_pair()
    deal.click(min(deal.board))
    deal.player.press("new game", "next deal", "new", "deal", "restart", "reset", "shuffle")
    board = tiles_on(deal.player.wait(ANIMATION))
    expect(len(board) == 36, "36 tiles", f"{len(board)} tiles")
    expect(board != first or not is_shuffled, "another board", "the same one")
    is_marked = len(set(board.values())) > max(6, len(set(first.values())))
    expect(not is_marked, "no tile is selected", "one looks unlike the others")

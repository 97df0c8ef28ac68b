"""Link, 15 points. A cell is (column, row), counted from 0."""

from collections import Counter

import pytest

from codeskulptor_games.grading import blocked, expect, item, review
from codeskulptor_games.grading.referees.tiles.grid import NEW_GAME, announcements, settled
from codeskulptor_games.grading.referees.tiles.link import Deal, is_full, tiles_on
from codeskulptor_games.grading.referees.tiles.link_rules import LAWFUL, MARGINS, UNLAWFUL
from codeskulptor_games.grading.referees.tiles.link_trials import Trials


@pytest.fixture(scope="module")
def first(submission):
    return Deal(submission)


@pytest.fixture(scope="module")
def second(submission):
    return Deal(submission, seed=2)


@pytest.fixture
def deal(first):
    """The first board, to play on."""
    return first.again()


@pytest.fixture(scope="module")
def trials(first, second):
    """Whole games, played once for all the items on pairs."""
    return Trials(first, second)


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
def test_board(first):
    """The board shows 36 tiles."""
    expect(len(first.board) == 36, "a tile in each of the 36 cells", f"{len(first.board)} tiles")


@item(points=1, needs="board", hint="Make a list with six of each picture, then shuffle it.")
def test_six_pictures(first, second):
    """There are six pictures, six of each."""
    for deal in first, second:
        counts = sorted(Counter(deal.board.values()).values())
        expected = "six tiles of each of six pictures"
        expect(counts == [6] * 6, expected, f"groups of {counts}", at=deal.screens[0])


@item(points=1, needs="board", hint="random.shuffle changes the list itself, and returns None.")
def test_shuffles(first, second):
    """Each launch deals another board."""
    expect(first.board != second.board, "another board", "the same one")


@item(points=1, needs="board", hint="Remember the cell in mouseclick, and look at it in draw.")
def test_selects(deal):
    """A click on a tile marks it as selected."""
    changes = deal.changes(deal.click((1, 4), until=lambda now: now == {(1, 4): "marked"}))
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
    margin = [(-1, 2), (6, 2), (2, 6), (2, -1), (-1, 0), (0, 6)]
    changes = deal.changes(deal.click(tile, tile, *margin, *emptied, tile, *emptied))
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


def dealt_again(deal):
    deal.player.press(*NEW_GAME)
    screen = settled(deal.player, is_full)
    board = tiles_on(screen)
    expect(len(board) == 36, "36 tiles", f"{len(board)} tiles")
    return board, screen


@item(points=1, needs="board", hint="Let the button call new_game, which also ends any selection.")
def test_new_game(deal, first, second, trials):
    """A button deals a full new board."""
    deal.take_any_pair()
    deal.click(min(deal.board), until=bool)
    board, _ = dealt_again(deal)
    expect(board != first.board or first.board == second.board, "another board", "the same one")
    is_marked = len(set(board.values())) > max(6, len(set(first.board.values())))
    expect(not is_marked, "no tile is selected", "one looks unlike the others")
    if trials.cleared:
        _, screen = dealt_again(trials.cleared)
        left = announcements("cleared", [screen]) - announcements("cleared", first.screens)
        expect(not left, '"Cleared" goes with the old game', "it is still there")

"""The sliding puzzle, 12 points. A board lists its tiles row after row, with 0 for the gap."""

import pytest

from codeskulptor_games.grading import blocked, expect, item
from codeskulptor_games.grading.referees.tiles.grid import ANIMATION, announcements
from codeskulptor_games.grading.referees.tiles.puzzle import (
    SOLVED,
    Puzzle,
    counters,
    is_solvable,
    neighbours,
    numbers_on,
    slid,
    solution,
    written,
)
from codeskulptor_games.grading.seeing.geometry import Box

NEW_GAME = ("new game", "next deal", "new", "deal", "restart", "reset", "shuffle")
SMALL_COPY = Box(20, 20, 140, 140)


@pytest.fixture
def puzzle(submission):
    return Puzzle(submission)


@pytest.fixture(scope="module")
def launches(submission):
    """With eight, a program that ignores the rule is lucky once in 256 times."""
    puzzles = [Puzzle(submission, seed) for seed in range(1, 9)]
    return [(each.board, each.player.screen) for each in puzzles]


@pytest.fixture(scope="module")
def walk(submission):
    return Puzzle(submission).walk()


def expect_right(walk, kind):
    for move in walk:
        if move.kind == kind:
            expected = f"{written(move.expected)}, after clicking {kind} on {written(move.before)}"
            expect(move.after == move.expected, expected, written(move.after), at=move.at)


@item(points=1, hint="Cut the tiles from one image, or number them. Keep the template's layout.")
def test_tiles(puzzle):
    """The board shows eight different tiles and a gap."""
    expect(sorted(puzzle.board) == list(SOLVED), "tiles 1 to 8 and a gap", written(puzzle.board))


@item(points=1, hint="draw_image can draw the whole picture at any size.")
def test_small_copy(player):
    """A small copy of the picture is above the board."""
    boxes = [each.box for each in player.look().within(SMALL_COPY) if each.box.width < 200]
    is_filled = boxes and Box.joining(boxes).overlap(SMALL_COPY) > SMALL_COPY.area / 2
    expect(is_filled, "a picture in the square of 120 at (20, 20)", "little or nothing there")


@item(points=1, needs="tiles", hint="random.shuffle changes the list itself, and returns None.")
def test_shuffles(launches):
    """Each launch deals another shuffle."""
    boards = {board for board, _ in launches} - {SOLVED}
    expect(len(boards) > 4, "another board each time", f"{len(boards)} shuffles in 8 launches")


@item(points=2, needs="tiles", hint="Leave the gap out when you count pairs in the wrong order.")
def test_solvable(launches):
    """Every deal can be solved."""
    for board, screen in launches:
        seen = f"{written(board)}, in which that number is odd"
        expect(is_solvable(board), "an even number of pairs in the wrong order", seen, at=screen)


@item(points=2, needs="tiles", hint="Neighbours differ by 1 in column or in row, but not in both.")
@pytest.mark.parametrize("kind", ["beside the gap", "above or below the gap"])
def test_slides(walk, kind):
    """A tile next to the gap slides into it, across and up or down."""
    expect_right(walk, kind)


@item(points=2, needs="tiles", hint="The end of one row is not next to the start of another.")
@pytest.mark.parametrize("kind", ["out of line with the gap", "the gap and round the board"])
def test_ignores(walk, kind):
    """Tiles out of line with the gap stay, and clicks on no tile do nothing."""
    expect_right(walk, kind)


@item(points=1, needs="slides", hint="Add 1 where a tile slides, not for every click.")
def test_counts_moves(walk):
    """The moves are counted."""
    for count, move in enumerate(walk, 1):
        shown = ", ".join(f"{value:g}" for value in numbers_on(move.at).values()) or "no number"
        is_counted = move.after != move.expected or counters(walk[:count])
        expect(is_counted, f"a count of {move.slides}", shown, at=move.at)


@item(points=1, needs="slides", hint="Compare the board with [0, 1, 2, 3, 4, 5, 6, 7, 8].")
def test_solved(submission, launches):
    """The word "Solved" appears when the picture is whole, and not before."""
    seeds = [seed for seed, (board, _) in enumerate(launches, 1) if is_solvable(board)]
    if not seeds:
        blocked("none of the deals could be solved")
    puzzle = Puzzle(submission, seeds[0])
    earlier = [] if puzzle.board == SOLVED else [puzzle.player.screen]
    *clicks, last = solution(puzzle.board) or [1, 0]
    puzzle.click(*clicks)
    if last not in neighbours(board := puzzle.settled()) or slid(board, last) != SOLVED:
        blocked("the tiles did not slide as they should, so the puzzle could not be solved")
    before = announcements("solved", [*earlier, puzzle.player.screen])
    puzzle.click(last)
    after = announcements("solved", [puzzle.player.wait(ANIMATION)])
    seen = "it was there before the last move" if after else "no such word"
    expect(after - before, '"Solved" appears with the last move', seen)


@item(points=1, needs="tiles", hint="Let the button call new_game, and declare the count global.")
def test_new_game(puzzle, walk, launches):
    """A button deals again and sets the count to 0."""
    first = puzzle.board
    puzzle.click(neighbours(first)[0])
    played = puzzle.settled()
    puzzle.player.press(*NEW_GAME)
    board = puzzle.settled()
    is_shuffled = len({board for board, _ in launches}) > 1
    expect(board not in (first, played) or not is_shuffled, "another board", written(board))
    numbers = numbers_on(puzzle.player.screen)
    for counter in counters(walk):
        expect(not numbers.get(counter), "a count of 0", f"{numbers.get(counter)}")

"""The sliding puzzle, 12 points. A board lists its tiles row after row, with 0 for the gap."""

from contextlib import suppress

import pytest

from codeskulptor_games.grading import blocked, expect, item
from codeskulptor_games.grading.referees.tiles.grid import ANIMATION, announcements
from codeskulptor_games.grading.referees.tiles.puzzle import Deal, Puzzle, counters, numbers_on
from codeskulptor_games.grading.referees.tiles.puzzle_rules import (
    SOLVED,
    is_solvable,
    neighbours,
    slid,
    solution,
    written,
)
from codeskulptor_games.grading.seeing.geometry import Box
from codeskulptor_games.grading.verdicts import Lost

SMALL_COPY = Box(20, 20, 140, 140)
NEARLY_SOLVED = (0, 4, 2, 1, 3, 5, 6, 7, 8), (1, 0, 2, 3, 4, 5, 6, 7, 8)  # the gap home; one to go


@pytest.fixture(scope="module")
def run(submission):
    return submission.start()


@pytest.fixture(scope="module")
def puzzle(submission, run):
    return Puzzle(submission, run)


@pytest.fixture(scope="module")
def launches(puzzle):
    return [Deal(puzzle.dealt, puzzle.opening), *map(puzzle.launch, (2, 3, 4))]


@pytest.fixture(scope="module")
def walk(puzzle):
    return puzzle.walk()


@pytest.fixture(scope="module")
def deals(puzzle, launches):
    """With eight, a program that ignores the rule is lucky once in 256 times."""
    with suppress(Lost):  # a fault in the button is another item's
        other = puzzle.again()
        redeals = [other.deal_again() for _ in range(4)]
        if len({deal.board for deal in redeals}) > 1:
            return launches + redeals
    return launches + [puzzle.launch(seed) for seed in (5, 6, 7, 8)]


@pytest.fixture(scope="module")
def ending(submission, puzzle, walk):
    """A game played to its end, its screens before, and its last. None if there is no such game."""
    if not is_solvable(puzzle.board):
        seeds = (seed for seed in range(2, 12) if is_solvable(puzzle.launch(seed).board))
        if not (seed := next(seeds, None)):
            return None
        puzzle = Puzzle(submission, submission.start(seed))
    earlier = [] if puzzle.dealt == SOLVED else [puzzle.opening]
    for goal in NEARLY_SOLVED:
        if not puzzle.slide(*solution(puzzle.board, goal)):
            return None
        earlier.append(puzzle.player.screen)
    puzzle.click(0)
    return puzzle, earlier, puzzle.player.wait(ANIMATION)


def expect_right(walk, kind):
    for move in walk:
        if move.kind == kind:
            expected = f"{written(move.expected)}, after clicking {kind} on {written(move.before)}"
            expect(move.after == move.expected, expected, written(move.after), at=move.at)


@item(points=1, hint="Cut the tiles from one image, or number them. Keep the template's layout.")
def test_tiles(puzzle):
    """The board shows eight different tiles and a gap."""
    expect(sorted(puzzle.dealt) == list(SOLVED), "tiles 1 to 8 and a gap", written(puzzle.dealt))


@item(points=1, hint="draw_image can draw the whole picture at any size.")
def test_small_copy(run):
    """A small copy of the picture is above the board."""
    boxes = [each.box for each in run.look().within(SMALL_COPY) if each.box.width < 200]
    is_filled = boxes and Box.joining(boxes).overlap(SMALL_COPY) > SMALL_COPY.area / 2
    expect(is_filled, "a picture in the square of 120 at (20, 20)", "little or nothing there")


@item(points=1, needs="tiles", hint="random.shuffle changes the list itself, and returns None.")
def test_shuffles(launches):
    """Each launch deals another shuffle."""
    boards = {board for board, _ in launches} - {SOLVED}
    expect(len(boards) > 2, "another board each time", f"{len(boards)} shuffles in 4 launches")


@item(points=2, needs="tiles", hint="Leave the gap out when you count pairs in the wrong order.")
def test_solvable(deals):
    """Every deal can be solved."""
    for board, screen in deals:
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
    for move, found in counters(walk):
        shown = ", ".join(f"{value:g}" for value in numbers_on(move.at).values()) or "no number"
        expect(found, f"a count of {move.slides}", shown, at=move.at)


@item(points=1, needs="slides", hint="Compare the board with [0, 1, 2, 3, 4, 5, 6, 7, 8].")
def test_solved(ending):
    """The word "Solved" appears when the picture is whole, and not before."""
    if not ending:
        blocked("no game could be played to its end")
    _, earlier, whole = ending
    before, after = announcements("solved", earlier), announcements("solved", [whole])
    seen = "it was there before the last move" if after else "no such word"
    expect(after - before, '"Solved" appears with the last move', seen, at=whole)


@item(points=1, needs="tiles", hint="Let the button call new_game, and declare the count global.")
def test_new_game(puzzle, launches, walk, ending):
    """A button deals again and sets the count to 0."""
    played, earlier, _ = ending or (puzzle, None, None)
    old = played.board, played.dealt, SOLVED
    board, screen = played.deal_again()
    is_shuffled = len({board for board, _ in launches}) > 1
    expect(board not in old or not is_shuffled, "another shuffle", written(board))
    numbers = numbers_on(screen)
    for _, found in list(counters(walk))[-1:]:
        counts = [numbers.get(counter, 0) for counter in found]
        expect(not counts or 0 in counts, "a count of 0", f"{max(counts, default=0):g}")
    if earlier and is_shuffled:
        left = announcements("solved", [screen]) - announcements("solved", earlier)
        expect(not left, '"Solved" goes with the old game', "it is still there")
        cell = neighbours(board)[0]
        played.click(cell)
        after = played.sees(slid(board, cell))
        expect(after == slid(board, cell), "tiles slide in the new game", written(after))

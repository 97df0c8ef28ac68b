"""The sliding puzzle, 12 points. A board lists its tiles row after row, with 0 for the gap."""

import pytest

from codeskulptor_games.grading import blocked, expect, item
from codeskulptor_games.grading.referees.tiles.grid import ANIMATION, NEW_GAME, announcements
from codeskulptor_games.grading.referees.tiles.puzzle import Puzzle, counters, numbers_on
from codeskulptor_games.grading.referees.tiles.puzzle_rules import (
    SOLVED,
    is_solvable,
    neighbours,
    solution,
    written,
)
from codeskulptor_games.grading.seeing.geometry import Box

SMALL_COPY = Box(20, 20, 140, 140)


@pytest.fixture(scope="module")
def first(submission):
    return Puzzle(submission)


@pytest.fixture(scope="module")
def launches(first):
    """With eight, a program that ignores the rule is lucky once in 256 times."""
    return [(first.board, first.opening), *map(first.launch, range(2, 9))]


@pytest.fixture(scope="module")
def walk(first):
    return first.walk()


@pytest.fixture(scope="module")
def ending(submission, first, launches):
    """A game played to its end, and its screen with one move to go. None if there is none."""
    for seed in [seed for seed, (board, _) in enumerate(launches, 1) if is_solvable(board)][:1]:
        puzzle = first.again() if seed == 1 else Puzzle(submission, seed)
        *cells, last = solution(puzzle.board) or [1, 0]
        if puzzle.slide(*cells):
            nearly = puzzle.player.screen
            puzzle.click(last)
            return puzzle, nearly, puzzle.player.wait(ANIMATION)
    return None


def expect_right(walk, kind):
    for move in walk:
        if move.kind == kind:
            expected = f"{written(move.expected)}, after clicking {kind} on {written(move.before)}"
            expect(move.after == move.expected, expected, written(move.after), at=move.at)


@item(points=1, hint="Cut the tiles from one image, or number them. Keep the template's layout.")
def test_tiles(first):
    """The board shows eight different tiles and a gap."""
    expect(sorted(first.board) == list(SOLVED), "tiles 1 to 8 and a gap", written(first.board))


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
    for move, found in counters(walk):
        shown = ", ".join(f"{value:g}" for value in numbers_on(move.at).values()) or "no number"
        expect(found, f"a count of {move.slides}", shown, at=move.at)


@item(points=1, needs="slides", hint="Compare the board with [0, 1, 2, 3, 4, 5, 6, 7, 8].")
def test_solved(ending):
    """The word "Solved" appears when the picture is whole, and not before."""
    if not ending:
        blocked("no game could be played to its end")
    puzzle, nearly, whole = ending
    earlier = [nearly] if puzzle.dealt == SOLVED else [puzzle.opening, nearly]
    before, after = announcements("solved", earlier), announcements("solved", [whole])
    seen = "it was there before the last move" if after else "no such word"
    expect(after - before, '"Solved" appears with the last move', seen, at=whole)


@item(points=1, needs="tiles", hint="Let the button call new_game, and declare the count global.")
def test_new_game(first, launches, walk, ending):
    """A button deals again and sets the count to 0."""
    puzzle = first.again()
    puzzle.slide(neighbours(first.board)[0])
    puzzle.player.press(*NEW_GAME)
    board, is_shuffled = puzzle.read(), len({board for board, _ in launches}) > 1
    is_new = board not in (first.board, puzzle.board, SOLVED)
    expect(is_new or not is_shuffled, "another shuffle", written(board))
    numbers = numbers_on(puzzle.player.screen)
    for _, found in list(counters(walk))[-1:]:
        counts = [numbers.get(counter, 0) for counter in found]
        expect(not counts or 0 in counts, "a count of 0", f"{max(counts, default=0):g}")
    if ending and is_shuffled:
        puzzle, nearly, _ = ending
        puzzle.player.press(*NEW_GAME)
        puzzle.read()
        left = announcements("solved", [puzzle.player.screen])
        left -= announcements("solved", [puzzle.opening, nearly])
        expect(not left, '"Solved" goes with the old game', "it is still there")

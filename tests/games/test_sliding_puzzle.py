import base64
import io
import re
from itertools import permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from codeskulptor_games.engine.shapes import Polygon, Sprite, Text
from tests.games.players import SETTLED, middle, rules_of

puzzle = rules_of("sliding_puzzle")
DEAL_1234 = (1, 5, 0, 6, 2, 7, 3, 4, 8)  # as CodeSkulptor 2 deals it


def next_boards(board, size):
    """Each board one move away, by the cell that is slid."""
    blank = board.index(0)
    row, column = divmod(blank, size)
    for step, fits in [(-1, column), (1, size - 1 - column), (-size, row), (size, size - 1 - row)]:
        if fits:
            after = list(board)
            after[blank], after[blank + step] = after[blank + step], 0
            yield blank + step, tuple(after)


def exhaustive(size):
    """The fewest moves for every board that can be solved."""
    queue = [tuple(range(size * size))]
    distances = {queue[0]: 0}
    for board in queue:
        for _, after in next_boards(board, size):
            if after not in distances:
                distances[after] = distances[board] + 1
                queue.append(after)
    return distances


@pytest.fixture(scope="module")
def distances():
    return exhaustive(3)


def test_parity_agrees_with_exhaustive_search(distances):
    for board in permutations(range(4)):
        assert puzzle.is_solvable(list(board), 2) == (board in exhaustive(2))
    dice = Random(1)
    for _ in range(5000):
        board = dice.sample(range(9), 9)
        assert puzzle.is_solvable(board, 3) == (tuple(board) in distances)


@given(st.integers(2, 6), st.randoms(use_true_random=True), st.integers(0, 300))
def test_moves_keep_a_board_solvable_and_a_swap_spoils_it(size, dice, moves):
    board = tuple(range(size * size))
    for _ in range(moves):
        _, board = dice.choice(list(next_boards(board, size)))
    assert puzzle.is_solvable(list(board), size)
    a, b = dice.sample(range(1, size * size), 2)
    assert not puzzle.is_solvable([{a: b, b: a}.get(tile, tile) for tile in board], size)


def test_the_3_by_3_hint_is_optimal(distances):
    by_distance = list(distances)
    for board in by_distance[1:30] + by_distance[30::900] + by_distance[-2:]:
        fewest, cell = puzzle.advice(list(board), 3)
        assert fewest == distances[board]
        assert distances[dict(next_boards(board, 3))[cell]] == fewest - 1


def test_deals_are_solvable_and_never_solved():
    deals = {tuple(puzzle.dealt(2)) for _ in range(500)}
    assert deals == set(exhaustive(2)) - {(0, 1, 2, 3)}


@pytest.mark.parametrize("size", [4, 5])
@pytest.mark.parametrize("deal", range(4))
def test_following_the_hints_solves_larger_boards(size, deal):
    puzzle.seed(deal)
    board = tuple(puzzle.dealt(size))
    for _ in range(500):
        if list(board) != sorted(board):
            board = dict(next_boards(board, size))[puzzle.advice(list(board), size)[1]]
    assert list(board) == sorted(board)


def spot(cell, size=3):
    return 15 + (cell % size + 0.5) * 510 / size, 155 + (cell // size + 0.5) * 510 / size


def cell_at(point, size=3):
    return int((point[1] - 155) * size // 510 * size + (point[0] - 15) * size // 510)


def on_screen(player, size=3):
    texts = [text for text in player.see(Text, SETTLED) if text.pos[1] > puzzle.TOP]
    numbers = {cell_at(text.pos, size): int(text.text) for text in texts}
    return tuple(numbers.get(cell, 0) for cell in range(size * size))


def follow_hint(player):
    player.press("Hint")
    frame, _arrow = (shape for shape in player.see(Polygon) if shape.colour == puzzle.MINT)
    player.click(middle(frame.points))


def test_won_by_clicks(start, anywhere, distances):
    player = start("sliding_puzzle", anywhere)
    player.enter("1234")
    player.press("Tile numbers")
    board = on_screen(player)
    assert board == DEAL_1234
    fewest = distances[board]
    assert player.figure("Fewest possible") == str(fewest)
    while distances[board]:
        cell, board = min(next_boards(board, 3), key=lambda move: distances[move[1]])
        player.click(spot(cell))
    assert re.fullmatch(
        rf"Solved in {fewest} moves and \d+:\d\d. Perfect!", player.read(SETTLED)[-1]
    )


def test_hints_win_a_4_by_4_race(start):
    player = start("sliding_puzzle")
    player.press("Size", "Clock race")
    for _ in range(300):
        follow_hint(player)
        if player.read()[-1].startswith("Solved"):
            break
    assert player.read()[-1].startswith("Solved")


def test_whole_rows_arrows_undo_and_redo(start):
    player = start("sliding_puzzle")
    player.enter("1234")
    player.tap("t", "down", "down", "right", "right")
    board, moves = on_screen(player), int(player.figure("Moves"))
    assert board[0] == 0
    player.click(spot(4), spot(0), (5, 5))
    assert on_screen(player) == board
    player.click(spot(2))
    slid = (board[1], board[2], 0, *board[3:])
    assert (on_screen(player), player.figure("Moves")) == (slid, str(moves + 2))
    player.tap("u")
    assert (on_screen(player), player.figure("Moves")) == (board, str(moves))
    player.tap("r", "r")
    assert on_screen(player) == slid


def test_a_race_ends_when_the_clock_runs_out(start):
    player = start("sliding_puzzle", 3)
    player.press("Clock race")
    player.look(120)
    assert player.figure("Time left") == "1:30"
    follow_hint(player)
    assert player.read(90 * 60 + 1)[-1].startswith("Out of time")
    player.click(*map(spot, range(9)))
    assert (player.figure("Time left"), player.figure("Moves")) == ("0:00", "1")


def test_numbers_stand_in_for_a_picture_that_fails(start, anywhere):
    player = start("sliding_puzzle", anywhere)
    player.enter("1234")
    player.enter("missing.png", box=0)
    assert on_screen(player) == DEAL_1234
    player.enter("", box=0)
    assert not any(on_screen(player))


def assert_cuts_the_middle_square(player, width, height):
    small_copy, *pieces = player.see(Sprite, SETTLED)
    side = min(width, height)
    assert small_copy.source_size == (side, side)
    assert small_copy.source_centre == pytest.approx((width / 2, height / 2), abs=0.5)
    assert len({piece.source_centre for piece in pieces}) == 8
    for piece in pieces:
        assert piece.size == (160, 160)
        for centre, whole in zip(piece.source_centre, small_copy.source_centre, strict=True):
            assert abs(centre - whole) + piece.source_size[0] / 2 <= side / 2


@pytest.mark.parametrize("shape", [(500, 500), (641, 203), (7, 1000)])
def test_a_picture_of_any_shape(start, shape):
    Image.new("1", shape).save(file := io.BytesIO(), "PNG")
    player = start("sliding_puzzle")
    player.enter("data:image/png;base64," + base64.b64encode(file.getvalue()).decode(), box=0)
    assert_cuts_the_middle_square(player, *shape)


def test_a_picture_file_on_the_shim(start, tmp_path):
    Image.new("RGB", (300, 200)).save(tmp_path / "wide.png")
    player = start("sliding_puzzle", "shim")
    player.enter(str(tmp_path / "wide.png"), box=0)
    assert_cuts_the_middle_square(player, 300, 200)

"""The rules of the 3 x 3 sliding puzzle, and a way to solve it."""

from heapq import heappop, heappush
from itertools import combinations

type Board = tuple[int, ...]  # the tile in each cell, row after row. 0 is the gap.

SOLVED: Board = tuple(range(9))


def distance(first: int, second: int) -> int:
    return abs(first % 3 - second % 3) + abs(first // 3 - second // 3)


def neighbours(board: Board) -> list[int]:
    """The cells next to the gap."""
    return [cell for cell in range(9) if distance(cell, board.index(0)) == 1]


def slid(board: Board, cell: int) -> Board:
    return tuple({board[cell]: 0, 0: board[cell]}.get(tile, tile) for tile in board)


def is_solvable(board: Board) -> bool:
    return sum(first > second > 0 for first, second in combinations(board, 2)) % 2 == 0


def solution(board: Board, goal: Board = SOLVED) -> list[int]:
    """Cells to click on a solvable board. The search is greedy, so the way is not the shortest."""
    queue: list[tuple[int, list[int], Board]] = [(0, [], board)]
    seen = {board}
    while True:
        _, clicks, board = heappop(queue)
        if board == goal:
            return clicks
        for cell in neighbours(board):
            if (after := slid(board, cell)) not in seen:
                seen.add(after)
                astray = sum(distance(after.index(tile), goal.index(tile)) for tile in range(1, 9))
                heappush(queue, (len(clicks) + 4 * astray, [*clicks, cell], after))


def written(board: Board | None) -> str:
    if board is None:
        return "a board without eight different tiles and a gap"
    return " / ".join(" ".join(str(tile or "_") for tile in board[i : i + 3]) for i in (0, 3, 6))

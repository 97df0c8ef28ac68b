# Monte Carlo tic-tac-toe: objects, methods, random picks and a dict of scores.
import random

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class Board:
    def __init__(self):
        self.squares = [" "] * 9

    def empty(self):
        return [index for index in range(9) if self.squares[index] == " "]

    def winner(self):
        for first, second, third in LINES:
            mark = self.squares[first]
            if mark != " " and mark == self.squares[second] and mark == self.squares[third]:
                return mark
        return None


scores = {"X": 0, "O": 0, None: 0}
for trial in range(10000):
    board = Board()
    player = "X"
    while board.winner() is None and len(board.empty()) > 0:
        board.squares[random.choice(board.empty())] = player
        player = "O" if player == "X" else "X"
    scores[board.winner()] += 1
print scores["X"], scores["O"], scores[None]

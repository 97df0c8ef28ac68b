# Conway's Life on lists of lists: indexing, comparisons and small calls.
import random

SIZE = 40


def neighbours(grid, row, col):
    count = 0
    for d_row in range(-1, 2):
        for d_col in range(-1, 2):
            if d_row != 0 or d_col != 0:
                count += grid[(row + d_row) % SIZE][(col + d_col) % SIZE]
    return count


def step(grid):
    new = [[0] * SIZE for row in range(SIZE)]
    for row in range(SIZE):
        for col in range(SIZE):
            count = neighbours(grid, row, col)
            if count == 3 or (grid[row][col] > 0 and 1 < count < 4):
                new[row][col] = 1
    return new


grid = [[random.randrange(2) for col in range(SIZE)] for row in range(SIZE)]
for generation in range(60):
    grid = step(grid)
print sum([sum(row) for row in grid])

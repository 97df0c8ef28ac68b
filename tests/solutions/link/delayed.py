"""Framed cards on a ruled table. A pair stays lit for a moment, and then a timer takes it away."""

import random

import simplegui

SUITS = [("@", "Red"), ("#", "Blue"), ("$", "Green"), ("%", "Purple"), ("&", "Teal"), ("?", "Navy")]
grid = []
picked = []
lit = []


def start():
    deck = [suit for suit in SUITS for _ in range(6)]
    random.shuffle(deck)
    grid[:] = [[deck.pop() for _ in range(6)] for _ in range(6)]
    picked[:] = lit[:] = []
    news.set_text("Find the pairs")


def is_free(x, y):
    return not (0 <= x < 6 and 0 <= y < 6) or grid[y][x] is None


def in_sight(x, y):
    """The cell itself, and the free ones in line with it."""
    cells = [(x, y)]
    for across, down in [(0, 1), (0, -1), (1, 0), (-1, 0)]:
        a, b = x + across, y + down
        while -1 <= a <= 6 and -1 <= b <= 6 and is_free(a, b):
            cells.append((a, b))
            a, b = a + across, b + down
    return cells


def is_straight(p, q):
    xs, ys = sorted([p[0], q[0]]), sorted([p[1], q[1]])
    between = [(x, y) for x in range(xs[0], xs[1] + 1) for y in range(ys[0], ys[1] + 1)]
    return (p[0] == q[0] or p[1] == q[1]) and all([is_free(*cell) for cell in between[1:-1]])


def is_joined(first, second):
    return any([is_straight(p, q) for p in in_sight(*first) for q in in_sight(*second)])


def click(pos):
    x, y = (pos[0] - 167) // 81, (pos[1] - 57) // 81
    if is_free(x, y) or (x, y) in picked + lit:
        return
    picked.append((x, y))
    if len(picked) == 2:
        (a, b) = picked[0]
        if grid[b][a] == grid[y][x] and is_joined((a, b), (x, y)):
            lit.extend(picked)
            timer.start()
        picked[:] = []


def take_away():
    timer.stop()
    for x, y in lit:
        grid[y][x] = None
    lit[:] = []
    if not any([any(row) for row in grid]):
        news.set_text("Board cleared!")


def draw(canvas):
    for y in range(6):
        for x in range(6):
            left, top = 167 + 81 * x, 57 + 81 * y
            corners = [(left, top), (left + 81, top), (left + 81, top + 81), (left, top + 81)]
            canvas.draw_polygon(corners, 1, "Gray")
            if grid[y][x]:
                paper = "Yellow" if (x, y) in picked + lit else "Ivory"
                canvas.draw_line((left + 4, top + 40), (left + 77, top + 40), 73, paper)
                canvas.draw_text(grid[y][x][0], (left + 22, top + 55), 44, grid[y][x][1])


frame = simplegui.create_frame("Pairs", 820, 600)
news = frame.add_label("")
frame.add_button("New Game", start, 100)
frame.set_mouseclick_handler(click)
frame.set_draw_handler(draw)
timer = simplegui.create_timer(300, take_away)
start()
frame.start()

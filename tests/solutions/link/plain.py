"""Letters on squares, and a search a line at a time. The faulty variants are made from this."""

import random

import simplegui

CELL, LEFT, TOP = 81, 167, 57
board = {}
selected = None


def new_game():
    global selected
    letters = list("ABCDEF" * 6)
    random.shuffle(letters)
    for index, letter in enumerate(letters):
        board[(index % 6, index // 6)] = letter
    selected = None


def is_linked(first, second):
    corners = {first: 0}
    for lines in (1, 2, 3):
        for corner in list(corners):
            for across, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                x, y = corner[0] + across, corner[1] + down
                while -1 <= x <= 6 and -1 <= y <= 6 and (x, y) not in board:
                    corners[(x, y)] = lines
                    x, y = x + across, y + down
                if (x, y) == second:
                    return True
    return False


def mouseclick(pos):
    global selected
    cell = ((pos[0] - LEFT) // CELL, (pos[1] - TOP) // CELL)
    if cell not in board:
        return
    if selected is None:
        selected = cell
        return
    if cell != selected and board[cell] == board[selected] and is_linked(selected, cell):
        del board[cell], board[selected]
    selected = None  # the turn is over


def draw(canvas):
    for cell, letter in board.items():
        x, y = LEFT + cell[0] * CELL, TOP + cell[1] * CELL
        corners = [(x, y), (x + CELL, y), (x + CELL, y + CELL), (x, y + CELL)]
        canvas.draw_polygon(corners, 2, "Black", "Gold" if cell == selected else "White")
        canvas.draw_text(letter, (x + 25, y + 55), 44, "Navy")
    if not board:
        canvas.draw_text("Cleared!", (300, 300), 60, "White")


frame = simplegui.create_frame("Link", 820, 600)
frame.add_button("New game", new_game)
frame.set_mouseclick_handler(mouseclick)
frame.set_draw_handler(draw)
new_game()
frame.start()

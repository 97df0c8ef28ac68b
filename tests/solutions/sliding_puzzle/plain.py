"""Tiles cut from an image, as the template suggests. The faulty variants are made from this."""

import random

import simplegui

picture = simplegui.load_image("http://pictures.invalid/harbour.jpg")
SOLVED = [0, 1, 2, 3, 4, 5, 6, 7, 8]
board = list(SOLVED)
moves = 0


def centre_of(number):
    return (number % 3 * 170 + 80, number // 3 * 170 + 80)


def is_solvable(tiles):
    order = [tile for tile in tiles if tile != 0]
    wrong = [1 for i in range(len(order)) for j in range(i) if order[j] > order[i]]
    return len(wrong) % 2 == 0


def new_game():
    global moves
    moves = 0  # again
    random.shuffle(board)
    while board == SOLVED or not is_solvable(board):
        random.shuffle(board)


def mouseclick(pos):
    global moves
    column, row = (pos[0] - 20) // 170, (pos[1] - 160) // 170
    if not (0 <= column < 3 and 0 <= row < 3):
        return
    cell, gap = row * 3 + column, board.index(0)
    if abs(column - gap % 3) + abs(row - gap // 3) == 1:
        board[gap], board[cell] = board[cell], 0
        moves += 1


def draw(canvas):
    canvas.draw_image(picture, (250, 250), (500, 500), (80, 80), (120, 120))
    for cell, tile in enumerate(board):
        x, y = centre_of(cell)
        if tile != 0:
            canvas.draw_image(picture, centre_of(tile), (160, 160), (20 + x, 160 + y), (160, 160))
    canvas.draw_text("Moves: " + str(moves), (170, 60), 30, "White")
    if board == SOLVED:
        canvas.draw_text("Solved!", (170, 120), 30, "Lime")


frame = simplegui.create_frame("Sliding puzzle", 540, 680)
frame.add_button("New game", new_game)
frame.set_mouseclick_handler(mouseclick)
frame.set_draw_handler(draw)
new_game()
frame.start()

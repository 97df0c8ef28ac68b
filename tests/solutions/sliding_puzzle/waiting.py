"""A tile travels for 15 frames before the board changes, and clicks are ignored until then."""

import random

import simplegui

GOAL = list(range(9))
state = {}


def deal():
    tiles = list(GOAL)
    while tiles == GOAL or swaps(tiles) % 2:
        random.shuffle(tiles)
    state.update({"tiles": tiles, "moves": 0, "moving": None, "frames": 0, "won": False})


def swaps(tiles):
    return len([1 for i in range(9) for later in tiles[i:] if 0 < later < tiles[i]])


def corner(cell):
    return (20 + cell % 3 * 170, 160 + cell // 3 * 170)


def click(pos):
    gap = corner(state["tiles"].index(0))
    for cell in range(9):
        x, y = corner(cell)
        is_hit = x <= pos[0] < x + 160 and y <= pos[1] < y + 160
        is_busy = state["won"] or state["moving"] is not None
        if is_hit and not is_busy and abs(x - gap[0]) + abs(y - gap[1]) == 170:
            state.update({"moving": cell, "frames": 0})


def arrive(tiles):
    gap = tiles.index(0)
    tiles[gap], tiles[state["moving"]] = tiles[state["moving"]], 0
    state.update({"moving": None, "moves": state["moves"] + 1, "won": tiles == GOAL})


def draw_tile(canvas, x, y, side, tile):
    square = [(x, y), (x + side, y), (x + side, y + side), (x, y + side)]
    canvas.draw_polygon(square, 1, "White", "Maroon")
    canvas.draw_text(str(tile), (x + side / 3, y + side * 2 / 3), side / 2, "White")


def draw(canvas):
    tiles = state["tiles"]
    state["frames"] += 1
    if state["moving"] is not None and state["frames"] == 15:
        arrive(tiles)
    for cell in range(9):
        (x, y), (to_x, to_y) = corner(cell), corner(tiles.index(0))
        part = state["frames"] / 15.0 if cell == state["moving"] else 0
        if tiles[cell]:
            draw_tile(canvas, x + part * (to_x - x), y + part * (to_y - y), 160, tiles[cell])
        if cell:
            draw_tile(canvas, 20 + cell % 3 * 40, 20 + cell // 3 * 40, 40, cell)
    canvas.draw_text("Moves", (560, 200), 20, "White")
    canvas.draw_text("%03d" % state["moves"], (560, 240), 30, "White")
    if state["won"]:
        canvas.draw_text("SOLVED in %d moves" % state["moves"], (170, 90), 30, "Gold")


deal()
frame = simplegui.create_frame("Slider", 660, 680)
frame.add_button("New game", deal)
frame.set_mouseclick_handler(click)
frame.set_draw_handler(draw)
frame.start()

"""Link (lianliankan): clear the board by joining equal tiles.

Two equal tiles go if a path of at most three straight lines joins them through
empty cells. The path may run round the outside. Every deal can be cleared.

Exercises:
1. Add a size of your own to SIZES. Why must one of its sides be even?
2. Allow paths of four lines. How much easier is the game?
3. Add a Pause button that stops the clock and hides the tiles.
4. Make gravity pull the tiles to the left.
"""

import math
import random
import time

try:
    import simplegui
except ImportError:
    import SimpleGUICS2Pygame.simpleguics2pygame as simplegui

# Constants

BOARD_WIDTH = 820
PANEL_WIDTH = 180
HEIGHT = 600
DEALS = 100000
SIZES = [(6, 6), (10, 6), (14, 8), (18, 10), (24, 12), (30, 16)]
MOST_LINES = 3
POINTS_PER_LINE = 10
HINT_COST = 10
MOVE_FRAMES = 20
NOTICE_FRAMES = 180

# A board is one list of cells, row after row, so the cell below `cell` is `cell + stride`.
# A tile's cell holds its kind, 0 or more. Round the tiles runs an EMPTY margin, and round
# that a WALL, so that no search has to look out for the edge.
EMPTY = -1
WALL = -2

TABLE = "#17223b"
PANEL = "#101930"
PAPER = "#fdf9f0"
PAPER_EDGE = "#c9bfa8"
FAINT = "#8fa3cf"
GOLD = "#ffb627"
GOLD_PAPER = "#ffe08a"
MINT = "#3ddc97"
RED = "#ff5470"
INKS = ["#1f6fd0", "#d92b4b", "#d98200", "#1e9150", "#0b98ad", "#b83cb0", "#6a4bd8", "#44506b"]

KEY = simplegui.KEY_MAP
KEY_HELP = ["Arrows: move", "Space: choose", "H: hint", "U: undo", "R: redo", "N: next deal"]


def star(points, waist):
    # type: (int, float) -> list[tuple[float, float]]
    """An outline whose corners lie 1 and `waist` from the centre, by turns."""
    corners = []
    for corner in range(2 * points):
        reach = waist if corner % 2 else 1.0
        angle = corner * math.pi / points
        corners.append((reach * math.sin(angle), -reach * math.cos(angle)))
    return corners


def sketch(corners):
    # type: (str) -> list[tuple[float, float]]
    """An outline from corners such as "-3,9", on squared paper that runs from -10 to 10."""
    pairs = [corner.split(",") for corner in corners.split()]
    return [(int(x) / 10.0, int(y) / 10.0) for x, y in pairs]


CIRCLE = star(15, 1)
PICTURES = [
    [(0.85 * x, 0.85 * y) for x, y in CIRCLE],
    [(x, 0.75 * y + 0.2 - 0.55 * abs(x)) for x, y in CIRCLE],  # heart
    star(5, 0.48),
    sketch("0,-9 10,8 -10,8"),  # triangle
    [(x * (0.62 + 0.42 * y), y) for x, y in CIRCLE],  # drop
    sketch("-3,-9 3,-9 3,-3 9,-3 9,3 3,3 3,9 -3,9 -3,3 -9,3 -9,-3 -3,-3"),  # cross
    star(2, 0.72),  # diamond
    [(0.55 + min(1.25 * x, -0.45 * x), y) for x, y in CIRCLE],  # moon
    sketch("4,-10 2,-2 8,-2 -4,10 -2,2 -8,2"),  # lightning
    star(10, 0.68),  # sun
    sketch("0,-9 10,0 7,0 7,9 -7,9 -7,0 -10,0"),  # house
    sketch("-10,-6 -5,0 0,-8 5,0 10,-6 8,8 -8,8"),  # crown
]


# The tiles


class Tile:
    """How a tile looks. It falls into its cell from the one where it was before."""

    def __init__(self, kind, cell, cell_before):
        # type: (int, int, int) -> None
        self.kind = kind
        self.cell = cell
        self.drop = centre_of(cell)[1] - centre_of(cell_before)[1]
        self.put(0, 1)

    def put(self, fallen, scale):
        # type: (float, float) -> None
        """Work out the outlines here, because every frame is too often for 480 tiles."""
        x, y = centre_of(self.cell)
        y -= self.drop * (1 - fallen)
        self.centre = (x, y)
        self.side = scale * cell_size * 0.91
        self.picture = place(PICTURES[self.kind % len(PICTURES)], (x, y), self.side * 0.32)

    def draw_tile(self, canvas, paper):
        # type: (simplegui.Canvas, str) -> None
        x, y = self.centre
        side = self.side
        if side < 36:  # too small for round corners to show
            canvas.draw_line((x - side / 2, y), (x + side / 2, y), side, paper)
        else:
            canvas.draw_polygon(rounded((x, y + 1), side, side - 2), 1, PAPER_EDGE, PAPER_EDGE)
            canvas.draw_polygon(rounded((x, y - 2), side, side - 4), 1, paper, paper)
        # The pictures serve twice: first filled, then hollow.
        ink = INKS[self.kind % len(INKS)]
        canvas.draw_polygon(self.picture, 2, ink, ink if self.kind < len(PICTURES) else None)


# The game in progress

columns, rows = SIZES[0]
stride = cell_size = 1
gravity = False
deal = random.randrange(DEALS)
dice = 1  # the state of roll()
board = []  # type: list[int]
history = []  # type: list[tuple[list[int], int]]  # the board and the points after each move
moves = 0  # our place in the history
hints = 0
tiles = []  # type: list[Tile]
leaving = []  # type: list[Tile]
path = []  # type: list[int]
hinted = []  # type: list[int]
refused = []  # type: list[int]
selected = cursor = 0  # cell 0 is in the wall, so here it means none
notice = ""
frames = moved_at = refused_at = seconds = 0
started = 0.0


# Rules


def roll(sides):
    # type: (int) -> int
    """A number below `sides`. Unlike `random`, this gives the same deal in every Python."""
    global dice
    dice = dice * 48271 % 2147483647
    return dice % sides


def shuffled(numbers):
    # type: (list[int]) -> list[int]
    mixed = []  # type: list[int]
    for number in numbers:
        mixed.insert(roll(len(mixed) + 1), number)
    return mixed


def blank_board(columns, rows):
    # type: (int, int) -> list[int]
    """A full board whose tiles are all of kind 0."""
    wall = [WALL] * (columns + 4)
    margin = [WALL] + [EMPTY] * (columns + 2) + [WALL]
    row = [WALL, EMPTY] + [0] * columns + [EMPTY, WALL]
    return wall + margin + row * rows + margin + wall


def tile_cells(board):
    # type: (list[int]) -> list[int]
    return [cell for cell in range(len(board)) if board[cell] >= 0]


def numbered(board):
    # type: (list[int]) -> list[int]
    """The board with each tile named by its cell, so that it can be followed as it falls."""
    return [cell if board[cell] >= 0 else board[cell] for cell in range(len(board))]


def search(board, stride, start):
    # type: (list[int], int, int) -> tuple[list[int], dict[int, int]]
    """Search breadth first, a line at a time, for every tile that a path from `start` reaches.

    Returns their cells, fewest lines first, and the corner from which each cell was reached.
    """
    ends = []
    came_from = {start: start}
    lines_to = [MOST_LINES + 1] * len(board)
    lines_to[start] = 0
    corners = [start]
    for lines in range(1, MOST_LINES + 1):
        next_corners = []
        for corner in corners:
            for step in (-stride, -1, 1, stride):
                cell = corner + step
                # Stop at a cell that fewer lines reach: it has its own turn as a corner.
                while lines_to[cell] >= lines:
                    if lines_to[cell] > lines:
                        lines_to[cell] = lines
                        came_from[cell] = corner
                        if board[cell] == EMPTY:
                            next_corners.append(cell)
                        elif board[cell] != WALL:
                            ends.append(cell)
                    if board[cell] != EMPTY:
                        break
                    cell += step
        corners = next_corners
    return ends, came_from


def find_path(board, stride, first, second):
    # type: (list[int], int, int, int) -> list[int]
    """The ends and corners of a path that joins two equal tiles, or [] if there is none."""
    ends, came_from = search(board, stride, first)
    if board[first] != board[second] or second not in ends:
        return []
    corners = [second]
    while corners[0] != first:
        corners.insert(0, came_from[corners[0]])
    return corners


def find_move(board, stride):
    # type: (list[int], int) -> list[int]
    """Two tiles that can go, or [] if none can."""
    for first in tile_cells(board):
        for second in search(board, stride, first)[0]:
            if board[first] == board[second]:
                return [first, second]
    return []


def without(board, stride, pair, gravity):
    # type: (list[int], int, list[int], bool) -> list[int]
    """The board after a pair has gone."""
    board = list(board)
    for cell in sorted(pair):
        while gravity and board[cell - stride] >= 0:
            board[cell] = board[cell - stride]
            cell -= stride
        board[cell] = EMPTY
    return board


def random_pair(board, stride):
    # type: (list[int], int) -> list[int]
    """Any two tiles that a path joins. There always are two, by way of the margin."""
    while True:
        cell = roll(len(board))
        if board[cell] >= 0 and EMPTY in [board[cell + step] for step in (-stride, -1, 1, stride)]:
            ends = search(board, stride, cell)[0]
            if ends:
                return [cell, ends[roll(len(ends))]]


def solvable(board, stride, kinds, gravity):
    # type: (list[int], int, list[int], bool) -> list[int]
    """Give the tiles new kinds, one from `kinds` for each pair, so that the board can be cleared.

    Clear it once with no regard to kinds, and paint each pair alike as it goes.
    """
    painted = list(board)
    left = numbered(board)
    for kind in shuffled(kinds):
        pair = random_pair(left, stride)
        for cell in pair:
            painted[left[cell]] = kind
        left = without(left, stride, pair, gravity)
    return painted


def dealt(columns, rows, gravity):
    # type: (int, int, bool) -> list[int]
    """A wider board has more kinds."""
    kinds = [pair % min(columns, 2 * len(PICTURES)) for pair in range(columns * rows // 2)]
    return solvable(blank_board(columns, rows), columns + 4, kinds, gravity)


def reshuffled(board, stride, gravity):
    # type: (list[int], int, bool) -> list[int]
    kinds = sorted([board[cell] for cell in tile_cells(board)])
    return solvable(board, stride, kinds[::2], gravity)


# Drawing


def centre_of(cell):
    # type: (int) -> tuple[float, float]
    x = BOARD_WIDTH / 2.0 + (cell % stride - (columns + 3) / 2.0) * cell_size
    y = HEIGHT / 2.0 + (cell // stride - (rows + 3) / 2.0) * cell_size
    return (x, y)


def place(outline, centre, radius):
    # type: (list[tuple[float, float]], tuple[float, float], float) -> list[tuple[float, float]]
    return [(centre[0] + radius * x, centre[1] + radius * y) for x, y in outline]


def rounded(centre, width, height):
    # type: (tuple[float, float], float, float) -> list[tuple[float, float]]
    """A rectangle with round corners."""
    x, y = width / 2.0, height / 2.0
    corner = [(x - 5, y), (x - 1.5, y - 1.5), (x, y - 5)]
    right = corner + [(across, -down) for across, down in corner[::-1]]
    return place(right + [(-across, -down) for across, down in right], centre, 1)


def draw_rings(canvas, cells, width, colour):
    # type: (simplegui.Canvas, list[int], float, str) -> None
    for cell in cells:
        side = cell_size * 0.95
        canvas.draw_polygon(rounded(centre_of(cell), side, side), width, colour)


def draw_board(canvas):
    # type: (simplegui.Canvas) -> None
    progress = float(frames - moved_at) / MOVE_FRAMES
    for tile in tiles:
        if tile.drop and progress <= 1:
            tile.put(progress**3, 1)
        tile.draw_tile(canvas, GOLD_PAPER if tile.cell == selected else PAPER)
    thick = 2 + cell_size // 25
    if path and progress < 1:
        corners = [centre_of(cell) for cell in path]
        canvas.draw_polyline(corners, thick + 1, GOLD)
        for corner in corners:
            canvas.draw_circle(corner, thick + 1, 1, GOLD, GOLD)
        for tile in leaving:
            tile.put(1, 1 - 0.9 * progress**2)
            tile.draw_tile(canvas, GOLD_PAPER)
    draw_rings(canvas, hinted, thick + 1 + math.sin(frames / 6.0), MINT)
    if frames < refused_at + MOVE_FRAMES:
        draw_rings(canvas, refused, thick, RED)
    if selected:
        draw_rings(canvas, [selected], thick, GOLD)
    if cursor:
        draw_rings(canvas, [cursor], thick, "#4da3ff")


def clock():
    # type: () -> str
    return "%d:%02d" % (seconds // 60, seconds % 60)


def score():
    # type: () -> int
    return max(0, history[moves][1] - HINT_COST * hints)


def draw_panel(canvas):
    # type: (simplegui.Canvas) -> None
    middle, left = BOARD_WIDTH + PANEL_WIDTH // 2, BOARD_WIDTH + 24
    canvas.draw_line((middle, 0), (middle, HEIGHT), PANEL_WIDTH, PANEL)
    canvas.draw_text("Link", (left, 62), 40, GOLD, "sans-serif")
    canvas.draw_text("Deal %d" % deal, (left, 88), 15, FAINT, "sans-serif")
    figures = [("Pairs left", str(len(tiles) // 2)), ("Time", clock()), ("Score", str(score()))]
    for index, (name, figure) in enumerate(figures):
        canvas.draw_text(name, (left, 145 + 85 * index), 15, FAINT, "sans-serif")
        canvas.draw_text(figure, (left, 183 + 85 * index), 36, PAPER, "sans-serif")
    if frames < moved_at + NOTICE_FRAMES:
        canvas.draw_text(notice, (left - 12, 410), 15, MINT, "sans-serif")
    for index, line in enumerate(KEY_HELP):
        canvas.draw_text(line, (left, 465 + 22 * index), 14, FAINT, "sans-serif")


def draw_win(canvas):
    # type: (simplegui.Canvas) -> None
    x, y = BOARD_WIDTH // 2, HEIGHT // 2
    for index, picture in enumerate(PICTURES):
        angle = frames / 200.0 + 2 * math.pi * index / len(PICTURES)
        centre = (x + 300 * math.cos(angle), y + 220 * math.sin(angle))
        colour = [GOLD, MINT, RED][index % 3]
        canvas.draw_polygon(place(picture, centre, 22), 1, colour, colour)
    canvas.draw_text("Cleared!", (x - 122, y - 5), 64, GOLD, "sans-serif")
    result = "%d moves in %s, for %d points" % (moves, clock(), score())
    canvas.draw_text(result, (x - 5.5 * len(result), y + 45), 24, PAPER, "sans-serif")


# Handlers


def show(position, cells_before):
    # type: (int, list[int]) -> None
    """Go to a place in the history. The tiles fall from `cells_before`, if there are any."""
    global moves, board, tiles, path, hinted, refused, selected, notice, moved_at
    moves, board = position, history[position][0]
    cells_before = cells_before or numbered(board)
    tiles = [Tile(board[cell], cell, cells_before[cell]) for cell in tile_cells(board)]
    path, hinted, refused, selected, notice, moved_at = [], [], [], 0, "", frames


def new_game():
    # type: () -> None
    global dice, stride, cell_size, history, hints, cursor, seconds, started
    dice = deal + DEALS
    stride = columns + 4
    cell_size = int(min(BOARD_WIDTH / (columns + 1.4), HEIGHT / (rows + 1.4)))
    history = [(dealt(columns, rows, gravity), 0)]
    hints, cursor, seconds, started = 0, 0, 0, 0.0
    show(0, [])
    size_button.set_text("Size: %d x %d" % (columns, rows))
    gravity_button.set_text("Gravity: " + ("on" if gravity else "off"))
    deal_label.set_text("")


def take(corners):
    # type: (list[int]) -> None
    """Take away the pair at the ends of a path."""
    global history, leaving, path, notice
    pair = [corners[0], corners[-1]]
    leaving = [Tile(board[cell], cell, cell) for cell in pair]
    after = without(board, stride, pair, gravity)
    stuck = len(tiles) > 2 and not find_move(after, stride)
    if stuck:
        after = reshuffled(after, stride, gravity)
    points = history[moves][1] + POINTS_PER_LINE * (len(corners) - 1)
    history = history[: moves + 1] + [(after, points)]
    show(moves + 1, without(numbered(board), stride, pair, gravity))
    path = corners
    if stuck:
        notice = "No move: reshuffled"


def choose(cell):
    # type: (int) -> None
    global selected, refused, refused_at, started
    started = started or time.time()
    if board[cell] < 0 or cell == selected:
        selected = 0
    elif not selected:
        selected = cell
    else:
        corners = find_path(board, stride, selected, cell)
        if corners:
            take(corners)
        else:
            refused, refused_at, selected = [selected, cell], frames, 0


def mouseclick(pos):
    # type: (tuple[int, int]) -> None
    left, top = centre_of(0)
    column = int((pos[0] - left + cell_size / 2.0) // cell_size)
    row = int((pos[1] - top + cell_size / 2.0) // cell_size)
    choose(row * stride + column if 0 <= column < stride and 0 <= row < rows + 4 else 0)


def move_cursor(step):
    # type: (int) -> None
    """Go to the next tile that way, or to the first tile if there is no cursor yet."""
    global cursor
    step = step if cursor else 1
    for distance in range(1, len(board)):
        cell = (cursor + distance * step) % len(board)
        if board[cell] >= 0:
            cursor = cell
            return


def keydown(key):
    # type: (int) -> None
    steps = {KEY["left"]: -1, KEY["right"]: 1, KEY["up"]: -stride, KEY["down"]: stride}
    if key in steps:
        move_cursor(steps[key])
    elif key == KEY["space"]:
        choose(cursor)
    elif key in SHORTCUTS:
        SHORTCUTS[key]()


def hint():
    # type: () -> None
    global hinted, hints, selected
    if tiles and not hinted:
        hinted, selected = find_move(board, stride), 0
        hints += 1


def undo():
    # type: () -> None
    if moves > 0:
        show(moves - 1, [])


def redo():
    # type: () -> None
    if moves + 1 < len(history):
        show(moves + 1, [])


def next_deal():
    # type: () -> None
    enter_deal(str((deal + 1) % DEALS))


def enter_deal(text):
    # type: (str) -> None
    global deal
    text = text.strip()
    if 1 <= len(text) <= 5 and all([digit in "0123456789" for digit in text]):
        deal = int(text)
        new_game()
    else:
        deal_label.set_text("Deals run from 0 to 99999")


def next_size():
    # type: () -> None
    global columns, rows
    columns, rows = SIZES[(SIZES.index((columns, rows)) + 1) % len(SIZES)]
    new_game()


def switch_gravity():
    # type: () -> None
    """A deal is made to be solvable with gravity or without, so this deals again."""
    global gravity
    gravity = not gravity
    new_game()


def draw(canvas):
    # type: (simplegui.Canvas) -> None
    global frames, seconds
    frames += 1
    if started and tiles:
        seconds = int(time.time() - started)
    draw_board(canvas)
    draw_panel(canvas)
    if not tiles and frames >= moved_at + MOVE_FRAMES:
        draw_win(canvas)


# Wiring

SHORTCUTS = {
    KEY["h"]: hint,
    KEY["u"]: undo,
    KEY["r"]: redo,
    KEY["n"]: next_deal,
    KEY["s"]: next_size,
    KEY["g"]: switch_gravity,
}

frame = simplegui.create_frame("Link", BOARD_WIDTH + PANEL_WIDTH, HEIGHT, 170)
frame.set_canvas_background(TABLE)
frame.add_button("Next deal", next_deal, 160)
frame.add_button("Hint", hint, 160)
frame.add_button("Undo", undo, 160)
frame.add_button("Redo", redo, 160)
size_button = frame.add_button("Size", next_size, 160)
gravity_button = frame.add_button("Gravity", switch_gravity, 160)
frame.add_input("Go to deal:", enter_deal, 154)
deal_label = frame.add_label("")
frame.set_mouseclick_handler(mouseclick)
frame.set_keydown_handler(keydown)
frame.set_draw_handler(draw)

new_game()
frame.start()

"""Sliding puzzle: slide the tiles until the picture is whole again.

Click any tile in line with the gap, or use the arrow keys. The gap belongs at the
top left. Each tile that slides counts as one move.

Exercises:
1. Add a bird or a second boat to SCENE.
2. Swap two tiles of a deal by hand. Why can it never be solved?
3. Add a Solve button that plays one hint every ten frames.
4. Move the gap's home to the bottom right. What changes in is_solvable?
"""

import math
import random
import time

try:
    import simplegui
except ImportError:
    import SimpleGUICS2Pygame.simpleguics2pygame as simplegui

# Constants

WIDTH = 540
HEIGHT = 680
SIDE = 500  # of the whole picture
GAP = 10
LEFT = 20
TOP = 160
SMALL_SIDE = 120
DEALS = 100000
RACE_SECONDS = {3: 90, 4: 300, 5: 600}

# A board lists the tile in each cell, row after row. It is solved when tile n is in cell n.
BLANK = 0

TABLE = "#17223b"
DIM = "#2b3a5e"
PAPER = "#fdf9f0"
FAINT = "#8fa3cf"
GOLD = "#ffb627"
MINT = "#3ddc97"
RED = "#ff5470"

KEY = simplegui.KEY_MAP


def oval(x, y, across, down):
    # type: (float, float, float, float) -> list[tuple[float, float]]
    corners = 16 + int(down)
    angles = [2 * math.pi * corner / corners for corner in range(corners)]
    return [(x + across * math.cos(angle), y + down * math.sin(angle)) for angle in angles]


def sketch(corners):
    # type: (str) -> list[tuple[float, float]]
    """An outline from corners such as "30,9"."""
    pairs = [corner.split(",") for corner in corners.split()]
    return [(float(x), float(y)) for x, y in pairs]


# The picture, from back to front, on squared paper that runs from 0 to 100.
SCENE = [
    ("#4b3a8f", sketch("0,0 100,0 100,70 0,70")),  # sky
    ("#7d4a9e", oval(42, 50, 62, 62)),
    ("#bd5a9c", oval(42, 50, 49, 49)),
    ("#f0788a", oval(42, 50, 37, 37)),
    ("#ffa577", oval(42, 50, 26, 26)),
    ("#ffe9a3", oval(42, 50, 15, 15)),  # sun
    ("#ffd9d2", oval(20, 26, 14, 2.6)),  # clouds
    ("#ffd9d2", oval(17, 23.5, 6.5, 3.8)),
    ("#ffd9d2", oval(24, 24.5, 5, 2.8)),
    ("#2a2361", sketch("44,12 48,12 50,14 52,11 56,10 52,13 50,16 47,13.5")),  # birds
    ("#2a2361", sketch("34,8 37,7.5 38.5,9 40,7 43,6.5 40,8.2 38.5,10.5 36.5,8.6")),
    ("#ffb627", sketch("69.6,23 77,33 81,33 88.4,23")),  # balloon
    ("#ffb627", oval(79, 17, 11, 11.5)),
    ("#e23d5b", oval(79, 19, 6.8, 13.5)),
    ("#fdf9f0", oval(79, 19, 2.4, 13.5)),
    ("#40284f", sketch("77,33 77.5,35 80.5,35 81,33 81,38.5 77,38.5")),
    ("#5d4494", sketch("0,52 13,38 25,54 31,50 45,65 58,55 65,59 84,43 100,56 100,70 0,70")),
    ("#f3e3f5", sketch("13,38 18.2,45 15,43.5 12.5,47 10.5,43.5 6.5,45")),  # snow
    ("#f3e3f5", sketch("84,43 91.4,49 87,48 84.5,51.5 81.5,48 76.9,49")),
    ("#38307a", sketch("0,60 9,56 24,64 38,69 56,69 76,61 86,64 100,59 100,71 0,71")),
    ("#2b8fb0", sketch("0,70 100,70 100,100 0,100")),  # lake
    ("#21709c", sketch("0,83 30,81 65,85 100,81 100,100 0,100")),
    ("#ffe9a3", oval(42, 73.5, 14, 1)),
    ("#ffcf8f", oval(44, 78.5, 10, 0.9)),
    ("#ffa577", oval(41, 84.5, 7, 0.8)),
    ("#f0788a", oval(45, 90.5, 4, 0.7)),
    ("#fdf9f0", sketch("76,62 76,87 62,87")),  # boat
    ("#ffd9d2", sketch("77.5,67 87,87 77.5,87")),
    ("#e23d5b", sketch("61,88.5 90,88.5 85,94 66,94")),
    ("#123c4a", sketch("0,88 14,90 27,95 35,100 0,100")),  # shore
    ("#17594f", sketch("9,62 14,73 12,73 17,82 14,82 19,91 -1,91 4,82 1,82 6,73 4,73")),
    ("#1f7a5f", sketch("22,77 26,86 24,86 29,95 15,95 20,86 18,86")),
]


# The tiles


class Tile:
    """A square piece of the picture: its corner there is `home`, and it is drawn to `scale`."""

    def __init__(self, number, home, side, scale):
        # type: (int, tuple[float, float], float, float) -> None
        self.number = number
        self.home = home
        self.side = side
        self.scale = scale
        self.x, self.y = home
        self.shapes = []  # type: list[tuple[str, list[tuple[float, float]]]]
        zoom = SIDE / 100.0
        for colour, outline in SCENE:
            piece = trimmed([(x * zoom - home[0], y * zoom - home[1]) for x, y in outline], side)
            if piece:
                self.shapes.append((colour, [(x * scale, y * scale) for x, y in piece]))

    def glide(self, cell):
        # type: (int) -> None
        """The tile follows its cell, so the rules never wait for it."""
        x, y = corner_of(cell)
        near = abs(x - self.x) + abs(y - self.y) < 1
        self.x = x if near else self.x + 0.4 * (x - self.x)
        self.y = y if near else self.y + 0.4 * (y - self.y)

    def draw_piece(self, canvas, corner):
        # type: (simplegui.Canvas, tuple[float, float]) -> None
        left, top = corner
        drawn = self.side * self.scale
        centre = (left + drawn / 2, top + drawn / 2)
        square = photo_side()
        if photo is None:
            for colour, outline in self.shapes:
                canvas.draw_polygon([(left + x, top + y) for x, y in outline], 1, colour, colour)
        elif square == 0:
            canvas.draw_line((left, centre[1]), (left + drawn, centre[1]), drawn, PAPER)
        else:
            # Whole pixels, since nothing at all is drawn if the source leaves the image.
            source = max(1, int(self.side * square / SIDE))
            x = (photo.get_width() - square) // 2 + int(self.home[0] * square / SIDE)
            y = (photo.get_height() - square) // 2 + int(self.home[1] * square / SIDE)
            middle = (x + source / 2.0, y + source / 2.0)
            canvas.draw_image(photo, middle, (source, source), centre, (drawn, drawn))
        draw_border(canvas, corner, drawn, TABLE)

    def draw_tile(self, canvas):
        # type: (simplegui.Canvas) -> None
        x, y = LEFT + self.x, TOP + self.y
        self.draw_piece(canvas, (x, y))
        text = str(self.number)
        if picture_missing():
            corner = (x + self.side / 2 - 14 * len(text), y + self.side / 2 + 18)
            canvas.draw_text(text, corner, 50, TABLE, "sans-serif")
        elif numbers:
            canvas.draw_circle((x + 19, y + 19), 13, 1, TABLE, TABLE)
            canvas.draw_text(text, (x + 19 - 4.2 * len(text), y + 24), 15, PAPER, "sans-serif")


# The game in progress

size = 3
tile_side = 0.0
racing = numbers = False
photo = None  # type: simplegui.Image  # the player's own picture, in place of SCENE
deal = random.randrange(DEALS)
dice = 1  # the state of roll()
board = []  # type: list[int]
history = []  # type: list[tuple[list[int], int]]  # the board and the count after each slide
position = 0  # our place in the history
tiles = []  # type: list[Tile]
fewest = 0
hinted = -1  # a cell, or -1 for none
started = seconds = 0.0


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


def is_solved(board):
    # type: (list[int]) -> bool
    return board == sorted(board)


def is_solvable(board, size):
    # type: (list[int], int) -> bool
    """An inversion is two tiles in the wrong order. Sliding across changes none of them.

    Sliding up or down jumps a tile over size - 1 others, and moves the blank by one row.
    So the total below is even before every move and after it, or else is never even.
    """
    order = [tile for tile in board if tile != BLANK]
    inversions = 0
    for index, tile in enumerate(order):
        inversions += len([later for later in order[index:] if later < tile])
    return (inversions + (size - 1) * (board.index(BLANK) // size)) % 2 == 0


def dealt(size):
    # type: (int) -> list[int]
    while True:
        board = shuffled(list(range(size * size)))
        if is_solvable(board, size) and not is_solved(board):
            return board


def steps_between(first, second, size):
    # type: (int, int, int) -> int
    return abs(first % size - second % size) + abs(first // size - second // size)


def slid(board, size, cell):
    # type: (list[int], int, int) -> list[int]
    """The board after the tiles from `cell` to the blank slide, if they are in line."""
    board = list(board)
    blank = board.index(BLANK)
    if cell // size == blank // size or cell % size == blank % size:
        while blank != cell:
            step = (cell - blank) // steps_between(cell, blank, size)
            board[blank], board[blank + step] = board[blank + step], BLANK
            blank += step
    return board


def stages(size):
    # type: (int) -> list[list[int]]
    """The groups of tiles to bring home, in order: bottom row, right column, and so on to 3 x 3.

    The last two of a line go together, since one of them alone would block the other.
    """
    groups = []
    for edge in range(size - 1, 2, -1):
        row = [edge * size + column for column in range(edge, -1, -1)]
        column = [above * size + edge for above in range(edge - 1, -1, -1)]
        for line in (row, column):
            groups += [[tile] for tile in line[:-2]] + [line[-2:]]
    return groups + [[tile for tile in range(1, 3 * size) if tile % size < 3]]


def key_of(state, weights):
    # type: (list[int], list[int]) -> int
    """A list as the digits of one number. In CodeSkulptor, only numbers make quick keys."""
    return sum([cell * weight for cell, weight in zip(state, weights)])


def shortest_way(start, goals, neighbours):
    # type: (list[int], list[list[int]], list[list[int]]) -> tuple[int, int]
    """The fewest moves from `start` to any of `goals`, and the cell to slide first.

    A state lists the cells of the blank and of the tiles that matter. The search is breadth
    first, from both ends by turns until they meet: two shallow searches beat one deep one.
    """
    weights = [len(neighbours) ** index for index in range(len(start))]
    near = [(key_of(start, weights), start)]
    far = [(key_of(goal, weights), goal) for goal in goals]
    # A state seen from the start remembers the first move toward it. The others hold -1.
    near_seen = dict([(key, -1) for key, state in near])
    far_seen = dict([(key, -1) for key, state in far])
    moves = 0
    while True:
        moves += 1
        further = []
        for key, state in near:
            blank = state[0]
            for cell in neighbours[blank]:
                index = state.index(cell) if cell in state else 0
                new_key = key + cell - blank  # quicker than key_of(), as only two cells change
                if index > 0:
                    new_key += (blank - cell) * weights[index]
                if new_key not in near_seen:
                    near_seen[new_key] = cell if moves == 1 else near_seen[key]
                    if new_key in far_seen:
                        return moves, max(near_seen[new_key], far_seen[new_key])
                    new_state = list(state)
                    new_state[index] = blank
                    new_state[0] = cell
                    further.append((new_key, new_state))
        near, far, near_seen, far_seen = far, further, far_seen, near_seen


def advice(board, size):
    # type: (list[int], int) -> tuple[int, int]
    """The fewest moves that finish the next stage, and the cell to slide first.

    A board of 3 x 3 is one stage, so there the advice is the best there is.
    """
    free = list(range(size * size))
    for group in stages(size):
        others = [cell for cell in free if cell not in group]
        if [board[cell] for cell in group] != group:
            neighbours = []
            for cell in range(size * size):
                neighbours.append([near for near in free if steps_between(cell, near, size) == 1])
            start = [board.index(tile) for tile in [BLANK] + group]
            return shortest_way(start, [[blank] + group for blank in others], neighbours)
        free = others
    return 0, -1


# Drawing


def corner_of(cell):
    # type: (int) -> tuple[float, float]
    """A cell's top-left corner within the picture."""
    return (cell % size * (tile_side + GAP), cell // size * (tile_side + GAP))


def trimmed(outline, side):
    # type: (list[tuple[float, float]], float) -> list[tuple[float, float]]
    """The part of an outline inside a square: cut along one edge, turn the paper, four times."""
    for _ in range(4):
        kept = []
        for index, (x, y) in enumerate(outline):
            last_x, last_y = outline[index - 1]
            if (x < 0) != (last_x < 0):
                kept.append((0.0, y + (last_y - y) * x / (x - last_x)))
            if x >= 0:
                kept.append((x, y))
        outline = [(side - y, x) for x, y in kept]
    return outline


def photo_side():
    # type: () -> int
    """The side of the square that we use from the photo's middle. It is 0 until that loads."""
    return 0 if photo is None else int(min(photo.get_width(), photo.get_height()))


def picture_missing():
    # type: () -> bool
    return photo is not None and photo_side() == 0


def draw_border(canvas, corner, side, colour):
    # type: (simplegui.Canvas, tuple[float, float], float, str) -> None
    """A frame round a square, which also rounds off its corners."""
    outline = [(-2.0, 6.0), (0.3, 0.3), (6.0, -2.0)]
    for _ in range(3):
        outline += [(side - y, x) for x, y in outline[-3:]]
    canvas.draw_polygon([(corner[0] + x, corner[1] + y) for x, y in outline], 6, colour)


def clock(seconds):
    # type: (float) -> str
    return "%d:%02d" % (int(seconds) // 60, int(seconds) % 60)


def status():
    # type: () -> tuple[str, str]
    """A line for the player, and its colour."""
    moves = history[position][1]
    if is_solved(board):
        praise = " Perfect!" if moves == fewest else ""
        return "Solved in %d moves and %s.%s" % (moves, clock(seconds), praise), MINT
    if out_of_time():
        return "Out of time! Press N for the next deal.", RED
    if picture_missing():
        return "Numbers until your picture loads.", GOLD
    return ("The clock starts with your first move." if racing and not started else ""), FAINT


def draw_header(canvas):
    # type: (simplegui.Canvas) -> None
    small_copy.draw_piece(canvas, (LEFT, 20))
    if picture_missing():
        step = SMALL_SIDE // size
        for cell in range(1, size * size):
            x, y = LEFT + (cell % size + 0.5) * step, 25 + (cell // size + 0.5) * step
            canvas.draw_text(str(cell), (x - 4 * len(str(cell)), y), 14, TABLE, "sans-serif")
    left = LEFT + SMALL_SIDE + 25
    canvas.draw_text("Deal %d" % deal, (left, 34), 15, FAINT, "sans-serif")
    figures = [("Moves", str(history[position][1])), ("Time", clock(seconds))]
    if racing:
        share = 1 - seconds / RACE_SECONDS[size]
        figures[1] = ("Time left", clock(math.ceil(RACE_SECONDS[size] - seconds)))
        canvas.draw_line((LEFT, 150), (LEFT + SIDE, 150), 5, DIM)
        canvas.draw_line((LEFT, 150), (LEFT + SIDE * share, 150), 5, MINT if share > 0.2 else RED)
    if size == 3:
        figures.append(("Fewest possible", str(fewest)))
    for index, (name, figure) in enumerate(figures):
        canvas.draw_text(name, (left + 120 * index, 66), 15, FAINT, "sans-serif")
        canvas.draw_text(figure, (left + 120 * index, 103), 36, PAPER, "sans-serif")
    message, colour = status()
    canvas.draw_text(message, (left, 136), 19, colour, "sans-serif")


def draw_hint(canvas):
    # type: (simplegui.Canvas) -> None
    """A frame round the tile to slide, and an arrow into the gap."""
    x, y = corner_of(hinted)
    draw_border(canvas, (LEFT + x, TOP + y), tile_side, MINT)
    blank = board.index(BLANK)
    across, down = blank % size - hinted % size, blank // size - hinted // size
    arrow = []
    for along, aside in [(12, -16), (32, 0), (12, 16)]:
        reach = tile_side / 2 + along
        dx, dy = reach * across + aside * down, reach * down + aside * across
        arrow.append((LEFT + x + tile_side / 2 + dx, TOP + y + tile_side / 2 + dy))
    canvas.draw_polygon(arrow, 1, MINT, MINT)


# Handlers


def show(new_position):
    # type: (int) -> None
    global position, board, hinted
    position, board, hinted = new_position, history[new_position][0], -1


def new_game():
    # type: () -> None
    global dice, history, fewest, started, seconds
    dice = deal + DEALS
    history = [(dealt(size), 0)]
    show(0)
    fewest = advice(board, size)[0] if size == 3 else 0
    started = seconds = 0.0
    size_button.set_text("Size: %d x %d" % (size, size))
    race_button.set_text("Clock race: " + ("on" if racing else "off"))
    deal_label.set_text("")


def cut_picture():
    # type: () -> None
    global tile_side, tiles
    tile_side = float(SIDE + GAP) / size - GAP
    tiles = [Tile(number, corner_of(number), tile_side, 1) for number in range(size * size)]


def out_of_time():
    # type: () -> bool
    return racing and seconds >= RACE_SECONDS[size]


def in_play():
    # type: () -> bool
    return not is_solved(board) and not out_of_time()


def slide(column, row):
    # type: (int, int) -> None
    global history, started
    if not (0 <= column < size and 0 <= row < size and in_play()):
        return
    cell = row * size + column
    after = slid(board, size, cell)
    if after != board:
        started = started or time.time()
        moves = history[position][1] + steps_between(cell, board.index(BLANK), size)
        history = history[: position + 1] + [(after, moves)]
        show(position + 1)


def mouseclick(pos):
    # type: (tuple[int, int]) -> None
    x, y = pos[0] - LEFT + GAP // 2, pos[1] - TOP + GAP // 2
    slide(x * size // (SIDE + GAP), y * size // (SIDE + GAP))


def keydown(key):
    # type: (int) -> None
    """An arrow is the way that a tile goes, so the tile comes from the gap's other side."""
    if key in ARROWS:
        blank = board.index(BLANK)
        slide(blank % size - ARROWS[key][0], blank // size - ARROWS[key][1])
    elif key in SHORTCUTS:
        SHORTCUTS[key]()


def hint():
    # type: () -> None
    global hinted
    if in_play():
        hinted = advice(board, size)[1]


def undo():
    # type: () -> None
    if position > 0 and in_play():
        show(position - 1)


def redo():
    # type: () -> None
    if position + 1 < len(history) and in_play():
        show(position + 1)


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
    global size
    size = size + 1 if size + 1 in RACE_SECONDS else 3
    cut_picture()
    new_game()


def switch_race():
    # type: () -> None
    global racing
    racing = not racing
    new_game()


def switch_numbers():
    # type: () -> None
    global numbers
    numbers = not numbers


def enter_picture(address):
    # type: (str) -> None
    """No address brings back SCENE. SimpleGUICS2Pygame has its own function for files."""
    global photo
    address = address.strip()
    is_file = "://" not in address and not address.startswith("data:")
    if not address:
        photo = None
    elif is_file and hasattr(simplegui, "_load_local_image"):
        photo = simplegui._load_local_image(address)
    else:
        photo = simplegui.load_image(address)


def draw(canvas):
    # type: (simplegui.Canvas) -> None
    global seconds
    if started and in_play():
        seconds = time.time() - started
        if out_of_time():
            seconds = float(RACE_SECONDS[size])
    draw_header(canvas)
    for cell, number in enumerate(board):
        tiles[number].glide(cell)
    if all([(tile.x, tile.y) == tile.home for tile in tiles]) and not picture_missing():
        whole_picture.draw_piece(canvas, (LEFT, TOP))
    else:
        for tile in tiles[1:]:
            tile.draw_tile(canvas)
    if is_solved(board):
        draw_border(canvas, (LEFT, TOP), SIDE, MINT)
    if hinted >= 0:
        draw_hint(canvas)


# Wiring

ARROWS = {KEY["left"]: (-1, 0), KEY["right"]: (1, 0), KEY["up"]: (0, -1), KEY["down"]: (0, 1)}
SHORTCUTS = {
    KEY["h"]: hint,
    KEY["u"]: undo,
    KEY["r"]: redo,
    KEY["n"]: next_deal,
    KEY["s"]: next_size,
    KEY["c"]: switch_race,
    KEY["t"]: switch_numbers,
}

frame = simplegui.create_frame("Sliding puzzle", WIDTH, HEIGHT)
frame.set_canvas_background(TABLE)
frame.add_button("Next deal", next_deal, 190)
frame.add_button("Hint", hint, 190)
frame.add_button("Undo", undo, 190)
frame.add_button("Redo", redo, 190)
size_button = frame.add_button("Size", next_size, 190)
race_button = frame.add_button("Clock race", switch_race, 190)
frame.add_button("Tile numbers", switch_numbers, 190)
frame.add_input("Picture (URL or file):", enter_picture, 184)
frame.add_input("Go to deal:", enter_deal, 184)
deal_label = frame.add_label("")
frame.add_label("A button's first letter is its key.")
frame.set_mouseclick_handler(mouseclick)
frame.set_keydown_handler(keydown)
frame.set_draw_handler(draw)

whole_picture = Tile(BLANK, (0, 0), SIDE, 1)
small_copy = Tile(BLANK, (0, 0), SIDE, float(SMALL_SIDE) / SIDE)
cut_picture()
new_game()
frame.start()

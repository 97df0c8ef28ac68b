"""Memory: turn over two cards at a time and find every pair.

Click a card, or choose one with the arrow keys and press space. B changes the
board, F the faces, C the colours and P the players. N starts the next deal.
Type a deal's five digits to play it again.

Exercises:
1. Make the canvas taller, and add a board of 6 x 4 cards to BOARDS.
2. Add Roman numerals to FACES. Which one method has to change?
3. Find the smallest COMPUTER_MEMORY that beats you.
4. Keep the fewest turns for each board, and say when that record falls.
"""

import math
import random
import time

try:
    import simplegui
except ImportError:
    import SimpleGUICS2Pygame.simpleguics2pygame as simplegui

# Constants

WIDTH = 800
HEIGHT = 100
DEALS = 100000
FLIP_FRAMES = 6
PAUSE_FRAMES = 45  # time to look, before the computer plays or the result appears
COMPUTER_MEMORY = 6  # how many cards it can keep in mind

# The first of each list is the course's version.
BOARDS = [(16, 1), (8, 2), (12, 2), (16, 2), (16, 3)]
FACES = ["numbers", "letters", "pictures"]
PLAYERS = [["You"], ["Gold", "Mint"], ["You", "Computer"]]

TABLE = "#17223b"
BACK = "#3556a5"
BACK_PATTERN = "#7f9de0"
PAPER = "#fdf9f0"
PLAYER_COLOURS = ["#ffb627", "#3ddc97"]
PLAYER_PAPERS = ["#ffe7b3", "#c5f5df"]
INKS = ["#1f6fd0", "#d92b4b", "#d98200", "#1e9150", "#0b98ad", "#b83cb0", "#6a4bd8", "#44506b"]

KEY = simplegui.KEY_MAP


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


# The cards


class Tile:
    """One card. Its location is its lower-left corner."""

    def __init__(self, number, exposed, location):
        # type: (int, bool, tuple[int, int]) -> None
        self.number = number
        self.exposed = exposed
        self.location = location
        self.paper = PAPER
        self.flipped_at = -FLIP_FRAMES
        self.edge = rounded(self.centre(), tile_width - 6, tile_height - 6)
        self.emblem = whole(place(star(4, 0.36), self.centre(), min(tile_width, tile_height) * 0.3))

    def __str__(self):
        # type: () -> str
        return "Number is " + str(self.number) + ", exposed is " + str(self.exposed)

    def get_number(self):
        # type: () -> int
        return self.number

    def is_exposed(self):
        # type: () -> bool
        return self.exposed

    def expose_tile(self):
        # type: () -> None
        self.exposed = True
        self.flipped_at = frames

    def hide_tile(self):
        # type: () -> None
        self.exposed = False
        self.flipped_at = frames

    def is_selected(self, pos):
        # type: (tuple[int, int]) -> bool
        left, bottom = self.location
        return left <= pos[0] < left + tile_width and bottom - tile_height <= pos[1] < bottom

    def centre(self):
        # type: () -> tuple[float, float]
        return (self.location[0] + tile_width / 2.0, self.location[1] - tile_height / 2.0)

    def outline(self):
        # type: () -> list[tuple[int, int]]
        """The card's edge, which is narrower while the card turns over."""
        if frames >= self.flipped_at + FLIP_FRAMES:
            return self.edge
        turned = 0.4 + 0.6 * (frames - self.flipped_at) / FLIP_FRAMES
        return rounded(self.centre(), (tile_width - 6) * turned, tile_height - 6)

    def draw_tile(self, canvas):
        # type: (simplegui.Canvas) -> None
        if not self.exposed:
            canvas.draw_polygon(self.outline(), 2, BACK_PATTERN, BACK)
            canvas.draw_polygon(self.emblem, 1, BACK, BACK_PATTERN)
            return
        centre = self.centre()
        size = min(tile_width, tile_height)
        canvas.draw_polygon(self.outline(), 1, self.paper, self.paper)
        ink = inks[self.number % len(inks)]
        font_size = min(tile_width * 9 // 10, tile_height * 2 // 3)
        if faces == "numbers":
            draw_centred(canvas, str(self.number), centre, font_size, ink)
        elif faces == "letters":
            draw_centred(canvas, chr(ord("A") + self.number), centre, font_size, ink)
        else:
            # The pictures serve twice: first filled, then hollow.
            picture = place(PICTURES[self.number % len(PICTURES)], centre, size * 0.31)
            canvas.draw_polygon(picture, 2, ink, ink if self.number < len(PICTURES) else None)


# The game in progress

board = BOARDS[0]
faces = FACES[0]
players = PLAYERS[0]
inks = INKS
deal = random.randrange(DEALS)
dice = 1  # the state of roll()
tile_width = tile_height = 0
tiles = []  # type: list[Tile]
chosen = []  # type: list[Tile]  # this turn's cards: none, one or two
seen = []  # type: list[Tile]  # the cards that the computer remembers
scores = [0]
player = turns = frames = moved_at = 0
cursor = -1  # no card has it until an arrow key is pressed
started = 0.0
result = ""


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


def random_colour():
    # type: () -> str
    """A strong colour. %02x keeps the leading zero that hex() would drop."""
    red, green, blue = shuffled([180, roll(160), 10])
    return "#%02x%02x%02x" % (red, green, blue)


def is_pair(cards):
    # type: (list[Tile]) -> bool
    return len(cards) == 2 and cards[0].get_number() == cards[1].get_number()


def computer_choice(face_down, remembered, turned):
    # type: (list[Tile], list[Tile], list[Tile]) -> Tile
    """A card of a pair that the computer knows, or else one that is new to it."""
    known = [tile for tile in remembered if tile in face_down]
    for first in turned if len(turned) == 1 else known:
        for second in known:
            if second is not first and is_pair([first, second]):
                return second
    unknown = [tile for tile in face_down if tile not in known] or face_down
    return unknown[roll(len(unknown))]


def verdict(names, points):
    # type: (list[str], list[int]) -> str
    if len(names) == 1:
        return "You found all %d pairs" % points[0]
    if points[0] == points[1]:
        return "A draw"
    return "%s won %d to %d" % (names[points.index(max(points))], max(points), min(points))


# Drawing


def place(outline, centre, radius):
    # type: (list[tuple[float, float]], tuple[float, float], float) -> list[tuple[float, float]]
    return [(centre[0] + radius * x, centre[1] + radius * y) for x, y in outline]


def whole(outline):
    # type: (list[tuple[float, float]]) -> list[tuple[int, int]]
    """On whole pixels."""
    return [(int(x + 0.5), int(y + 0.5)) for x, y in outline]


def rounded(centre, width, height):
    # type: (tuple[float, float], float, float) -> list[tuple[int, int]]
    """A rectangle with round corners."""
    x, y = width / 2.0, height / 2.0
    corner = [(x - 5, y), (x - 1, y - 1), (x, y - 5)]
    right = corner + [(across, -down) for across, down in corner[::-1]]
    return whole(place(right + [(-across, -down) for across, down in right], centre, 1))


def draw_centred(canvas, text, centre, size, colour):
    # type: (simplegui.Canvas, str, tuple[float, float], int, str) -> None
    """Every monospace letter is 0.6 of its size wide."""
    corner = (centre[0] - 0.3 * size * len(text), centre[1] + 0.33 * size)
    canvas.draw_text(text, corner, size, colour, "monospace")


def show_labels():
    # type: () -> None
    turns_label.set_text("Turns = %d" % turns)
    deal_label.set_text("Deal %05d" % deal)
    if len(players) == 2:
        standing = (turns, players[0], scores[0], players[1], scores[1])
        turns_label.set_text("Turns = %d: %s %d, %s %d" % standing)
    if len(players) == 2 and not result:
        deal_label.set_text("Deal %05d: %s to play" % (deal, players[player]))
    board_button.set_text("Board: %d x %d" % board)
    faces_button.set_text("Faces: " + faces)
    colours_button.set_text("Colours: " + ("classic" if inks == INKS else "random"))
    players_button.set_text("Players: " + ", ".join(players))


# Handlers


def new_game():
    # type: () -> None
    global dice, tile_width, tile_height, tiles, chosen, seen, scores
    global player, turns, cursor, result
    dice = deal + DEALS
    columns, rows = board
    tile_width, tile_height = WIDTH // columns, HEIGHT // rows
    numbers = shuffled(list(range(columns * rows // 2)) * 2)
    tiles = []
    for index, number in enumerate(numbers):
        location = (index % columns * tile_width, (index // columns + 1) * tile_height)
        tiles.append(Tile(number, False, location))
    chosen, seen, scores = [], [], [0] * len(players)
    player, turns, cursor, result = 0, 0, -1, ""
    show_labels()


def flip(tile):
    # type: (Tile) -> None
    """The game has three states: no card is chosen, or one, or two that differ."""
    global chosen, seen, started, moved_at
    if tile.is_exposed():
        return
    if turns == 0 and not chosen:
        started = time.time()
    if len(chosen) == 2:
        for other in chosen:
            other.hide_tile()
        chosen = []
    tile.expose_tile()
    chosen.append(tile)
    seen = ([tile] + [other for other in seen if other is not tile])[:COMPUTER_MEMORY]
    moved_at = frames
    if len(chosen) == 2:
        end_turn()


def end_turn():
    # type: () -> None
    """A pair stays up and earns another go."""
    global chosen, turns, player, result
    turns += 1
    if is_pair(chosen):
        scores[player] += 1
        if len(players) == 2:
            chosen[0].paper = chosen[1].paper = PLAYER_PAPERS[player]
        chosen = []
    else:
        player = (player + 1) % len(players)
    if 2 * sum(scores) == len(tiles):
        seconds = int(time.time() - started)
        result = verdict(players, scores)
        result += " in %d turns and %d:%02d" % (turns, seconds // 60, seconds % 60)
    show_labels()


def mouseclick(pos):
    # type: (tuple[int, int]) -> None
    for tile in tiles:
        if tile.is_selected(pos) and players[player] != "Computer":
            flip(tile)


def move_cursor(step):
    # type: (int) -> None
    """Go to the next card that way which has not been found."""
    global cursor
    for distance in range(1, len(tiles) + 1):
        index = distance - 1 if cursor < 0 else (cursor + distance * step) % len(tiles)
        if not tiles[index].is_exposed() or tiles[index] in chosen:
            cursor = index
            return


def keydown(key):
    # type: (int) -> None
    steps = {KEY["left"]: -1, KEY["right"]: 1, KEY["up"]: -board[0], KEY["down"]: board[0]}
    if key in steps:
        move_cursor(steps[key])
    elif key == KEY["space"] and cursor >= 0 and players[player] != "Computer":
        flip(tiles[cursor])
    elif KEY["0"] <= key <= KEY["9"]:
        enter_deal(str((deal * 10 + key - KEY["0"]) % DEALS))
    elif key in SHORTCUTS:
        SHORTCUTS[key]()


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


def next_board():
    # type: () -> None
    global board
    board = BOARDS[(BOARDS.index(board) + 1) % len(BOARDS)]
    new_game()


def next_faces():
    # type: () -> None
    global faces
    faces = FACES[(FACES.index(faces) + 1) % len(FACES)]
    show_labels()


def next_colours():
    # type: () -> None
    global inks
    inks = [random_colour() for _ in range(2 * len(PICTURES))] if inks == INKS else INKS
    show_labels()


def next_players():
    # type: () -> None
    global players
    players = PLAYERS[(PLAYERS.index(players) + 1) % len(PLAYERS)]
    new_game()


def draw(canvas):
    # type: (simplegui.Canvas) -> None
    global frames
    frames += 1
    if players[player] == "Computer" and not result and frames > moved_at + PAUSE_FRAMES:
        flip(computer_choice([tile for tile in tiles if not tile.is_exposed()], seen, chosen))
    for tile in tiles:
        tile.draw_tile(canvas)
    for tile in chosen:
        canvas.draw_polygon(tile.outline(), 3, PLAYER_COLOURS[player])
    if cursor >= 0:
        ring = rounded(tiles[cursor].centre(), tile_width - 2, tile_height - 2)
        canvas.draw_polygon(ring, 2, "White")
    if result and frames > moved_at + PAUSE_FRAMES:
        centre = (WIDTH / 2.0, HEIGHT - 17.0)
        ribbon = rounded(centre, 11 * len(result) + 30, 28)
        canvas.draw_polygon(ribbon, 2, TABLE, PLAYER_COLOURS[scores.index(max(scores))])
        draw_centred(canvas, result, centre, 18, TABLE)


# Wiring

SHORTCUTS = {
    KEY["n"]: next_deal,
    KEY["b"]: next_board,
    KEY["f"]: next_faces,
    KEY["c"]: next_colours,
    KEY["p"]: next_players,
}

frame = simplegui.create_frame("Memory", WIDTH, HEIGHT)
frame.set_canvas_background(TABLE)
frame.add_button("Reset", next_deal, 190)
turns_label = frame.add_label("Turns = 0")
deal_label = frame.add_label("Deal")
board_button = frame.add_button("Board", next_board, 190)
faces_button = frame.add_button("Faces", next_faces, 190)
colours_button = frame.add_button("Colours", next_colours, 190)
players_button = frame.add_button("Players", next_players, 190)
frame.add_input("Go to deal:", enter_deal, 184)
frame.set_mouseclick_handler(mouseclick)
frame.set_keydown_handler(keydown)
frame.set_draw_handler(draw)

new_game()
frame.start()

"""Tile objects that glide, cut in thirds from the middle of a wide photo. A whole line slides."""

import random

import simplegui

photo = simplegui.load_image("http://pictures.invalid/wide.jpg")


class Tile:
    def __init__(self, home, cell):
        self.source = (450 + 300 * (home % 3), 150 + 300 * (home // 3))
        self.home = home
        self.cell = cell
        self.pos = self.target()

    def target(self):
        return [100 + 170 * (self.cell % 3), 240 + 170 * (self.cell // 3)]

    def draw(self, canvas):
        self.pos = [at + max(-10, min(10, to - at)) for at, to in zip(self.pos, self.target())]
        canvas.draw_image(photo, self.source, (300, 300), self.pos, (160, 160))


class Puzzle:
    def deal(self):
        cells = [1, 2, 3, 4, 5, 6, 7, 8]
        for _ in range(20):  # an even number of swaps
            a, b = random.sample(range(8), 2)
            cells[a], cells[b] = cells[b], cells[a]
        self.tiles = [Tile(home + 1, cell) for home, cell in enumerate(cells)]
        self.gap = self.moves = 0

    def click(self, pos):
        x, y = (pos[0] - 15) // 170, (pos[1] - 155) // 170
        if x in (0, 1, 2) and y in (0, 1, 2) and (x == self.gap % 3 or y == self.gap // 3):
            step = (3 if x == self.gap % 3 else 1) * (1 if 3 * y + x > self.gap else -1)
            while self.gap != 3 * y + x:
                for tile in self.tiles:
                    if tile.cell == self.gap + step:
                        tile.cell = self.gap
                self.gap += step
                self.moves += 1

    def draw(self, canvas):
        canvas.draw_image(photo, (750, 450), (900, 900), (80, 80), (120, 120))
        canvas.draw_text(str(self.moves), (400, 90), 48, "White")
        for tile in self.tiles:
            tile.draw(canvas)
        if all([tile.cell == tile.home and tile.pos == tile.target() for tile in self.tiles]):
            canvas.draw_image(photo, (750, 450), (900, 900), (270, 410), (500, 500))
            canvas.draw_text("You solved it", (120, 420), 56, "Yellow")


puzzle = Puzzle()
puzzle.deal()
frame = simplegui.create_frame("Photo", 540, 680)
frame.add_button("Next deal", puzzle.deal)
frame.set_mouseclick_handler(puzzle.click)
frame.set_draw_handler(puzzle.draw)
frame.start()

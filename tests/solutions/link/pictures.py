"""Two images for each kind, a ruled table, a status label, and a path that lingers."""

import random

import simplegui

ADDRESS = "http://pictures.invalid/%s%d.png"
NORMAL = [simplegui.load_image(ADDRESS % ("fruit", kind)) for kind in range(6)]
CHOSEN = [simplegui.load_image(ADDRESS % ("chosen", kind)) for kind in range(6)]


def centre(x, y):
    return (126.5 + 81 * x, 16.5 + 81 * y)


class Board:
    def deal(self):
        kinds = [number % 6 for number in range(36)]
        random.shuffle(kinds)
        rows = [[None] + kinds[start : start + 6] + [None] for start in range(0, 36, 6)]
        self.rows = [[None] * 8] + rows + [[None] * 8]
        self.chosen = None
        self.path = []
        self.left = 18
        status.set_text("0 pairs cleared")

    def route(self, a, b):
        routes = [[a, (x, a[1]), (x, b[1]), b] for x in range(8)]
        routes += [[a, (a[0], y), (b[0], y), b] for y in range(8)]
        for route in routes:
            crossed = [
                (x, y)
                for p, q in zip(route, route[1:])
                for x in range(min(p[0], q[0]), max(p[0], q[0]) + 1)
                for y in range(min(p[1], q[1]), max(p[1], q[1]) + 1)
            ]
            if all([self.rows[y][x] is None or (x, y) in (a, b) for x, y in crossed]):
                return route
        return []

    def click(self, pos):
        x, y = (pos[0] - 86) // 81, (pos[1] + 24) // 81
        first, self.chosen = self.chosen, None
        if not (0 < x < 7 and 0 < y < 7) or self.rows[y][x] is None or first == (x, y):
            return
        if first is None:
            self.chosen = (x, y)
        elif self.rows[y][x] == self.rows[first[1]][first[0]] and self.route(first, (x, y)):
            self.path = self.route(first, (x, y))
            self.rows[y][x] = self.rows[first[1]][first[0]] = None
            self.left -= 1
            status.set_text("%d pairs cleared" % (18 - self.left) if self.left else "All cleared")
            timer.start()

    def fade(self):
        self.path = []
        timer.stop()

    def draw(self, canvas):
        canvas.draw_polygon([(167, 57), (653, 57), (653, 543), (167, 543)], 1, "Tan", "Green")
        for line in range(1, 6):
            canvas.draw_line((167 + 81 * line, 57), (167 + 81 * line, 543), 1, "Tan")
        for y, row in enumerate(self.rows):
            for x, kind in enumerate(row):
                if kind is not None:
                    image = (CHOSEN if self.chosen == (x, y) else NORMAL)[kind]
                    canvas.draw_image(image, (32, 32), (64, 64), centre(x, y), (76, 76))
        if self.path:
            canvas.draw_polyline([centre(x, y) for x, y in self.path], 4, "Red")


board = Board()
frame = simplegui.create_frame("Fruit", 820, 600)
status = frame.add_label("")
frame.add_button("Restart", board.deal)
frame.set_mouseclick_handler(board.click)
frame.set_draw_handler(board.draw)
timer = simplegui.create_timer(400, board.fade)
board.deal()
frame.start()

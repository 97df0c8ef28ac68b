"""A wide court, a square ball that a timer moves, scores in a label, and a match to three."""

import random

import simplegui

WIDTH, HEIGHT, GUTTER, SIZE, LENGTH = 800, 500, 30, 8, 100
KEYS = {87: (0, -1), 83: (0, 1), 38: (1, -1), 40: (1, 1)}


class Game:
    def __init__(self):
        self.tops = [0, HEIGHT - LENGTH]
        self.speeds = [0, 0]
        self.restart()

    def restart(self):
        self.points = [0, 0]
        self.serve(1)

    def serve(self, direction):
        self.x, self.y = WIDTH // 2, HEIGHT // 2
        self.across, self.down = direction * random.randint(8, 11), -random.randint(3, 8)
        self.countdown = 20

    def tick(self):
        label.set_text("Player 1: %d, player 2: %d" % tuple(self.points))
        for side in (0, 1):
            self.tops[side] = max(0, min(HEIGHT - LENGTH, self.tops[side] + self.speeds[side]))
        self.countdown -= 1
        if self.countdown > 0 or max(self.points) == 3:
            return
        self.x += self.across
        self.y += self.down
        if not SIZE < self.y < HEIGHT - SIZE:
            self.down = -self.down
        if not GUTTER + SIZE < self.x < WIDTH - GUTTER - SIZE:
            side = int(self.across > 0)
            if -SIZE <= self.y - self.tops[side] <= LENGTH + SIZE:
                self.across = -self.across
            else:
                self.points[1 - side] += 1
                self.serve(1 - 2 * side)

    def draw(self, canvas):
        block(canvas, 0, 0, GUTTER, HEIGHT, "Navy")
        block(canvas, WIDTH - GUTTER, 0, GUTTER, HEIGHT, "Navy")
        for y in range(0, HEIGHT, 100):
            block(canvas, WIDTH // 2 - 4, y, 8, 70, "Gray")
        block(canvas, GUTTER - 12, self.tops[0], 12, LENGTH, "Lime")
        block(canvas, WIDTH - GUTTER, self.tops[1], 12, LENGTH, "Lime")
        block(canvas, self.x - SIZE, self.y - SIZE, 2 * SIZE, 2 * SIZE, "Lime")

    def push(self, key, speed):
        if key in KEYS:
            self.speeds[KEYS[key][0]] += speed * KEYS[key][1]


def block(canvas, x, y, width, height, colour):
    corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
    canvas.draw_polygon(corners, 1, colour, colour)


game = Game()
frame = simplegui.create_frame("Arcade", WIDTH, HEIGHT)
frame.add_button("Quit", frame.stop)
frame.add_button("Play again", game.restart)
label = frame.add_label("Player 1: 0, player 2: 0")
frame.set_keydown_handler(lambda key: game.push(key, 12))
frame.set_keyup_handler(lambda key: game.push(key, -12))
frame.set_draw_handler(game.draw)
simplegui.create_timer(40, game.tick).start()
frame.start()

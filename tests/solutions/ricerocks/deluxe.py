"""Other pictures, lives as icons, a shield after each crash, rocks that split, held fire."""

import math
import random

import simplegui

SIZES = {"sky": 900, "title": 360, "hero": 80, "foe": 100, "bolt": 14, "puff": 110, "heart": 26}
ART = dict((name, simplegui.load_image("media/%d" % size)) for name, size in SIZES.items())
theme, laser, boom = [simplegui.load_sound("media/" + letter) for letter in "xyz"]


class Actor:
    def __init__(self, name, x, y, speed=0, angle=0, frames=-1, scale=1.0):
        self.name, self.x, self.y, self.angle, self.frames = name, x, y, angle, frames
        self.dx, self.dy = speed * math.cos(angle), speed * math.sin(angle)
        self.size = SIZES[name] * scale

    def touches(self, other):
        return math.hypot(self.x - other.x, self.y - other.y) < 0.42 * (self.size + other.size)

    def draw(self, canvas):
        where, size = (self.x, self.y), (self.size, self.size)
        canvas.draw_image(ART[self.name], (50, 50), (100, 100), where, size, self.angle)
        self.x, self.y = (self.x + self.dx) % 900, (self.y + self.dy) % 700
        self.frames -= 1


class Game:
    def __init__(self):
        self.keys = set()
        self.best = 0
        self.clear(False)

    def clear(self, playing):
        self.playing, self.lives, self.score, self.shield, self.reload = playing, 3, 0, 120, 0
        self.hero = Actor("hero", 450, 350)
        self.actors = []

    def all(self, name):
        return [actor for actor in self.actors if actor.name == name]

    def destroy(self, foe):
        self.actors.remove(foe)
        self.actors.append(Actor("puff", foe.x, foe.y, frames=20))
        boom.play()

    def steer(self):
        hero = self.hero
        hero.angle += 0.08 * ((39 in self.keys) - (37 in self.keys))
        push = 0.2 if 38 in self.keys else 0
        hero.dx = hero.dx * 0.98 + push * math.cos(hero.angle)
        hero.dy = hero.dy * 0.98 + push * math.sin(hero.angle)
        self.reload -= 1
        if 32 in self.keys and self.reload < 0:
            self.reload = 20
            self.actors.append(Actor("bolt", hero.x, hero.y, 7, hero.angle, 70))
            laser.rewind()
            laser.play()

    def collide(self):
        self.shield -= 1
        for foe in self.all("foe"):
            bolts = [bolt for bolt in self.all("bolt") if bolt.touches(foe)]
            if bolts:
                self.destroy(foe)
                self.actors.remove(bolts[0])
                self.score += 10
                self.best = max(self.best, self.score)
                for angle in (1, 4) if foe.size == 100 else ():
                    self.actors.append(Actor("foe", foe.x, foe.y, 1, angle, scale=0.5))
            elif self.shield < 0 and foe.touches(self.hero):
                self.destroy(foe)
                self.lives, self.shield = self.lives - 1, 120
                self.hero = Actor("hero", 450, 350)
        if self.lives == 0:
            self.clear(False)
            theme.pause()

    def draw(self, canvas):
        Actor("sky", 450, 350).draw(canvas)
        if self.playing:
            self.steer()
            self.collide()
        self.actors = [actor for actor in self.actors if actor.frames != 0]
        blinks = self.playing and 0 < self.shield < 60 and self.shield % 10 < 5
        for actor in self.actors + ([] if blinks else [self.hero]):
            actor.draw(canvas)
        for life in range(self.lives):
            Actor("heart", 30 + 30 * life, 30).draw(canvas)
        canvas.draw_text("High score: %d" % self.best, (380, 35), 20, "White")
        canvas.draw_text("Score: %d" % self.score, (760, 35), 20, "White")
        if not self.playing:
            Actor("title", 450, 350).draw(canvas)

    def click(self, pos):
        if not self.playing:
            self.clear(True)
            theme.rewind()
            theme.play()

    def spawn(self):
        if self.playing and len(self.all("foe")) < 10:
            angle = random.random() * 2 * math.pi
            self.actors.append(Actor("foe", random.randrange(900), 0, 1.5, angle))


game = Game()
frame = simplegui.create_frame("Deluxe", 900, 700)
frame.set_draw_handler(game.draw)
frame.set_keydown_handler(game.keys.add)
frame.set_keyup_handler(game.keys.discard)
frame.set_mouseclick_handler(game.click)
simplegui.create_timer(1000, game.spawn).start()
frame.start()

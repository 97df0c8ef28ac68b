# No timer: it reads time.time(). One string holds the clock and the score, and it is in Spanish.
import time

import simplegui


class Watch:
    def __init__(self):
        self.clear()

    def clear(self):
        self.began, self.kept, self.hits, self.stops = None, 0, 0, 0

    def tenths(self):
        return self.kept + (int((time.time() - self.began) * 10) if self.began else 0)

    def start(self):
        self.began = self.began or time.time()

    def stop(self):
        if self.began:
            self.kept, self.began = self.tenths(), None
            self.stops += 1
            self.hits += self.kept % 10 == 0

    def draw(self, canvas):
        minutes, rest = divmod(self.tenths(), 600)
        text = f"{minutes}:{rest / 10:04.1f}   {self.hits}/{self.stops}"
        canvas.draw_text(text, (20, 60), 36, "White")


watch = Watch()
frame = simplegui.create_frame("Reloj", 300, 100)
frame.add_button("Iniciar", watch.start)
frame.add_button("Parar", watch.stop)
frame.add_button("Borrar", watch.clear)
frame.set_draw_handler(watch.draw)
frame.start()

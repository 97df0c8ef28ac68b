# A timer that never stops, behind a flag. The score is in two labels.
import simplegui

tenths = hits = stops = 0
running = False


def show_score():
    hits_label.set_text("Hits: %d" % hits)
    stops_label.set_text("Tries: %d (%d%%)" % (stops, 100 * hits // max(stops, 1)))


def start():
    global running
    running = True


def stop():
    global running, hits, stops
    if running:
        stops += 1
        hits += tenths % 10 == 0
    running = False
    show_score()


def reset():
    global running, tenths, hits, stops
    running = False
    tenths = hits = stops = 0
    show_score()


def tick():
    global tenths
    tenths += running


def draw(canvas):
    clock = "%02d:%02d.%d" % (tenths // 600, tenths // 10 % 60, tenths % 10)
    canvas.draw_text(clock, (52, 102), 48, "Gray")
    canvas.draw_text(clock, (50, 100), 48, "White")
    canvas.draw_text("Try to stop when the last digit is 0", (10, 180), 16, "White")


frame = simplegui.create_frame("Stopwatch", 300, 200)
frame.add_button("RESET", reset)
frame.add_button("Stop it!", stop)
frame.add_button("Strat", start)
hits_label = frame.add_label("")
stops_label = frame.add_label("")
frame.set_draw_handler(draw)
simplegui.create_timer(100, tick).start()
show_score()
frame.start()

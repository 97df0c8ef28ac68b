# One button that relabels itself, a clock drawn piece by piece, and a list of past stops.
import simplegui

tenths = 0
laps = []


def pieces(t):
    return [str(t // 600), ":", str(t // 100 % 6), str(t // 10 % 10), ".", str(t % 10)]


def toggle():
    if timer.is_running():
        timer.stop()
        laps.append(tenths)
    else:
        timer.start()
    button.set_text("Stop" if timer.is_running() else "Start")


def reset():
    global tenths, laps
    timer.stop()
    tenths, laps = 0, []
    button.set_text("Start")


def tick():
    global tenths
    tenths += 1


def draw(canvas):
    for place, piece in enumerate(pieces(tenths)):
        canvas.draw_text(piece, (40 + 36 * place, 110), 50, "White", "monospace")
    hits = len([lap for lap in laps if lap % 10 == 0])
    canvas.draw_text(str(float(hits)), (170, 30), 24, "Lime")
    canvas.draw_text("of", (210, 30), 24, "White")
    canvas.draw_text(str(len(laps)), (240, 30), 24, "Red")
    for row, lap in enumerate(laps[-3:]):
        canvas.draw_text("".join(pieces(lap)), (10, 150 + 18 * row), 14, "Gray")


frame = simplegui.create_frame("Stopwatch", 300, 200)
button = frame.add_button("Start", toggle)
frame.add_button("Clear", reset)
frame.set_draw_handler(draw)
timer = simplegui.create_timer(100, tick)
frame.start()

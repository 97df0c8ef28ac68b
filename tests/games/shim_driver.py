"""Runs a script on the real SimpleGUICS2Pygame, as a player who is told what to do on stdin.

Each line is an event, which becomes pygame's own mouse and key events. Each answer is a line with
the last frame's draw calls and the controls' texts.
"""

import json
import os
import runpy
import sys
import traceback
import urllib.request

import pygame

script = sys.argv.pop()
answers, sys.stdout = sys.stdout, sys.stderr
urllib.request.urlopen = None  # the shim takes any failure here as a dead link

import SimpleGUICS2Pygame.simpleguics2pygame as shim  # noqa: E402

calls = []
DEFAULTS = {"text": (5, "serif"), "circle": (5, None), "polygon": (4, None), "image": (6, 0)}


def record(name):
    real = getattr(shim.Canvas, "draw_" + name)
    arity, default = DEFAULTS.get(name, (0, None))

    def method(canvas, *arguments):
        real(canvas, *arguments)
        calls.append([name, *arguments] + [default] * (arity - len(arguments)))

    setattr(shim.Canvas, "draw_" + name, method)


def click(x, y):
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pygame.event.post(pygame.event.Event(kind, button=1, pos=(round(x), round(y))))


def press(kind, key, text=""):
    pygame.event.post(pygame.event.Event(kind, key=key, unicode=text, mod=0))


def perform(frame, event):
    def click_control(controls):
        control = controls[event["index"]]
        click(frame._border_size + control._x1 + 5, frame._canvas_y_offset + control._y1 + 5)

    match event["do"]:
        case "click":
            x, y = event["pos"]
            click(frame._canvas_x_offset + x, frame._canvas_y_offset + y)
        case "keydown" | "keyup":
            arrows = {37: pygame.K_LEFT, 38: pygame.K_UP, 39: pygame.K_RIGHT, 40: pygame.K_DOWN}
            key = arrows.get(event["key"]) or ord(chr(event["key"]).lower())
            press(pygame.KEYDOWN if event["do"] == "keydown" else pygame.KEYUP, key)
        case "button":
            click_control([c for c in frame._controls if getattr(c, "_button_handler", None)])
        case "input":
            click_control([c for c in frame._controls if hasattr(c, "_input_handler")])
            press(pygame.KEYDOWN, pygame.K_ESCAPE)
            for character in event["text"]:
                press(pygame.KEYDOWN, 0, character)
            press(pygame.KEYDOWN, pygame.K_RETURN)


def kind_of(control):
    if hasattr(control, "_input_handler"):
        return "input"
    return "button" if control._button_handler else "label"


def play():
    """Yields once for each turn of the shim's loop, which draws and then takes events."""
    frame = shim.Frame._frame_instance
    while True:
        controls = [[kind_of(control), control.get_text()] for control in frame._controls]
        answer = json.dumps({"draw": calls, "controls": controls}, default=lambda image: image._url)
        print(answer, file=answers, flush=True)
        event = json.loads(sys.stdin.readline())
        perform(frame, event)
        for _ in range(event.get("frames", 1)):
            calls.clear()
            yield


def get_events(real=pygame.event.get, player=play()):  # noqa: B008
    next(player)
    return real()


for name in ("text", "line", "polyline", "polygon", "circle", "image"):
    record(name)
pygame.event.get = get_events
shim.Frame._fps = 0  # as fast as it can
try:
    runpy.run_path(script, run_name="__main__")
except Exception:
    traceback.print_exc()
print(json.dumps("ended"), file=answers, flush=True)
os._exit(1)  # without waiting for timers

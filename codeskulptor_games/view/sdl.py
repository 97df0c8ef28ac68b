"""The one place where pygame is loaded, as its settings must be made first."""

import os

from codeskulptor_games.errors import SkulptorError
from codeskulptor_games.view.terminal import hushed

for _name, _value in {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
}.items():
    os.environ.setdefault(_name, _value)

import pygame  # noqa: E402
from pygame import Rect  # noqa: E402

__all__ = ["Rect", "connect_to_display", "pygame"]


def connect_to_display() -> None:
    try:
        with hushed():
            pygame.display.init()
        driver = pygame.display.get_driver()
    except pygame.error:
        driver = None
    # With no display, SDL falls back to windows that nobody can see.
    if not driver or (driver in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER")):
        raise SkulptorError(
            "There is no display to open a window on; `skulptor trace` runs a program without one."
        )
    if driver == "x11":  # finished pixels need no OpenGL, which is slow to start
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")

"""Our own versions of SimpleGUICS2Pygame's helper modules. This one stands for `simplegui_lib`."""

from .drawing import FPS, draw_rect, draw_text_multi, draw_text_side
from .keys import Keys
from .loader import Loader

__all__ = ["FPS", "Keys", "Loader", "draw_rect", "draw_text_multi", "draw_text_side"]

"""Plays a program on the real SimpleGUICS2Pygame."""

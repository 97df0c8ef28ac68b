"""Compiles a program as CodeSkulptor 2 or as Python 3 would."""

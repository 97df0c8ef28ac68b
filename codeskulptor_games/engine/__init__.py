"""Plays a program in a confined child process: events go in, rows come out."""

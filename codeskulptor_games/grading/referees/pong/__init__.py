"""Reads and plays a game of Pong, for a rubric to judge."""

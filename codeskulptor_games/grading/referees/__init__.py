"""Plays a game of turns against a program, and notes what happened for a rubric to judge."""

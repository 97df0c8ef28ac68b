"""Plays each shipped game against a program, and notes what happened for its rubric to judge."""

"""Plays a stopwatch, and reads its clock and its score."""

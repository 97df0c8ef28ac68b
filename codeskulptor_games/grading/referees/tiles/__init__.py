"""Reads and plays games of tiles on a grid: Link and the sliding puzzle."""

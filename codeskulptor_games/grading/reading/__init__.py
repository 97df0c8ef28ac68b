"""Reads what a program says in its own words: who won, a hint, a prompt, a score."""

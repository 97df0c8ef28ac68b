"""Reads and plays Guess the number."""

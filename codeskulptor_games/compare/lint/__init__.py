"""Reads a program for what would fail or change elsewhere."""

"""Reads the screen as a person sees it."""

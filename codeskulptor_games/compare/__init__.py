"""Finds where two programs behave differently."""

"""Turns rows into pixels and sound."""

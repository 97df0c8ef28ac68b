"""Reads and flies Spaceship and RiceRocks."""

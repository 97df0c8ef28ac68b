"""Finds the cards of a game of Memory, plays it, and judges each click."""

"""Reads and plays a game of Blackjack."""

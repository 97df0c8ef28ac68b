"""Referees rock, paper, scissors, lizard, Spock."""

"""Marks a whole class: hand-ins in, saved marks and gradebooks out."""

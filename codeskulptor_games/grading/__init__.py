"""Marks programs with pytest rubrics that play them."""

"""Marks programs with pytest rubrics that play them. A rubric imports its words from here."""

from .items import item
from .verdicts import Crashed, Lost, blocked, expect, fail, review

__all__ = ["Crashed", "Lost", "blocked", "expect", "fail", "item", "review"]

"""Text as words and numbers, and news as against text that is always there."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache

# No message is longer, so a flood of output costs no more to read than a page.
_LONGEST_LINE = 400
_MOST_LINES = 400

# A hyphen between numbers, as in "3-2" or "0-100", is no minus sign.
_NUMBER = re.compile(r"(?:(?<![\w-])-\$?)?(?:\d{1,3}(?:,000)+(?!\d)|\d{1,15}(?:\.\d{1,15})?)")
_TOKEN = re.compile(rf"{_NUMBER.pattern}|[^\W\d_]+(?:'[a-z]+)?")
_CLAUSE_END = re.compile(r"[!?;,]|\.(?!\d)|\s-+\s|\s(?:but|so|because|since)\s")
_SHORTEST_MISSPELT = 5


def lines(printed: str) -> list[str]:
    """The lines of console output, trimmed, with the empty ones kept."""
    return [line[:_LONGEST_LINE].strip() for line in printed.splitlines()[:_MOST_LINES]]


@lru_cache(maxsize=4096)
def words(text: str) -> tuple[str, ...]:
    """Words in lower case, and numbers.

    >>> words("You're BUST with 23!")
    ("you're", 'bust', 'with', '23')
    """
    return tuple(_TOKEN.findall(text[:_LONGEST_LINE].lower().replace("\u2019", "'")))


def is_number(word: str) -> bool:
    return word[-1].isdecimal()


def value(word: str) -> float:
    return float(word.replace("$", "").replace(",", ""))


def numbers(text: str) -> list[float]:
    """
    >>> numbers("Cash -$10, range 0-1,000")
    [-10.0, 0.0, 1000.0]
    """
    return [value(word) for word in words(text) if is_number(word)]


def clauses(text: str) -> list[str]:
    return [part for part in _CLAUSE_END.split(text[:_LONGEST_LINE].lower()) if words(part)]


@lru_cache(maxsize=4096)
def wording(text: str) -> str:
    """What stays of a message when its numbers change.

    >>> wording("Wins: 3")
    'wins #'
    """
    return " ".join("#" if is_number(word) else word for word in words(text))


def fixed_wordings(screens: Sequence[Iterable[str]]) -> set[str]:
    """The wordings found on every one of these screens: titles, help text and counters."""
    counts = Counter(found for screen in screens for found in set(map(wording, screen)))
    return {found for found, count in counts.items() if count == len(screens)}


def apart_from(texts: Iterable[str], wordings: set[str]) -> list[str]:
    return [text for text in texts if wording(text) not in wordings]


@lru_cache(maxsize=4096)
def respelt(word: str, known: tuple[str, ...]) -> str:
    """The known word that this is a slip for, or else the word itself.

    >>> respelt("plyer", ("player", "dealer"))
    'player'
    """
    if len(word) < _SHORTEST_MISSPELT or word in known:
        return word
    return next(iter(get_close_matches(word, known, n=1, cutoff=0.85)), word)

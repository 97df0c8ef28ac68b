"""Finds a control by roughly what it says."""

import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher

type Name = str | re.Pattern[str]

_LONGEST_LABEL = 200
_MISSPELT = 0.75  # how alike two words must be


def words(text: str) -> list[str]:
    """In lower case. Punctuation and a capital inside a word both separate."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:_LONGEST_LABEL])
    return re.findall(r"[^\W\d_]+|\d+", spaced.casefold())


def best_match(labels: Sequence[str], names: Iterable[Name]) -> int | None:
    """The whole label beats some of its words, which beat a misspelling. Then order decides."""
    matches = [
        (distance, preference, len(words(label)), index)
        for preference, name in enumerate(names)
        for index, label in enumerate(labels)
        if (distance := _distance(label, name)) is not None
    ]
    return min(matches)[-1] if matches else None


def _distance(label: str, name: Name) -> int | None:
    if isinstance(name, re.Pattern):
        return 1 if name.search(label[:_LONGEST_LABEL]) else None
    have, parts = words(label), words(name)
    if not (wanted := "".join(parts)):
        return 0 if label.strip() == name else None
    if "".join(have) == wanted:
        return 0
    runs = ["".join(have[at : at + n]) for n in {1, len(parts)} for at in range(len(have))]
    if wanted in runs:
        return 1
    return 2 if any(is_misspelling(run, wanted) for run in runs) else None


def is_misspelling(word: str, wanted: str) -> bool:
    if not wanted.isalpha() or word[0] != wanted[0] or abs(len(word) - len(wanted)) > 1:
        return False
    return SequenceMatcher(None, word, wanted).ratio() >= _MISSPELT

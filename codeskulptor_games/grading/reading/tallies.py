"""Numbers on a screen, each known by the words beside it, so that it can be followed."""

from collections import Counter
from collections.abc import Iterable

from .words import is_number, value, words

type Caption = tuple[str, int]  # the word beside a number, and which of several with that word


def tallies(texts: Iterable[str]) -> dict[Caption, float]:
    """
    >>> tallies(["You win! Score: 3", "2 losses", "21"])
    {('score', 0): 3.0, ('losses', 0): 2.0, ('', 0): 21.0}
    """
    found: dict[Caption, float] = {}
    seen: Counter[str] = Counter()
    for said in map(words, texts):
        for index, word in enumerate(said):
            if is_number(word):
                beside = (*reversed(said[:index]), *said[index + 1 :])
                caption = next((each for each in beside if not is_number(each)), "")
                found[caption, seen[caption]] = value(word)
                seen[caption] += 1
    return found

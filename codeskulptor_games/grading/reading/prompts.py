"""What a card game asks the player to do next."""

import re
from collections.abc import Iterable

from .verdicts import side_named
from .words import clauses, wording, words

_LONGEST_PROMPT = 200
_TO_PLAY = re.compile(
    r"\b(hit|stand|stay|stick|twist|(another|one more) card|your (move|turn|call|choice)|to play"
    r"|what (now|next|(do|will|would) you))\b"
)
_TO_DEAL = re.compile(
    r"\b((re)?deal|again|(new|another|next|one more) (game|round|hand|go|try)|rematch|replay)\b"
)
# "The dealer must stand on 17" and "you chose to stand" ask nothing.
_TELLS = re.compile(r"\b(dealer|house) (must|will|has to)\b|\b(chose|cannot|can't)\b|^you stand")
_GAME_IS_OVER = re.compile(
    r"\b(game (is )?over|(out of|no more|not enough) (cards|money|chips)|r[au]n out|bankrupt)\b"
)


def asks_to_play(texts: Iterable[str]) -> bool:
    """
    >>> asks_to_play(["Hit or stand?"]), asks_to_play(["Dealer must stand on 17"])
    (True, False)
    """
    return _asks(_TO_PLAY, texts)


def asks_to_deal(texts: Iterable[str]) -> bool:
    return _asks(_TO_DEAL, texts)


def says_game_is_over(texts: Iterable[str]) -> bool:
    return any(_GAME_IS_OVER.search(wording(text)) for text in texts)


def is_question(text: str) -> bool:
    """
    >>> is_question("Otra carta?"), is_question("Total: ??"), is_question("Dealer has ?")
    (True, False, False)
    """
    asked = re.findall(r"[^.!?,]*[^\W\d] ?\?", text[:_LONGEST_PROMPT])
    return any("rival" not in map(side_named, words(each)) for each in asked)


def _asks(pattern: re.Pattern[str], texts: Iterable[str]) -> bool:
    parts = (wording(part) for text in texts for part in clauses(text))
    return any(pattern.search(part) and not _TELLS.search(part) for part in parts)

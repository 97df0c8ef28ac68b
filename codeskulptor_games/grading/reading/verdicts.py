"""Who a program says has won, in a game of the player against the computer or a dealer."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Literal

from .words import clauses, respelt, words

type Side = Literal["player", "rival"]
type Verdict = Literal["player", "rival", "tie"]

OTHER: dict[Side, Side] = {"player": "rival", "rival": "player"}

_NAMES: dict[Side, str] = {
    "player": "player players you your yours u ya user human",
    "rival": "computer computers comp cpu pc machine ai bot robot opponent "
    "dealer dealers house bank banker casino croupier he she",
}
_SIDES = {name: side for side, names in _NAMES.items() for name in names.split()}

FIRST_PERSON = ("i", "i'm", "i've", "me")

_WINS = re.compile(r"win+s?|won|winn?er|victor(y|ious)?|beats?|defeats|prevails|triumphs")
_LOSES = re.compile(
    r"loo?ses?|lost|loo?ser|loss|beaten|defeated|quits?|(forfeit|fold|surrender|resign)(s|ed)?"
)
_BUSTS = re.compile(r"bur?st(s|ed)?")
_TIES = re.compile(
    r"\b(tie[sd]?|push(ed)?|equals?|same|stalemate|standoff|(nobody|no one|neither) w[io]ns?"
    r"|both (win|lose)|winner (is )?(nobody|no one|none|neither)|dead heat|deadlock"
    r"|no winner|draw(?! \w* ?card| to| again))\b"
)
_PLAINER = {
    re.compile(r"\b(takes?|gets?) (it|th(e|is) (round|hand|game|one))\b"): "wins",
    re.compile(r"\bha(s|ve) (the|a) (higher|better) hand\b"): "wins",
    re.compile(r"\bg(ave|ives) up\b"): "lost",
    re.compile(r"\bgoes to\b"): "winner is",
}
_SUPPOSES = {"if", "can", "will", "try"}  # "can you win the next?"
_CHEERS = re.compile(r"\b(congrat\w*|well done)\b")
_COUNTER = re.compile(r"\b(wins?|won|loss|losses|loses|lost|ties?|draws?) ?[:=] ?-?\d+")


def side_named(word: str) -> Side | None:
    return _SIDES.get(respelt(word.partition("'")[0], ("player", "computer", "dealer")))


def verdict(
    texts: Iterable[str],
    aliases: Mapping[str, Side] | None = None,
    bust: Side = "player",
    speaker: Side = "rival",
) -> Verdict | None:
    """The result that these messages announce. None if they name none, or two winners.

    A plain word of winning outranks a tie or a bust. `aliases` are other names for the sides,
    such as their picks, and count only where no side is named outright. `bust` is the side
    that a bare "Busted!" is taken to mean, and `speaker` the one that "I" is.

    >>> verdict(["Tie. The house wins."]), verdict(["Dealer busts!"]), verdict(["Sorry, you lost"])
    ('rival', 'player', 'rival')
    >>> verdict(["Paper beats rock"], {"rock": "player", "paper": "rival"})
    'rival'
    """
    return _verdict(tuple(texts), tuple((aliases or {}).items()), bust, speaker)


@lru_cache(maxsize=1024)
def _verdict(
    said: tuple[str, ...], aliases: tuple[tuple[str, Side], ...], bust: Side, speaker: Side
) -> Verdict | None:
    texts = [_COUNTER.sub("", text.lower()) for text in said]
    for idiom, meaning in _PLAINER.items():
        texts = [idiom.sub(meaning, text) for text in texts]
    parts = [part for text in texts for part in clauses(text)]
    plain = " | ".join(" ".join(words(part)) for part in parts)
    if winners := set(_winners(parts, {}, None)):
        return winners.pop() if len(winners) == 1 else None
    if _TIES.search(plain):
        return "tie"
    winners = (
        set(_winners(parts, dict.fromkeys(FIRST_PERSON, speaker) | dict(aliases), None))
        or {OTHER[side] for side in busted(parts, bust, speaker)}
        or set(_winners(parts, {}, "player"))
    )
    if winners:
        return winners.pop() if len(winners) == 1 else None
    return "player" if _CHEERS.search(plain) else None


def busted(texts: Iterable[str], unnamed: Side = "player", speaker: Side = "rival") -> set[Side]:
    """The sides that are said to have gone bust. A bare "Busted!" is said of `unnamed`."""
    found: set[Side] = set()
    for part in (part for text in texts for part in clauses(text)):
        said = words(part)
        for index, word in enumerate(said):
            if _BUSTS.fullmatch(word) or said[index : index + 2] == ("over", "21"):
                found.add(_subject(said, index, dict.fromkeys(FIRST_PERSON, speaker)) or unnamed)
    return found


def _winners(parts: list[str], aliases: Mapping[str, Side], unnamed: Side | None) -> Iterator[Side]:
    for said in map(words, parts):
        for index, word in enumerate(said):
            wins = bool(_WINS.fullmatch(word))
            if (wins or _LOSES.fullmatch(word)) and _SUPPOSES.isdisjoint(said[:index]):
                before = said[max(index - 2, 0) : index]
                denied = any(each == "not" or each.endswith("n't") for each in before)
                has_stranger = index and word.endswith("s")  # "Sheldon wins"
                if side := _subject(said, index, aliases) or (None if has_stranger else unnamed):
                    yield side if wins != denied else OTHER[side]


def _subject(said: tuple[str, ...], verb: int, aliases: Mapping[str, Side]) -> Side | None:
    """The side named last before the verb, or else first after it, as in "Winner: dealer"."""
    if verb and said[verb - 1] in FIRST_PERSON:
        return aliases.get(said[verb - 1])
    before = [aliases.get(word) or side_named(word) for word in reversed(said[:verb])]
    after = [aliases.get(word) or side_named(word) for word in said[verb + 1 :]]
    if said[verb] in ("winner", "loser") and "is" in said[verb + 1 : verb + 2]:
        before = []
    elif said[verb] in ("beat", "beats", "defeats") or "to" in said[verb + 1 : verb + 2]:
        after = []  # that is the object
    return next(filter(None, before + after), None)

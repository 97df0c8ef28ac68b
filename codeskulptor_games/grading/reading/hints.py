"""What a guessing game says to a guess."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from .words import clauses, numbers, respelt, wording

type Hint = Literal["higher", "lower", "correct"]  # of the secret

OPPOSITE: dict[Hint, Hint] = {"higher": "lower", "lower": "higher", "correct": "correct"}

_OFTEN_MISSPELT = ("higher", "lower", "greater", "bigger", "smaller", "correct", "incorrect")
_UP = r"high(?:er)?|hi|greater|big(?:ger)?|larger?|above|up|more|much|over|increase|raise"
_DOWN = r"low(?:er)?|lo|less(?:er)?|small(?:er)?|little|below|down|under|decrease|reduce"
# Without "too", these are no hints: "2 more guesses", "game over", "used up", "a little higher".
_NEEDS_TOO = re.compile(r"much|little|hi|lo|over|up|more|under|down|less")
_STANDS_ALONE = re.compile(
    r"(.*\b(go|is|it's|guess|try|need) )?(up|down|more|less)|.*\b(more|less) than\b.*"
)
_DIRECTION = re.compile(rf"\b(?:({_UP})|{_DOWN})\b")
_ABOUT_GUESS = re.compile(
    r"(?:\btoo?|(?:(?<!to )\bguess|\byour (?:guessed )?(?:number|answer|input|choice|value)|^#"
    r"|^that|\b(?:guessed|entered) number|\bnumber you (?:have )?(?:guessed|entered|chose))"
    r"(?: of)?(?: #)? (?:is|was)|\byou(?:'re| are| were| (?:have )?guessed| went)|^that's"
    r"|\bnot (?:that|as))"
    r"(?: a bit| a little| much| way| still)? $"
)
_NOT_SO = re.compile(r"(?i)\bnot so\b")  # where "so" begins no clause
_THAN_GUESS = re.compile(r" th[ae]n (?:your|you|that|this|#|what|the guess)")
_THAN_SECRET = re.compile(
    r" th[ae]n (?:the |my )?(?:secret|hidden|number|answer|target|mine|actual|correct|computer)"
)
_NAMES_NO_SIDE = re.compile(r"(it's |it is |very )?(high|low|big|small|large)")

_CORRECT = re.compile(
    r"\b(correct(ly)?|right|you (have |just )?(win|won)|you've won|winner|player wins|got it"
    r"|guessed it|found it|congrat\w*|bingo|well done|good job|great job|success|that's it"
    r"|you (have )?(guessed|found) (the|my) (secret )?number)\b"
)
_NOT_CORRECT = re.compile(
    r"\b(not|\w+n't|didnt|no|never|failed|if|almost|nearly|close|to (guess|find|get|win))\b"
    r"|\bor (you|else)\b|^get it\b"
    r"|\b(correct|right) (secret )?(number|answer|value|guess|one) (was|is|#)"
    r"|\b(computer|i) (is|am) the winner"
)
_REFUSES = re.compile(r"\b(not|\w+n't|no|nope|wrong|incorrect|error|invalid|sorry|oops)\b")
_GIVES_UP = re.compile(
    r"\b(game over|gameover|loo?se|lost|loo?ser|failed|computer wins|i win|ra?u?n out|exceeded"
    r"|exhausted|used (up|all)|too many|out of (\w+ )?(guess|tr[iy]|attempt|chance|turn|move|li)\w*"
    r"|no (more|guess\w*|remaining|tries|attempts|chances|turns|moves)|game is over|next time"
    r"|(don't|do not) have any|((?<!your )(number|answer|secret)|^it) was(?= #|$))\b"
)
_WARNS = re.compile(r"\b(if you|one more|or you|before you|(will|you'll) loo?se)\b")
_NEW_ROUND = re.compile(r"\b(new (game|round)|restart\w*|starting)\b")


class Reply(NamedTuple):
    lines: tuple[str, ...]
    hint: Hint | None
    ends_round: bool  # says that the round is lost, or that another begins

    @property
    def numbers(self) -> list[float]:
        return [number for line in self.lines for number in numbers(line)]

    def __str__(self) -> str:
        return " / ".join(filter(None, self.lines)) or "nothing"


def reply(lines: Iterable[str], help_text: Iterable[str] = ()) -> Reply:
    """Read the answer to one guess. `help_text` is what the program says at the start of a round.

    >>> [reply([text]).hint for text in ("Higher!", "Your guess is too high", "Not correct")]
    ['higher', 'lower', None]
    """
    lines = tuple(lines)
    opening = set(map(wording, help_text))
    news = [line for line in lines if wording(line) not in opening]
    hints = {hint for line in news for hint in _hints(line)}
    if "correct" in hints:  # any other is about the next secret
        hints = {"correct"}
    ends = any(map(_gives_up, news)) or any(_NEW_ROUND.search(wording(line)) for line in lines)
    return Reply(lines, hints.pop() if len(hints) == 1 else None, ends)


def is_bad_news(line: str) -> bool:
    """Whether it cannot be a way of saying that the guess is right."""
    return _gives_up(line) or bool(_REFUSES.search(wording(line)))


def is_two_faced(line: str) -> bool:
    """A bare "High" may be said of the guess or of the secret."""
    return any(map(_NAMES_NO_SIDE.fullmatch, _parts(line)))


@lru_cache(maxsize=4096)
def _parts(line: str) -> tuple[str, ...]:
    return tuple(
        " ".join(map(_mended, wording(part).split()))
        for part in clauses(_NOT_SO.sub("not that", line))
    )


@lru_cache(maxsize=4096)
def _mended(word: str) -> str:
    jumbled = [known for known in _OFTEN_MISSPELT if sorted(known) == sorted(word)]
    return jumbled[0] if jumbled else respelt(word, _OFTEN_MISSPELT)


@lru_cache(maxsize=4096)
def _hints(line: str) -> frozenset[Hint]:
    parts = _parts(line)
    if directions := frozenset(found for part in parts for found in _directions(part)):
        return directions
    is_correct = any(_CORRECT.search(part) and not _NOT_CORRECT.search(part) for part in parts)
    return frozenset(["correct"] if is_correct else [])


@lru_cache(maxsize=4096)
def _gives_up(line: str) -> bool:
    return any(map(_GIVES_UP.search, _parts(line))) and not _WARNS.search(wording(line))


def _directions(part: str) -> Iterable[Hint]:
    for found in _DIRECTION.finditer(part):
        before, after = part[: found.start()], part[found.end() :]
        is_plain = _STANDS_ALONE.fullmatch(part) or before.endswith("too ")
        if _NEEDS_TOO.fullmatch(found[0]) and not is_plain:
            continue
        direction: Hint = "higher" if found[1] else "lower"
        of_guess = _THAN_SECRET.match(after) or _ABOUT_GUESS.search(before)
        if before.endswith(" to ") and found[0].endswith(("er", "se", "ce")):
            of_guess = None  # "you need to lower it", though "to high" is a slip for "too high"
        yield OPPOSITE[direction] if of_guess and not _THAN_GUESS.match(after) else direction

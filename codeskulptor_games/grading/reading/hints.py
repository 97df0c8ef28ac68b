"""What a guessing game says to a guess."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from .words import clauses, numbers, wording

type Hint = Literal["higher", "lower", "correct"]  # of the secret

OPPOSITE: dict[Hint, Hint] = {"higher": "lower", "lower": "higher", "correct": "correct"}

_UP = r"high(?:er)?|higer|hi|greater|big(?:ger)?|larger?|above|up|more|much|over|increase"
_DOWN = r"low(?:er)?|lo|less(?:er)?|small(?:er)?|little|below|down|under|decrease"
# Without "too", these are no hints: "2 more guesses", "game over", "used up", "a little higher".
_NEEDS_TOO = re.compile(r"much|little|hi|lo|over|up|more|under|down|less")
_STANDS_ALONE = re.compile(r"(go |is |it's |guess )?(up|down|more|less)|.*\b(more|less) than\b.*")
_DIRECTION = re.compile(rf"\b(?:({_UP})|{_DOWN})\b")
_ABOUT_GUESS = re.compile(
    r"(?:\btoo?|(?:(?<!to )\bguess|\byour (?:number|answer|input|choice)|^#|^that)(?: of)?(?: #)?"
    r" (?:is|was)|\byou(?:'re| are| were| guessed| went)|^that's)"
    r"(?: a bit| a little| much| way| still)? $"
)
_THAN_GUESS = re.compile(r" than (?:your|you|that|this|#|the guess)")
_THAN_SECRET = re.compile(r" than (?:the |my )?(?:secret|hidden|number|answer|target|mine)")

_CORRECT = re.compile(
    r"\b(corr?ect(ly)?|right|you (have |just )?(win|won)|you've won|winner|player wins|got it"
    r"|guessed it|found it|congrat\w*|bingo|well done|good job|great job|success|that's it"
    r"|you (have )?(guessed|found) (the|my) (secret )?number)\b"
)
_NOT_CORRECT = re.compile(
    r"\b(not|\w+n't|no|never|failed|if|to (guess|find|get|win))\b"
    r"|^(the )?(correct|right) (number|answer|value|guess|one) (was|is|#)"
)
_GIVES_UP = re.compile(
    r"\b(game over|gameover|loo?se|lost|loo?ser|failed|computer wins|i win|ra?u?n out|exceeded"
    r"|exhausted|used (up|all)|too many|out of (\w+ )?(guess|tr[iy]|attempt|chance|turn|move|li)\w*"
    r"|no (more|guess\w*|remaining|tries|attempts|chances|turns|moves)|game is over"
    r"|(?<!your )(number|answer|secret) was(?= #|$))\b"
)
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
    parts = [wording(part) for line in news for part in clauses(line)]
    directions = {found for part in parts for found in _directions(part)}
    hint = directions.pop() if len(directions) == 1 else None
    if not hint and any(_CORRECT.search(part) and not _NOT_CORRECT.search(part) for part in parts):
        hint = "correct"
    ends = any(map(_GIVES_UP.search, parts)) or any(_NEW_ROUND.search(wording(x)) for x in lines)
    return Reply(lines, hint, ends)


def _directions(part: str) -> Iterable[Hint]:
    for found in _DIRECTION.finditer(part):
        before, after = part[: found.start()], part[found.end() :]
        is_plain = _STANDS_ALONE.fullmatch(part) or before.endswith("too ")
        if _NEEDS_TOO.fullmatch(found[0]) and not is_plain:
            continue
        direction: Hint = "higher" if found[1] else "lower"
        of_guess = _THAN_SECRET.match(after) or _ABOUT_GUESS.search(before)
        if before.endswith(" to ") and found[0].endswith("er"):
            of_guess = None  # "you need to lower it", though "to high" is a slip for "too high"
        yield OPPOSITE[direction] if of_guess and not _THAN_GUESS.match(after) else direction

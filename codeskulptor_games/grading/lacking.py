"""Whether a loss may be owed to something that the grader could not give the program."""

from contextlib import suppress

from ..engine.rows import Row
from ..engine.shapes import Call
from .controls import is_misspelling
from .player import Player
from .verdicts import Verdict

_OTHER_SIZE = 1300, 1200
_USUAL_MODULES = "simplegui", "random", "math", "time"


def lacked(player: Player, step: int) -> str:
    """What it was, or an empty string."""
    host, error = player.host, player.error
    if host.lacked:
        return host.lacked
    if error and error.type == "ModuleNotFoundError" and not _is_misspelt(error.message):
        return f"a module ({error.message})"
    if host.guessed and _sizes_matter(player, step):
        return f"the size of the image {host.guessed[0][:200]}"
    return ""


def _is_misspelt(message: str) -> bool:
    name = message.partition("'")[2].partition("'")[0].lower()
    return bool(name) and any(is_misspelling(name, usual) for usual in _USUAL_MODULES)


def _sizes_matter(player: Player, step: int) -> bool:
    """They do not if the pictures get drawn, and the run looks the same with other guesses."""
    rows = player.rows[: step + 1]
    ever = (row for each in player.submission.players for row in each.rows)
    drawn = (call[1] for row in ever for call in row.draw or () if _is_image(call))
    if set(player.host.guessed).isdisjoint(drawn):  # it may be waiting for their real sizes
        return True
    other = player.submission.start(
        player.session.seed, answers=player.host.answered, guess=_OTHER_SIZE
    )
    with other, suppress(Verdict):
        other.repeat(player.events[:step])
    player.submission.forget(other)
    return [_as_seen(row, player) for row in rows] != [_as_seen(row, other) for row in other.rows]


def _as_seen(row: Row, player: Player) -> Row:
    """A whole picture looks the same whatever its own size."""
    whole = list(player.host.guess)
    calls = [
        call[:2] + call[4:] if _is_image(call) and call[3] == whole else call
        for call in row.draw or ()
    ]
    return row._replace(draw=calls)


def _is_image(call: Call) -> bool:
    return isinstance(call, list) and len(call) > 3 and call[0] == "image" and type(call[1]) is str

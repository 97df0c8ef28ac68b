"""Where to put a paddle, so as to see what has not been seen yet."""

from typing import TYPE_CHECKING

from .flight import Flight
from .parts import Side

if TYPE_CHECKING:
    from .series import Series

MOST_MISSES = 2  # on a side in one match, as some games end at three points
_FINAL = ("flew off", "stopped", "met an error")  # endings that leave nothing to play on with


def target(series: Series, flight: Flight, side: Side) -> float:
    """Hit with each end of the paddle, and miss narrowly on each side of it."""
    ball, view, _ = flight.path[-1]
    y, paddle, height = flight.landing(side), view.paddles[side], series.court.height
    reach = paddle.length / 2 + 8  # and no further, as some paddles stick at the edge
    unclear = [abs(each.spot) for each in series.at(side, "unclear")]
    if _is_hit_due(series, flight, side):
        doubts = 0 if series.at(side, "hit") else sum(spot < 0.6 for spot in unclear)
        offset = paddle.length * max(0, 0.34 - 0.1 * doubts)
        places = [y - end * offset for end in series.untried_ends(side)]
        otherwise = min(max(y, reach), height - reach)
    else:
        offset = paddle.length / 2 + ball.rim + 14 + 12 * sum(spot >= 0.6 for spot in unclear)
        is_mostly_below = sum(1 if miss.spot > 0 else -1 for miss in series.at(side, "miss")) > 0
        places = sorted([y - offset, y + offset], reverse=is_mostly_below)
        otherwise = reach if y > height / 2 else height - reach
    return next((each for each in places if reach <= each <= height - reach), otherwise)


def _is_hit_due(series: Series, flight: Flight, side: Side) -> bool:
    hits, misses = (series.at(side, aim) for aim in ("hit", "miss"))
    here = [each for each in flight.arrivals if each.side is side]
    if not hits or flight.misses(side) == MOST_MISSES:
        return True
    if not series.has_seen_a_run and flight.losers and flight.misses(flight.losers[-1]) == 1:
        return flight.losers[-1] is not side
    if series.untried_ends(side) and (not here or here[-1].ending != "rebounded"):
        return True
    if misses and any(each.ending in _FINAL for each in series.arrivals if each.side is side):
        return True
    # Only a rally brings the ball to both walls, and to a paddle that will not move.
    is_late = len(here) > 1 or len(series.matches) > 1
    is_rally_needed = not (series.has_met_both_walls and series.has_seen(side.other))
    return bool(misses) and is_late and is_rally_needed

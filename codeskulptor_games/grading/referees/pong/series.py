"""Plays match after match, until each rule has been seen at work."""

from collections.abc import Mapping

from ...verdicts import review
from .court import Court
from .flight import TOO_SOON, Arrival, Bump, Serve
from .matches import Match, Surprised
from .paddles import DOWN, UP, Steering
from .parts import Side

_MISSES = 4  # wanted on each side
_MOST_TRIES = 8  # on a side, for hits with both ends of its paddle
_END = 0.27  # how far from its middle the ends of a paddle begin, in its lengths
_AMPLE_FRAMES, _MOST_FRAMES = 4000, 12_000
_MOST_MATCHES = 30
_REPEATS = 6  # matches alike, after which no other is to be hoped for


class Series:
    """Matches with one seed after another."""

    def __init__(self, court: Court, steering: Mapping[Side, Steering | None]) -> None:
        self.court, self.steering = court, steering
        self.matches: list[Match] = []
        self.is_predictable = True  # whether the ball flies straight when it meets nothing
        while court.has_ball and len(self.matches) < _MOST_MATCHES and not self._has_seen_enough():
            self.matches.append(match := Match(self, len(self.matches) + 1))
            try:
                match.play()
            except Surprised:
                self.is_predictable = False
                self.matches.pop()
            if match is not self.liveliest:
                match.player.close()

    @property
    def liveliest(self) -> Match | None:
        """The match that had most points to clear. Its program is left running."""
        chances = [match for match in self.matches if match.interruption]
        return max(chances, key=lambda match: (match.interruption or ())[:1], default=None)

    @property
    def serves(self) -> list[Serve]:
        return [serve for match in self.matches for serve in match.flight.serves]

    @property
    def bumps(self) -> list[Bump]:
        """A ball that does rebound from a wall may also turn elsewhere, as off an obstacle."""
        bumps = [bump for match in self.matches for bump in match.flight.bumps]
        reached = {bump.wall for bump in bumps if bump.ending == "rebounded"}
        return [each for each in bumps if each.ending != TOO_SOON or each.wall not in reached]

    @property
    def arrivals(self) -> list[Arrival]:
        return [arrival for match in self.matches for arrival in match.flight.arrivals]

    @property
    def has_met_both_walls(self) -> bool:
        return len({bump.wall for bump in self.bumps}) == 2

    def witnessed[Sight](self, sights: list[Sight], what: str) -> list[Sight]:
        """With nothing to go on, an error that cut play short is to blame, or a person decides."""
        first = self.matches[0]
        if not sights and first.crash:
            raise first.crash
        if not sights:
            review(f"{len(self.matches)} games never showed {what}", at=first.player.screen)
        return sights

    def at(self, side: Side, aim: str) -> list[Arrival]:
        return [each for each in self.arrivals if each.side is side and each.aim == aim]

    def has_seen(self, side: Side) -> bool:
        return bool(self.at(side, "hit") and self.at(side, "miss"))

    def untried_ends(self, side: Side) -> list[int]:
        spots = [hit.spot for hit in self.at(side, "hit")]
        tries = len(spots) + len(self.at(side, "unclear"))
        ends = (UP, DOWN) if self.steering[side] and tries < _MOST_TRIES else ()
        return [end for end in ends if not any(spot * end > _END for spot in spots)]

    def _has_seen_enough(self) -> bool:
        frames = sum(match.player.frames for match in self.matches)
        if not (all(map(self.has_seen, Side)) and self.has_met_both_walls):
            courses = [tuple(match.flight.course) for match in self.matches[-_REPEATS:]]
            return frames > _MOST_FRAMES or (len(courses) == _REPEATS and len(set(courses)) == 1)
        return frames > _AMPLE_FRAMES or not any(
            self.untried_ends(side) or len(self.at(side, "miss")) < _MISSES for side in Side
        )
